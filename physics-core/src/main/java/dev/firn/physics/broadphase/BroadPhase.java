package dev.firn.physics.broadphase;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.MotionBounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.tree.AabbTree;
import dev.firn.physics.work.Gathering;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/**
 * Keeps a proxy for every body: a leaf with its fat AABB, in one tree for each body type. Only what has moved out of its fat volume, or is new,
 * looks for new pairs. A proxy is a collider, or the complement of a compound's row.
 */
public final class BroadPhase {
    private static final int BODIES_PER_ITEM = 256;

    private static final Layout COUNTS = new Layout("broad phase");
    /** Sensors on bodies that are not dynamic. Without any, a kinematic body need only look among dynamic ones. */
    private static final int IMMOVABLE_SENSORS = COUNTS.ints("immovable sensors", 1);

    public final AabbTree staticTree;
    public final AabbTree kinematicTree;
    public final AabbTree dynamicTree;
    public final PairRules rules;
    public final PairFinder pairs;

    private final Bodies bodies;
    private final MotionBounds motionBounds;
    private final Colliders colliders;
    private final Compounds compounds;
    private final Table counts;

    private final PerWorker<FatAabbFitter> fitters;
    private final FatVolumes volumes;
    private final Marks enlarged;
    private final ListStage refitStage;
    private final Gathering refreshStage;
    private final Aabb bounds = new Aabb();

    public BroadPhase(WorldState state, PairRules.Veto veto) {
        bodies = state.bodies;
        motionBounds = state.motionBounds;
        colliders = state.colliders;
        compounds = state.compounds;
        Registry registry = state.registry;
        staticTree = new AabbTree(registry.labelled("static"), state.executor);
        kinematicTree = new AabbTree(registry.labelled("kinematic"), state.executor);
        dynamicTree = new AabbTree(registry.labelled("dynamic"), state.executor);
        rules = new PairRules(state, veto);
        counts = registry.addRow(COUNTS);
        pairs = new PairFinder(state, this);
        fitters = new PerWorker<>(state.executor, () -> new FatAabbFitter(state));
        volumes = new FatVolumes(state);
        enlarged = new Marks(state.executor.workers());
        refitStage = ListStage.writingBodies(state.executor, bodies.awake, BODIES_PER_ITEM, this::refit);
        refreshStage = new Gathering(state.executor, BODIES_PER_ITEM / 2, this::listRefitted);
    }

    public void reserve(int colliderCount) {
        dynamicTree.reserve(colliderCount);
        enlarged.reserve(colliderCount);
        pairs.reserve(colliderCount);
    }

    /** Enters a body that is not in a tree. */
    public void add(int body) {
        countSensors(body, compounds.sensorCount(body));
        motionBounds.halt(body);
        if (bodies.isCompound(body)) {
            compounds.setFloat(compounds.of(body), Compounds.PADDING, -1);
        }
        refresh(body);
    }

    public void remove(int body) {
        countSensors(body, -compounds.sensorCount(body));
        removeProxy(body);
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            pairs.forget(collider);
        }
    }

    /** Takes its leaf out of its tree, and leaves its contacts. */
    public void removeProxy(int body) {
        int proxy = proxyOf(body);
        Table table = proxy < 0 ? compounds : colliders;
        int row = proxy < 0 ? ~proxy : proxy;
        int column = proxy < 0 ? Compounds.LEAF : Colliders.LEAF;
        if (table.getInt(row, column) != Table.NONE) {
            treeOf(body).remove(table.getInt(row, column));
            table.setInt(row, column, Table.NONE);
        }
        pairs.forget(proxy);
    }

    /** Catches up with a body whose pose or velocity was changed between ticks. */
    public void refresh(int body) {
        if (fitters.get(0).refit(body)) {
            moveProxy(body, false);
        } else if (bodies.is(body, Bodies.STATIC) && !bodies.isCompound(body)) {
            // Compounds are tested against its shape, and not only against its AABB.
            markMoved(body);
        }
    }

    /** The same for a run of a list of dynamic bodies. */
    public void refresh(IntList bodyList, int from, int to) {
        IntList refitted = refreshStage.execute(bodyList, from, to);
        for (int i = 0; i < refitted.size(); i++) {
            moveProxy(refitted.get(i), false);
        }
    }

    /** Within a tick: makes a dynamic body's leaf cover a path of its centre too, until the body is next moved. Its fat volume stays as it is. */
    public void cover(int body, Vec3 from, Vec3 travel) {
        int leaf = dynamicLeafOf(proxyOf(body));
        if (leaf != Table.NONE) {
            dynamicTree.enlarge(leaf, fitters.get(0).ballOf(body, from, bounds).sweep(travel, 1));
        }
    }

    /** Catches up with a body whose parts or cells were edited. What is new must be marked as moved. */
    public void reshape(int body) {
        if (fitters.get(0).refit(body)) {
            moveProxy(body, false);
        } else if (bodies.isCompound(body)) {
            fitCompoundLeaf(body, false);
        }
    }

    /** Makes a body look for pairs again. */
    public void markMoved(int body) {
        // A level that is built first needs no query: the proxies that come later will find it.
        if (compounds.partCount(body) > 0 && !(dynamicTree.isEmpty() && kinematicTree.isEmpty())) {
            pairs.markMoved(proxyOf(body));
        }
    }

    /** Notes that an enabled body has gained or lost sensors. */
    public void countSensors(int body, int change) {
        if (change != 0 && !bodies.is(body, Bodies.DYNAMIC)) {
            counts.addInt(0, IMMOVABLE_SENSORS, change);
        }
    }

    public boolean hasImmovableSensors() {
        return counts.getInt(0, IMMOVABLE_SENSORS) > 0;
    }

    public void updateBounds() {
        enlarged.begin(bodies.awake.size());
        refitStage.execute();
        IntList enlargedBodies = enlarged.entriesOf(bodies.awake);
        boolean rebuilds = dynamicTree.isWorthRebuilding(enlargedBodies.size());
        for (int i = 0; i < enlargedBodies.size(); i++) {
            moveProxy(enlargedBodies.get(i), rebuilds);
        }
        if (rebuilds) {
            dynamicTree.rebuild();
        }
    }

    /** Appends the proxies in a box that a body of this one's type could meet. */
    public void query(int body, Aabb region, IntList out) {
        dynamicTree.query(region, out);
        queryImmovable(body, region, out);
    }

    /** The static and kinematic ones of those. */
    void queryImmovable(int body, Aabb region, IntList out) {
        if (bodies.is(body, Bodies.DYNAMIC) || hasImmovableSensors()) {
            kinematicTree.query(region, out);
            if (!bodies.is(body, Bodies.STATIC)) {
                staticTree.query(region, out);
            }
        }
    }

    /** The proxy's leaf in the dynamic tree; {@code NONE} if it has none there, or is a compound's part. */
    int dynamicLeafOf(int item) {
        if (!bodies.is(volumes.bodyOf(item), Bodies.DYNAMIC)) {
            return Table.NONE;
        }
        if (item < 0) {
            return compounds.getInt(~item, Compounds.LEAF);
        }
        return colliders.isInCompound(item) ? Table.NONE : colliders.getInt(item, Colliders.LEAF);
    }

    private int proxyOf(int body) {
        return bodies.isCompound(body) ? ~compounds.of(body) : colliders.firstOf(body);
    }

    private AabbTree treeOf(int body) {
        return bodies.is(body, Bodies.DYNAMIC)
                ? dynamicTree
                : bodies.is(body, Bodies.STATIC) ? staticTree : kinematicTree;
    }

    private void refit(int from, int to, int worker) {
        FatAabbFitter fitter = fitters.get(worker);
        for (int place = from; place < to; place++) {
            if (fitter.follow(bodies.awake.get(place))) {
                enlarged.mark(worker, place);
            }
        }
    }

    private void listRefitted(IntList bodyList, int from, int to, int worker, IntList out) {
        FatAabbFitter fitter = fitters.get(worker);
        for (int i = from; i < to; i++) {
            if (fitter.refit(bodyList.get(i))) {
                out.add(bodyList.get(i));
            }
        }
    }

    private void moveProxy(int body, boolean rebuilds) {
        if (bodies.isCompound(body)) {
            fitCompoundLeaf(body, rebuilds);
        } else {
            int collider = colliders.firstOf(body);
            colliders.getBounds(collider, Colliders.BOUNDS, bounds);
            placeLeaf(body, colliders, collider, Colliders.LEAF, rebuilds);
        }
        markMoved(body);
    }

    private void fitCompoundLeaf(int body, boolean rebuilds) {
        int compound = compounds.of(body);
        if (compounds.root(compound) == Table.NONE) {
            removeProxy(body);
            return;
        }
        volumes.of(~compound, volumes.own).bounds(bounds);
        compounds.setBounds(compound, Compounds.BOUNDS, fitters.get(0).narrow(body, compound, bounds));
        placeLeaf(body, compounds, compound, Compounds.LEAF, rebuilds);
    }

    private void placeLeaf(int body, Table table, int row, int column, boolean rebuilds) {
        if (table.getInt(row, column) == Table.NONE) {
            table.setInt(row, column, treeOf(body).insert(bounds, proxyOf(body)));
        } else if (rebuilds && bodies.is(body, Bodies.DYNAMIC)) {
            dynamicTree.resize(table.getInt(row, column), bounds);
        } else {
            treeOf(body).move(table.getInt(row, column), bounds);
        }
    }
}
