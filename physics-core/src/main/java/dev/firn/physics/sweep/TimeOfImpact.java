package dev.firn.physics.sweep;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/**
 * Conservative advancement (Brian Mirtich, 1996): step two sweeps on by the time that their gap needs to close at its
 * fastest, until it has. The gap is signed, so the target may be a depth. One for each worker.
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

    /** How much the gap between two sweeps can shrink, at most. */
    public double reach(Sweep a, Sweep b) {
        return closing.setDifference(a.travel, b.travel).length() + a.turnReach() + b.turnReach();
    }

    /** The most that it can shrink along {@link #normal}. */
    public double closing(Sweep a, Sweep b) {
        return closing.setDifference(a.travel, b.travel).dot(normal)
                + a.turnReachAlong(normal, 1)
                + b.turnReachAlong(normal, -1);
    }

    /** Finds the axis between the sweeps at one time, and returns the gap along it. The manifold gets no points. */
    public double separate(Sweep a, Sweep b, double time, double reach, int hint) {
        place(a, b, time);
        manifolds.separate((Convex) a.geometry(), (Convex) b.geometry(), bInA, reach, hint, manifold);
        return readAxis();
    }

    /** Adds the points within reach to what was last separated, and returns the gap, which may now be more exact. */
    public double addPoints() {
        manifolds.addPoints(manifold);
        return readAxis();
    }

    private double readAxis() {
        normal.set(manifold.normal).rotate(poseA.rotation);
        return manifold.separation;
    }

    /** Both at once. */
    public double measure(Sweep a, Sweep b, double time, double reach, int hint) {
        place(a, b, time);
        manifolds.collide((Convex) a.geometry(), (Convex) b.geometry(), bInA, reach, hint, manifold);
        return readAxis();
    }

    /** The same along a given direction from A to B, in world axes. */
    public double measureAlong(Sweep a, Sweep b, Vec3 direction, double time, double reach) {
        place(a, b, time);
        normal.set(direction).rotateBack(poseA.rotation).normalize();
        manifolds.collideAlong((Convex) a.geometry(), (Convex) b.geometry(), bInA, normal, reach, manifold);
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
     * The first time at which the gap is within {@code tolerance} of {@code target}, or {@link #NEVER}. The sweeps must
     * just have been measured at {@code start}; after a hit they have been separated at its time.
     */
    public double find(Sweep a, Sweep b, double start, double target, double tolerance, double reach) {
        double time = start;
        for (int step = 0; step < Tolerances.ADVANCEMENT_MAX_ITERATIONS && manifold.separation > target + tolerance; step++) {
            double speed = closing(a, b);
            double gap = manifold.separation - target;
            if (gap >= speed * (1 - time)) {
                return NEVER;
            }
            time += gap / speed;
            separate(a, b, time, reach, manifold.hint);
        }
        return time;
    }

    /**
     * Whether sweeps that have just been measured as touching at {@code start} go on to overlap by this depth. One look at where
     * they would be well past it settles nearly every real impact.
     *
     * @param speed how fast they close there
     */
    public boolean sinks(Sweep a, Sweep b, double start, double depth, double speed, double reach) {
        if (manifold.separation > -depth && speed > 0) {
            double later = Math.min(1, start + (manifold.separation + 2 * depth) / speed);
            if (separate(a, b, later, reach, manifold.hint) <= -depth) {
                return true;
            }
            separate(a, b, start, reach, manifold.hint);
        }
        return find(a, b, start, -depth, Tolerances.TOI_SHARE * depth, reach) != NEVER;
    }
}
