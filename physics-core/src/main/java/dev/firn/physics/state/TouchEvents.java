package dev.firn.physics.state;

import dev.firn.physics.snapshot.Table;

/** Turns changes in what touches what into events. */
public final class TouchEvents {
    private final Contacts contacts;
    private final EventLog events;

    TouchEvents(Contacts contacts, EventLog events) {
        this.contacts = contacts;
        this.events = events;
    }

    /** Records whether one of a pair's rows touches, and raises an event if that changes whether the pair does. Returns a begin event, or {@code NONE}. */
    public int set(int contact, boolean rowTouches) {
        boolean linked = contacts.is(contact, Contacts.LINKED);
        if (!linked && contacts.is(contact, Contacts.FOLLOWER)) {
            // Its leader is either still in the solver, which will report it, or about to be unlinked too.
            return Table.NONE;
        }
        boolean touching = rowTouches;
        for (int row = contacts.nextManifold(contact); linked && row != contact; row = contacts.nextManifold(row)) {
            touching |= contacts.pointCount(row) > 0 && contacts.touches(row);
        }
        if (contacts.is(contact, Contacts.TOUCHING) != touching) {
            int row = contact;
            do {
                contacts.setFlag(row, Contacts.TOUCHING, touching);
                row = contacts.nextManifold(row);
            } while (row != contact);
            int begin = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_ENTER : EventLog.CONTACT_BEGIN;
            int end = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_LEAVE : EventLog.CONTACT_END;
            int event =
                    events.addForPair(touching ? begin : end, contacts.colliderA(contact), contacts.colliderB(contact));
            return touching ? event : Table.NONE;
        }
        return Table.NONE;
    }
}
