package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/** Makes the manifolds of one pair, and says how long they last. One for each worker. */
final class ContactUpdater {
    private final Bodies bodies;
    private final BodyTimes times;
    private final Contacts contacts;
    private final Colliders colliders;
    private final ManifoldWriter writer;
    private final PairMargins margins = new PairMargins();
    private final ConvexContact convex;
    private final CompositeUpdater composites;
    private final Modification modification;
    private final OneWay oneWay;
    private final FatVolumes volumes;
    private final Sweep a;
    private final Sweep b;
    private final double tickSeconds;
    private final double impactSpeed;
    private final int substeps;

    /** Pushes come at the starts of the substeps, and slips are judged in their middles. This share of the horizon lies between the two means. */
    private final double leadShare;

    /** In steps. The solver acts on a point that it would reach just after its step, so that too must be a real impact. */
    private final double horizon;

    private final Vec3 vector = new Vec3();

    ContactUpdater(WorldState state, BroadPhase broadPhase) {
        contacts = state.contacts;
        colliders = state.colliders;
        bodies = state.bodies;
        times = state.times;
        writer = new ManifoldWriter(state, margins);
        a = new Sweep(state);
        b = new Sweep(state);
        InternalEdgeRemoval internalEdges = new InternalEdgeRemoval(state, broadPhase, margins, a, b);
        convex = new ConvexContact(margins, writer, internalEdges, new WayOut(state, broadPhase, a, b));
        modification = new Modification(state, writer);
        composites = new CompositeUpdater(state, margins, writer, internalEdges, convex, modification);
        volumes = new FatVolumes(state);
        oneWay = new OneWay(state);
        impactSpeed = state.stepSettings.impactSpeed();
        substeps = state.stepSettings.substeps();
        horizon = 1 + (Tolerances.REBOUND_LOOK_AHEAD - 1) / substeps;
        leadShare = (0.5 - 0.25 / substeps) / horizon;
        tickSeconds = state.stepSettings.tickSeconds();
    }

    /** Flags a pair whose fat volumes no longer overlap, and returns whether it did. */
    boolean flagIfDisjoint(int contact) {
        boolean disjoint = !volumes.mayMeet(contacts.colliderA(contact), contacts.colliderB(contact));
        if (disjoint) {
            contacts.setFlag(contact, Contacts.DISJOINT, true);
        }
        return disjoint;
    }

    /** Returns false for a pair with a composite that needs more rows first; see {@link CompositeUpdater#update}. */
    boolean update(int contact, double stepSeconds) {
        double seconds = horizon * stepSeconds;
        margins.seconds = seconds;
        contacts.setFlag(contact, Contacts.PREDICTED, false);
        margins.withinTick = times.now > 0 && times.now < Step.SLOTS;
        if (contacts.pointCount(contact) == 0 && flagIfDisjoint(contact)) {
            return true;
        }
        foresee(contacts.bodyA(contact), stepSeconds, a);
        foresee(contacts.bodyB(contact), stepSeconds, b);
        margins.margin = contacts.getFloat(contact, Contacts.MARGIN);
        if (a.center.distanceSquared(b.center) == 0) {
            nudgeApart(contact);
        }
        margins.lead = 0;
        margins.heldBack.zero();
        if (followsTurning(contact)) {
            lead(contact);
        }
        a.leadBy(margins.lead).of(contacts.colliderA(contact));
        b.leadBy(margins.lead).of(contacts.colliderB(contact));
        margins.slop = contacts.slop(contact);
        margins.near = PairMargins.nearOf(margins.margin, bodies, tickSeconds);
        convex.select(contacts, contact);
        if (!contacts.is(contact, Contacts.IN_PIECES)) {
            updateConvex(contact);
        } else if (!composites.update(contact, a, b)) {
            return false;
        } else if (contacts.pointCount(contact) > 0) {
            grantValidity(contact);
        }
        return true;
    }

    /** A body in flight falls too. Otherwise it would meet planes that no sweep had tested, and catch on the rim of a hole that it fits. */
    private void foresee(int body, double stepSeconds, Sweep out) {
        out.ahead(body, margins.seconds);
        if (bodies.getInt(body, Bodies.IN_FLIGHT) != 0) {
            out.travel.addScaled(
                    bodies.freeAcceleration(body, vector),
                    margins.seconds * (margins.seconds + stepSeconds / substeps) / 2);
        }
    }

    private void updateConvex(int contact) {
        boolean found = convex.collide(a, b, contacts.getInt(contact, Contacts.CACHED_AXIS));
        contacts.setInt(contact, Contacts.CACHED_AXIS, convex.cachedAxis);
        if (convex.clearance > 0) {
            contacts.cacheSeparation(
                    contact, margins.lead > 0 ? 0 : convex.clearance, convex.axis(), a.momentArm(), b.momentArm());
        }
        if (found
                && oneWay.blocks(contact, writer.normal, writer.minSeparation())
                && modification.keeps(contact, a, b, Table.NONE, Table.NONE, margins.seconds)) {
            writer.write(contact, a, b);
            modification.write(contact);
            contacts.setFlag(contact, Contacts.PREDICTED, convex.predicted);
            contacts.setFloat(contact, Contacts.IMPACT_TIME, convex.impactTime);
            grantValidity(contact);
        } else if (contacts.pointCount(contact) > 0) {
            margins.part(contacts, contact);
        }
    }

    /** Bodies that are made in one place have no normal. With the same one for every pair they would part in a row, each faster than the last. */
    private void nudgeApart(int contact) {
        long bits = Hash.mix(0, contacts.bodyB(contact) - contacts.bodyA(contact));
        vector.set((short) bits, (short) (bits >> Short.SIZE), (short) (bits >> Integer.SIZE))
                .normalize();
        b.center.addScaled(vector, Tolerances.NUDGE_SLOPS * contacts.slop(contact));
    }

    /**
     * Whether a pair that bore a load turns, or one that is near is carried round, so that its anchors move. In a drum the load comes of that motion, and so
     * cannot be waited for.
     */
    private boolean followsTurning(int contact) {
        if (!(contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0)) {
            return contacts.pointCount(contact) > 0
                    && contacts.minSeparation(contact) < margins.margin
                    && writer.carriesAlong(contact, a, b);
        }
        double fast = Tolerances.FAST_TURN_RATE * margins.seconds;
        boolean turns = showsLag(contact)
                ? contacts.getFloat(contact, Contacts.TURN_RATE) > Tolerances.NEGLIGIBLE_TURN_RATE
                : Scalars.max(a.turn.lengthSquared(), b.turn.lengthSquared()) > fast * fast;
        return turns || writer.carrier(contact, a, b) != null;
    }

    /**
     * Whether anchors that lag a slow turn would be seen: a curved shape rocks higher, a box on the ground or on one support fails to tip over, and one in a bowl
     * slides higher. Within a heap of polytopes, new ones in every tick would cost a fifth more.
     */
    private boolean showsLag(int contact) {
        return contacts.is(contact, Contacts.ONE_SIDED)
                || bodies.getInt(contacts.bodyA(contact), Bodies.CONSTRAINT_COUNT) == 1
                || bodies.getInt(contacts.bodyB(contact), Bodies.CONSTRAINT_COUNT) == 1
                || isCurved(contacts.colliderA(contact))
                || isCurved(contacts.colliderB(contact));
    }

    private boolean isCurved(int collider) {
        return colliders.geometry(collider) instanceof Convex shape && !(shape instanceof Polytope);
    }

    /**
     * The solver keeps a manifold's anchors through the step. Those of its start would lag, and pump up a rocking can or
     * a rolling coin. So they are taken from its middle. B moves no more than a margin for that, toward A or along it, or it might pass something.
     */
    private void lead(int contact) {
        Vec3 slide = margins.heldBack
                .setDifference(a.center, b.center)
                .setCross(a.turn, margins.heldBack)
                .add(b.travel)
                .sub(a.travel);
        // A roller's spin brings nothing new under B, and must not drag B round it.
        if (b.travel.distanceSquared(a.travel) < slide.lengthSquared()
                && a.of(contacts.colliderA(contact)).rotationBound() < margins.margin) {
            slide.setDifference(b.travel, a.travel);
        }
        double opening = slide.dot(contacts.getVector(contact, Contacts.NORMAL, vector));
        slide.addScaled(vector, -opening);
        margins.lead = Scalars.min(leadShare, margins.margin / (Math.abs(opening) + Tolerances.TINY));
        b.center.sub(slide.scale(Scalars.max(0, margins.lead - margins.margin / (slide.length() + Tolerances.TINY))));
    }

    /**
     * Contact recycling (after Erin Catto): a manifold stays valid until the pair has moved by its margin. The solver
     * updates its separations anyway, and counts its validity down.
     */
    private void grantValidity(int contact) {
        boolean cacheable = margins.lead == 0
                && !contacts.is(contact, Contacts.MODIFIED | Contacts.BURIED)
                && !bodies.is(contacts.bodyA(contact), Bodies.PLACED_BY_HAND | Bodies.YIELDS)
                && !followsTurning(contact);
        int row = contact;
        do {
            cacheable &= contacts.pointCount(row) == 0
                    || (!contacts.is(row, Contacts.PREDICTED)
                            && contacts.getFloat(row, Contacts.APPROACH_SPEED) <= impactSpeed);
            row = contacts.nextManifold(row);
        } while (row != contact);
        double size = Scalars.min(a.geometry().outerRadius(), b.geometry().outerRadius());
        contacts.setFloat(
                contact, Contacts.VALIDITY, cacheable ? ManifoldRecycler.allowedDrift(contacts, bodies, contact) : 0);
        contacts.setFloat(contact, Contacts.VALIDITY_PER_RADIAN, Scalars.max(size, margins.margin / mostTurn(contact)));
    }

    /**
     * A corner's separation is out by the square of the turn, but its anchor by the turn itself. Kept as long, that would go on pushing a rocking body the way
     * that it last swung.
     */
    private double mostTurn(int contact) {
        boolean onlyBallsTurn = b.isCentredBall() && (contacts.is(contact, Contacts.ONE_SIDED) || a.isCentredBall());
        return showsLag(contact) && !onlyBallsTurn
                ? Tolerances.MANIFOLD_MAX_TURN * Tolerances.MANIFOLD_MAX_TURN
                : Tolerances.MANIFOLD_MAX_TURN;
    }
}
