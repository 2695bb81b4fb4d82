package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Finds the manifold of two convex shapes, and leaves it in the {@link ManifoldWriter}. One for each worker.
 *
 * <p>Contacts are speculative: a point is kept as far off as the bodies can close in a step, and the solver lets them
 * close that far and no more. The solver treats such a point as an infinite plane, which would also stop a body that is
 * only passing. So an impact counts only if the shapes have a time of impact, and it takes its normal from that time.
 */
final class ConvexContact {
    /** Of the last two shapes: the axis to try first next time, and whether and when a sweep found them to meet. */
    int cachedAxis;

    boolean predicted;
    double impactTime;

    /** If it is positive, they are this much further apart along {@link #axis} than a manifold needs. */
    double clearance;

    /** Whether anything of the selected pair is being pushed out of a grid. */
    boolean buried;

    private final PairMargins margins;
    private final ManifoldWriter writer;
    private final InternalEdgeRemoval internalEdges;
    private final WayOut wayOut;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Vec3 vector = new Vec3();
    private boolean oneSided;
    private boolean elastic;
    private boolean mayBeBuried;

    ConvexContact(PairMargins margins, ManifoldWriter writer, InternalEdgeRemoval internalEdges, WayOut wayOut) {
        this.margins = margins;
        this.writer = writer;
        this.internalEdges = internalEdges;
        this.wayOut = wayOut;
    }

    void select(Contacts contacts, int contact) {
        oneSided = contacts.is(contact, Contacts.ONE_SIDED);
        elastic = contacts.getFloat(contact, Contacts.RESTITUTION) != 0;
        // A modifier may let a body into some cells.
        mayBeBuried = contacts.is(contact, Contacts.IN_PIECES) && !contacts.is(contact, Contacts.MODIFIED);
        buried = false;
    }

    /** From A to B. */
    Vec3 axis() {
        return impact.normal;
    }

    /** Returns whether the writer now holds points that the solver needs. */
    boolean collide(Sweep a, Sweep b, int lastAxis) {
        predicted = false;
        impactTime = 0;
        clearance = 0;
        double near = margins.near;
        double maxSeparation = near + impact.motionBound(a, b);
        margins.maxSeparation = maxSeparation;
        double separation = impact.separate(a, b, 0, maxSeparation, lastAxis);
        boolean clear = staysClear(a, b, separation);
        if (!clear) {
            separation = impact.addPoints();
            clear = staysClear(a, b, separation);
        }
        cachedAxis = impact.manifold.cachedAxis;
        if (clear) {
            clearance = separation - near;
            return false;
        }
        margins.wasNear |= separation < margins.margin;
        if (impact.manifold.count == 0) {
            // The features do not overlap as seen along the best axis, but they may at the time of impact.
            return maxSeparation > 2 * near && predict(a, b, false);
        }
        writer.take(impact, a, b, 0, margins.margin);
        if (mayBeBuried && isBuried(a, b, separation)) {
            return pushOut(a, b);
        }
        boolean isGhost = internalEdges.findAxis(impact, 0);
        if (internalEdges.isTurned) {
            writer.take(impact, a, b, 0, margins.margin);
        }
        boolean strikes = margins.isImpact(separation, writer.minEndSeparation());
        if (isGhost) {
            if (internalEdges.isSkimmed() && collideAcrossSeam(a, b, 0) && writer.minSeparation() < near) {
                return true;
            }
            // A corner that has really entered a crack keeps its own contact. And what is hidden from here may be
            // struck on a bare side.
            return separation < -margins.slop ? internalEdges.isTipInCrack() : strikes && predictAfresh(a, b);
        }
        if (mayBeBuried && internalEdges.isHiddenInGrid()) {
            return false;
        }
        if (strikes && mayBePassing(a, b, separation)) {
            return predict(a, b, true);
        }
        // A turn may bring in another end than the points'.
        return Scalars.min(separation, writer.minEndSeparation()) < near
                || (a.rotationBound() + b.rotationBound() > near && predict(a, b, false));
    }

    /** Whether it is so far inside a grid that the faces of one box no longer show the way out. */
    private boolean isBuried(Sweep a, Sweep b, double separation) {
        return separation < -margins.margin && wayOut.select(a, b) && wayOut.reachesCore(-separation);
    }

    private boolean pushOut(Sweep a, Sweep b) {
        buried = true;
        double separation = impact.measureAlong(a, b, wayOut.find(margins.margin), 0, margins.maxSeparation);
        Manifold manifold = impact.manifold;
        if (manifold.count == 0) {
            manifold.count = 1;
            manifold.separations[0] = separation;
            manifold.ids[0] = 0;
            manifold.points[0].set(wayOut.visitorCenter).transformBack(impact.poseA);
        }
        writer.take(impact, a, b, 0, margins.margin);
        return true;
    }

    private boolean staysClear(Sweep a, Sweep b, double separation) {
        return separation > margins.maxSeparation || impact.staysBeyond(a, b, margins.near);
    }

    /**
     * Takes the points along the axis that replaces a ghost contact's: at the time of impact if there is one, and
     * otherwise now.
     *
     * @param earliest no impact is measured sooner, since the visitor is not yet over the face
     */
    private boolean collideAcrossSeam(Sweep a, Sweep b, double earliest) {
        double separation = impact.measureAlong(a, b, internalEdges.axis, 0, margins.maxSeparation);
        double closing = vector.setDifference(a.travel, b.travel).dot(internalEdges.axis);
        double time = 0;
        if (closing > Tolerances.IMPACT_SLOPS * margins.slop
                && closing > separation
                && (separation > margins.slop || impact.manifold.count == 0)) {
            time = Scalars.min(1, Scalars.max(earliest, (separation + margins.slop) / closing));
            impact.measureAlong(a, b, internalEdges.axis, time, margins.maxSeparation);
        }
        if (impact.manifold.count == 0
                || (separation < -margins.margin && !internalEdges.isPenetrated)
                || internalEdges.isAxisBuried()
                || internalEdges.meetsOtherSeam(impact, time)) {
            return false;
        }
        predicted = time > 0;
        impactTime = time;
        writer.take(impact, a, b, time, margins.margin);
        return Scalars.min(writer.minSeparation(), writer.minEndSeparation()) < margins.near;
    }

    /**
     * Two dynamic polytopes that do not bounce. The exact place of their impact matters little, so it is found less
     * exactly.
     */
    private boolean isInelasticPolytopePair(Sweep a, Sweep b) {
        return !oneSided && a.geometry() instanceof Polytope && b.geometry() instanceof Polytope && !elastic;
    }

    /**
     * Whether the shapes slide past each other far enough to miss. For inelastic polytopes, only the slide before they
     * meet counts.
     */
    private boolean mayBePassing(Sweep a, Sweep b, double separation) {
        if (oneSided) {
            return true;
        }
        vector.setDifference(b.travel, a.travel);
        double passing =
                vector.addScaled(writer.normal, -vector.dot(writer.normal)).length()
                        + a.rotationBound()
                        + b.rotationBound();
        double time = isInelasticPolytopePair(a, b)
                ? Scalars.min(
                        1,
                        (separation + Tolerances.IMPACT_SLOPS * margins.slop)
                                / (separation - writer.minEndSeparation()))
                : 1;
        return time * passing
                > Tolerances.NEGLIGIBLE_PASSING_SHARE
                        * Scalars.min(a.geometry().innerRadius(), b.geometry().innerRadius());
    }

    /** After they were measured along another axis or at another time. */
    private boolean predictAfresh(Sweep a, Sweep b) {
        impact.separate(a, b, 0, margins.maxSeparation, cachedAxis);
        return predict(a, b, false);
    }

    /** They must just have been measured at time 0. */
    private boolean predict(Sweep a, Sweep b, boolean hasPoints) {
        double slop = margins.slop;
        double maxSeparation = margins.maxSeparation;
        boolean inelastic = isInelasticPolytopePair(a, b);
        double time = impact.find(a, b, 0, 0, (inelastic ? 1 : Tolerances.TOI_SHARE) * slop, maxSeparation);
        if (time == TimeOfImpact.NEVER) {
            return false;
        }
        if (time > 0) {
            impact.addPoints();
        }
        if (time > 0 && impact.manifold.count > 0) {
            if (internalEdges.findAxis(impact, time)) {
                return collideAcrossSeam(a, b, time + margins.margin / impact.motionBound(a, b));
            }
            if (mayBeBuried && internalEdges.isHiddenInGrid()) {
                return false;
            }
            writer.take(impact, a, b, time, margins.margin);
        } else if (!hasPoints) {
            return false;
        }
        predicted = true;
        impactTime = time;
        // Shapes that only graze, as a box does the edge of the next floor tile, never get deeper than the slop.
        return inelastic || impact.penetrates(a, b, time, slop, writer.fastestClosing(), maxSeparation);
    }
}
