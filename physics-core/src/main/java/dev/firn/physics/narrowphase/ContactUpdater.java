package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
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



    private final Bodies bodies;
    private final Contacts contacts;
    private final Colliders colliders;
    private final ManifoldWriter writer;
    private final PairMargins tolerances = new PairMargins();
    private final InternalEdgeRemoval seams;
    private final SurfaceUpdater surfaces;
    private final OneWay oneWay;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Sweep a;
    private final Sweep b;
    /** How far gravity can close a gap in one tick, beyond what the velocities say. */
    private final double fall;

    private final double impactSpeed;

    private final Aabb bounds = new Aabb();
    private final Vec3 vector = new Vec3();

    ContactUpdater(WorldState state) {
        contacts = state.contacts;
        colliders = state.colliders;
        bodies = state.bodies;
        writer = new ManifoldWriter(state);
        seams = new InternalEdgeRemoval(state, tolerances);
        surfaces = new SurfaceUpdater(state, tolerances, writer, seams);
        oneWay = new OneWay(state);
        a = new Sweep(state);
        b = new Sweep(state);
        impactSpeed = state.stepSettings.impactSpeed();
        fall = state.stepSettings.gravity(vector).length()
                * state.stepSettings.tickSeconds()
                * state.stepSettings.tickSeconds();
    }

    /** Flags a pair whose bounds no longer overlap. */
    boolean hasParted(int contact) {
        boolean parted = !colliders.overlaps(
                contacts.colliderA(contact),
                colliders.getBounds(contacts.colliderB(contact), Colliders.BOUNDS, bounds));
        if (parted) {
            contacts.setFlag(contact, Contacts.DISJOINT, true);
        }
        return parted;
    }

    /** Returns false for a pair with a mesh that needs more rows first; see {@link SurfaceUpdater#update}. */
    boolean update(int contact) {
        contacts.setFlag(contact, Contacts.PREDICTED, false);
        if (hasParted(contact)) {
            return true;
        }
        a.ahead(contacts.bodyA(contact)).of(contacts.colliderA(contact));
        b.ahead(contacts.bodyB(contact)).of(contacts.colliderB(contact));
        tolerances.margin = contacts.getFloat(contact, Contacts.MARGIN);
        tolerances.slop = contacts.slop(contact);
        tolerances.near = tolerances.margin + fall;
        seams.select(contact);
        if (contacts.is(contact, Contacts.ON_SURFACE)) {
            if (!surfaces.update(contact, a, b)) {
                return false;
            }
            if (contacts.pointCount(contact) > 0) {
                grantLife(contact);
            }
        } else if (collide(contact) && oneWay.blocks(contact, writer.normal, writer.leastGap())) {
            writer.write(contact);
            grantLife(contact);
        } else if (contacts.pointCount(contact) > 0) {
            contacts.dropPoints(contact);
        }
        return true;
    }

    /**
     * Contact recycling (after Erin Catto): a manifold is kept until the pair has moved by its margin. The solver updates its gaps
     * anyway, and counts its life down.
     */
    private void grantLife(int contact) {
        double validity = tolerances.margin;
        boolean foreseeable = !bodies.is(contacts.bodyA(contact), Bodies.PLACED_BY_HAND);
        int row = contact;
        do {
            foreseeable &= contacts.pointCount(row) == 0
                    || (!contacts.is(row, Contacts.PREDICTED)
                            && contacts.getFloat(row, Contacts.APPROACH_SPEED) <= impactSpeed);
            row = contacts.nextManifold(row);
        } while (row != contact);
        double size = Scalars.min(a.geometry().outerRadius(), b.geometry().outerRadius());
        contacts.setFloat(contact, Contacts.VALIDITY, foreseeable ? validity : 0);
        contacts.setFloat(contact, Contacts.VALIDITY_PER_RADIAN, Scalars.max(size, validity / Tolerances.MANIFOLD_MAX_TURN));
    }

    /** Returns whether the writer now holds points that the solver needs. */
    private boolean collide(int contact) {
        double near = tolerances.near;
        double reach = near + impact.reach(a, b);
        tolerances.reach = reach;
        double gap = impact.separate(a, b, 0, reach, contacts.getInt(contact, Contacts.CACHED_AXIS));
        boolean clear = staysClear(gap);
        if (!clear) {
            gap = impact.addPoints();
            clear = staysClear(gap);
        }
        contacts.setInt(contact, Contacts.CACHED_AXIS, impact.manifold.hint);
        if (clear) {
            contacts.cacheSeparation(contact, gap - near, impact.normal, a.lever(), b.lever());
            return false;
        }
        if (impact.manifold.count == 0) {
            // Nothing faces across the best axis yet, but something may by the time that they meet.
            return reach > 2 * near && predict(contact, false);
        }
        writer.take(impact, a, b, 0, tolerances.margin);
        if (seams.findAxis(impact, a, b, 0)) {
            // A corner that is really down a crack between the neighbours keeps the contact that it has.
            return collideAcrossSeam(contact) || gap < -tolerances.slop;
        }
        if (tolerances.isImpact(gap, writer.leastEndGap()) && mayBePassing(contact, gap)) {
            return predict(contact, true);
        }
        return Scalars.min(gap, writer.leastEndGap()) < near;
    }

    private boolean staysClear(double gap) {
        return gap > tolerances.near && (gap > tolerances.reach || gap > tolerances.near + impact.closing(a, b));
    }

    /** Takes the points along the seam's axis: where B lands on A if it does, and otherwise where it is. */
    private boolean collideAcrossSeam(int contact) {
        double gap = impact.measureAlong(a, b, seams.axis, 0, tolerances.reach);
        double closing = vector.setDifference(a.travel, b.travel).dot(seams.axis);
        double time = 0;
        if (tolerances.isImpact(gap, gap - closing) && (gap > tolerances.slop || impact.manifold.count == 0)) {
            time = Scalars.min(1, (gap + tolerances.slop) / closing);
            impact.measureAlong(a, b, seams.axis, time, tolerances.reach);
            contacts.setFlag(contact, Contacts.PREDICTED, true);
            contacts.setFloat(contact, Contacts.IMPACT_TIME, time);
        }
        if (impact.manifold.count == 0 || gap < -tolerances.margin) {
            return false;
        }
        writer.take(impact, a, b, time, tolerances.margin);
        return Scalars.min(writer.leastGap(), writer.leastEndGap()) < tolerances.near;
    }

    /** Two loose polytopes that do not bounce, whose impact hangs little on its exact place. */
    private boolean isBlunt(int contact) {
        return !contacts.is(contact, Contacts.ONE_SIDED)
                && a.geometry() instanceof Polytope
                && b.geometry() instanceof Polytope
                && contacts.getFloat(contact, Contacts.RESTITUTION) == 0;
    }

    /** For a blunt pair, only the passing that comes before they have met matters. */
    private boolean mayBePassing(int contact, double gap) {
        if (contacts.is(contact, Contacts.ONE_SIDED)) {
            return true;
        }
        vector.setDifference(b.travel, a.travel);
        double passing =
                vector.addScaled(writer.normal, -vector.dot(writer.normal)).length() + a.turnReach() + b.turnReach();
        double time = isBlunt(contact) ? Scalars.min(1, (gap + Tolerances.IMPACT_SLOPS * tolerances.slop) / (gap - writer.leastEndGap())) : 1;
        return time * passing
                > Tolerances.NEGLIGIBLE_PASSING_SHARE
                        * Scalars.min(a.geometry().innerRadius(), b.geometry().innerRadius());
    }

    private boolean predict(int contact, boolean hasPoints) {
        double slop = tolerances.slop;
        double reach = tolerances.reach;
        boolean blunt = isBlunt(contact);
        double time = impact.find(a, b, 0, 0, (blunt ? 1 : Tolerances.TOI_SHARE) * slop, reach);
        if (time == TimeOfImpact.NEVER) {
            return false;
        }
        if (time > 0) {
            impact.addPoints();
        }
        if (time > 0 && impact.manifold.count > 0 && !(hasPoints && impact.normal.dot(writer.normal) > Tolerances.SAME_NORMAL_COSINE)) {
            if (seams.findAxis(impact, a, b, time)) {
                return collideAcrossSeam(contact);
            }
            writer.take(impact, a, b, time, tolerances.margin);
        } else if (!hasPoints) {
            return false;
        }
        contacts.setFlag(contact, Contacts.PREDICTED, true);
        contacts.setFloat(contact, Contacts.IMPACT_TIME, time);
        // Shapes that only graze, as a box does the edge of the next floor tile, never get deeper than the slop.
        return blunt || impact.sinks(a, b, time, slop, writer.fastestClosing(), reach);
    }
}
