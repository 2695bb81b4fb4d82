package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.grid.CellBoxes;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cuboid;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import org.jspecify.annotations.Nullable;

/** Finds what is within some distance of a convex shape that stays where it is: overlaps and closest points. */
public final class NearSearch extends Search {
    private final ShapeDistance shapeDistance = new ShapeDistance();
    private final QueryHits ofPair = new QueryHits(QueryHits.Keep.CLOSEST);
    private final Transform origin = new Transform();
    private final Aabb bounds = new Aabb();
    private final double[] box = new double[6];
    private final IntList bricks = new IntList("brick of a seeking grid");
    private final CellBoxes cells = new CellBoxes();
    private final Cuboid cuboid = new Cuboid();
    private final Aabb cellBox = new Aabb();
    private final Transform gridPose = new Transform();
    private final Vec3 vector = new Vec3();
    private double growth;

    /** While two bodies are measured: the one that is searched, and how far. */
    private int sought = Table.NONE;

    private double reach;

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

    /** Offers the nearest points of two bodies' solid parts, as seen from the first. Each piece of the simpler one searches the other. */
    public void between(int query, int other, double maxDistance, QueryHits out) {
        boolean swapped = complexity(other) < complexity(query);
        int seeker = swapped ? other : query;
        if (complexity(seeker) == Long.MAX_VALUE) {
            throw Require.refusal("one of the two bodies", "free of meshes and heightfields", "neither");
        }
        out.clear();
        sought = swapped ? query : other;
        reach = maxDistance;
        Colliders colliders = state.colliders;
        for (int part = colliders.firstOf(seeker); part != Table.NONE; part = colliders.next(part)) {
            if (isMeasured(part) && colliders.geometry(part) instanceof Grid grid) {
                seekFromCells(part, grid, swapped, out);
            } else if (isMeasured(part)) {
                shape = (Convex) colliders.geometry(part);
                poseOf(part, outer.pose);
                seek(part, swapped, out);
            }
        }
        sought = Table.NONE;
    }

    /** How many convex pieces it has. A mesh cannot seek at all. */
    private long complexity(int body) {
        long pieces = 0;
        Colliders colliders = state.colliders;
        for (int part = colliders.firstOf(body); part != Table.NONE; part = colliders.next(part)) {
            if (isMeasured(part) && colliders.geometry(part) instanceof Surface) {
                return Long.MAX_VALUE;
            }
            pieces += colliders.geometry(part) instanceof Grid grid ? grid.cellCount() : 1;
        }
        return pieces;
    }

    /** Sensors count only on a body that has nothing else. */
    private boolean isMeasured(int item) {
        int body = state.colliders.body(item);
        return !state.colliders.isSensor(item) || state.compounds.sensorCount(body) == state.compounds.partCount(body);
    }

    @Override
    boolean admits(int item) {
        return sought == Table.NONE ? super.admits(item) : isMeasured(item);
    }

    private void seekFromCells(int part, Grid grid, boolean swapped, QueryHits out) {
        bricks.resize(0);
        grid.store.trees.listItems(grid.root(), bricks);
        for (int i = 0; i < bricks.size(); i++) {
            cells.cover(grid, bricks.get(i), grid.brickBounds(bricks.get(i), cellBox), false);
            for (int row = 0; row < cells.rows(); row++) {
                cells.getBounds(row, CellBoxes.BOUNDS, cellBox);
                shape = cuboid.resize(
                        vector.setDifference(cellBox.max, cellBox.min).scale(0.5));
                outer.pose
                        .set(poseOf(part, gridPose))
                        .position
                        .set(vector)
                        .add(cellBox.min)
                        .transform(gridPose);
                QueryHit nearest = seek(part, swapped, out);
                if (nearest != null && swapped) {
                    int piece = grid.pieceNear(
                            cells.getInt(row, CellBoxes.PIECE),
                            cellBox,
                            vector.set(nearest.point).transformBack(gridPose));
                    nearest.notePiece(grid, piece, vector.set(nearest.normal).rotateBack(gridPose.rotation));
                }
            }
        }
    }

    /** From the shape at its pose. Returns the hit that is kept, if this search found it. */
    private @Nullable QueryHit seek(int part, boolean swapped, QueryHits out) {
        ofPair.clear();
        begin(out.count() == 0 ? reach : Math.max(0, out.get(0).distance), Tolerances.QUERY_TOUCH, ofPair);
        if (state.bodies.isCompound(sought)) {
            visitParts(state.compounds.of(sought));
        } else {
            testCollider(state.colliders.firstOf(sought));
        }
        if (ofPair.count() == 0) {
            return null;
        }
        QueryHit nearest = ofPair.get(0);
        int ownPart = swapped ? nearest.part : state.colliders.getInt(part, Colliders.PART_ID);
        if (swapped) {
            nearest.swapSides();
            nearest.identify(state, part);
        }
        nearest.ownPart = ownPart;
        boolean nearer = out.count() == 0 || nearest.precedes(out.get(0));
        out.offer(nearest);
        return nearer ? out.get(0) : null;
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
