package dev.firn.physics.state;

/** Turns changes in what touches what into events. */
public final class Touches {
    private final Contacts contacts;
    private final EventLog events;

    Touches(Contacts contacts, EventLog events) {
        this.contacts = contacts;
        this.events = events;
    }

    /** Records whether a pair touches, and raises its event if that is news. */
    public void set(int contact, boolean touching) {
        if (contacts.is(contact, Contacts.TOUCHING) != touching) {
            contacts.setFlag(contact, Contacts.TOUCHING, touching);
            int begin = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_ENTER : EventLog.CONTACT_BEGIN;
            int end = contacts.is(contact, Contacts.SENSOR) ? EventLog.SENSOR_LEAVE : EventLog.CONTACT_END;
            events.addForPair(touching ? begin : end, contacts.colliderA(contact), contacts.colliderB(contact));
        }
    }
}
