package dev.firn.hockey.math;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Vectors as seen from above. Turns are about +Y, so a positive one is to the left. */
public final class Flat {
    private Flat() {}

    public static double length(Vec3 v) {
        return Math.sqrt(v.x * v.x + v.z * v.z);
    }

    public static double distance(Vec3 a, Vec3 b) {
        return distance(a, b.x, b.z);
    }

    public static double distance(Vec3 a, double x, double z) {
        return Math.sqrt((a.x - x) * (a.x - x) + (a.z - z) * (a.z - z));
    }

    /** Writes the level unit vector from one point to another, or zero, and returns their distance. */
    public static double way(Vec3 from, Vec3 to, Vec3 out) {
        return out.set(to.x - from.x, 0, to.z - from.z).normalize();
    }

    /** Positive when the second points to the left of the first. */
    public static double leftward(Vec3 first, Vec3 second) {
        return first.z * second.x - first.x * second.z;
    }

    /** Moves a point so far along a heading, and so far to the left of it. */
    public static Vec3 offset(Vec3 point, Vec3 heading, double ahead, double left) {
        return point.set(
                point.x + heading.x * ahead + heading.z * left,
                point.y,
                point.z + heading.z * ahead - heading.x * left);
    }

    /** Turns by 2·atan(angle / 2), which is within 1% of the angle up to 0.34 rad, and needs no trigonometry. */
    public static Vec3 turn(Vec3 v, double angle) {
        double cosine = turnCosine(angle);
        double sine = 0.5 * angle * (1 + cosine);
        return v.set(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
    }

    /** Turns a unit vector toward another by at most this angle. */
    public static void turnToward(Vec3 v, Vec3 target, double angle) {
        if (v.dot(target) >= turnCosine(angle)) {
            v.set(target);
        } else {
            turn(v, leftward(v, target) < 0 ? -angle : angle).normalize();
        }
    }

    /** How far a point is from the segment that runs this far from a start along a level unit vector. */
    public static double distanceToSegment(Vec3 point, Vec3 start, Vec3 direction, double length) {
        double along = Scalars.clamp((point.x - start.x) * direction.x + (point.z - start.z) * direction.z, 0, length);
        return distance(point, start.x + direction.x * along, start.z + direction.z * along);
    }

    public static double yaw(Vec3 heading) {
        return Trig.quickAtan2(heading.x, heading.z);
    }

    private static double turnCosine(double angle) {
        return (4 - angle * angle) / (4 + angle * angle);
    }
}
