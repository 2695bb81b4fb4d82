package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.tree.AabbForest;
import dev.firn.physics.tree.AabbTree;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What all queries share: the walk through the trees to each convex part and each piece of a composite, and the
 * collection of hits.
 */
public abstract class Search implements AabbForest.Visitor, Composite.PieceVisitor {
    public static final Convex POINT = new Sphere(0);

    private static final Selection NOTHING = new Selection(0, 0, false, List.of(), null);

    /** A limit that nothing is within. */
    private static final double DONE = -1;

    final WorldState state;

    /** The query in the world, and in the current collider's frame. */
    final QueryVolume outer = new QueryVolume();

    final QueryVolume local = new QueryVolume();
    final Transform frame = new Transform();

    /** Half the size of the box that is cast through a composite's tree. */
    final Vec3 halfSize = new Vec3();

    Convex shape = POINT;
    int collider;

    /** The current piece of a composite, or {@code NONE}. */
    int piece;

    /** {@link #test} fills this in, in the local frame, before it calls {@link #report}. */
    final QueryHit found = new QueryHit();

    private final BroadPhase trees;
    private final FatVolumes volumes;
    private final PartVisitor partVisitor = new PartVisitor();
    private final Transform bodyPose = new Transform();
    private final Transform colliderFrame = new Transform();
    private final LoadedPiece loaded = new LoadedPiece();
    private final Vec3 center = new Vec3();
    private final double[] box = new double[6];
    private Selection selection = NOTHING;
    private QueryHits results = new QueryHits(QueryHits.Keep.ANY);
    private @Nullable IntPredicate restriction;
    private @Nullable Composite composite;
    private double margin;

    /** How far to look overall, and in the current collider. */
    private double limit;

    private double partLimit;
    private int firstOfPart;

    /** The collider whose pose {@link #frame} is known to be, from an earlier search. */
    private int posed = Table.NONE;

    private boolean keepsPose;

    /** The piece of the current collider that {@link #loaded} holds. */
    private int loadedPiece = Table.NONE;

    Search(WorldState state, BroadPhase trees) {
        this.state = state;
        this.trees = trees;
        volumes = new FatVolumes(state);
    }

    /** Tests the query against a convex part or piece. */
    abstract void test(Convex obstacle);

    /** Whether a list of all hits has one for each piece of a composite, or only the closest. */
    abstract boolean listsEachPiece();

    /** Searches the world from the pose and direction in {@link #outer}, and sorts the results. */
    final void search(Selection wanted, double maxDistance, double boundsMargin, QueryHits out) {
        selection = wanted;
        begin(maxDistance, boundsMargin, out);
        out.clear();
        outer.fit(shape, margin);
        testColliders();
        out.sort();
    }

    /** Begins a run of searches in which the world does not change. Once it has been called, it must be after every change. */
    final void beginRun() {
        keepsPose = true;
        posed = Table.NONE;
    }

    /** Tests every collider that the query may reach. */
    void testColliders() {
        visit(trees.staticTree, Bodies.STATIC);
        visit(trees.kinematicTree, Bodies.KINEMATIC);
        visit(trees.dynamicTree, Bodies.DYNAMIC);
    }

    /** Fills a list with the selected colliders whose fat AABBs overlap a box. */
    final void listColliders(Aabb region, IntList out) {
        out.clear();
        list(trees.staticTree, Bodies.STATIC, region, out);
        list(trees.kinematicTree, Bodies.KINEMATIC, region, out);
        list(trees.dynamicTree, Bodies.DYNAMIC, region, out);
        int kept = 0;
        for (int i = 0; i < out.size(); i++) {
            if (admits(out.get(i))) {
                out.room(kept + 1)[kept++] = out.get(i);
            }
        }
        out.resize(kept);
    }

    private void list(AabbTree tree, int type, Aabb region, IntList out) {
        if ((selection.types() & type) != 0) {
            volumes.listColliders(tree, region, out);
        }
    }

    final void select(Selection wanted) {
        selection = wanted;
    }

    final void begin(double maxDistance, double boundsMargin, QueryHits out) {
        results = out;
        limit = maxDistance;
        margin = boundsMargin;
    }

    private void visit(AabbTree tree, int type) {
        if ((selection.types() & type) != 0) {
            tree.visit(this);
        }
    }

    @Override
    public final double distanceTo(double[] boxes, int at) {
        return outer.distanceTo(boxes, at);
    }

    @Override
    public final double limit() {
        return limit;
    }

    final double partLimit() {
        return partLimit;
    }

    @Override
    public final void visit(int item) {
        if (item < 0) {
            visitParts(~item);
        } else if (admits(item)) {
            testCollider(item);
        }
    }

    boolean admits(int item) {
        return selection.admits(state, item) && (restriction == null || restriction.test(item));
    }

    /** From now on its casts see only the colliders that pass this test too. */
    public final void restrictTo(IntPredicate colliders) {
        restriction = colliders;
    }

    final void visitParts(int compound) {
        QueryVolume inBody = partVisitor.inBody;
        state.bodies
                .pose(state.compounds.getInt(compound, Compounds.BODY), bodyPose)
                .rotation
                .normalize();
        inBody.pose.setRelative(bodyPose, outer.pose);
        inBody.direction.set(outer.direction).rotateBack(bodyPose.rotation);
        inBody.fit(shape, margin);
        state.compounds.trees.visit(state.compounds.root(compound), partVisitor);
    }

    final void testCollider(int item) {
        if (enterCollider(item) instanceof Composite pieces) {
            local.fit(shape, margin);
            testComposite(pieces);
        } else {
            test((Convex) state.colliders.geometry(item));
        }
    }

    /** Tests one piece of the current composite, however far off it is. */
    final void testPiece(int index) {
        piece = index;
        if (index != loadedPiece) {
            Objects.requireNonNull(composite).load(index, loaded);
            loadedPiece = index;
        }
        if (loaded.displaced) {
            colliderFrame.set(frame);
            enterFrame(frame.setProduct(colliderFrame, loaded.pose));
            test(loaded.shape);
            enterFrame(frame.set(colliderFrame));
        } else {
            test(loaded.shape);
        }
    }

    /** Makes a collider the current one, and puts the query into its frame. */
    final Geometry enterCollider(int item) {
        collider = item;
        piece = Table.NONE;
        partLimit = limit;
        firstOfPart = results.count();
        loadedPiece = item == posed ? loadedPiece : Table.NONE;
        enterFrame(item == posed ? frame : poseOf(item, frame));
        posed = keepsPose ? item : Table.NONE;
        Geometry geometry = state.colliders.geometry(item);
        if (geometry instanceof Composite pieces) {
            composite = pieces;
        }
        return geometry;
    }

    private void enterFrame(Transform pose) {
        local.pose.setRelative(pose, outer.pose);
        local.direction.set(outer.direction).rotateBack(pose.rotation);
    }

    /** Rotations are stored as floats, which would stretch a long distance if they were not normalised. */
    final Transform poseOf(int item, Transform out) {
        state.bodies.pose(state.colliders.body(item), bodyPose).rotation.normalize();
        if (state.colliders.hasAny(item, Colliders.FLAGS, Colliders.DISPLACED)) {
            state.colliders.localPose(item, out).rotation.normalize();
            return out.setProduct(bodyPose, out);
        }
        return out.set(bodyPose);
    }

    void testComposite(Composite pieces) {
        walk(pieces, 0);
    }

    /** Visits the pieces that the query's AABB passes, once it is grown by this much. */
    final void walk(Composite pieces, double growth) {
        growBox(growth);
        pieces.cast(center, local.direction, halfSize, partLimit, this);
    }

    final void growBox(double growth) {
        Aabb bounds = local.bounds;
        halfSize.setDifference(bounds.max, center.setLerp(bounds.min, bounds.max, 0.5));
        halfSize.set(halfSize.x + growth, halfSize.y + growth, halfSize.z + growth);
    }

    @Override
    public final double visit(int index, double oldLimit) {
        piece = index;
        testCandidate(Objects.requireNonNull(composite));
        return partLimit;
    }

    /** Tests the current piece, if its AABB is within the limit. */
    void testCandidate(Composite pieces) {
        pieces.pieceBounds(piece, loaded, box);
        loadedPiece = Table.NONE;
        if (local.distanceTo(box, 0) <= partLimit) {
            testPiece(piece);
        }
    }

    /** Keeps {@link #found} if it is within the limit, and shortens the limit if only closer hits can matter. */
    final void report(double distance, boolean startedInside) {
        if (!(distance <= partLimit)) {
            return;
        }
        found.identify(state, collider);
        found.notePiece(state.colliders.geometry(collider), piece, found.normal);
        found.distance = distance;
        found.startedInside = startedInside;
        found.transform(frame);
        if (results.keep != QueryHits.Keep.ALL) {
            results.offer(found);
            limit = results.keep == QueryHits.Keep.ANY ? DONE : Math.max(0, distance);
            partLimit = limit;
        } else if (listsEachPiece()) {
            results.offer(found);
        } else {
            partLimit = Math.max(0, distance);
            if (results.count() == firstOfPart) {
                results.offer(found);
            } else if (found.precedes(results.get(firstOfPart))) {
                results.get(firstOfPart).set(found);
            }
        }
    }

    /** Walks a compound's tree, in its body's frame. */
    private final class PartVisitor implements AabbForest.Visitor {
        final QueryVolume inBody = new QueryVolume();

        @Override
        public double distanceTo(double[] boxes, int at) {
            return inBody.distanceTo(boxes, at);
        }

        @Override
        public double limit() {
            return limit;
        }

        @Override
        public void visit(int item) {
            Search.this.visit(item);
        }
    }
}
