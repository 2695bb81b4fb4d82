package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;

/** Finds what is within some distance of a convex shape that stays where it is: overlaps and closest points. */
public final class NearSearch extends Search {
    private final ShapeDistance shapeDistance = new ShapeDistance();
    private final QueryHits ofPair = new QueryHits(QueryHits.Keep.CLOSEST);
    private final Transform origin = new Transform();
    private final Aabb bounds = new Aabb();
    private final double[] box = new double[6];
    private double growth;

    public NearSearch(WorldState state, BroadPhase trees) {
        super(state, trees);
    }

    /** Each hit's distance is its separation. */
    public void find(Convex query, Transform pose, double maxDistance, Selection wanted, QueryHits out) {
        shape = query;
        outer.pose.set(pose);
        search(wanted, maxDistance, Tolerances.QUERY_TOUCH, out);
    }

    /** Finds what is within a ball's radius of its centre, so that no shape need be made for it. */
    public void findInBall(Transform center, double radius, Selection wanted, QueryHits out) {
        find(POINT, center, radius, wanted, out);
        for (int i = 0; i < out.count(); i++) {
            out.get(i).separation -= radius;
            out.get(i).distance -= radius;
            out.get(i).startedInside |= out.get(i).separation < 0;
        }
    }

    /** Offers the nearest points of each pair of solid parts, as seen from the first body. */
    public void between(int query, int other, double maxDistance, QueryHits out) {
        Colliders colliders = state.colliders;
        out.clear();
        for (int a = colliders.firstOf(query); a != Table.NONE; a = colliders.next(a)) {
            for (int b = colliders.firstOf(other); b != Table.NONE; b = colliders.next(b)) {
                if (isMeasured(a) && isMeasured(b)) {
                    measurePair(a, b, out.count() == 0 ? maxDistance : Math.max(0, out.get(0).distance), out);
                }
            }
        }
    }

    /** Sensors count only on a body that has nothing else. */
    private boolean isMeasured(int item) {
        Colliders colliders = state.colliders;
        boolean measured = true;
        if (colliders.isSensor(item)) {
            for (int part = colliders.firstOf(colliders.body(item)); part != Table.NONE; part = colliders.next(part)) {
                measured &= colliders.isSensor(part);
            }
        }
        return measured;
    }

    private void measurePair(int a, int b, double maxDistance, QueryHits out) {
        boolean swapped = state.colliders.geometry(a) instanceof Composite;
        if (!(state.colliders.geometry(swapped ? b : a) instanceof Convex query)) {
            throw Require.refusal("one of the two bodies", "free of meshes and heightfields", "neither");
        }
        shape = query;
        poseOf(swapped ? b : a, outer.pose);
        ofPair.clear();
        begin(maxDistance, Tolerances.QUERY_TOUCH, ofPair);
        testCollider(swapped ? a : b);
        if (ofPair.count() > 0) {
            QueryHit nearest = ofPair.get(0);
            if (swapped) {
                nearest.swapSides();
                nearest.identify(state, b);
            }
            nearest.ownPart = state.colliders.getInt(a, Colliders.PART_INDEX);
            out.offer(nearest);
        }
    }

    @Override
    void test(Convex obstacle) {
        if (shapeDistance.measure(obstacle, shape, local, 0) <= partLimit()) {
            shapeDistance.write(found);
            report(shapeDistance.separation, shapeDistance.separation < 0);
            growBox(Math.max(0, Math.min(growth, partLimit())));
        }
    }

    /**
     * A composite's tree has no closest-first order for a query that does not move, so the search box starts small and
     * doubles.
     */
    @Override
    void testComposite(Composite composite) {
        composite.bounds(origin, bounds);
        bounds.store(box, 0);
        double nearest = local.distanceTo(box, 0);
        double past = Tolerances.FIRST_SEARCH_SHARE * composite.outerRadius();
        do {
            growth = Math.min(nearest + past, partLimit());
            walk(composite, growth);
            past *= 2;
        } while (growth < partLimit());
    }

    @Override
    boolean listsEachPiece() {
        return false;
    }
}
