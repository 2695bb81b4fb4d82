package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Bounds;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Makes the manifold of one contact. One for each worker.
 *
 * <p>Contacts are speculative: points are kept as far off as the bodies can close in a tick, and the solver lets them
 * close and no more. To the solver such a point is an endless plane, which would also stop a body that is only passing.
 * So an impact counts only once a sweep has shown that the shapes really meet, and takes its normal from there.
 */
final class ContactUpdater {
    /** Normals closer than this cosine are the same normal. */
    static final double SAME_NORMAL = 0.9999;

    /** A manifold lasts at most until its shapes have turned by this many radians. */
    private static final double LIFE_TURN = 0.01;

    /** Two dynamic bodies that pass each other by less than this share of the thinner's radius need no sweep. */
    private static final double NEGLIGIBLE_PASSING = 0.1;

    private final Bodies bodies;
    private final Contacts contacts;
    private final Colliders colliders;
    private final ManifoldWriter writer;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Sweep a;
    private final Sweep b;
    /** How far gravity can close a gap in one tick, beyond what the velocities say. */
    private final double fall;

    private final double impactSpeed;

    private final Bounds bounds = new Bounds();
    private final Vec3 vector = new Vec3();

    ContactUpdater(WorldState state) {
        contacts = state.contacts;
        colliders = state.colliders;
        bodies = state.bodies;
        writer = new ManifoldWriter(state);
        a = new Sweep(state);
        b = new Sweep(state);
        impactSpeed = state.tuning.impactSpeed();
        fall = state.tuning.gravity(vector).length() * state.tuning.tickSeconds() * state.tuning.tickSeconds();
    }

    void update(int contact) {
        contacts.setFlag(contact, Contacts.PREDICTED, false);
        int colliderA = contacts.colliderA(contact);
        int colliderB = contacts.colliderB(contact);
        if (!colliders.overlaps(colliderA, colliders.getBounds(colliderB, Colliders.BOUNDS, bounds))) {
            contacts.setFlag(contact, Contacts.PARTED, true);
            return;
        }
        a.ahead(contacts.bodyA(contact)).of(colliderA);
        b.ahead(contacts.bodyB(contact)).of(colliderB);
        if (collide(contact)) {
            writer.write(contact);
            grantLife(contact);
        } else if (contacts.pointCount(contact) > 0) {
            contacts.dropPoints(contact);
        }
    }

    /**
     * Contact recycling (after Erin Catto): a manifold is kept while the pair has barely moved. The solver updates its gaps
     * anyway, and counts its life down.
     */
    private void grantLife(int contact) {
        double life = Recycler.LIFE_SHARE * contacts.getFloat(contact, Contacts.MARGIN);
        boolean foreseeable = !contacts.is(contact, Contacts.PREDICTED)
                && contacts.getFloat(contact, Contacts.APPROACH) <= impactSpeed
                && !bodies.is(contacts.bodyA(contact), Bodies.PLACED_BY_HAND);
        double size = Scalars.min(a.geometry().outerRadius(), b.geometry().outerRadius());
        contacts.setFloat(contact, Contacts.LIFE, foreseeable ? life : 0);
        contacts.setFloat(contact, Contacts.TURN_WEAR, Scalars.max(size, life / LIFE_TURN));
    }

    /** Returns whether the writer now holds points that the solver needs. */
    private boolean collide(int contact) {
        double margin = contacts.getFloat(contact, Contacts.MARGIN);
        double slop = contacts.slop(contact);
        double reach = margin + fall + impact.reach(a, b);
        double gap = impact.measure(a, b, 0, reach, contacts.getInt(contact, Contacts.HINT));
        contacts.setInt(contact, Contacts.HINT, impact.manifold.hint);
        if (gap > reach) {
            return false;
        }
        if (impact.manifold.count == 0) {
            // Nothing faces across the best axis yet, but something may by the time that they meet.
            return reach > 2 * (margin + fall) && predict(contact, margin, slop, reach, false);
        }
        writer.take(impact, a, b, 0, margin);
        boolean collides = gap > -slop && writer.leastEndGap() < Scalars.min(0, gap - 2 * slop);
        if (collides && mayBePassing(contact)) {
            return predict(contact, margin, slop, reach, true);
        }
        return Scalars.min(gap, writer.leastEndGap()) < margin + fall;
    }

    private boolean mayBePassing(int contact) {
        if (contacts.is(contact, Contacts.ONE_SIDED)) {
            return true;
        }
        vector.setDifference(b.travel, a.travel);
        double passing =
                vector.addScaled(writer.normal, -vector.dot(writer.normal)).length() + a.turnReach() + b.turnReach();
        return passing
                > NEGLIGIBLE_PASSING
                        * Scalars.min(a.geometry().innerRadius(), b.geometry().innerRadius());
    }

    private boolean predict(int contact, double margin, double slop, double reach, boolean hasPoints) {
        double time = impact.find(a, b, 0, 0, 0.1 * slop, reach);
        if (time == TimeOfImpact.NEVER) {
            return false;
        }
        if (time > 0 && impact.manifold.count > 0 && !(hasPoints && impact.normal.dot(writer.normal) > SAME_NORMAL)) {
            writer.take(impact, a, b, time, margin);
        } else if (!hasPoints) {
            return false;
        }
        contacts.setFlag(contact, Contacts.PREDICTED, true);
        contacts.setFloat(contact, Contacts.IMPACT_TIME, time);
        // Shapes that only graze, as a box does the edge of the next floor tile, never get deeper than the slop.
        return impact.find(a, b, time, -slop, 0.1 * slop, reach) != TimeOfImpact.NEVER;
    }
}
