package dev.firn.physics.narrowphase;

import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;

/** Shows the user's modifier the manifold that the {@link ManifoldWriter} holds, and stores what it changes. One for each worker. */
final class Modification {
    private final Bodies bodies;
    private final Contacts contacts;
    private final ManifoldWriter writer;
    private final ContactDraft draft;

    Modification(WorldState state, ManifoldWriter writer) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.writer = writer;
        draft = new ContactDraft(state);
    }

    /** Whether the manifold stands. */
    boolean keeps(int contact, Sweep a, Sweep b, int pieceA, int pieceB, double seconds) {
        if (!contacts.is(contact, Contacts.MODIFIED)) {
            return true;
        }
        writer.pointOnB(writer.deepestPoint(), b, draft.point);
        draft.normal.set(writer.normal);
        draft.separation = writer.minSeparation();
        draft.approachSpeed = writer.fastestClosing() / seconds;
        draft.submit(a.collider(), pieceA, b.collider(), pieceB);
        return !draft.dropped;
    }

    /** Once the manifold that it last kept has been written. */
    void write(int contact) {
        if (!contacts.is(contact, Contacts.MODIFIED)) {
            return;
        }
        double massA = bodies.movableMass(contacts.bodyA(contact));
        double massB = bodies.movableMass(contacts.bodyB(contact));
        double rebound =
                (1 + draft.restitution) * draft.approachSpeed * (massA > 0 ? massA * massB / (massA + massB) : massB);
        contacts.setFloat(contact, Contacts.FRICTION, draft.friction);
        // A rebound is solved apart from the cap, so one that could exceed it is left out.
        contacts.setFloat(contact, Contacts.RESTITUTION, rebound > draft.maxImpulse ? 0 : draft.restitution);
        contacts.flagMaterial(contact);
        contacts.setFlag(contact, Contacts.CAPPED, draft.isCapped());
        contacts.setFloat(contact, Contacts.MAX_IMPULSE, draft.isCapped() ? draft.maxImpulse : 0);
        if (!draft.surfaceVelocity.isZero()) {
            writer.addSurfaceVelocityOfA(contact, draft.surfaceVelocity);
        }
    }
}
