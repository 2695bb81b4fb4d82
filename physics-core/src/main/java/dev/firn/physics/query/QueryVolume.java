package dev.firn.physics.query;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** A query's shape in one frame: its pose, its direction of motion, and the AABB that stands in for it in trees. */
final class QueryVolume {
    /** Stands in for 1 / 0, whose product with 0 would be NaN. */
    private static final double STEEPEST = 1e200;

    final Transform pose = new Transform();

    /** A unit vector, or zero if it stays where it is. */
    final Vec3 direction = new Vec3();

    final Aabb bounds = new Aabb();

    /** The AABB's leading and trailing corners. */
    private final Vec3 front = new Vec3();

    private final Vec3 back = new Vec3();
    private final Vec3 inverse = new Vec3();
    private boolean moves;

    /** 0 if a box's least side is met first, and 3 if its greatest is. */
    private int nearX;

    private int nearY;
    private int nearZ;

    /** Call it once the pose and the direction are set. */
    void fit(Convex shape, double margin) {
        shape.bounds(pose, bounds);
        Vec3 at = pose.position;
        bounds.pad(margin + Tolerances.QUERY_AABB_PADDING * (1 + Math.abs(at.x) + Math.abs(at.y) + Math.abs(at.z)));
        moves = !direction.isZero();
        if (moves) {
            inverse.set(invert(direction.x), invert(direction.y), invert(direction.z));
            nearX = inverse.x < 0 ? 3 : 0;
            nearY = inverse.y < 0 ? 3 : 0;
            nearZ = inverse.z < 0 ? 3 : 0;
            pick(bounds.max, bounds.min, front);
            pick(bounds.min, bounds.max, back);
        }
    }

    private static double invert(double value) {
        return Scalars.clamp(1 / value, -STEEPEST, STEEPEST);
    }

    private void pick(Vec3 ifForward, Vec3 ifBackward, Vec3 out) {
        out.set(
                nearX == 0 ? ifForward.x : ifBackward.x,
                nearY == 0 ? ifForward.y : ifBackward.y,
                nearZ == 0 ? ifForward.z : ifBackward.z);
    }

    /**
     * The slab test: how far it must move to meet an AABB of six numbers, which may be infinite. If it is still, the
     * distance between them.
     */
    double distanceTo(double[] box, int at) {
        if (!moves) {
            return gapTo(box, at);
        }
        double enter = Math.max(
                Math.max((box[at + nearX] - front.x) * inverse.x, (box[at + 1 + nearY] - front.y) * inverse.y),
                Math.max((box[at + 2 + nearZ] - front.z) * inverse.z, 0));
        double leave = Math.min(
                Math.min((box[at + 3 - nearX] - back.x) * inverse.x, (box[at + 4 - nearY] - back.y) * inverse.y),
                (box[at + 5 - nearZ] - back.z) * inverse.z);
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    private double gapTo(double[] box, int at) {
        double x = Math.max(0, Math.max(box[at] - bounds.max.x, bounds.min.x - box[at + 3]));
        double y = Math.max(0, Math.max(box[at + 1] - bounds.max.y, bounds.min.y - box[at + 4]));
        double z = Math.max(0, Math.max(box[at + 2] - bounds.max.z, bounds.min.z - box[at + 5]));
        return Math.sqrt(x * x + y * y + z * z);
    }
}
