package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.WorldState;

/** Raises the begin, end and hit events of a solved step's contacts, before its bodies are stored. */
final class ContactEvents {
    private final WorldState state;
    private final Contacts contacts;
    private final EventLog events;
    private final SolverBodies packed;
    private final Vec3 point = new Vec3();
    private final Vec3 vector = new Vec3();

    ContactEvents(WorldState state, SolverBodies packed) {
        this.state = state;
        contacts = state.contacts;
        events = state.events;
        this.packed = packed;
    }

    void report(int contact) {
        int begin = state.touches.set(contact, contacts.touches(contact));
        if (begin != Table.NONE) {
            locate(begin, contact);
        }
        float speed = contacts.getFloat(contact, Contacts.APPROACH_SPEED);
        float impulse = contacts.hitImpulse(contact);
        if (!(impulse > 0 && speed > state.stepSettings.hitSpeed())) {
            return;
        }
        int hit = contacts.getInt(contact, Contacts.HIT_EVENT);
        if (events.isHitOf(hit, contacts.colliderA(contact), contacts.colliderB(contact))) {
            // One impact can take several steps.
            setImpulse(hit, events.getFloat(hit, EventLog.IMPULSE) + impulse);
            return;
        }
        hit = events.addForPair(EventLog.CONTACT_HIT, contacts.colliderA(contact), contacts.colliderB(contact));
        int row = contact;
        do {
            contacts.setInt(row, Contacts.HIT_EVENT, hit);
            row = contacts.nextManifold(row);
        } while (row != contact);
        locate(hit, contact);
        events.setFloat(hit, EventLog.SPEED, speed);
        setImpulse(hit, impulse);
    }

    /** The direct solver works in doubles, and can hold a body with an impulse that no float holds. */
    private void setImpulse(int hit, float impulse) {
        events.setFloat(hit, EventLog.IMPULSE, Math.min(impulse, Float.MAX_VALUE));
    }

    /** The point is the manifold's centre on A's surface, at the end of the step. */
    private void locate(int event, int contact) {
        int body = contacts.bodyA(contact);
        int row = SolverBodies.rowOf(state.bodies.getInt(body, Bodies.AWAKE_PLACE));
        state.bodies
                .getPoint(body, Bodies.CENTER, point)
                .add(contacts.getVector(contact, Contacts.ANCHOR_A, vector))
                .add(vector.load(packed.masses, row + SolverBodies.DISPLACEMENT));
        events.setPoint(event, EventLog.POINT, point);
        events.setVector(event, EventLog.NORMAL, contacts.getVector(contact, Contacts.NORMAL, vector));
        if (contacts.is(contact, Contacts.IN_PIECES)) {
            events.notePiece(event, 0, contacts.colliderA(contact), contacts.getInt(contact, Contacts.CACHED_AXIS));
            events.notePiece(event, 1, contacts.colliderB(contact), contacts.getInt(contact, Contacts.PIECE_B));
        }
    }
}
