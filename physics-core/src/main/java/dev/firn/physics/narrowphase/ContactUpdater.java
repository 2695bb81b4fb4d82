package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Makes the manifold of one contact. One for each worker.
 *
 * <p>Contacts are speculative: a point is kept as far off as the bodies can close in a tick, and the solver lets them
 * close that far and no more. The solver treats such a point as an infinite plane, which would also stop a body that is
 * only passing. So an impact counts only if the shapes have a time of impact, and it takes its normal from that time.
 */
final class ContactUpdater {
    private final Bodies bodies;
    private final BodyTimes times;
    private final Contacts contacts;
    private final Colliders colliders;
    private final ManifoldWriter writer;
    private final PairMargins margins = new PairMargins();
    private final InternalEdgeRemoval internalEdges;
    private final SurfaceUpdater surfaces;
    private final OneWay oneWay;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Sweep a;
    private final Sweep b;
    /** How far gravity can close a separation in one tick, beyond what the velocities say. */
    private final double fall;

    private final double impactSpeed;

    private final Aabb bounds = new Aabb();
    private final Vec3 vector = new Vec3();

    ContactUpdater(WorldState state) {
        contacts = state.contacts;
        colliders = state.colliders;
        bodies = state.bodies;
        times = state.times;
        writer = new ManifoldWriter(state, margins);
        internalEdges = new InternalEdgeRemoval(state, margins);
        surfaces = new SurfaceUpdater(state, margins, writer, internalEdges);
        oneWay = new OneWay(state);
        a = new Sweep(state);
        b = new Sweep(state);
        impactSpeed = state.stepSettings.impactSpeed();
        fall = state.stepSettings.gravity(vector).length()
                * state.stepSettings.tickSeconds()
                * state.stepSettings.tickSeconds();
    }

    /** Flags a pair whose AABBs no longer overlap, and returns whether it did. */
    boolean flagIfDisjoint(int contact) {
        boolean disjoint = !colliders.overlaps(
                contacts.colliderA(contact),
                colliders.getBounds(contacts.colliderB(contact), Colliders.BOUNDS, bounds));
        if (disjoint) {
            contacts.setFlag(contact, Contacts.DISJOINT, true);
        }
        return disjoint;
    }

    /** Returns false for a pair with a mesh that needs more rows first; see {@link SurfaceUpdater#update}. */
    boolean update(int contact, double seconds) {
        margins.seconds = seconds;
        contacts.setFlag(contact, Contacts.PREDICTED, false);
        margins.withinTick = times.now > 0 && times.now < Step.SLOTS;
        if (!margins.hasPushed(contacts, contact) && flagIfDisjoint(contact)) {
            return true;
        }
        a.ahead(contacts.bodyA(contact), seconds);
        b.ahead(contacts.bodyB(contact), seconds);
        margins.margin = contacts.getFloat(contact, Contacts.MARGIN);
        if (a.center.distanceSquared(b.center) == 0) {
            nudgeApart(contact);
        }
        margins.lead = followsTurning(contact) ? lead() : 0;
        a.leadBy(margins.lead).of(contacts.colliderA(contact));
        b.leadBy(margins.lead).of(contacts.colliderB(contact));
        margins.slop = contacts.slop(contact);
        margins.near = margins.margin + fall;
        internalEdges.select(contact);
        if (contacts.is(contact, Contacts.ON_SURFACE)) {
            if (!surfaces.update(contact, a, b)) {
                return false;
            }
            if (contacts.pointCount(contact) > 0) {
                grantValidity(contact);
            }
        } else if (collide(contact) && oneWay.blocks(contact, writer.normal, writer.minSeparation())) {
            writer.write(contact, a, b);
            grantValidity(contact);
        } else if (contacts.pointCount(contact) > 0) {
            margins.part(contacts, contact);
        }
        return true;
    }

    /** Bodies that are made in one place have no normal. With the same one for every pair they would part in a row, each faster than the last. */
    private void nudgeApart(int contact) {
        long bits = Hash.mix(0, contacts.bodyB(contact) - contacts.bodyA(contact));
        vector.set((short) bits, (short) (bits >> Short.SIZE), (short) (bits >> Integer.SIZE))
                .normalize();
        b.center.addScaled(vector, Tolerances.NUDGE_SLOPS * contacts.slop(contact));
    }

    /** Whether a pair that bore a load turns, and has a curved shape or is carried round, so that its anchors move. */
    private boolean followsTurning(int contact) {
        if (!(contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0)) {
            return false;
        }
        boolean curved = !(colliders.geometry(contacts.colliderB(contact)) instanceof Polytope)
                || (colliders.geometry(contacts.colliderA(contact)) instanceof Convex convex
                        && !(convex instanceof Polytope));
        double least = bodies.getInt(contacts.bodyB(contact), Bodies.JOINTS) > 0
                ? Tolerances.JOINTED_TURN_RATE
                : Tolerances.NEGLIGIBLE_TURN_RATE;
        return (curved && contacts.getFloat(contact, Contacts.TURN_RATE) > least)
                || writer.carrier(contact, a, b) != null;
    }

    /**
     * The solver keeps a manifold's anchors through the step. Those of its start would lag, and a lagging restoring force pumps up a
     * rocking can. So they are taken from its middle, or from as near to that as the shapes can slide without passing something.
     */
    private double lead() {
        double slide = vector.setDifference(a.center, b.center)
                .setCross(a.turn, vector)
                .add(b.travel)
                .sub(a.travel)
                .length();
        return Scalars.min(0.5, margins.margin / (slide + Tolerances.TINY));
    }

    /**
     * Contact recycling (after Erin Catto): a manifold stays valid until the pair has moved by its margin. The solver
     * updates its separations anyway, and counts its validity down.
     */
    private void grantValidity(int contact) {
        boolean cacheable = margins.lead == 0
                && !bodies.is(contacts.bodyA(contact), Bodies.PLACED_BY_HAND)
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
        contacts.setFloat(
                contact,
                Contacts.VALIDITY_PER_RADIAN,
                Scalars.max(size, margins.margin / Tolerances.MANIFOLD_MAX_TURN));
    }

    /** Returns whether the writer now holds points that the solver needs. */
    private boolean collide(int contact) {
        double near = margins.near;
        double maxSeparation = near + impact.motionBound(a, b);
        margins.maxSeparation = maxSeparation;
        double separation = impact.separate(a, b, 0, maxSeparation, contacts.getInt(contact, Contacts.CACHED_AXIS));
        boolean clear = staysClear(separation);
        if (!clear) {
            separation = impact.addPoints();
            clear = staysClear(separation);
        }
        contacts.setInt(contact, Contacts.CACHED_AXIS, impact.manifold.cachedAxis);
        if (clear) {
            contacts.cacheSeparation(
                    contact, margins.lead > 0 ? 0 : separation - near, impact.normal, a.momentArm(), b.momentArm());
            return false;
        }
        if (impact.manifold.count == 0) {
            // The features do not overlap as seen along the best axis, but they may at the time of impact.
            return maxSeparation > 2 * near && predict(contact, false);
        }
        writer.take(impact, a, b, 0, margins.margin);
        if (internalEdges.findAxis(impact, a, b, 0)) {
            // A corner that has really entered a crack between the neighbours keeps its own contact.
            return collideAcrossSeam(contact) || separation < -margins.slop;
        }
        if (margins.isImpact(separation, writer.minEndSeparation()) && mayBePassing(contact, separation)) {
            return predict(contact, true);
        }
        return Scalars.min(separation, writer.minEndSeparation()) < near;
    }

    private boolean staysClear(double separation) {
        return separation > margins.near
                && (separation > margins.maxSeparation || separation > margins.near + impact.closing(a, b));
    }

    /**
     * Takes the points along the axis that replaces a ghost contact's: at the time of impact if there is one, and
     * otherwise now.
     */
    private boolean collideAcrossSeam(int contact) {
        double separation = impact.measureAlong(a, b, internalEdges.axis, 0, margins.maxSeparation);
        double closing = vector.setDifference(a.travel, b.travel).dot(internalEdges.axis);
        double time = 0;
        if (margins.isImpact(separation, separation - closing)
                && (separation > margins.slop || impact.manifold.count == 0)) {
            time = Scalars.min(1, (separation + margins.slop) / closing);
            impact.measureAlong(a, b, internalEdges.axis, time, margins.maxSeparation);
            contacts.setFlag(contact, Contacts.PREDICTED, true);
            contacts.setFloat(contact, Contacts.IMPACT_TIME, time);
        }
        if (impact.manifold.count == 0 || separation < -margins.margin) {
            return false;
        }
        writer.take(impact, a, b, time, margins.margin);
        return Scalars.min(writer.minSeparation(), writer.minEndSeparation()) < margins.near;
    }

    /**
     * Two dynamic polytopes that do not bounce. The exact place of their impact matters little, so it is found less
     * exactly.
     */
    private boolean isInelasticPolytopePair(int contact) {
        return !contacts.is(contact, Contacts.ONE_SIDED)
                && a.geometry() instanceof Polytope
                && b.geometry() instanceof Polytope
                && contacts.getFloat(contact, Contacts.RESTITUTION) == 0;
    }

    /**
     * Whether the shapes slide past each other far enough to miss. For inelastic polytopes, only the slide before they
     * meet counts.
     */
    private boolean mayBePassing(int contact, double separation) {
        if (contacts.is(contact, Contacts.ONE_SIDED)) {
            return true;
        }
        vector.setDifference(b.travel, a.travel);
        double passing =
                vector.addScaled(writer.normal, -vector.dot(writer.normal)).length()
                        + a.rotationBound()
                        + b.rotationBound();
        double time = isInelasticPolytopePair(contact)
                ? Scalars.min(
                        1,
                        (separation + Tolerances.IMPACT_SLOPS * margins.slop)
                                / (separation - writer.minEndSeparation()))
                : 1;
        return time * passing
                > Tolerances.NEGLIGIBLE_PASSING_SHARE
                        * Scalars.min(a.geometry().innerRadius(), b.geometry().innerRadius());
    }

    private boolean predict(int contact, boolean hasPoints) {
        double slop = margins.slop;
        double maxSeparation = margins.maxSeparation;
        boolean inelastic = isInelasticPolytopePair(contact);
        double time = impact.find(a, b, 0, 0, (inelastic ? 1 : Tolerances.TOI_SHARE) * slop, maxSeparation);
        if (time == TimeOfImpact.NEVER) {
            return false;
        }
        if (time > 0) {
            impact.addPoints();
        }
        if (time > 0
                && impact.manifold.count > 0
                && !(hasPoints && impact.normal.dot(writer.normal) > Tolerances.SAME_NORMAL_COSINE)) {
            if (internalEdges.findAxis(impact, a, b, time)) {
                return collideAcrossSeam(contact);
            }
            writer.take(impact, a, b, time, margins.margin);
        } else if (!hasPoints) {
            return false;
        }
        contacts.setFlag(contact, Contacts.PREDICTED, true);
        contacts.setFloat(contact, Contacts.IMPACT_TIME, time);
        // Shapes that only graze, as a box does the edge of the next floor tile, never get deeper than the slop.
        return inelastic || impact.penetrates(a, b, time, slop, writer.fastestClosing(), maxSeparation);
    }
}
