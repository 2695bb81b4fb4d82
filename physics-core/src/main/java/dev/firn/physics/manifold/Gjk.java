package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/**
 * The distance between two convex shapes and their nearest points, by the method of Gilbert, Johnson and Keerthi. One
 * instance serves one thread, and never allocates. Results are in A's frame.
 */
public final class Gjk {

    public final Vec3 pointA = new Vec3();
    public final Vec3 pointB = new Vec3();

    /** A unit vector from A to B. It means nothing when the cores overlap. */
    public final Vec3 normal = new Vec3();

    /** The gap between the cores along the normal: a lower bound of their distance. */
    double coreGap;

    private final Pair ownPair = new Pair();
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
    Vec3 centerLine(Pair pair, Vec3 out) {
        pair.b.pointOut(pair.b.shape.center(out)).sub(pair.a.shape.center(direction));
        return out.normalize() > 0 ? out : out.set(0, 1, 0);
    }

    /**
     * The distance between the cores, or 0 if they touch; the points are left on the cores.
     *
     * @param guess a unit vector from A to B
     * @param enough the search stops once {@link #coreGap} is more than this
     */
    double betweenCores(Pair pair, Vec3 guess, double enough) {
        direction.set(guess);
        simplex.clear();
        coreGap = Double.NEGATIVE_INFINITY;
        double distance = Double.POSITIVE_INFINITY;
        for (int step = 0; step < Tolerances.GJK_MAX_ITERATIONS && distance > pair.noise; step++) {
            double gap = pair.b.support(direction, pointB).dot(direction)
                    - pair.a.support(direction, pointA).dot(direction);
            boolean converged = distance - gap <= pair.noise;
            if (gap > coreGap || converged) {
                coreGap = gap;
                normal.set(direction);
            }
            if (gap > enough) {
                return gap;
            }
            if (converged || !simplex.add(pointA, pointB)) {
                break;
            }
            distance = direction.set(simplex.nearest).normalize();
        }
        pointB.set(simplex.pointOfA(pointA)).add(simplex.nearest);
        return distance > pair.noise ? distance : 0;
    }
}
