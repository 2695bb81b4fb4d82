package dev.firn.scenes.laws.plan;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import org.joml.Vector3dc;

/** An immutable vector. */
public record Xyz(double x, double y, double z) {
    public static final Xyz ZERO = new Xyz(0, 0, 0);
    public static final Xyz X = new Xyz(1, 0, 0);
    public static final Xyz Y = new Xyz(0, 1, 0);
    public static final Xyz Z = new Xyz(0, 0, 1);

    public static Xyz of(Vec3 v) {
        return new Xyz(v.x, v.y, v.z);
    }

    public static Xyz of(Vector3dc v) {
        return new Xyz(v.x(), v.y(), v.z());
    }

    /** The unit vector in the plane of x and y, at this angle from x. */
    public static Xyz heading(double angle) {
        return new Xyz(StrictMath.cos(angle), StrictMath.sin(angle), 0);
    }

    public Vec3 toVec3() {
        return new Vec3(x, y, z);
    }

    public Xyz plus(Xyz v) {
        return plus(v, 1);
    }

    public Xyz plus(Xyz v, double factor) {
        return new Xyz(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    public Xyz minus(Xyz v) {
        return plus(v, -1);
    }

    public Xyz times(double factor) {
        return ZERO.plus(this, factor);
    }

    /** The point that is this share of the way to another. */
    public Xyz toward(Xyz v, double share) {
        return plus(v.minus(this), share);
    }

    public Xyz cross(Xyz v) {
        return of(new Vec3().setCross(toVec3(), v.toVec3()));
    }

    public double dot(Xyz v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Xyz v) {
        return minus(v).length();
    }

    public Xyz unit() {
        double length = length();
        return new Xyz(x / length, y / length, z / length);
    }

    public Xyz rotated(Quat rotation) {
        return of(toVec3().rotate(rotation));
    }

    /** The least of its components. */
    public double least() {
        return Math.min(x, Math.min(y, z));
    }

    public boolean isZero() {
        return dot(this) == 0;
    }
}
