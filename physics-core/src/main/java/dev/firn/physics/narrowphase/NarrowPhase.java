package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EdgePrefetch;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.Gathering;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/** Updates every awake contact, and lists those that the islands and the sensors must act on. */
public final class NarrowPhase {
    private static final int CONTACTS_PER_ITEM = 128;
    private static final int OVERFLOWED_PER_ITEM = 8;

    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final PerWorker<ContactUpdater> updaters;
    private final PerWorker<ContactPrefetch> prefetchers;
    private final PerWorker<EdgePrefetch> edgePrefetchers;
    private final HiddenImpacts hiddenImpacts;
    private final ListStage stage;
    private final Marks changedMarks;
    private final Marks sensorMarks;
    private final Marks overflowMarks;
    private final ListStage overflowStage;
    private final IntList overflowed;
    private final IntList changed = new IntList("changed contact");
    private final IntList sensorPairs;

    /** What an update within the tick works on. */
    private IntList listed = new IntList("contact of a due body");

    private final Gathering listing;
    private final ListStage listedStage;

    /** By body: whether its contacts are being listed. */
    private boolean[] isListing = {};

    private boolean withinTick;

    public NarrowPhase(WorldState state, BroadPhase broadPhase) {
        this.state = state;
        listedStage = ListStage.over(state.executor, listed, CONTACTS_PER_ITEM, this::updateListed);
        listing = new Gathering(state.executor, EdgePrefetch.ABREAST, this::listContactsOf);
        bodies = state.bodies;
        contacts = state.contacts;
        updaters = new PerWorker<>(state.executor, () -> new ContactUpdater(state, broadPhase));
        prefetchers = new PerWorker<>(state.executor, () -> new ContactPrefetch(state, CONTACTS_PER_ITEM));
        edgePrefetchers = new PerWorker<>(state.executor, () -> new EdgePrefetch(state));
        hiddenImpacts = new HiddenImpacts(state);
        changedMarks = new Marks(state.executor.workers());
        sensorMarks = new Marks(state.executor.workers());
        overflowMarks = new Marks(state.executor.workers());
        overflowed = overflowMarks.entriesOf(contacts.awake);
        overflowStage = ListStage.over(state.executor, overflowed, OVERFLOWED_PER_ITEM, this::updateOverflowed);
        sensorPairs = sensorMarks.entriesOf(contacts.awake);
        stage = ListStage.over(state.executor, contacts.awake, CONTACTS_PER_ITEM, this::update);
    }

    public void reserve(int contactCount) {
        changedMarks.reserve(contactCount);
        sensorMarks.reserve(contactCount);
        overflowMarks.reserve(contactCount);
        changed.reserve(contactCount);
        hiddenImpacts.reserve(contactCount);
    }

    public void updateContacts() {
        changedMarks.begin(contacts.awake.size());
        sensorMarks.begin(contacts.awake.size());
        overflowMarks.begin(contacts.awake.size());
        if (changed.ints.length < contacts.awake.size()) {
            changed.reserve(2 * contacts.awake.size());
        }
        withinTick = false;
        stage.execute();
        sensorMarks.entriesOf(contacts.awake);
        finish(contacts.awake);
    }

    /** Within a tick: updates the solid contacts of a run of bodies, each as far ahead as its bodies' next step. */
    public void updateContactsOf(IntList bodyList, int from, int to) {
        if (isListing.length < bodies.rows()) {
            isListing = new boolean[bodies.rows() + bodies.rows() / 4];
        }
        setListing(bodyList, from, to, true);
        listed = listing.execute(bodyList, from, to);
        setListing(bodyList, from, to, false);
        changedMarks.begin(listed.size());
        overflowMarks.begin(listed.size());
        withinTick = true;
        listedStage.execute(listed, 1);
        finish(listed);
    }

    private void setListing(IntList bodyList, int from, int to, boolean on) {
        for (int i = from; i < to; i++) {
            isListing[bodyList.get(i)] = on;
        }
    }

    /** A contact between two of the bodies is listed by its B. */
    private void listContactsOf(IntList bodyList, int from, int to, int worker, IntList out) {
        edgePrefetchers.get(worker).fetch(bodyList, from, to);
        for (int i = from; i < to; i++) {
            for (int edge = contacts.firstEdgeOfBody(bodyList.get(i));
                    edge != Table.NONE;
                    edge = contacts.nextEdgeOfBody(edge)) {
                int contact = Contacts.contactOf(edge);
                if (((edge & 1) == 1 || !isListing[contacts.bodyB(contact)])
                        && !contacts.is(contact, Contacts.SENSOR | Contacts.FOLLOWER)) {
                    out.add(contact);
                }
            }
        }
    }

    private void updateListed(int from, int to, int worker) {
        ContactPrefetch prefetch = prefetchers.get(worker);
        for (int i = 0, count = prefetch.listStaleWithinTick(listed, from, to); i < count; i++) {
            remakeAndMark(listed.get(prefetch.places[i]), prefetch.places[i], worker);
        }
    }

    private void finish(IntList list) {
        overflowMarks.entriesOf(list);
        contacts.sortByPair(overflowed);
        addFollowers();
        overflowStage.execute();
        IntList leaders = changedMarks.entriesOf(list);
        contacts.sortByPair(leaders);
        listChanged(leaders);
        hiddenImpacts.dropHidden(changed);
    }

    /** The contacts that may have gained or lost their points, become disjoint, or been left with no awake body. */
    public IntList changedContacts() {
        return changed;
    }

    /** The awake pairs with a sensor in them, which are looked at once the bodies have moved. */
    public IntList sensorPairs() {
        return sensorPairs;
    }

    /** Works in short passes over the run, so that cache misses overlap. */
    private void update(int from, int to, int worker) {
        ContactPrefetch prefetch = prefetchers.get(worker);
        int[] places = prefetch.places;
        for (int i = 0, count = prefetch.listDueForAabbTest(from, to); i < count; i++) {
            if (updaters.get(worker).flagIfDisjoint(contacts.awake.get(places[i]))) {
                changedMarks.mark(worker, places[i]);
            }
        }
        for (int i = 0, count = prefetch.listStale(); i < count; i++) {
            int place = places[i];
            int contact = contacts.awake.get(place);
            if (contacts.is(contact, Contacts.SENSOR)) {
                sensorMarks.mark(worker, place);
            } else if (!contacts.is(contact, Contacts.FOLLOWER)) {
                remakeAndMark(contact, place, worker);
            }
        }
    }

    private void remakeAndMark(int contact, int place, int worker) {
        if (!remake(contact, worker)) {
            overflowMarks.mark(worker, place);
            changedMarks.mark(worker, place);
        } else if (hasChanged(contact)) {
            changedMarks.mark(worker, place);
        }
    }

    private boolean remake(int contact, int worker) {
        int level = contacts.stepLevel(contact);
        boolean done = updaters.get(worker).update(contact, state.stepSettings.tickSeconds() / (1 << level));
        if (withinTick || level > 0) {
            // The cache counts whole ticks of motion.
            contacts.separationCache.expire(contacts.getInt(contact, Contacts.AWAKE_PLACE));
        }
        if (withinTick && prefetchers.get(worker).recycler.hasStalePose(contact)) {
            contacts.setFloat(contact, Contacts.VALIDITY, 0);
        } else if (contacts.getFloat(contact, Contacts.VALIDITY) > 0) {
            prefetchers.get(worker).recycler.remember(contact);
        }
        return done;
    }

    private boolean hasChanged(int contact) {
        int row = contact;
        do {
            if (contacts.is(row, Contacts.DISJOINT | Contacts.PREDICTED | Contacts.CAPPED)
                    || (contacts.pointCount(row) > 0) != contacts.is(row, Contacts.LINKED)) {
                return true;
            }
            row = contacts.nextManifold(row);
        } while (row != contact);
        return !(bodies.isAwake(contacts.bodyB(contact)) || bodies.isAwake(contacts.bodyA(contact)));
    }

    /**
     * Adds rows to the pairs that have more manifolds than rows, since workers cannot. Those pairs are then updated
     * again.
     */
    private void addFollowers() {
        for (int i = 0; i < overflowed.size(); i++) {
            int leader = overflowed.get(i);
            int missing = contacts.getInt(leader, Contacts.CACHED_AXIS) - 1;
            for (int row = contacts.nextManifold(leader); row != leader; row = contacts.nextManifold(row)) {
                missing--;
            }
            for (; missing > 0; missing--) {
                contacts.addFollower(leader);
            }
        }
    }

    private void updateOverflowed(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            remake(overflowed.get(place), worker);
        }
    }

    /** Followers go first, so that a pair's leader is the last to be destroyed. */
    private void listChanged(IntList leaders) {
        changed.clear();
        for (int i = 0; i < leaders.size(); i++) {
            int leader = leaders.get(i);
            for (int row = contacts.nextManifold(leader); row != leader; row = contacts.nextManifold(row)) {
                contacts.setFlag(row, Contacts.DISJOINT, contacts.is(leader, Contacts.DISJOINT));
                changed.add(row);
            }
            changed.add(leader);
        }
    }
}
