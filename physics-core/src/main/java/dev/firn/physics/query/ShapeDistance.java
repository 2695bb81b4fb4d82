package dev.firn.physics.query;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.support.Tolerances;

/**
 * The signed distance between an obstacle and a shape that translates past it, and the linear cast that follows from
 * it. Everything is in the obstacle's frame.
 */
final class ShapeDistance {
    /** From the obstacle to the shape. */
    final Vec3 normal = new Vec3();

    /** On the obstacle. */
    final Vec3 point = new Vec3();

    double separation;

    /** How far the shape had moved when it was last measured. */
    double advanced;

    private final Vec3 inward = new Vec3();
    private final Vec3 end = new Vec3();
    private final Gjk gjk = new Gjk();
    private final Manifolds manifolds = new Manifolds();
    private final Manifold manifold = new Manifold();
    private final Transform pose = new Transform();

    /** Measures with the shape advanced along its direction, and returns the separation. */
    double measure(Convex obstacle, Convex shape, QueryVolume volume, double advance) {
        advanced = advance;
        pose.set(volume.pose).position.addScaled(volume.direction, advance);
        if (obstacle instanceof Triangle face && shape instanceof Capsule capsule && isClosestAtAnEnd(face, capsule)) {
            return separation;
        }
        if (obstacle instanceof Capsule first && shape instanceof Capsule second && areApart(first, second)) {
            return separation;
        }
        if (!Manifolds.hasClosedForm(obstacle, shape)) {
            // GJK is exact. A manifold may prefer a face that is a slop worse, so it is used only for penetration.
            separation = gjk.between(obstacle, shape, pose);
            normal.set(gjk.normal);
            point.set(gjk.pointA);
            if (separation > 0) {
                return separation;
            }
        }
        manifolds.collide(obstacle, shape, pose, Double.MAX_VALUE, 0, manifold);
        separation = manifold.separation;
        normal.set(manifold.normal);
        takeDeepestPoint();
        return separation;
    }

    /**
     * A fast path: measures from the capsule's end that is closer to the triangle's plane. False unless that is the
     * closest point.
     */
    private boolean isClosestAtAnEnd(Triangle face, Capsule capsule) {
        inward.set(0, 1, 0).rotate(pose.rotation);
        if (inward.dot(face.normal(Triangle.FRONT, end)) * face.height(Triangle.FRONT, pose.position) < 0) {
            inward.negate();
        }
        end.set(pose.position).addScaled(inward, -capsule.halfHeight);
        separation = normal.setDifference(end, face.nearestTo(end, point)).normalize() - capsule.radius;
        return separation > 0 && normal.dot(inward) > Tolerances.CAPSULE_END_SLOPE;
    }

    /** A fast path: measures between the two axes, and from the middle of what they share if they are parallel. False if the capsules overlap. */
    private boolean areApart(Capsule first, Capsule second) {
        Vec3 axis = inward.set(0, 1, 0).rotate(pose.rotation);
        Vec3 at = pose.position;
        double sineSquared = axis.x * axis.x + axis.z * axis.z;
        double height = sineSquared > 0
                ? at.y - axis.y * (axis.x * at.x + axis.z * at.z) / sineSquared
                : (Scalars.max(-first.halfHeight, at.y - second.halfHeight)
                                + Scalars.min(first.halfHeight, at.y + second.halfHeight))
                        / 2;
        double along = Scalars.clamp(height, -first.halfHeight, first.halfHeight) * axis.y - axis.dot(at);
        end.set(at).addScaled(axis, Scalars.clamp(along, -second.halfHeight, second.halfHeight));
        point.set(0, Scalars.clamp(end.y, -first.halfHeight, first.halfHeight), 0);
        separation = normal.setDifference(end, point).normalize() - first.radius - second.radius;
        point.addScaled(normal, first.radius);
        return separation > 0;
    }

    /** Takes the deepest point, or the mean of several that are equally deep. */
    private void takeDeepestPoint() {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < manifold.count; i++) {
            least = Math.min(least, manifold.separations[i]);
        }
        int count = 0;
        for (int i = 0; i < manifold.count; i++) {
            if (manifold.separations[i] <= least + Tolerances.QUERY_TOUCH) {
                point.scale(count).add(manifold.points[i]).addScaled(normal, -manifold.separations[i]);
                point.scale(1.0 / ++count);
            }
        }
    }

    /**
     * Conservative advancement from the last measurement, until the separation is closing and within {@link
     * Tolerances#QUERY_TOUCH} of the target. Each step ends at a separating plane, so it cannot overshoot. Returns
     * false if that does not happen within the limit.
     */
    boolean advanceTo(Convex obstacle, Convex shape, QueryVolume volume, double target, double limit) {
        for (int step = 0; step < Tolerances.ADVANCEMENT_MAX_ITERATIONS; step++) {
            double speed = -normal.dot(volume.direction);
            if (separation <= target + Tolerances.QUERY_TOUCH) {
                return speed > Tolerances.CAST_GRAZE_SLOPE;
            }
            double advance = (separation - target - 0.5 * Tolerances.QUERY_TOUCH) / speed;
            if (!(speed > 0 && advanced + advance <= limit)) {
                return false;
            }
            measure(obstacle, shape, volume, advanced + advance);
        }
        return true;
    }

    void write(QueryHit out) {
        out.normal.set(normal);
        out.point.set(point);
        out.separation = separation;
    }
}
