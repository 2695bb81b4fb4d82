package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;

/**
 * Renews an expired manifold if its bodies are still where they were when it was made. The solver counts validity down
 * along the path, so jitter on the spot also expires it. Rebuilding it then would let a leaning wall lean a little more
 * each time. One for each worker.
 */
final class ManifoldRecycler {
    private final Bodies bodies;
    private final BodyTimes times;
    private final Contacts contacts;
    private final Vec3 slip = new Vec3();
    private final Vec3 turn = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Quat then = new Quat();
    private final Quat now = new Quat();

    ManifoldRecycler(WorldState state) {
        bodies = state.bodies;
        times = state.times;
        contacts = state.contacts;
    }

    /** How far the shapes may move before a manifold is made afresh. Finer steps need fresher ones. */
    static double allowedDrift(Contacts contacts, Bodies bodies, int contact) {
        return contacts.getFloat(contact, Contacts.MARGIN)
                / (1 << bodies.getInt(contacts.bodyB(contact), Bodies.STEP_LEVEL));
    }

    /** Notes the poses that a fresh manifold belongs to. */
    void remember(int contact) {
        contacts.setVector(contact, Contacts.CACHED_OFFSET, offset(contact));
        contacts.setRotation(
                contact, Contacts.CACHED_ROTATION_A, bodies.getRotation(contacts.bodyA(contact), Bodies.ROTATION, now));
        contacts.setRotation(
                contact, Contacts.CACHED_ROTATION_B, bodies.getRotation(contacts.bodyB(contact), Bodies.ROTATION, now));
    }

    /** Returns false if the manifold has to be made afresh. */
    boolean renew(int contact) {
        if (contacts.getFloat(contact, Contacts.VALIDITY) == 0) {
            return false;
        }
        offset(contact).sub(contacts.getVector(contact, Contacts.CACHED_OFFSET, vector));
        double turned = addTurn(contact, contacts.bodyA(contact), Contacts.CACHED_ROTATION_A, Contacts.ANCHOR_A, -1)
                + addTurn(contact, contacts.bodyB(contact), Contacts.CACHED_ROTATION_B, Contacts.ANCHOR_B, 1);
        double driftPerRadian = contacts.getFloat(contact, Contacts.VALIDITY_PER_RADIAN);
        double drift = Math.sqrt(slip.lengthSquared() + turned * driftPerRadian * driftPerRadian);
        double validity = allowedDrift(contacts, bodies, contact) - drift;
        contacts.setFloat(contact, Contacts.VALIDITY, Scalars.max(0, validity));
        return validity > 0;
    }

    /** Within a tick: whether the table has one of its bodies at a later time, and elsewhere. */
    boolean hasStalePose(int contact) {
        return isMovingAhead(contacts.bodyA(contact)) || isMovingAhead(contacts.bodyB(contact));
    }

    private boolean isMovingAhead(int body) {
        return times.isAhead(body) && bodies.isMoving(body);
    }

    private Vec3 offset(int contact) {
        return bodies.getPoint(contacts.bodyB(contact), Bodies.CENTER, slip)
                .sub(bodies.getPoint(contacts.bodyA(contact), Bodies.CENTER, vector));
    }

    /** Adds how far one body's turn has moved its anchor, and returns the square of the angle. */
    private double addTurn(int contact, int body, int madeColumn, int anchorColumn, double sign) {
        now.setChange(contacts.getRotation(contact, madeColumn, then), bodies.getRotation(body, Bodies.ROTATION, now));
        turn.set(now.x, now.y, now.z).scale(now.w < 0 ? -2 * sign : 2 * sign);
        slip.addCross(turn, contacts.getVector(contact, anchorColumn, vector));
        return turn.lengthSquared();
    }
}
