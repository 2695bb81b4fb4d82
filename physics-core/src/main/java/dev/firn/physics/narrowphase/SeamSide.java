package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * One collider of a pair, the owner, with the {@link Neighbours} that continue its surface. The other is the visitor. A point of the owner is
 * covered if a neighbour touches it and reaches past it along the normal. Directions are in world axes, and point out of the owner.
 */
final class SeamSide {
    /** 1 for A, and −1 for B: the factor that turns the pair's normal outward. */
    final int sign;

    /** Of the last manifold. */
    final Vec3 normal = new Vec3();

    final Transform pose = new Transform();

    /** Whether all its near points were inside a tilted face. */
    boolean isInsideFace;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Neighbours neighbours;
    private final PairMargins margins;
    private final Sweep owner;
    private final Sweep visitor;
    private final Transform visitorPose = new Transform();

    /** The last point that was tried, in the world. */
    private final Vec3 point = new Vec3();

    /** The last that was covered. */
    private final Vec3 covered = new Vec3();

    private final Vec3 local = new Vec3();
    private final Vec3 uphill = new Vec3();
    private final Vec3 floor = new Vec3();
    private final Vec3 firstFace = new Vec3();
    private final Vec3 secondFace = new Vec3();
    private final Vec3 vector = new Vec3();
    private double time;

    SeamSide(WorldState state, Neighbours neighbours, PairMargins margins, Sweep owner, Sweep visitor, int sign) {
        bodies = state.bodies;
        colliders = state.colliders;
        this.neighbours = neighbours;
        this.margins = margins;
        this.owner = owner;
        this.visitor = visitor;
        this.sign = sign;
    }

    Convex shape() {
        return (Convex) owner.geometry();
    }

    boolean isGrid() {
        return colliders.geometry(owner.collider()) instanceof Grid;
    }

    /** Of two that meet, the one whose surface gives the normal: the static one, or else the larger. */
    boolean isGround() {
        int body = colliders.body(owner.collider());
        int other = colliders.body(visitor.collider());
        return bodies.is(body, Bodies.STATIC)
                || (!bodies.is(other, Bodies.STATIC)
                        && bodies.getFloat(body, Bodies.OUTER_RADIUS) > bodies.getFloat(other, Bodies.OUTER_RADIUS));
    }

    /** For two convex shapes. If it is, the neighbours of a covered point are left listed. */
    boolean isCovered(TimeOfImpact measured, double when) {
        isInsideFace = false;
        if (!neighbours.mayHaveAny(owner.collider())
                || (sign > 0 && !isGrid() && isWellWithinAFace(measured.manifold))) {
            return false;
        }
        (sign > 0 ? pose : visitorPose).set(measured.poseA);
        (sign > 0 ? visitor : owner).poseAt(when, sign > 0 ? visitorPose : pose);
        return isCovered(measured.manifold, measured.poseA, when);
    }

    /** Whether every near point that could give the manifold's normal is covered. */
    boolean isCovered(Manifold manifold, Transform frame, double when) {
        time = when;
        normal.setScaled(manifold.normal, sign).rotate(frame.rotation);
        boolean any = false;
        for (int p = 0; p < manifold.count; p++) {
            if (manifold.separations[p] > manifold.separation + margins.margin) {
                continue;
            }
            surfacePoint(manifold, p).transform(frame);
            if (owner.geometry() instanceof Polytope polytope && isInsideATiltedFace(polytope)) {
                continue;
            }
            gatherAt(covered.set(point));
            if (neighbours.rise(normal) <= Tolerances.FLUSH_SLOPS * margins.slop) {
                return false;
            }
            any = true;
        }
        isInsideFace = !any;
        return any;
    }

    /** How far the owner reaches past the covered point. */
    double rise(Vec3 direction) {
        return shape().extent(vector.set(direction).rotateBack(pose.rotation))
                - vector.setDifference(covered, pose.position).dot(direction);
    }

    /** Of the visitor, over the owner's furthest reach. */
    double separation(Vec3 direction) {
        return heightOf(visitorPose.position, direction)
                - visitorShape().extent(vector.setScaled(direction, -1).rotateBack(visitorPose.rotation));
    }

    boolean hasVisitorsCenterInFront(Vec3 direction) {
        return heightOf(visitorShape().center(local).transform(visitorPose), direction) > 0;
    }

    /** Whether a neighbour is in front of the owner's face in this direction, a little way in from the covered point. It lists other neighbours. */
    boolean isBuried(Vec3 direction) {
        double height = rise(direction) + margins.margin;
        shape().center(point).transform(pose).sub(covered);
        point.addScaled(direction, -point.dot(direction)).limit(margins.margin);
        gatherAt(point.add(covered).addScaled(direction, height));
        return neighbours.count > 0;
    }

    /** Replaces a direction by the normal of the owner's face that is most like it, if that is not far off and still separates the shapes. */
    boolean turnToOwnFace(Vec3 direction) {
        double highest = Tolerances.SHARP_EDGE_COSINE;
        for (int face = 0; face < shape().faceCount(); face++) {
            if (shape().normal(face, local).rotate(pose.rotation).dot(direction) > highest) {
                highest = local.dot(direction);
                uphill.set(local).normalize();
            }
        }
        boolean found = highest > Tolerances.SHARP_EDGE_COSINE && separation(uphill) > -margins.margin;
        if (found) {
            direction.set(uphill);
        }
        return found;
    }

    /**
     * For the foot of an edge that rises from a neighbour between two bare faces, as a pyramid's does from the floor. What slides into it is over neither face,
     * and meets the edge: so the normal is lifted from the floor until it is square to that. It lists other neighbours.
     */
    boolean liftToRisingEdge(Vec3 out) {
        if (!(owner.geometry() instanceof Polytope polytope)) {
            return false;
        }
        local.set(covered).transformBack(pose);
        int first = faceMostAlong(polytope, uphill.set(normal).rotateBack(pose.rotation), Table.NONE);
        int second = faceMostAlong(polytope, uphill, first);
        if (second == Table.NONE) {
            return false;
        }
        polytope.normal(first, firstFace).rotate(pose.rotation);
        polytope.normal(second, secondFace).rotate(pose.rotation);
        Vec3 edge = uphill.setCross(firstFace, secondFace);
        edge.normalize();
        if (!neighbours.findFaceAcross(edge, margins.slop, floor)) {
            return false;
        }
        out.set(normal).addScaled(floor, -edge.dot(normal) / edge.dot(floor)).normalize();
        return vector.setCross(firstFace, out).dot(edge) > 0
                && vector.setCross(out, secondFace).dot(edge) > 0
                && !isBuried(firstFace)
                && !isBuried(secondFace);
    }

    /** Whether the visitor comes at the covered point from inside a neighbour. A tip that slides over one does not. It lists other neighbours. */
    boolean isMetFromInside() {
        double distance =
                visitorShape().center(point).transform(visitorPose).sub(covered).normalize();
        gatherAt(
                point.scale(Scalars.min(distance, visitorShape().innerRadius())).add(covered));
        return neighbours.count > 0;
    }

    /** Whether the visitor's lowest point against a direction is at the owner's surface at time 0. */
    boolean hasVisitorsTip(Vec3 direction) {
        vector.setScaled(direction, -1).rotateBack(visitor.startPose().rotation);
        visitorShape().support(vector, 0, point);
        point.addScaled(vector, visitorShape().rounding)
                .transform(visitor.startPose())
                .transformBack(owner.startPose());
        return neighbours.distanceTo(shape(), point) < margins.slop;
    }

    private Convex visitorShape() {
        return (Convex) visitor.geometry();
    }

    private double heightOf(Vec3 place, Vec3 direction) {
        return place.dot(direction) - covered.dot(direction) - rise(direction);
    }

    private void gatherAt(Vec3 place) {
        neighbours.gather(owner, visitor.collider(), place, time, margins.slop);
    }

    /** The usual contact with a floor or a wall, which needs no search for neighbours. */
    private boolean isWellWithinAFace(Manifold manifold) {
        if (manifold.count == 0 || !(owner.geometry() instanceof Polytope polytope)) {
            return false;
        }
        surfacePoint(manifold, 0);
        boolean any = false;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            if (polytope.height(face, point) > -margins.margin) {
                if (polytope.normal(face, vector).dot(manifold.normal) < Tolerances.SAME_NORMAL_COSINE) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    /** Whether the owner's face goes on from the point, and rises along the normal. That then comes from its far edge, where other points are. */
    private boolean isInsideATiltedFace(Polytope polytope) {
        local.set(point).transformBack(pose);
        int face = faceMostAlong(polytope, uphill.set(normal).rotateBack(pose.rotation), Table.NONE);
        if (face == Table.NONE) {
            return false;
        }
        double cosine = polytope.normal(face, vector).dot(uphill);
        if (cosine <= 0 || cosine > Tolerances.SAME_NORMAL_COSINE) {
            return false;
        }
        uphill.addScaled(vector, -cosine).normalize();
        return polytope.normal(faceMostAlong(polytope, uphill, Table.NONE), vector)
                        .dot(uphill)
                <= Tolerances.SEAM_CROSSING_SINE;
    }

    /** Among those that {@link #local} is on, but for one. Returns {@code NONE} if there is none. */
    private int faceMostAlong(Polytope polytope, Vec3 direction, int leftOut) {
        int best = Table.NONE;
        double highest = Double.NEGATIVE_INFINITY;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            if (face != leftOut
                    && polytope.height(face, local) > -margins.slop
                    && polytope.normal(face, vector).dot(direction) > highest) {
                best = face;
                highest = vector.dot(direction);
            }
        }
        return best;
    }

    private Vec3 surfacePoint(Manifold manifold, int p) {
        return point.set(manifold.points[p]).addScaled(manifold.normal, sign > 0 ? -manifold.separations[p] : 0);
    }
}
