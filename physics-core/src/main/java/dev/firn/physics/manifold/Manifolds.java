package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.support.Tolerances;

/**
 * Makes the contact manifold of two convex shapes. A {@link PairRoutine} finds the axis of greatest separation, or
 * least penetration, and a {@link ManifoldBuilder} finds the points along it. One instance serves one thread. It never
 * allocates, and remembers nothing from one pair to the next.
 */
public final class Manifolds {
    private final Vec3 given = new Vec3();
    private final ShapePair pair = new ShapePair();
    private final Sat sat = new Sat(pair);
    private final Gjk gjk = new Gjk();
    private final FacePruner prunerA = new FacePruner(pair, pair.a);
    private final ContactPoints points = new ContactPoints(pair);
    private final PolygonContacts polygons = new PolygonContacts(pair, points);
    private final ManifoldBuilder builder = new ManifoldBuilder(pair, sat, gjk, points, polygons);
    private final RoundSat round = new RoundSat(pair, sat);
    private final CylinderSat cylinders = new CylinderSat(pair, sat, prunerA);
    private final PolytopeSat polytopes = new PolytopeSat(pair, sat, gjk, prunerA);
    private final BoxPair boxes = new BoxPair(pair, sat, builder, points, polygons);
    private final GjkEpa general = new GjkEpa(pair, sat, gjk, builder);
    private PairRoutine routine = PairRoutine.GJK_EPA;
    private boolean swapped;

    /** Whether a pair's manifold is one exact point in closed form, and so cheaper than GJK's distance. */
    public static boolean hasClosedForm(Convex a, Convex b) {
        PairRoutine routine = PairRoutine.of(a.kind, b.kind);
        return routine == PairRoutine.SEGMENT_SPHERE
                || routine == PairRoutine.CYLINDER_SPHERE
                || routine == PairRoutine.BOX_SPHERE;
    }

    /**
     * Writes the manifold of two shapes, in A's frame.
     *
     * @param maxSeparation the speculative distance, up to which points are wanted; zero or more. If the shapes are
     *     further apart, the axis is any that proves it, and need not be the best.
     * @param cachedAxis from this pair's last manifold, or 0
     */
    public void collide(Convex a, Convex b, Transform bInA, double maxSeparation, int cachedAxis, Manifold out) {
        findAxes(a, b, bInA, maxSeparation, cachedAxis);
        addPoints(out);
    }

    /**
     * The first half of {@link #collide}: an axis and its separation, without points. Between boxes that are apart with
     * a corner nearest, the separation falls short of the distance.
     */
    public void separate(Convex a, Convex b, Transform bInA, double maxSeparation, int cachedAxis, Manifold out) {
        findAxes(a, b, bInA, maxSeparation, cachedAxis);
        ManifoldBuilder.writeAxis(sat.best, out);
        if (!sat.areApart() && sat.preferred().cachedAxis != sat.best.cachedAxis) {
            out.cachedAxis = sat.preferred().cachedAxis;
        }
        out.count = 0;
        swapBack(out);
    }

    /** The second half of {@link #collide}: the points, for the shapes last given to {@link #separate}. */
    public void addPoints(Manifold out) {
        if (routine != PairRoutine.BOXES) {
            builder.write(out);
        } else if (!boxes.write(out)) {
            polytopes.find();
            builder.write(out);
        }
        swapBack(out);
    }

    private void place(Convex a, Convex b, Transform bInA, double maxSeparation) {
        routine = PairRoutine.of(a.kind, b.kind);
        swapped = a.kind.rank < b.kind.rank;
        pair.set(swapped ? b : a, swapped ? a : b, bInA, swapped, maxSeparation);
    }

    private void findAxes(Convex a, Convex b, Transform bInA, double maxSeparation, int cachedAxis) {
        place(a, b, bInA, maxSeparation);
        sat.clear(cachedAxis);
        findAxes();
    }

    /**
     * Like {@link #collide}, along a given unit vector from A to B. There are no points unless the features overlap as
     * seen along it.
     */
    public void collideAlong(Convex a, Convex b, Transform bInA, Vec3 normal, double maxSeparation, Manifold out) {
        place(a, b, bInA, maxSeparation);
        given.set(normal);
        if (swapped) {
            pair.b.directionOut(given).negate();
        }
        boolean over = true;
        if (pair.b.shape.kind == ConvexKind.SPHERE) {
            sat.clear(0);
            findAxes();
            over = sat.best.normal.dot(given) > Tolerances.SAME_NORMAL_COSINE;
        }
        sat.clear(0);
        sat.offer(given);
        points.clear(sat.best);
        if (over && !sat.areApart()) {
            builder.gather(sat.best);
        }
        builder.writePoints(sat.best, out);
        swapBack(out);
    }

    private void findAxes() {
        switch (routine) {
            case SEGMENT_SPHERE -> round.segmentAndSphere();
            case CYLINDER_SPHERE -> round.cylinderAndSphere();
            case BOX_SPHERE -> round.boxAndSphere();
            case CAPSULES -> round.capsules();
            case CYLINDER_CAPSULE -> cylinders.cylinderAndCapsule();
            case CYLINDERS -> cylinders.cylinders();
            case POLYTOPE_CYLINDER -> cylinders.polytopeAndCylinder();
            case POLYTOPE_SAT -> polytopes.find();
            case BOXES -> boxes.findAxes();
            // The general path, which is right for any pair.
            default -> general.find();
        }
    }

    private void swapBack(Manifold out) {
        if (!swapped) {
            return;
        }
        for (int i = 0; i < out.count; i++) {
            Vec3 point = out.points[i];
            pair.b.pointIn(point.addScaled(out.normal, -out.separations[i]));
        }
        pair.b.directionIn(out.normal).negate();
    }
}
