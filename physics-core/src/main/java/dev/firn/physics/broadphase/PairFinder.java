package dev.firn.physics.broadphase;

import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.ArrayList;
import java.util.List;

/** Finds the new pairs of what has moved, and gives each a contact. What has moved is a proxy, or one part of a compound. */
public final class PairFinder {
    private static final int ITEMS_PER_RUN = 64;

    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Compounds compounds;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final IntList movedColliders;
    private final IntList movedCompounds;

    private final PerWorker<Query> queries;
    private final IntList queryOrder = new IntList("moved proxy");
    private final ListStage queryStage;
    /** The pairs that each work item found, two entries to a pair. */
    private final List<IntList> newPairs = new ArrayList<>();

    /** All of those, and the places of the pairs in it, sorted so that the trees' shapes do not decide the order of a body's contacts. */
    private final IntList found = new IntList("collider of a new pair");

    private final IntList order = new IntList("new pair");
    private final KeySort byPair = new KeySort(this::keyAt);

    /** How many more pairs the world may have. */
    private int room;

    PairFinder(WorldState state, BroadPhase broadPhase) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        compounds = state.compounds;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        movedColliders = state.registry.addList("seeking collider");
        movedCompounds = state.registry.addList("seeking compound");
        queries = new PerWorker<>(state.executor, Query::new);
        queryStage = ListStage.over(state.executor, queryOrder, ITEMS_PER_RUN, this::query);
    }

    void reserve(int colliderCount) {
        movedColliders.reserve(colliderCount);
        queryOrder.reserve(colliderCount);
        reservePairLists(colliderCount);
    }

    public void markMoved(int item) {
        if (isMoved(item)) {
            return;
        }
        if (item < 0) {
            movedCompounds.enrol(compounds, Compounds.MOVED_PLACE, ~item);
        } else if (!colliders.collidesWithNothing(item)) {
            movedColliders.enrol(colliders, Colliders.MOVED_PLACE, item);
        }
    }

    /** Undoes {@link #markMoved}. */
    public void forget(int item) {
        if (isMoved(item) && item < 0) {
            movedCompounds.dismiss(compounds, Compounds.MOVED_PLACE, ~item);
        } else if (isMoved(item)) {
            movedColliders.dismiss(colliders, Colliders.MOVED_PLACE, item);
        }
    }

    public int limit() {
        return state.stepSettings.pairLimit(colliders.liveRows());
    }

    /** Returns false, and changes nothing, if the new pairs would take the world past its {@link #limit}. */
    public boolean findNewPairs() {
        room = Math.max(0, limit() - contacts.pairCount());
        orderMoved();
        int runs = reservePairLists(queryOrder.size());
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            queries.get(worker).count = 0;
        }
        queryStage.execute();
        long count = 0;
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            count += queries.get(worker).count;
        }
        if (count > room) {
            return false;
        }
        createContacts(runs);
        while (!movedColliders.isEmpty()) {
            colliders.setInt(movedColliders.pop(), Colliders.MOVED_PLACE, Table.NONE);
        }
        while (!movedCompounds.isEmpty()) {
            compounds.setInt(movedCompounds.pop(), Compounds.MOVED_PLACE, Table.NONE);
        }
        return true;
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

    private void createContacts(int runs) {
        found.resize(0);
        order.resize(0);
        for (int run = 0; run < runs; run++) {
            IntList pairs = newPairs.get(run);
            for (int i = 0; i < pairs.size(); i += 2) {
                order.add(found.add(Math.max(pairs.get(i), pairs.get(i + 1))));
                found.add(Math.min(pairs.get(i), pairs.get(i + 1)));
            }
        }
        byPair.sort(order);
        for (int i = 0; i < order.size(); i++) {
            // A part that was edited may find what its neighbour finds too.
            if (i == 0 || keyAt(order.get(i)) != keyAt(order.get(i - 1))) {
                createContact(found.get(order.get(i)), found.get(order.get(i) + 1));
            }
        }
    }

    private long keyAt(int place) {
        return (long) found.get(place) << Integer.SIZE | found.get(place + 1);
    }

    /** A is the sensor, or else the side that cannot be pushed, or else the older collider. */
    private void createContact(int first, int second) {
        boolean sensor = colliders.isSensor(first) || colliders.isSensor(second);
        boolean firstDynamic = bodies.is(colliders.body(first), Bodies.DYNAMIC);
        boolean oneSided = firstDynamic != bodies.is(colliders.body(second), Bodies.DYNAMIC);
        boolean inOrder = sensor ? colliders.isSensor(first) : oneSided ? !firstDynamic : first < second;
        int a = inOrder ? first : second;
        int b = inOrder ? second : first;
        if (broadPhase.rules.userAllows(a, b)) {
            addPair(a, b);
        }
    }

    /** When many proxies have moved, they query in the tree's order, so that each finds most of its path in the cache. */
    private void orderMoved() {
        queryOrder.clear();
        boolean many = movedColliders.size() > ITEMS_PER_RUN
                && movedColliders.size() > broadPhase.dynamicTree.nodeCount() / Tolerances.NODES_PER_MOVED_PROXY;
        if (many) {
            broadPhase.dynamicTree.listItems(queryOrder);
            int kept = 0;
            for (int i = 0; i < queryOrder.size(); i++) {
                queryOrder.ints[kept] = queryOrder.get(i);
                kept += queryOrder.get(i) >= 0 && isMoved(queryOrder.get(i)) ? 1 : 0;
            }
            queryOrder.resize(kept);
        }
        for (int i = 0; i < movedColliders.size(); i++) {
            int collider = movedColliders.get(i);
            int body = colliders.body(collider);
            if (bodies.isCompound(body) ? !isMoved(~compounds.of(body)) : !many || !bodies.isDynamic(body)) {
                queryOrder.add(collider);
            }
        }
        for (int i = 0; i < movedCompounds.size(); i++) {
            queryOrder.add(~movedCompounds.get(i));
        }
    }

    private int reservePairLists(int movedCount) {
        int runs = (movedCount + ITEMS_PER_RUN - 1) / ITEMS_PER_RUN;
        while (newPairs.size() < runs) {
            IntList pairs = new IntList("new pair");
            pairs.reserve(8 * ITEMS_PER_RUN);
            newPairs.add(pairs);
        }
        return runs;
    }

    private boolean isMoved(int item) {
        return (item < 0
                        ? compounds.getInt(~item, Compounds.MOVED_PLACE)
                        : colliders.getInt(item, Colliders.MOVED_PLACE))
                != Table.NONE;
    }

    private void query(int from, int to, int worker) {
        IntList pairs = newPairs.get(from / ITEMS_PER_RUN);
        pairs.clear();
        Query query = queries.get(worker);
        for (int place = from; place < to && query.count <= room; place++) {
            query.findPairs(queryOrder.get(place), pairs);
        }
    }

    /** One worker's search. */
    private final class Query {
        /** How many pairs it has found in this search. It stops once they alone are too many. */
        int count;

        private final FatVolumes volumes = new FatVolumes(state);
        private final Aabb bounds = new Aabb();
        private final IntList neighbours = new IntList("neighbour");
        private final IntList candidates = new IntList("collider of a near pair");

        void findPairs(int item, IntList pairs) {
            int body = volumes.bodyOf(item);
            boolean compound = bodies.isCompound(body);
            boolean loaded = compound;
            neighbours.clear();
            broadPhase.query(
                    body,
                    compound
                            ? volumes.of(item, volumes.own).bounds(bounds)
                            : colliders.getBounds(item, Colliders.BOUNDS, bounds),
                    neighbours);
            for (int i = 0; i < neighbours.size() && count <= room; i++) {
                int other = neighbours.get(i);
                if (other < item && isMoved(other)) {
                    // The other will find it.
                    continue;
                }
                if (!compound && other >= 0) {
                    offer(item, other, pairs);
                } else if (broadPhase.rules.admitsBodies(body, volumes.bodyOf(other))) {
                    if (!loaded) {
                        volumes.of(item, volumes.own);
                        loaded = true;
                    }
                    offerParts(other, pairs);
                }
            }
        }

        private void offerParts(int proxy, IntList pairs) {
            candidates.resize(0);
            int most = 2 * (room + contacts.pairCount());
            volumes.findPairs(proxy, candidates, most);
            count += candidates.size() > most ? room + 1 : 0;
            for (int i = 0; i < candidates.size(); i += 2) {
                offer(candidates.get(i), candidates.get(i + 1), pairs);
            }
        }

        private void offer(int a, int b, IntList pairs) {
            if (a != b && !contacts.pairs.contains(a, b) && broadPhase.rules.admits(a, b)) {
                pairs.add(a);
                pairs.add(b);
                count++;
            }
        }
    }
}
