package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Vec3;

/** Twelve numbers: a linear and an angular vector for each of two bodies. They are a row of J, or the velocities or impulses that it works on. Scratch. */
final class Jacobian {
    static final int LENGTH = 12;

    static final int ANGULAR_B = 9;

    final Vec3 linearA = new Vec3();
    final Vec3 angularA = new Vec3();
    final Vec3 linearB = new Vec3();
    final Vec3 angularB = new Vec3();

    /** J = [−d, −rA × d, d, rB × d] */
    Jacobian setLinear(Vec3 direction, Vec3 armA, Vec3 armB) {
        linearA.setScaled(direction, -1);
        angularA.setCross(direction, armA);
        linearB.set(direction);
        angularB.setCross(armB, direction);
        return this;
    }

    /** Adds [0, −d, 0, d] times a factor. */
    Jacobian addAngular(Vec3 direction, double factor) {
        angularA.addScaled(direction, -factor);
        angularB.addScaled(direction, factor);
        return this;
    }

    Jacobian zero() {
        linearA.zero();
        angularA.zero();
        linearB.zero();
        angularB.zero();
        return this;
    }

    Jacobian scale(double factor) {
        linearA.scale(factor);
        angularA.scale(factor);
        linearB.scale(factor);
        angularB.scale(factor);
        return this;
    }

    Jacobian addScaled(double[] from, int at, double factor) {
        linearA.addScaled(from, at, factor);
        angularA.addScaled(from, at + 3, factor);
        linearB.addScaled(from, at + 6, factor);
        angularB.addScaled(from, at + 9, factor);
        return this;
    }

    Jacobian load(double[] from, int at) {
        linearA.load(from, at);
        angularA.load(from, at + 3);
        linearB.load(from, at + 6);
        angularB.load(from, at + 9);
        return this;
    }

    void store(double[] to, int at) {
        linearA.store(to, at);
        angularA.store(to, at + 3);
        linearB.store(to, at + 6);
        angularB.store(to, at + 9);
    }

    double dot(double[] from, int at) {
        return linearA.dot(from, at)
                + linearB.dot(from, at + 6)
                + angularA.dot(from, at + 3)
                + angularB.dot(from, at + 9);
    }

    /** Returns its index among the direct solver's rows. */
    int addTo(Rows rows, double target, double previous) {
        return rows.add(linearA, angularA, linearB, angularB, target, previous);
    }
}
