package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;

/**
 * Contact recycling (Erin Catto): while a pair has barely moved since its manifold was made, the manifold stays and only
 * its gaps are brought up to date. One for each worker.
 */
final class Recycler {
    /** How far any part of the contact may move, as a share of the margin. */
    private static final double TOLERANCE = 0.25;

    private final Bodies bodies;
    private final Contacts contacts;
    private final double tickSeconds;
    /** Anything faster may need its approach speed, for a bounce or a hit event. */
    private final double fastestApproach;

    private final Vec3 slip = new Vec3();
    private final Vec3 closing = new Vec3();
    private final Vec3 tilt = new Vec3();
    private final Vec3 anchor = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Quat then = new Quat();
    private final Quat now = new Quat();

    Recycler(WorldState state) {
        bodies = state.bodies;
        contacts = state.contacts;
        tickSeconds = state.tuning.tickSeconds();
        fastestApproach = Math.min(state.tuning.hitSpeed(), state.tuning.restitutionThreshold());
    }

    /** Notes the poses that a fresh manifold belongs to. */
    void remember(int contact, Sweep a, Sweep b) {
        contacts.setRotation(contact, Contacts.MADE_ROTATION_A, a.rotation);
        contacts.setRotation(contact, Contacts.MADE_ROTATION_B, b.rotation);
        contacts.setPoint(contact, Contacts.MADE_OFFSET, vector.setDifference(b.center, a.center));
        for (int p = 0; p < Contacts.MAX_POINTS; p++) {
            contacts.setFloat(contact, Contacts.MADE_GAPS + p, contacts.getFloat(contact, Contacts.GAPS + p));
        }
        contacts.setFlag(contact, Contacts.RECYCLABLE, true);
    }

    /** Returns false if the manifold has to be made afresh. */
    boolean recycle(int contact) {
        int bodyA = contacts.bodyA(contact);
        int bodyB = contacts.bodyB(contact);
        double tolerance = TOLERANCE * contacts.getFloat(contact, Contacts.MARGIN);
        double speedLimit = Scalars.min(tolerance / tickSeconds, 0.5 * fastestApproach);
        bodies.getPoint(bodyB, Bodies.CENTER, slip)
                .sub(bodies.getPoint(bodyA, Bodies.CENTER, vector))
                .sub(contacts.getPoint(contact, Contacts.MADE_OFFSET, vector));
        bodies.getVector(bodyB, Bodies.VELOCITY, closing).sub(bodies.getVector(bodyA, Bodies.VELOCITY, vector));
        tilt.zero();
        if (!addTurn(contact, bodyA, Contacts.ANCHOR_A, Contacts.MADE_ROTATION_A, -1, tolerance, speedLimit)
                || !addTurn(contact, bodyB, Contacts.ANCHOR_B, Contacts.MADE_ROTATION_B, 1, tolerance, speedLimit)
                || slip.lengthSquared() > tolerance * tolerance
                || closing.lengthSquared() > speedLimit * speedLimit) {
            return false;
        }
        double opening = slip.dot(contacts.getVector(contact, Contacts.NORMAL, normal));
        double roll1 = tilt.dot(contacts.getVector(contact, Contacts.TANGENT, vector));
        double roll2 = tilt.dot(vector.setCross(normal, vector));
        float[] table = contacts.floats;
        int row = contact * contacts.floatStride;
        for (int at = row, end = row + contacts.pointCount(contact); at < end; at++) {
            table[at + Contacts.GAPS] = (float) (table[at + Contacts.MADE_GAPS]
                    + (opening + roll1 * table[at + Contacts.LEVERS_1] + roll2 * table[at + Contacts.LEVERS_2]));
        }
        contacts.setFloat(contact, Contacts.APPROACH, 0);
        return true;
    }

    /** Adds what one body's turn has done to the contact, unless it has turned, or is turning, too much. */
    private boolean addTurn(
            int contact, int body, int anchorColumn, int madeColumn, double sign, double tolerance, double speedLimit) {
        double size = contacts.getFloat(contact, Contacts.SIZE);
        double leverSquared = contacts.getVector(contact, anchorColumn, anchor).lengthSquared() + size * size;
        if (bodies.getVector(body, Bodies.SPIN, vector).lengthSquared() * leverSquared > speedLimit * speedLimit) {
            return false;
        }
        now.setChange(contacts.getRotation(contact, madeColumn, then), bodies.getRotation(body, Bodies.ROTATION, now));
        vector.set(now.x, now.y, now.z).scale(now.w < 0 ? -2 * sign : 2 * sign);
        slip.addCross(vector, anchor);
        tilt.add(vector);
        return vector.lengthSquared() * leverSquared <= tolerance * tolerance;
    }
}
