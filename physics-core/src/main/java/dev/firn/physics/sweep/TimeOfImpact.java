package dev.firn.physics.sweep;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Scalars;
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
    private final Transform laterPose = new Transform();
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

    /** Whether the separation that was just measured at time 0 stays over a distance to the end. */
    public boolean staysBeyond(Sweep a, Sweep b, double distance) {
        double room = manifold.separation - distance;
        return room > 0 && (room > closing(a, b) || (room > linearClosing(a, b) && room > chordClosing(a, b, 0, 1)));
    }

    private double linearClosing(Sweep a, Sweep b) {
        return closing.setDifference(a.travel, b.travel).dot(normal);
    }

    /**
     * Another bound on the closing speed along the {@link #normal}, from the time last measured to a later one. The separation along a fixed axis is the least
     * of those of pairs of points, so it stays above its chord, less what the points' paths curve.
     */
    private double chordClosing(Sweep a, Sweep b, double from, double to) {
        double separation = -reachAt(b, to, -1) - reachAt(a, to, 1);
        return (manifold.separation - separation) / (to - from) + (a.curvature() + b.curvature()) * (to - from) / 2;
    }

    /** How far a shape reaches beyond {@link #poseA} along the normal, or against it if the sign is −1. */
    private double reachAt(Sweep sweep, double time, double sign) {
        Transform pose = time == 1 ? sweep.endPose() : sweep.poseAt(time, laterPose);
        return sign * closing.setDifference(pose.position, poseA.position).dot(normal)
                + ((Convex) sweep.geometry())
                        .extent(closing.setScaled(normal, sign)
                                .rotateBack(
                                        laterPose.rotation.set(pose.rotation).normalize()));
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
            double safe = separation / speed;
            if (speed > Tolerances.TURN_BOUND_EXCESS * linearClosing(a, b)) {
                // Turning seldom closes a gap as fast as it could.
                double end = Scalars.min(1, time + Tolerances.CHORD_STEPS * safe);
                double chordSpeed = chordClosing(a, b, time, end);
                if (separation >= chordSpeed * (1 - time) && end == 1) {
                    return NEVER;
                }
                safe = Scalars.max(
                        safe, separation >= chordSpeed * (end - time) ? end - time : separation / chordSpeed);
            }
            time += safe;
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
