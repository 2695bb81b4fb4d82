package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/**
 * GJK (Gilbert, Johnson and Keerthi): the distance between two convex shapes, and their closest points. It finds the
 * point of the Minkowski difference B − A that is closest to the origin. A simplex of support points bounds the
 * distance from above, the separation along the current direction bounds it from below, and it stops when they meet.
 *
 * <p>One instance serves one thread, and never allocates. Results are in A's frame.
 */
public final class Gjk {
    public final Vec3 pointA = new Vec3();
    public final Vec3 pointB = new Vec3();

    /** A unit vector from A to B. It means nothing when the cores overlap. */
    public final Vec3 normal = new Vec3();

    /** The separation between the cores along the normal: a lower bound of their distance. */
    double coreSeparation;

    private final ShapePair ownPair = new ShapePair();
    private final Simplex simplex = new Simplex();
    private final Vec3 direction = new Vec3();

    /** The distance between the surfaces. It is 0 if they overlap, and then both points are one that lies in both. */
    public double between(Convex a, Convex b, Transform bInA) {
        ownPair.set(a, b, bInA, false, Double.POSITIVE_INFINITY);
        double cores = betweenCores(ownPair, centerLine(ownPair, normal), Double.POSITIVE_INFINITY);
        if (cores > ownPair.rounding) {
            pointA.addScaled(direction, a.rounding);
            pointB.addScaled(direction, -b.rounding);
            return cores - ownPair.rounding;
        }
        pointB.set(pointA.setLerp(pointA, pointB, cores > 0 ? a.rounding / ownPair.rounding : 0));
        return 0;
    }

    /** Writes a unit vector from A's centroid toward B's. */
    Vec3 centerLine(ShapePair pair, Vec3 out) {
        pair.b.pointOut(pair.b.shape.center(out)).sub(pair.a.shape.center(direction));
        return out.normalize() > 0 ? out : out.set(0, 1, 0);
    }

    /**
     * The distance between the cores, or 0 if they touch; the points are left on the cores.
     *
     * @param guess a unit vector from A to B
     * @param enough the search stops once {@link #coreSeparation} is more than this
     */
    double betweenCores(ShapePair pair, Vec3 guess, double enough) {
        direction.set(guess);
        simplex.clear();
        coreSeparation = Double.NEGATIVE_INFINITY;
        double distance = Double.POSITIVE_INFINITY;
        for (int step = 0; step < Tolerances.GJK_MAX_ITERATIONS && distance > pair.epsilon; step++) {
            double separation = pair.b.support(direction, pointB).dot(direction)
                    - pair.a.support(direction, pointA).dot(direction);
            boolean converged = distance - separation <= pair.epsilon;
            if (separation > coreSeparation || converged) {
                coreSeparation = separation;
                normal.set(direction);
            }
            if (separation > enough) {
                return separation;
            }
            if (converged || !simplex.add(pointA, pointB)) {
                break;
            }
            distance = direction.set(simplex.nearest).normalize();
        }
        pointB.set(simplex.pointOfA(pointA)).add(simplex.nearest);
        return distance > pair.epsilon ? distance : 0;
    }
}
