package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.support.Tolerances;
import org.jspecify.annotations.Nullable;

/**
 * Euler's equations for a body that no torque acts on. They are solved in the body's frame by the implicit midpoint rule, which keeps both
 * the kinetic energy and the length of the angular momentum:
 *
 * <pre>
 * ω' = ω + h I⁻¹ (I ωm × ωm),  ωm = (ω + ω') / 2
 * </pre>
 *
 * A fast turn is split into several steps. One for each worker.
 */
final class Precession {
    /** The mean angular velocity of the last {@link #turnFreely}. */
    final Vec3 mean = new Vec3();

    private final Bodies bodies;
    private final Mat3 inertia = new Mat3();
    private final Mat3 inverseInertia = new Mat3();
    private final Vec3 midpoint = new Vec3();
    private final Vec3 change = new Vec3();
    private final Vec3 momentum = new Vec3();
    private final Mat3 lockedInverse = new Mat3();
    private final Mat3 axes = new Mat3();
    private final Quat halfway = new Quat();
    private int body;
    private boolean locked;

    Precession(Bodies bodies) {
        this.bodies = bodies;
    }

    void select(int body) {
        this.body = body;
        locked = bodies.is(body, Bodies.TURN_LOCKS);
        bodies.getSymmetric(body, Bodies.INERTIA, inertia);
        bodies.getSymmetric(body, Bodies.INVERSE_INERTIA, inverseInertia);
    }

    /** Applies the gyroscopic torque to the world angular velocity of a body without locks, and leaves the rotation to the caller. */
    void precess(Vec3 spin, Quat rotation, double seconds) {
        advance(spin.rotateBack(rotation), null, seconds);
        spin.rotate(rotation);
    }

    /** Moves both on. The turn is about each step's ωm, and a last small one puts the angular momentum back where it was. */
    void turnFreely(Vec3 spin, Quat rotation, double seconds) {
        if (locked) {
            turnLocked(spin, rotation, seconds);
            return;
        }
        double squaredTurn = spin.rotateBack(rotation).lengthSquared() * seconds * seconds;
        if (isExact(squaredTurn)) {
            step(spin, seconds);
            spin.rotate(rotation.turn(mean.set(midpoint).rotate(rotation), seconds));
            return;
        }
        momentum.set(spin).transform(inertia).rotate(rotation);
        mean.zero();
        advance(spin, rotation, seconds);
        change.set(spin).transform(inertia).rotate(rotation).setCross(change, momentum);
        spin.rotate(rotation.turn(change, 1 / (momentum.lengthSquared() + Double.MIN_NORMAL)));
    }

    /** Scales a world angular velocity to the energy that another has at another rotation. */
    void matchEnergy(Vec3 spin, Quat rotation, Vec3 other, Quat otherRotation) {
        double wanted = twiceEnergy(midpoint.set(other).rotateBack(otherRotation));
        rescale(spin, wanted, twiceEnergy(midpoint.set(spin).rotateBack(rotation)));
    }

    /** A lock's torque is about its own axis and does no work. So the energy stays, and the angular momentum about the other two axes. */
    private void turnLocked(Vec3 spin, Quat rotation, double seconds) {
        double energy = twiceEnergy(midpoint.set(spin).rotateBack(rotation));
        momentum.set(midpoint).transform(inertia).rotate(rotation);
        int steps = stepsFor(spin.length() * seconds / Tolerances.MAX_GYROSCOPIC_ROTATION);
        mean.zero();
        for (int i = 0; i < steps; i++) {
            midpoint.set(spin);
            for (int iteration = 0; iteration < Tolerances.LOCKED_TURN_ITERATIONS; iteration++) {
                findLockedSpin(halfway.set(rotation).turn(midpoint, seconds / (2 * steps)), energy, midpoint);
            }
            mean.addScaled(midpoint, 1.0 / steps);
            findLockedSpin(rotation.turn(midpoint, seconds / steps), energy, spin);
        }
    }

    private void findLockedSpin(Quat rotation, double twiceEnergy, Vec3 out) {
        out.set(momentum).transform(bodies.inverseInertia(body, axes.setRotation(rotation), lockedInverse));
        rescale(out, twiceEnergy, out.dot(momentum));
    }

    private static int stepsFor(double turns) {
        return (int) Scalars.min(turns + 1, Tolerances.MAX_GYROSCOPIC_STEPS);
    }

    /** One step is out by under a twelfth of the cube of its turn, so a small one needs no mending. */
    private static boolean isExact(double squaredTurn) {
        return squaredTurn * squaredTurn * squaredTurn
                < 144 * Tolerances.GYROSCOPIC_ERROR * Tolerances.GYROSCOPIC_ERROR;
    }

    private void advance(Vec3 spin, @Nullable Quat rotation, double seconds) {
        double energy = twiceEnergy(spin);
        double turns = spin.length() * seconds / Tolerances.MAX_GYROSCOPIC_ROTATION;
        int steps = stepsFor(turns);
        double share = 1.0 / steps;
        for (int i = 0; i < steps; i++) {
            step(spin, turns > steps ? seconds / turns : seconds * share);
            if (rotation != null) {
                mean.addScaled(midpoint.rotate(rotation), share);
                rotation.turn(midpoint, seconds * share);
            }
        }
        // The iterations leave a trace of error, which would otherwise grow without bound.
        rescale(spin, energy, twiceEnergy(spin));
    }

    /** ωm is found by fixed-point iteration. Each cuts the error by a factor of half the turn, which is at most a quarter. */
    private void step(Vec3 spin, double seconds) {
        double squaredHalfTurn = 0.25 * spin.lengthSquared() * seconds * seconds;
        double squaredError = squaredHalfTurn;
        // In locals, since each iteration waits for the last, and scratch vectors would put memory between them.
        Mat3 m = inertia;
        Mat3 n = inverseInertia;
        double x = spin.x;
        double y = spin.y;
        double z = spin.z;
        double rateX;
        double rateY;
        double rateZ;
        do {
            double momentumX = m.xx * x + m.xy * y + m.xz * z;
            double momentumY = m.yx * x + m.yy * y + m.yz * z;
            double momentumZ = m.zx * x + m.zy * y + m.zz * z;
            double torqueX = momentumY * z - momentumZ * y;
            double torqueY = momentumZ * x - momentumX * z;
            double torqueZ = momentumX * y - momentumY * x;
            rateX = n.xx * torqueX + n.xy * torqueY + n.xz * torqueZ;
            rateY = n.yx * torqueX + n.yy * torqueY + n.yz * torqueZ;
            rateZ = n.zx * torqueX + n.zy * torqueY + n.zz * torqueZ;
            x = spin.x + rateX * (0.5 * seconds);
            y = spin.y + rateY * (0.5 * seconds);
            z = spin.z + rateZ * (0.5 * seconds);
            squaredError *= squaredHalfTurn;
        } while (squaredError > Tolerances.GYROSCOPIC_ERROR * Tolerances.GYROSCOPIC_ERROR && squaredHalfTurn < 1);
        midpoint.set(x, y, z);
        spin.addScaled(change.set(rateX, rateY, rateZ), seconds);
    }

    private static void rescale(Vec3 spin, double wanted, double energy) {
        spin.scale(energy > 0 ? Math.sqrt(wanted / energy) : 1);
    }

    /** Of an angular velocity in the body's frame. */
    double twiceEnergy(Vec3 spin) {
        return change.set(spin).transform(inertia).dot(spin);
    }
}
