package dev.firn.hockey.math;

/** A mutable vector in the plane of the ice. Directions are unit vectors, so that the game needs no trigonometry. */
public final class Vec2 {
    private static final double TINY = 1e-9;

    public double x;
    public double z;

    public Vec2 set(double newX, double newZ) {
        x = newX;
        z = newZ;
        return this;
    }

    public Vec2 set(Vec2 other) {
        return set(other.x, other.z);
    }

    /** Becomes the vector that leads from one point to another. */
    public Vec2 between(Vec2 from, Vec2 to) {
        return set(to.x - from.x, to.z - from.z);
    }

    public Vec2 addScaled(Vec2 other, double factor) {
        return set(x + other.x * factor, z + other.z * factor);
    }

    /** Adds a multiple of the vector a quarter turn to the right of {@code forward}, seen from above. */
    public Vec2 addRightOf(Vec2 forward, double factor) {
        return set(x - forward.z * factor, z + forward.x * factor);
    }

    public Vec2 scale(double factor) {
        return set(x * factor, z * factor);
    }

    /** Goes this share of the way to the target. */
    public Vec2 blend(Vec2 target, double share) {
        return set(Scalars.lerp(x, target.x, share), Scalars.lerp(z, target.z, share));
    }

    /** Shortens it to this length, if it is longer. */
    public Vec2 limit(double longest) {
        double length = length();
        return length > longest ? scale(longest / length) : this;
    }

    public double dot(Vec2 other) {
        return x * other.x + z * other.z;
    }

    /** Positive when the other points to the right of this one. */
    public double cross(Vec2 other) {
        return x * other.z - z * other.x;
    }

    public double length() {
        return Math.sqrt(x * x + z * z);
    }

    public double distance(Vec2 other) {
        return distance(other.x, other.z);
    }

    public double distance(double otherX, double otherZ) {
        return Math.sqrt((x - otherX) * (x - otherX) + (z - otherZ) * (z - otherZ));
    }

    /** The distance to the segment that runs this far from {@code start} along a unit vector. */
    public double distanceToSegment(Vec2 start, Vec2 direction, double length) {
        double along = Scalars.clamp(dot(direction) - start.dot(direction), 0, length);
        return distance(start.x + direction.x * along, start.z + direction.z * along);
    }

    /** Makes it a unit vector and returns the length it had. A vanishing vector becomes zero. */
    public double normalize() {
        double length = length();
        scale(length > TINY ? 1 / length : 0);
        return length > TINY ? length : 0;
    }

    /** Turns it to the right by 2·atan(angle / 2), which is within 1% of the angle up to 0.34 rad. It keeps its length. */
    public Vec2 turn(double angle) {
        double cosine = turnCosine(angle);
        double sine = 0.5 * angle * (1 + cosine);
        return set(x * cosine - z * sine, z * cosine + x * sine);
    }

    /** Turns a unit vector toward another by at most this angle. */
    public Vec2 turnToward(Vec2 target, double angle) {
        if (dot(target) >= turnCosine(angle)) {
            return set(target);
        }
        turn(cross(target) < 0 ? -angle : angle).normalize();
        return this;
    }

    private static double turnCosine(double angle) {
        return (4 - angle * angle) / (4 + angle * angle);
    }
}
