package dev.firn.physics.query;

import dev.firn.physics.broadphase.AabbTree;
import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all searches share: the walk through the trees to each convex part and triangle, and the keeping of what is found. */
public abstract class Search implements AabbTree.Visitor, Surface.Visitor {
    public static final Convex POINT = new Sphere(0);

    private static final Selection NOTHING = new Selection(0, 0, false, List.of(), null);

    /** A limit that nothing is within. */
    private static final double DONE = -1;

    final WorldState state;

    /** The asker in the world, and in the frame of the collider in hand. */
    final Probe outer = new Probe();

    final Probe local = new Probe();
    final Transform frame = new Transform();

    /** Half the size of the box that is sent through a surface's tree. */
    final Vec3 halfSize = new Vec3();

    Convex shape = POINT;
    int collider;

    /** The triangle in hand, or {@code NONE}. */
    int triangle;

    /** For the test of a piece to fill in, in the collider's frame, before it calls {@link #report}. */
    final QueryHit found = new QueryHit();

    private final BroadPhase trees;
    private final Transform bodyPose = new Transform();
    private final Triangle loaded = new Triangle();
    private final Vec3 center = new Vec3();
    private final double[] box = new double[6];
    private Selection selection = NOTHING;
    private QueryHits results = new QueryHits(QueryHits.Keep.ANY);
    private @Nullable Surface surface;
    private double margin;

    /** How far to look in all, and in the collider in hand. */
    private double limit;

    private double partLimit;
    private int firstOfPart;

    Search(WorldState state, BroadPhase trees) {
        this.state = state;
        this.trees = trees;
    }

    /** Tests the asker against a convex part or a triangle. */
    abstract void test(Convex obstacle);

    /** Whether a list of all hits holds several for one surface, and not just the first. */
    abstract boolean listsEachTriangle();

    /** Searches the world from the pose and direction in {@link #outer}, and sorts the results. */
    final void search(Selection wanted, double reach, double boundsMargin, QueryHits out) {
        selection = wanted;
        begin(reach, boundsMargin, out);
        out.clear();
        outer.fit(shape, margin);
        testColliders();
        out.sort();
    }

    /** Tests every collider that the asker may reach. */
    void testColliders() {
        visit(trees.staticTree, Bodies.STATIC);
        visit(trees.kinematicTree, Bodies.KINEMATIC);
        visit(trees.dynamicTree, Bodies.DYNAMIC);
    }

    /** Fills a list with the selected colliders whose padded bounds overlap a box. */
    final void listColliders(Aabb region, IntList out) {
        out.clear();
        list(trees.staticTree, Bodies.STATIC, region, out);
        list(trees.kinematicTree, Bodies.KINEMATIC, region, out);
        list(trees.dynamicTree, Bodies.DYNAMIC, region, out);
        int kept = 0;
        for (int i = 0; i < out.size(); i++) {
            if (selection.admits(state, out.get(i))) {
                out.room(kept + 1)[kept++] = out.get(i);
            }
        }
        out.resize(kept);
    }

    private void list(AabbTree tree, int type, Aabb region, IntList out) {
        if ((selection.types() & type) != 0) {
            tree.query(region, out);
        }
    }

    final void begin(double reach, double boundsMargin, QueryHits out) {
        results = out;
        limit = reach;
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
        if (selection.admits(state, item)) {
            testCollider(item);
        }
    }

    final void testCollider(int item) {
        if (takeInHand(item) instanceof Surface triangles) {
            local.fit(shape, margin);
            testSurface(triangles);
        } else {
            test((Convex) state.colliders.geometry(item));
        }
    }

    /** Tests one triangle of the surface in hand, however far off it is. */
    final void testTriangle(int index) {
        triangle = index;
        test(Objects.requireNonNull(surface).load(index, loaded));
    }

    /** Puts the asker into a collider's frame. */
    final Geometry takeInHand(int item) {
        collider = item;
        triangle = Table.NONE;
        partLimit = limit;
        firstOfPart = results.count();
        poseOf(item, frame);
        local.pose.setRelative(frame, outer.pose);
        local.direction.set(outer.direction).rotateBack(frame.rotation);
        Geometry geometry = state.colliders.geometry(item);
        if (geometry instanceof Surface triangles) {
            surface = triangles;
        }
        return geometry;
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

    void testSurface(Surface triangles) {
        walk(triangles, 0);
    }

    /** Visits the triangles that the asker's bounds pass, once they are grown. */
    final void walk(Surface triangles, double growth) {
        growBox(growth);
        triangles.cast(center, local.direction, halfSize, partLimit, this);
    }

    final void growBox(double growth) {
        Aabb bounds = local.bounds;
        halfSize.setDifference(bounds.max, center.setLerp(bounds.min, bounds.max, 0.5));
        halfSize.set(halfSize.x + growth, halfSize.y + growth, halfSize.z + growth);
    }

    @Override
    public final double visit(int index, double oldLimit) {
        triangle = index;
        testTriangle(Objects.requireNonNull(surface));
        return partLimit;
    }

    void testTriangle(Surface triangles) {
        double[] corners = triangles.loadCorners(triangle, loaded).vertices;
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(corners[axis], Math.min(corners[3 + axis], corners[6 + axis]));
            box[3 + axis] = Math.max(corners[axis], Math.max(corners[3 + axis], corners[6 + axis]));
        }
        if (local.distanceTo(box, 0) <= partLimit) {
            test(loaded.refit());
        }
    }

    /** Keeps {@link #found}, if it is still wanted, and looks no further than is then needed. */
    final void report(double distance, boolean startedInside) {
        if (!(distance <= partLimit)) {
            return;
        }
        found.identify(state, collider);
        found.triangle = triangle;
        found.distance = distance;
        found.startedInside = startedInside;
        found.transform(frame);
        if (results.keep != QueryHits.Keep.ALL) {
            results.offer(found);
            limit = results.keep == QueryHits.Keep.ANY ? DONE : Math.max(0, distance);
            partLimit = limit;
        } else if (listsEachTriangle()) {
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
}
