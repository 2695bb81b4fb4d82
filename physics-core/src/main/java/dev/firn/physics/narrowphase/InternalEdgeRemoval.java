package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Removes ghost collisions at the seams between colliders. A contact is a ghost if, at each of its points, a
 * neighbouring collider touches the point and reaches past it along the normal. The shapes are then collided along a
 * face normal instead. It is the one that still separates them and that the neighbours reach least far past. One for
 * each worker.
 */
final class InternalEdgeRemoval {
    /** Where {@link #findAxis} leaves its answer: from A to B, in world axes. */
    final Vec3 axis = new Vec3();

    /** Whether the last manifold was at the face or edge of a grid's box that other cells cover. */
    boolean isCoveredByGrid;

    private final Colliders colliders;
    private final PairMargins margins;
    private final Neighbours neighbours;
    private final Transform poseB = new Transform();
    private final Vec3 point = new Vec3();
    private final Vec3 outward = new Vec3();
    private final Vec3 vector = new Vec3();

    private final Sweep sweepA;
    private final Sweep sweepB;
    private double leastRise;

    InternalEdgeRemoval(WorldState state, BroadPhase broadPhase, PairMargins margins, Sweep a, Sweep b) {
        colliders = state.colliders;
        this.margins = margins;
        neighbours = new Neighbours(state, broadPhase);
        sweepA = a;
        sweepB = b;
    }

    /**
     * Whether a manifold on an edge of mesh A is a ghost. The manifold is in the edge's frame, and {@code edge} is in
     * the mesh's.
     */
    boolean coversEdge(Manifold manifold, Transform edge, Transform mesh, double time) {
        return neighbours.mayHaveAny(sweepA.collider()) && covers(manifold, poseB.setProduct(mesh, edge), true, time);
    }

    /** Whether the manifold just measured between two convex shapes is a ghost, and there is a better {@link #axis}. */
    boolean findAxis(TimeOfImpact measured, Sweep a, Sweep b, double time) {
        isCoveredByGrid = false;
        return findAxis(measured, a, b, true, time) || findAxis(measured, a, b, false, time);
    }

    private boolean findAxis(TimeOfImpact measured, Sweep a, Sweep b, boolean ofA, double time) {
        int owner = (ofA ? a : b).collider();
        boolean inGrid = colliders.geometry(owner) instanceof Grid;
        if (!neighbours.mayHaveAny(owner)
                || (ofA && !inGrid && isWellWithinAFace(measured.manifold, (Convex) a.geometry()))
                || !covers(measured.manifold, measured.poseA, ofA, time)) {
            return false;
        }
        isCoveredByGrid |= inGrid;
        b.poseAt(time, poseB);
        double toBeat = Tolerances.SEAM_AXIS_GAIN * neighbours.rise(outward);
        leastRise = toBeat;
        Transform poseA = measured.poseA;
        for (int i = -1; i < neighbours.count; i++) {
            Convex shape = i < 0 ? (Convex) (ofA ? a : b).geometry() : neighbours.shapes[i];
            Transform pose = i < 0 ? (ofA ? poseA : poseB) : neighbours.poses[i];
            for (int face = 0; face < shape.faceCount(); face++) {
                shape.normal(face, outward).rotate(pose.rotation).normalize();
                offerOutward(a, poseA, b, ofA);
            }
        }
        return leastRise < toBeat;
    }

    private void offerOutward(Sweep a, Transform poseA, Sweep b, boolean ofA) {
        double rise = neighbours.rise(outward);
        if (rise < leastRise) {
            outward.scale(ofA ? 1 : -1);
            double separation =
                    point.setDifference(poseB.position, poseA.position).dot(outward)
                            - ((Convex) a.geometry()).extent(vector.set(outward).rotateBack(poseA.rotation))
                            - ((Convex) b.geometry())
                                    .extent(vector.setScaled(outward, -1).rotateBack(poseB.rotation));
            if (separation > -margins.margin) {
                leastRise = rise;
                axis.set(outward);
            }
        }
    }

    /**
     * Whether neighbours reach past every near point. It leaves the last point's neighbours listed, and the owner's
     * normal in {@link #outward}.
     */
    private boolean covers(Manifold manifold, Transform frame, boolean ofA, double time) {
        outward.setScaled(manifold.normal, ofA ? 1 : -1).rotate(frame.rotation);
        boolean any = false;
        for (int p = 0; p < manifold.count; p++) {
            if (manifold.separations[p] <= manifold.separation + margins.margin) {
                surfacePoint(manifold, p, ofA).transform(frame);
                neighbours.gather(ofA ? sweepA : sweepB, (ofA ? sweepB : sweepA).collider(), point, time, margins.slop);
                if (neighbours.rise(outward) <= Tolerances.FLUSH_SLOPS * margins.slop) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    /** The usual contact with a floor or a wall, which needs no search for neighbours. */
    private boolean isWellWithinAFace(Manifold manifold, Convex shape) {
        if (manifold.count == 0 || !(shape instanceof Polytope polytope)) {
            return false;
        }
        surfacePoint(manifold, 0, true);
        int nearFaces = 0;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            nearFaces += polytope.height(face, point) > -margins.margin ? 1 : 0;
        }
        return nearFaces == 1;
    }

    private Vec3 surfacePoint(Manifold manifold, int p, boolean ofA) {
        return point.set(manifold.points[p]).addScaled(manifold.normal, ofA ? -manifold.separations[p] : 0);
    }
}
