package dev.firn.physics.query;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.support.Tolerances;

/** The signed gap between an obstacle and a shape that slides past it without turning. All is in the obstacle's frame. */
final class Gap {




    /** From the obstacle to the shape. */
    final Vec3 normal = new Vec3();

    /** On the obstacle. */
    final Vec3 point = new Vec3();

    double size;

    /** How far the shape had moved when it was last measured. */
    double moved;

    private final Vec3 inward = new Vec3();
    private final Vec3 end = new Vec3();
    private final Gjk distance = new Gjk();
    private final Manifolds manifolds = new Manifolds();
    private final Manifold manifold = new Manifold();
    private final Transform pose = new Transform();

    /** Measures with the probe moved some way along its direction, and returns the gap. */
    double measure(Convex obstacle, Convex shape, Probe probe, double way) {
        moved = way;
        pose.set(probe.pose).position.addScaled(probe.direction, way);
        if (obstacle instanceof Triangle face && shape instanceof Capsule capsule && meetsAnEnd(face, capsule)) {
            return size;
        }
        if (!Manifolds.hasClosedForm(obstacle, shape)) {
            // A manifold's normal gives up a little of the gap to be steady, so it serves only for overlaps.
            size = distance.between(obstacle, shape, pose);
            normal.set(distance.normal);
            point.set(distance.pointA);
            if (size > 0) {
                return size;
            }
        }
        manifolds.collide(obstacle, shape, pose, Double.MAX_VALUE, 0, manifold);
        size = manifold.separation;
        normal.set(manifold.normal);
        takeDeepestPoint();
        return size;
    }

    /** Measures from the end of a capsule that is nearer to a triangle's plane. False unless that end is the nearest of all. */
    private boolean meetsAnEnd(Triangle face, Capsule capsule) {
        inward.set(0, 1, 0).rotate(pose.rotation);
        if (inward.dot(face.normal(Triangle.FRONT, end)) * face.height(Triangle.FRONT, pose.position) < 0) {
            inward.negate();
        }
        end.set(pose.position).addScaled(inward, -capsule.halfHeight);
        size = normal.setDifference(end, face.nearestTo(end, point)).normalize() - capsule.radius;
        return size > 0 && normal.dot(inward) > Tolerances.CAPSULE_END_SLOPE;
    }

    /** The middle of them, where several are as deep. */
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
     * Moves on from the last measure until the gap is closing, and at most {@link #Tolerances.QUERY_TOUCH} more than the target. No step can
     * overshoot, since it ends at a plane that parts the two. False if that does not happen within the limit.
     */
    boolean closeTo(Convex obstacle, Convex shape, Probe probe, double target, double limit) {
        for (int step = 0; step < Tolerances.ADVANCEMENT_MAX_ITERATIONS; step++) {
            double speed = -normal.dot(probe.direction);
            if (size <= target + Tolerances.QUERY_TOUCH) {
                return speed > Tolerances.CAST_GRAZE_SLOPE;
            }
            double way = (size - target - 0.5 * Tolerances.QUERY_TOUCH) / speed;
            if (!(speed > 0 && moved + way <= limit)) {
                return false;
            }
            measure(obstacle, shape, probe, moved + way);
        }
        return true;
    }

    void write(QueryHit out) {
        out.normal.set(normal);
        out.point.set(point);
        out.separation = size;
    }
}
