package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.support.Tolerances;

/**
 * Casts a ray at any convex shape by conservative advancement. GJK gives a plane that separates the shape from the
 * ray's current point, and the point moves up to that plane, so it never overshoots. One for each thread.
 */
public final class GjkRaycast {
    private static final Convex POINT = new Sphere(0);

    /** The shape's outward unit normal at the last hit. */
    public final Vec3 normal = new Vec3();

    private final ShapePair pair = new ShapePair();
    private final Gjk gjk = new Gjk();
    private final Transform point = new Transform();

    /**
     * The distance along a unit direction at which a ray enters a shape: negative if it starts inside, and infinite if
     * it misses. Everything is in the shape's frame.
     */
    public double cast(Convex shape, Vec3 origin, Vec3 direction) {
        normal.setScaled(direction, -1);
        double distance = 0;
        for (int step = 0; step < Tolerances.ADVANCEMENT_MAX_ITERATIONS; step++) {
            point.position.set(origin).addScaled(direction, distance);
            pair.set(shape, POINT, point, false, Double.POSITIVE_INFINITY);
            double cores = gjk.betweenCores(pair, normal, Double.POSITIVE_INFINITY);
            double separation = gjk.coreSeparation - shape.rounding;
            if (cores == 0 || separation <= 0) {
                return step == 0 ? -1 : distance;
            }
            double speed = -normal.set(gjk.normal).dot(direction);
            if (speed <= 0) {
                return Double.POSITIVE_INFINITY;
            }
            distance += separation / speed;
            if (separation <= pair.epsilon) {
                break;
            }
        }
        return distance;
    }
}
