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
import dev.firn.physics.tree.Crossings;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;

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
    private final Crossings crossings;
    private final ListStage crossingStage;

    /** The new pairs, and their places in that list, sorted so that neither the trees' shapes nor the workers decide the order of a body's contacts. */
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
        crossings = broadPhase.dynamicTree.crossings;
        crossingStage = ListStage.over(state.executor, crossings.branches, ITEMS_PER_RUN, this::cross);
    }

    void reserve(int colliderCount) {
        movedColliders.reserve(colliderCount);
        queryOrder.reserve(colliderCount);
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            queries.get(worker).pairs.reserve(8 * colliderCount);
        }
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
        listMoved();
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            queries.get(worker).count = 0;
            queries.get(worker).pairs.resize(0);
        }
        crossingStage.execute();
        queryStage.execute();
        long count = 0;
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            count += queries.get(worker).count;
        }
        if (count > room) {
            return false;
        }
        createContacts();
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

    private void createContacts() {
        found.resize(0);
        order.resize(0);
        for (int worker = 0; worker < state.executor.workers(); worker++) {
            IntList pairs = queries.get(worker).pairs;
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

    private void listMoved() {
        queryOrder.resize(0);
        crossings.begin();
        for (int i = 0; i < movedColliders.size(); i++) {
            int collider = movedColliders.get(i);
            if (!colliders.isInCompound(collider) || !isMoved(~compounds.of(colliders.body(collider)))) {
                list(collider);
            }
        }
        for (int i = 0; i < movedCompounds.size(); i++) {
            list(~movedCompounds.get(i));
        }
    }

    private void list(int item) {
        queryOrder.add(item);
        int leaf = broadPhase.dynamicLeafOf(item);
        if (leaf != Table.NONE) {
            crossings.mark(leaf);
        }
    }

    private boolean isMoved(int item) {
        return (item < 0
                        ? compounds.getInt(~item, Compounds.MOVED_PLACE)
                        : colliders.getInt(item, Colliders.MOVED_PLACE))
                != Table.NONE;
    }

    private void cross(int from, int to, int worker) {
        Query query = queries.get(worker);
        if (query.count <= room) {
            crossings.find(from, to, query.crossingScratch, query);
        }
    }

    private void query(int from, int to, int worker) {
        Query query = queries.get(worker);
        for (int place = from; place < to && query.count <= room; place++) {
            query.findPairs(queryOrder.get(place));
        }
    }

    /** One worker's search. */
    private final class Query implements Crossings.Sink {
        /** How many pairs it has found in this search. It stops once they alone are too many. */
        int count;

        /** Two entries to a pair. */
        final IntList pairs = new IntList("new pair");

        final Crossings.Scratch crossingScratch = new Crossings.Scratch();

        private final IntList neighbours = new IntList("neighbour");
        private final FatVolumes volumes = new FatVolumes(state);
        private final Aabb bounds = new Aabb();
        private final IntList candidates = new IntList("collider of a near pair");
        private final IntList partsAndProxies = new IntList("part or proxy of a near pair");

        @SuppressWarnings("UnusedVariable") // It is written so that the reads that prefetch are not optimised away.
        private int sink;

        /** Pairs of dynamic proxies. */
        @Override
        public boolean accept(int[] proxies, int length) {
            sink = contacts.pairs.prefetch(proxies, length);
            for (int i = 0; i < length && count <= room; i += 2) {
                if ((proxies[i] | proxies[i + 1]) >= 0) {
                    offer(proxies[i], proxies[i + 1]);
                } else {
                    offerParts(Math.min(proxies[i], proxies[i + 1]), Math.max(proxies[i], proxies[i + 1]));
                }
            }
            return count <= room;
        }

        /** All but the pairs of two dynamic proxies. */
        void findPairs(int item) {
            int body = volumes.bodyOf(item);
            boolean compound = bodies.isCompound(body);
            if (compound && item >= 0) {
                volumes.of(item, volumes.own).bounds(bounds);
            } else {
                (compound ? compounds : colliders)
                        .getBounds(compound ? ~item : item, compound ? Compounds.BOUNDS : Colliders.BOUNDS, bounds);
            }
            neighbours.resize(0);
            if (broadPhase.dynamicLeafOf(item) == Table.NONE) {
                findDynamicPairs(item);
            }
            broadPhase.queryImmovable(body, bounds, neighbours);
            for (int i = 0; i < neighbours.size() && count <= room; i++) {
                int other = neighbours.get(i);
                if (other < item && isMoved(other)) {
                    // The other will find it.
                    continue;
                }
                if (compound || other < 0) {
                    offerParts(item, other);
                } else {
                    offer(item, other);
                }
            }
        }

        /** A large compound is mostly hollow, so its tree and the dynamic one are descended together. */
        private void findDynamicPairs(int item) {
            if (item >= 0) {
                broadPhase.dynamicTree.query(bounds, neighbours);
            } else if (!broadPhase.dynamicTree.isEmpty()) {
                volumes.of(item, volumes.own);
                partsAndProxies.resize(0);
                volumes.findPairs(broadPhase.dynamicTree, partsAndProxies, mostCandidates());
                count += partsAndProxies.size() > mostCandidates() ? room + 1 : 0;
                for (int i = 0; i < partsAndProxies.size() && count <= room; i += 2) {
                    if (partsAndProxies.get(i + 1) < 0) {
                        offerParts(partsAndProxies.get(i), partsAndProxies.get(i + 1));
                    } else {
                        offer(partsAndProxies.get(i), partsAndProxies.get(i + 1));
                    }
                }
            }
        }

        private int mostCandidates() {
            return 2 * (room + contacts.pairCount());
        }

        private void offerParts(int item, int proxy) {
            if (!broadPhase.rules.admitsBodies(volumes.bodyOf(item), volumes.bodyOf(proxy))) {
                return;
            }
            volumes.of(item, volumes.own);
            candidates.resize(0);
            volumes.findPairs(proxy, candidates, mostCandidates());
            count += candidates.size() > mostCandidates() ? room + 1 : 0;
            for (int i = 0; i < candidates.size(); i += 2) {
                offer(candidates.get(i), candidates.get(i + 1));
            }
        }

        private void offer(int a, int b) {
            if (a != b && !contacts.pairs.contains(a, b) && broadPhase.rules.admits(a, b)) {
                pairs.add(a);
                pairs.add(b);
                count++;
            }
        }
    }
}
