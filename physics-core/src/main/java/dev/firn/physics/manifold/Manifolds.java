package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/**
 * Finds how two convex shapes meet: first the best separating axis, by a routine for their kinds, then the points along it.
 * One instance serves one thread. It never allocates, and remembers nothing from one pair to the next.
 */
public final class Manifolds {

    private final Vec3 given = new Vec3();
    private final Pair pair = new Pair();
    private final Sat axes = new Sat(pair);
    private final Gjk distance = new Gjk();
    private final FaceBounds boundsA = new FaceBounds(pair, pair.a);
    private final ContactPoints points = new ContactPoints(pair);
    private final PolygonContacts polygons = new PolygonContacts(pair, points);
    private final Patch patch = new Patch(pair, axes, distance, points, polygons);
    private final RoundSat round = new RoundSat(pair, axes);
    private final CylinderSat cylinders = new CylinderSat(pair, axes, boundsA);
    private final PolytopeSat polytopes = new PolytopeSat(pair, axes, distance, boundsA);
    private final BoxPair boxes = new BoxPair(pair, axes, patch, points, polygons);
    private final GjkEpa general = new GjkEpa(pair, axes, distance, patch);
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
     * @param reach the greatest gap at which points are wanted; zero or more. Beyond it the axis is any that shows a gap
     *     of more than this, and within it the best.
     * @param hint the hint from this pair's last manifold, or 0
     */
    public void collide(Convex a, Convex b, Transform bInA, double reach, int hint, Manifold out) {
        findAxes(a, b, bInA, reach, hint);
        addPoints(out);
    }

    /**
     * The first half of {@link #collide}: an axis and its gap, without points. Between boxes that are apart with a corner
     * nearest, the gap falls short of the distance.
     */
    public void separate(Convex a, Convex b, Transform bInA, double reach, int hint, Manifold out) {
        findAxes(a, b, bInA, reach, hint);
        Patch.writeAxis(axes.best, out);
        if (!axes.areApart() && axes.steadiest().hint != axes.best.hint) {
            out.hint = axes.steadiest().hint;
        }
        out.count = 0;
        swapBack(out);
    }

    /** The second half, for the shapes that were last separated. */
    public void addPoints(Manifold out) {
        if (routine != PairRoutine.BOXES) {
            patch.write(out);
        } else if (!boxes.write(out)) {
            polytopes.find();
            patch.write(out);
        }
        swapBack(out);
    }

    private void place(Convex a, Convex b, Transform bInA, double reach) {
        routine = PairRoutine.of(a.kind, b.kind);
        swapped = a.kind.rank < b.kind.rank;
        pair.set(swapped ? b : a, swapped ? a : b, bInA, swapped, reach);
    }

    private void findAxes(Convex a, Convex b, Transform bInA, double reach, int hint) {
        place(a, b, bInA, reach);
        axes.clear(hint);
        findAxes();
    }

    /** The same along a given unit vector from A to B. There are no points unless one shape is over the other that way. */
    public void collideAlong(Convex a, Convex b, Transform bInA, Vec3 normal, double reach, Manifold out) {
        place(a, b, bInA, reach);
        given.set(normal);
        if (swapped) {
            pair.b.directionOut(given).negate();
        }
        boolean over = true;
        if (pair.b.shape.kind == Convex.Kind.SPHERE) {
            axes.clear(0);
            findAxes();
            over = axes.best.normal.dot(given) > Tolerances.SAME_NORMAL_COSINE;
        }
        axes.clear(0);
        axes.offer(given);
        points.clear(axes.best);
        if (over && !axes.areApart()) {
            patch.gather(axes.best);
        }
        patch.writePoints(axes.best, out);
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
