package dev.firn.physics.narrowphase;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/** Updates every awake contact, and says which ones the islands and the sensors must hear about. */
public final class NarrowPhase {
    private static final int CONTACTS_PER_ITEM = 128;

    private final Bodies bodies;
    private final Contacts contacts;
    private final PerWorker<ContactUpdater> updaters;
    private final PerWorker<Recycler> recyclers;
    private final HiddenImpacts hiddenImpacts;
    private final ListStage stage;
    private final Marks changedMarks;
    private final Marks sensorMarks;
    private IntList changed;
    private IntList sensorPairs;

    public NarrowPhase(WorldState state) {
        bodies = state.bodies;
        contacts = state.contacts;
        updaters = new PerWorker<>(state.executor, () -> new ContactUpdater(state));
        recyclers = new PerWorker<>(state.executor, () -> new Recycler(state));
        hiddenImpacts = new HiddenImpacts(state);
        changedMarks = new Marks(state.executor.workers());
        sensorMarks = new Marks(state.executor.workers());
        changed = changedMarks.entriesOf(contacts.awake);
        sensorPairs = sensorMarks.entriesOf(contacts.awake);
        stage = ListStage.over(state.executor, contacts.awake, CONTACTS_PER_ITEM, this::update);
    }

    public void reserve(int contactCount) {
        changedMarks.reserve(contactCount);
        sensorMarks.reserve(contactCount);
    }

    public void updateContacts() {
        changedMarks.begin(contacts.awake.size());
        sensorMarks.begin(contacts.awake.size());
        stage.execute();
        changed = changedMarks.entriesOf(contacts.awake);
        sensorPairs = sensorMarks.entriesOf(contacts.awake);
        for (int i = 0; i < changed.size(); i++) {
            if (hiddenImpacts.isHidden(changed.get(i))) {
                contacts.dropPoints(changed.get(i));
            }
        }
    }

    /** The contacts that may have gained or lost their points, parted, or been left with no awake body. */
    public IntList changedContacts() {
        return changed;
    }

    /** The awake pairs with a sensor in them, which are looked at once the bodies have moved. */
    public IntList sensorPairs() {
        return sensorPairs;
    }

    private void update(int from, int to, int worker) {
        ContactUpdater updater = updaters.get(worker);
        Recycler recycler = recyclers.get(worker);
        for (int place = from; place < to; place++) {
            int contact = contacts.awake.get(place);
            if (contacts.getFloat(contact, Contacts.LIFE) > 0 || recycler.renew(contact)) {
                continue;
            }
            if (contacts.is(contact, Contacts.SENSOR)) {
                sensorMarks.mark(worker, place);
                continue;
            }
            updater.update(contact);
            if (contacts.getFloat(contact, Contacts.LIFE) > 0) {
                recycler.remember(contact);
            }
            if (contacts.is(contact, Contacts.PARTED | Contacts.PREDICTED)
                    || (contacts.pointCount(contact) > 0) != contacts.is(contact, Contacts.LINKED)
                    || !(bodies.isAwake(contacts.bodyB(contact)) || bodies.isAwake(contacts.bodyA(contact)))) {
                changedMarks.mark(worker, place);
            }
        }
    }
}
