package dev.firn.physics.sweep;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/**
 * Time of impact, by conservative advancement (Brian Mirtich, 1996): t += (separation − target) / the greatest closing
 * speed, until the separation reaches the target. Separation is signed, so the target may be a penetration. One for
 * each worker.
 */
public final class TimeOfImpact {
    /** What {@link #find} returns when the shapes never get that close. */
    public static final double NEVER = Double.POSITIVE_INFINITY;

    /** At the time last measured, in the frame of {@link #poseA}. */
    public final Manifold manifold = new Manifold();

    public final Transform poseA = new Transform();
    /** From A to B, in world axes. */
    public final Vec3 normal = new Vec3();

    private final Manifolds manifolds = new Manifolds();
    private final Transform bInA = new Transform();
    private final Vec3 closing = new Vec3();

    /** How much the separation between two sweeps can shrink, at most. */
    public double motionBound(Sweep a, Sweep b) {
        return closing.setDifference(a.travel, b.travel).length() + a.rotationBound() + b.rotationBound();
    }

    /** The most that it can shrink along {@link #normal}. */
    public double closing(Sweep a, Sweep b) {
        return closing.setDifference(a.travel, b.travel).dot(normal)
                + a.rotationBoundAlong(normal, 1)
                + b.rotationBoundAlong(normal, -1);
    }

    /**
     * Finds the axis between the sweeps at one time, and returns the separation along it. The manifold gets no points.
     */
    public double separate(Sweep a, Sweep b, double time, double maxSeparation, int cachedAxis) {
        place(a, b, time);
        manifolds.separate((Convex) a.geometry(), (Convex) b.geometry(), bInA, maxSeparation, cachedAxis, manifold);
        return readAxis();
    }

    /**
     * Adds the points within reach to what was last separated, and returns the separation, which may now be more exact.
     */
    public double addPoints() {
        manifolds.addPoints(manifold);
        return readAxis();
    }

    private double readAxis() {
        normal.set(manifold.normal).rotate(poseA.rotation);
        return manifold.separation;
    }

    /** {@link #separate} and {@link #addPoints} in one call. */
    public double measure(Sweep a, Sweep b, double time, double maxSeparation, int cachedAxis) {
        place(a, b, time);
        manifolds.collide((Convex) a.geometry(), (Convex) b.geometry(), bInA, maxSeparation, cachedAxis, manifold);
        return readAxis();
    }

    /** Like {@link #measure}, along a given direction from A to B in world axes. */
    public double measureAlong(Sweep a, Sweep b, Vec3 direction, double time, double maxSeparation) {
        place(a, b, time);
        normal.set(direction).rotateBack(poseA.rotation).normalize();
        manifolds.collideAlong((Convex) a.geometry(), (Convex) b.geometry(), bInA, normal, maxSeparation, manifold);
        normal.set(direction);
        return manifold.separation;
    }

    private void place(Sweep a, Sweep b, double time) {
        if (time == 0) {
            bInA.setRelative(poseA.set(a.startPose()), b.startPose());
        } else {
            bInA.setRelative(a.poseAt(time, poseA), b.poseAt(time, bInA));
        }
    }

    /**
     * The first time at which the separation is within {@code tolerance} of {@code target}, or {@link #NEVER}. The last
     * measurement must have been at {@code start}. After a hit, the axis is that at the time of impact.
     */
    public double find(Sweep a, Sweep b, double start, double target, double tolerance, double maxSeparation) {
        double time = start;
        for (int step = 0;
                step < Tolerances.ADVANCEMENT_MAX_ITERATIONS && manifold.separation > target + tolerance;
                step++) {
            double speed = closing(a, b);
            double separation = manifold.separation - target;
            if (separation >= speed * (1 - time)) {
                return NEVER;
            }
            time += separation / speed;
            separate(a, b, time, maxSeparation, manifold.cachedAxis);
        }
        return time;
    }

    /**
     * Whether two sweeps go on to penetrate by this depth. They must just have been measured as touching at {@code
     * start}. One measurement at a later time confirms nearly every real impact, so that is tried first.
     *
     * @param speed how fast they close at the start
     */
    public boolean penetrates(Sweep a, Sweep b, double start, double depth, double speed, double maxSeparation) {
        if (manifold.separation > -depth && speed > 0) {
            double later = Math.min(1, start + (manifold.separation + 2 * depth) / speed);
            if (separate(a, b, later, maxSeparation, manifold.cachedAxis) <= -depth) {
                return true;
            }
            separate(a, b, start, maxSeparation, manifold.cachedAxis);
        }
        return find(a, b, start, -depth, Tolerances.TOI_SHARE * depth, maxSeparation) != NEVER;
    }
}
