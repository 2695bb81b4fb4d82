package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;

/** Shows the user's modifier the manifold that the {@link ManifoldWriter} holds, and stores what it changes. It also caps the contacts of a body that yields. One for each worker. */
final class Modification {
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final double tickSeconds;
    private final ManifoldWriter writer;
    private final ContactDraft draft;

    Modification(WorldState state, ManifoldWriter writer) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        tickSeconds = state.stepSettings.tickSeconds();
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
        boolean modified = contacts.is(contact, Contacts.MODIFIED);
        boolean yields = bodies.yields(contacts.bodyA(contact));
        if (modified) {
            contacts.setFloat(contact, Contacts.FRICTION, draft.friction);
            contacts.setFloat(contact, Contacts.RESTITUTION, draft.restitution);
            if (!draft.surfaceVelocity.isZero()) {
                writer.addSurfaceVelocityOfA(contact, draft.surfaceVelocity);
            }
        } else if (yields) {
            contacts.setFloat(
                    contact,
                    Contacts.RESTITUTION,
                    colliders.restitution(contacts.colliderA(contact), null, contacts.colliderB(contact), null));
        }
        if (modified || yields) {
            cap(contact, modified ? draft.maxImpulse : Double.POSITIVE_INFINITY, yields);
        }
    }

    private void cap(int contact, double given, boolean yields) {
        int a = contacts.bodyA(contact);
        int b = contacts.bodyB(contact);
        double speedChange = (1 + contacts.getFloat(contact, Contacts.RESTITUTION))
                * contacts.getFloat(contact, Contacts.APPROACH_SPEED);
        double most = yields ? Scalars.min(given, bodies.mostImpulse(a, b, speedChange, tickSeconds)) : given;
        double massA = bodies.movableMass(a);
        double massB = bodies.movableMass(b);
        // A rebound is solved apart from the cap, so one that could exceed it is left out.
        if (speedChange * (massA > 0 ? massA * massB / (massA + massB) : massB) > most) {
            contacts.setFloat(contact, Contacts.RESTITUTION, 0);
        }
        boolean capped = most < Double.POSITIVE_INFINITY;
        contacts.flagMaterial(contact);
        contacts.setFlag(contact, Contacts.CAPPED, capped);
        contacts.setFloat(contact, Contacts.MAX_IMPULSE, capped ? most : 0);
    }
}
