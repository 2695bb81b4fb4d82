package dev.firn.physics.state;

import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** What the stages of one world share. */
public final class WorldState {
    private static final Layout CLOCK = new Layout("clock");
    private static final int TICK = CLOCK.ints("tick", 2);

    public final Tuning tuning;
    public final TickExecutor executor;
    public final Registry registry = new Registry();
    private final Table clock = registry.addRow(CLOCK);
    public final Bodies bodies = registry.add(new Bodies(registry));
    public final Colliders colliders = registry.add(new Colliders(bodies));
    public final Contacts contacts = registry.add(new Contacts(registry, colliders));
    public final Colours colours = new Colours(registry, bodies, contacts);
    public final EventLog events = registry.add(new EventLog(registry, bodies, colliders));
    public final MoveLog moves = new MoveLog();

    public WorldState(Tuning tuning, TickExecutor executor) {
        this.tuning = tuning;
        this.executor = executor;
    }

    public void reserve(int bodyCount, int contactCount) {
        bodies.reserveLive(bodyCount);
        bodies.awake.reserve(bodyCount);
        colliders.reserveLive(bodyCount);
        contacts.reserveLive(contactCount);
        contacts.awake.reserve(contactCount);
        events.reserve(bodyCount + contactCount);
        for (int colour = 0; colour < Colours.COUNT; colour++) {
            colours.contacts(colour)
                    .reserve(colour == Colours.OVERFLOW ? contactCount : Math.min(bodyCount, contactCount));
        }
    }

    /** How many ticks have ended. */
    public long tick() {
        return (long) clock.getInt(0, TICK + 1) << 32 | Integer.toUnsignedLong(clock.getInt(0, TICK));
    }

    public void countTick() {
        long next = tick() + 1;
        clock.setInt(0, TICK, (int) next);
        clock.setInt(0, TICK + 1, (int) (next >> 32));
    }

    /** Records whether a pair touches, and raises its event if that is news. Returns the event, or {@code NONE}. */
    public int setTouching(int contact, boolean touching) {
        if (contacts.is(contact, Contacts.TOUCHING) == touching) {
            return Table.NONE;
        }
        contacts.setFlag(contact, Contacts.TOUCHING, touching);
        int begin = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_ENTER : EventLog.CONTACT_BEGIN;
        int end = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_LEAVE : EventLog.CONTACT_END;
        return events.addForPair(touching ? begin : end, contacts.colliderA(contact), contacts.colliderB(contact));
    }
}
