package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Removes ghost collisions at the seams between colliders. A contact is a ghost if either {@link SeamSide} is covered. The shapes are then
 * collided along a face normal instead. It is the one that still separates them and that the neighbours reach least far past. One for each
 * worker.
 */
final class InternalEdgeRemoval {
    /** Where {@link #findAxis} leaves its answer: from A to B, in world axes. */
    final Vec3 axis = new Vec3();

    /** Whether the shapes overlap by more than the margin along the {@link #axis}. */
    boolean isPenetrated;

    /** Whether {@link #findAxis} found the manifold to be no ghost, but changed its normal. */
    boolean isTurned;

    private final PairMargins margins;
    private final Neighbours neighbours;
    private final Sweep sweepA;
    private final SeamSide sideA;
    private final SeamSide sideB;
    private final Transform edgePose = new Transform();
    private final Vec3 outward = new Vec3();

    /** The last that was covered. */
    private SeamSide side;

    private boolean isCoveredByGrid;

    /** How far the neighbours reach past the covered point along the axis, and how much further the covered shape does. */
    private double riseOfAxis;

    private double stepUp;
    private double mostRise;
    private double leastCost;

    InternalEdgeRemoval(WorldState state, BroadPhase broadPhase, PairMargins margins, Sweep a, Sweep b) {
        this.margins = margins;
        neighbours = new Neighbours(state, broadPhase);
        sweepA = a;
        sideA = new SeamSide(state, neighbours, margins, a, b, 1);
        sideB = new SeamSide(state, neighbours, margins, b, a, -1);
        side = sideA;
    }

    /**
     * Whether a manifold on an edge of mesh A is a ghost. The manifold is in the edge's frame, and {@code edge} is in
     * the mesh's.
     */
    boolean coversEdge(Manifold manifold, Transform edge, Transform mesh, double time) {
        return neighbours.mayHaveAny(sweepA.collider())
                && sideA.isCovered(manifold, edgePose.setProduct(mesh, edge), time);
    }

    /** Whether the manifold just measured between two convex shapes is a ghost, and there is a better {@link #axis}. */
    boolean findAxis(TimeOfImpact measured, double time) {
        isCoveredByGrid = false;
        isTurned = false;
        return findAxis(sideA, measured, time) || (!isTurned && findAxis(sideB, measured, time));
    }

    /** Whether the visitor is already near along that axis, and the covered shape is level there. Otherwise only a sweep tells if and where they meet. */
    boolean isSkimmed() {
        return stepUp < margins.margin && side.separation(outward.setScaled(axis, side.sign)) < margins.near;
    }

    /** Whether the manifold along that axis is a ghost too, since it is not at a bare feature of the other shape. */
    boolean meetsOtherSeam(TimeOfImpact measured, double time) {
        SeamSide other = side == sideA ? sideB : sideA;
        return other.isCovered(measured, time) || (other.isInsideFace && other.isGround());
    }

    /** Whether a tip that is over no face along that axis has entered a crack between the neighbours. */
    boolean isTipInCrack() {
        return side.hasVisitorsTip(outward.setScaled(axis, side.sign));
    }

    /** Whether that axis is of a face that a neighbour lies against. The block under the foot of a wall has no other. */
    boolean isAxisBuried() {
        return riseOfAxis > margins.slop && !isPenetrated && side.isBuried(outward.setScaled(axis, side.sign));
    }

    /** For a ghost that has no axis: whether a grid's box is met from inside the cells in front of it, which have contacts of their own. */
    boolean isHiddenInGrid() {
        return isCoveredByGrid && side.isMetFromInside();
    }

    private boolean findAxis(SeamSide own, TimeOfImpact measured, double time) {
        if (!own.isCovered(measured, time)) {
            return false;
        }
        side = own;
        isCoveredByGrid |= side.isGrid();
        mostRise = Tolerances.SEAM_AXIS_GAIN * neighbours.rise(side.normal);
        leastCost = Double.POSITIVE_INFINITY;
        offerFaces(side.shape(), side.pose);
        for (int i = 0; i < neighbours.count; i++) {
            offerFaces(neighbours.shapes[i], neighbours.poses[i]);
        }
        boolean isFlush = leastCost != Double.POSITIVE_INFINITY && Scalars.max(stepUp, riseOfAxis) <= margins.slop;
        if (!isFlush && side.isGround() && side.liftToRisingEdge(outward)) {
            turnManifold(measured);
            return false;
        }
        if (leastCost == Double.POSITIVE_INFINITY) {
            return false;
        }
        outward.setScaled(axis, side.sign);
        if (stepUp > margins.slop && side.turnToOwnFace(outward)) {
            // It rises from its neighbour's face, as a ramp does from the floor.
            axis.setScaled(outward, side.sign);
            stepUp = 0;
            isPenetrated = false;
            return true;
        }
        // Faces can be flush inside a solid too, where the next layer of blocks begins.
        return !isPenetrated || !side.isBuried(outward);
    }

    private void turnManifold(TimeOfImpact measured) {
        Manifold manifold = measured.manifold;
        manifold.normal.setScaled(outward, side.sign).rotateBack(measured.poseA.rotation);
        for (int p = 0; p < manifold.count; p++) {
            manifold.separations[p] *= outward.dot(side.normal);
        }
        isTurned = true;
    }

    private void offerFaces(Convex shape, Transform pose) {
        for (int face = 0; face < shape.faceCount(); face++) {
            shape.normal(face, outward).rotate(pose.rotation).normalize();
            double rise = neighbours.rise(outward);
            if (rise < Scalars.min(mostRise, leastCost) && !isRoundACorner(rise)) {
                offerOutward(rise);
            }
        }
    }

    /** A face that stands on a neighbour gives a normal only at its own foot. */
    private boolean isRoundACorner(double riseOfNeighbours) {
        double rise = side.rise(outward);
        return rise > margins.slop && riseOfNeighbours > rise + margins.margin;
    }

    /** An axis that does not separate the shapes comes last. */
    private void offerOutward(double rise) {
        double separation = side.separation(outward);
        boolean separates = separation > -margins.margin;
        double cost = separates ? rise : mostRise - separation;
        if (cost < leastCost && (separates || isGroundEnteredFromFront(rise))) {
            leastCost = cost;
            isPenetrated = !separates;
            riseOfAxis = rise;
            stepUp = side.rise(outward) - rise;
            axis.setScaled(outward, side.sign);
        }
    }

    /** The face must be flush with the neighbours', or begin at the covered point. The top of a kerb does neither. */
    private boolean isGroundEnteredFromFront(double riseOfNeighbours) {
        double rise = side.rise(outward);
        return (Math.abs(rise - riseOfNeighbours) < margins.slop || rise < margins.margin)
                && side.isGround()
                && side.hasVisitorsCenterInFront(outward);
    }
}
