package dev.firn.physics.broadphase;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.MotionBounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a proxy for every collider: a leaf with its fat AABB, in one tree for each body type. Only moved proxies, whose
 * fat AABB has changed, query the trees for new pairs.
 */
public final class BroadPhase {
    private static final int BODIES_PER_ITEM = 256;
    private static final int PROXIES_PER_ITEM = 64;

    private static final Layout COUNTS = new Layout("broad phase");
    /** Sensors on bodies that are not dynamic. Without any, a kinematic body need only look among dynamic ones. */
    private static final int IMMOVABLE_SENSORS = COUNTS.ints("immovable sensors", 1);

    public final AabbTree staticTree;
    public final AabbTree kinematicTree;
    public final AabbTree dynamicTree;
    public final PairRules rules;

    private final Bodies bodies;
    private final MotionBounds motionBounds;
    private final Colliders colliders;
    private final Contacts contacts;
    private final Table counts;
    private final IntList moved;

    private final PerWorker<FatAabbFitter> fitters;
    private final PerWorker<PairQuery> queries;
    private final Marks enlarged;
    private final ListStage refitStage;
    private final ListStage queryStage;
    /** The pairs that each work item found, two entries to a pair. */
    private final List<IntList> newPairs = new ArrayList<>();

    /** All of those, and the places of the pairs in it, sorted so that the trees' shapes do not decide the order of a body's contacts. */
    private final IntList found = new IntList("collider of a new pair");

    private final IntList order = new IntList("new pair");
    private final KeySort byPair = new KeySort(at -> (long) found.get(at) << Integer.SIZE | found.get(at + 1));

    private final IntList queryOrder = new IntList("moved proxy");
    private final Aabb bounds = new Aabb();

    public BroadPhase(WorldState state, PairRules.Veto veto) {
        bodies = state.bodies;
        motionBounds = state.motionBounds;
        colliders = state.colliders;
        contacts = state.contacts;
        Registry registry = state.registry;
        staticTree = registry.add("static", AabbTree::new);
        kinematicTree = registry.add("kinematic", AabbTree::new);
        dynamicTree = registry.add("dynamic", AabbTree::new);
        rules = new PairRules(state, veto);
        counts = registry.addRow(COUNTS);
        moved = registry.addList("seeking collider");
        fitters = new PerWorker<>(state.executor, () -> new FatAabbFitter(state));
        queries = new PerWorker<>(state.executor, PairQuery::new);
        enlarged = new Marks(state.executor.workers());
        refitStage = ListStage.writingBodies(state.executor, bodies.awake, BODIES_PER_ITEM, this::refit);
        queryStage = ListStage.over(state.executor, queryOrder, PROXIES_PER_ITEM, this::findPairs);
    }

    public void reserve(int colliderCount) {
        dynamicTree.reserveLive(2 * colliderCount);
        moved.reserve(colliderCount);
        queryOrder.reserve(colliderCount);
        enlarged.reserve(colliderCount);
        reservePairLists(colliderCount);
    }

    /** Enters the colliders of a body that is not in a tree. */
    public void add(int body) {
        countSensors(body, 1);
        motionBounds.halt(body);
        refresh(body);
    }

    public void remove(int body) {
        countSensors(body, -1);
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            treeOf(body).remove(colliders.getInt(collider, Colliders.LEAF));
            colliders.setInt(collider, Colliders.LEAF, Table.NONE);
            if (isMoved(collider)) {
                moved.dismiss(colliders, Colliders.MOVED_PLACE, collider);
            }
        }
    }

    /** Catches up with a body whose pose or velocity was changed between ticks. */
    public void refresh(int body) {
        if (fitters.get(0).refit(body)) {
            moveProxies(body);
        }
    }

    /** Makes a body's proxies query for pairs again, because its filtering has changed. */
    public void markMoved(int body) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            bufferMove(collider);
        }
    }

    public void updateBounds() {
        enlarged.begin(bodies.awake.size());
        refitStage.execute(colliders.perBody());
        IntList enlargedBodies = enlarged.entriesOf(bodies.awake);
        for (int i = 0; i < enlargedBodies.size(); i++) {
            moveProxies(enlargedBodies.get(i));
        }
    }

    public void findNewPairs() {
        orderMovedProxies();
        int items = reservePairLists(queryOrder.size());
        queryStage.execute();
        found.resize(0);
        order.resize(0);
        for (int item = 0; item < items; item++) {
            IntList pairs = newPairs.get(item);
            for (int i = 0; i < pairs.size(); i += 2) {
                order.add(found.add(Math.max(pairs.get(i), pairs.get(i + 1))));
                found.add(Math.min(pairs.get(i), pairs.get(i + 1)));
            }
        }
        byPair.sort(order);
        for (int i = 0; i < order.size(); i++) {
            createContact(found.get(order.get(i)), found.get(order.get(i) + 1));
        }
        while (!moved.isEmpty()) {
            colliders.setInt(moved.pop(), Colliders.MOVED_PLACE, Table.NONE);
        }
    }

    /**
     * When many proxies have moved, they query in the tree's order, so that each finds most of its path in the cache.
     */
    private void orderMovedProxies() {
        queryOrder.clear();
        boolean many = moved.size() > PROXIES_PER_ITEM
                && moved.size() > dynamicTree.liveRows() / Tolerances.NODES_PER_MOVED_PROXY;
        if (many) {
            dynamicTree.listItems(queryOrder);
            int kept = 0;
            for (int i = 0; i < queryOrder.size(); i++) {
                queryOrder.ints[kept] = queryOrder.get(i);
                kept += isMoved(queryOrder.get(i)) ? 1 : 0;
            }
            queryOrder.resize(kept);
        }
        for (int i = 0; i < moved.size(); i++) {
            if (!many || !bodies.isDynamic(colliders.body(moved.get(i)))) {
                queryOrder.add(moved.get(i));
            }
        }
    }

    private int reservePairLists(int movedCount) {
        int items = (movedCount + PROXIES_PER_ITEM - 1) / PROXIES_PER_ITEM;
        while (newPairs.size() < items) {
            IntList pairs = new IntList("new pair");
            pairs.reserve(8 * PROXIES_PER_ITEM);
            newPairs.add(pairs);
        }
        return items;
    }

    private AabbTree treeOf(int body) {
        return bodies.is(body, Bodies.DYNAMIC)
                ? dynamicTree
                : bodies.is(body, Bodies.STATIC) ? staticTree : kinematicTree;
    }

    private void countSensors(int body, int change) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            if (colliders.isSensor(collider) && !bodies.is(body, Bodies.DYNAMIC)) {
                counts.addInt(0, IMMOVABLE_SENSORS, change);
            }
        }
    }

    private void refit(int from, int to, int worker) {
        FatAabbFitter fitter = fitters.get(worker);
        for (int place = from; place < to; place++) {
            if (fitter.follow(bodies.awake.get(place))) {
                enlarged.mark(worker, place);
            }
        }
    }

    private void moveProxies(int body) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            if (colliders.hasAny(collider, Colliders.FLAGS, Colliders.ENLARGED)) {
                colliders.setBits(collider, Colliders.FLAGS, Colliders.ENLARGED, false);
                colliders.getBounds(collider, Colliders.BOUNDS, bounds);
                int leaf = colliders.getInt(collider, Colliders.LEAF);
                if (leaf == Table.NONE) {
                    colliders.setInt(collider, Colliders.LEAF, treeOf(body).insert(bounds, collider));
                } else {
                    treeOf(body).move(leaf, bounds);
                }
                // A level that is built first needs no query: the proxies that come later will find it.
                if (dynamicTree.root() != Table.NONE || kinematicTree.root() != Table.NONE) {
                    bufferMove(collider);
                }
            }
        }
    }

    private boolean isMoved(int collider) {
        return colliders.getInt(collider, Colliders.MOVED_PLACE) != Table.NONE;
    }

    private void bufferMove(int collider) {
        if (!isMoved(collider) && !colliders.collidesWithNothing(collider)) {
            moved.enrol(colliders, Colliders.MOVED_PLACE, collider);
        }
    }

    private void findPairs(int from, int to, int worker) {
        IntList pairs = newPairs.get(from / PROXIES_PER_ITEM);
        pairs.clear();
        for (int place = from; place < to; place++) {
            queries.get(worker).findPairs(queryOrder.get(place), pairs);
        }
    }

    /** A is the sensor, or else the side that cannot be pushed, or else the older collider. */
    private void createContact(int first, int second) {
        boolean sensor = colliders.isSensor(first) || colliders.isSensor(second);
        boolean firstDynamic = bodies.is(colliders.body(first), Bodies.DYNAMIC);
        boolean oneSided = firstDynamic != bodies.is(colliders.body(second), Bodies.DYNAMIC);
        boolean inOrder = sensor ? colliders.isSensor(first) : oneSided ? !firstDynamic : first < second;
        int a = inOrder ? first : second;
        int b = inOrder ? second : first;
        if (rules.userAllows(a, b)) {
            addPair(a, b);
        }
    }

    /** Returns the contact of a new pair, whose colliders are already in order. */
    public int addPair(int a, int b) {
        contacts.pairs.add(a, b);
        int contact = contacts.create(a, b);
        contacts.setFlag(contact, Contacts.SENSOR, colliders.isSensor(a) || colliders.isSensor(b));
        contacts.setFlag(
                contact,
                Contacts.ONE_SIDED,
                bodies.isDynamic(colliders.body(a)) != bodies.isDynamic(colliders.body(b)));
        return contact;
    }

    /** One worker's query for the new pairs of a moved proxy. */
    private final class PairQuery {
        private final Aabb own = new Aabb();
        private final IntList neighbours = new IntList("neighbour");

        void findPairs(int collider, IntList pairs) {
            int body = colliders.body(collider);
            neighbours.clear();
            dynamicTree.query(colliders.getBounds(collider, Colliders.BOUNDS, own), neighbours);
            if (bodies.is(body, Bodies.DYNAMIC) || counts.getInt(0, IMMOVABLE_SENSORS) > 0) {
                kinematicTree.query(own, neighbours);
                if (!bodies.is(body, Bodies.STATIC)) {
                    staticTree.query(own, neighbours);
                }
            }
            for (int i = 0; i < neighbours.size(); i++) {
                int other = neighbours.get(i);
                boolean otherWillFindIt = other < collider && isMoved(other);
                if (!otherWillFindIt
                        && colliders.body(other) != body
                        && !contacts.pairs.contains(collider, other)
                        && rules.admits(collider, other)) {
                    pairs.add(collider);
                    pairs.add(other);
                }
            }
        }
    }
}
