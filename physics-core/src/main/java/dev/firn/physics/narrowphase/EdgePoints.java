package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.PointReducer;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.EdgeSegment;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.GeneralConvex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.SupportingFace;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Finds the contacts of a convex shape with a mesh's active edges and their vertices. A contact counts only if the
 * surface falls away on every side of its normal. Any other is a ghost collision, since a neighbouring triangle is in
 * the way.
 */
final class EdgePoints {
    /** Sets an edge's ids apart from those of the shape's corners. */
    private static final int EDGE_ID = (PointReducer.ID_MASK + 1) >> 1;

    private final MeshSweep pass;
    private final Triangle triangle;
    private final Sweep mover;
    private final PairMargins margins;
    private final SurfacePoints points;
    private final InternalEdgeRemoval internalEdges;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final EdgeSegment segment = new EdgeSegment();
    private final Transform pose = new Transform();
    private final Sweep edgeSweep;

    private final Vec3 tail = new Vec3();
    private final Vec3 head = new Vec3();
    private final Vec3 along = new Vec3();
    /** The normal of the triangle across the edge; for an open edge, the direction out of the triangle. */
    private final Vec3 otherNormal = new Vec3();
    /** In the planes of the two normals, pointing out across the edge. */
    private final Vec3 sidePlane = new Vec3();

    private final Vec3 otherSidePlane = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();

    private final SupportingFace face = new SupportingFace();
    private final Vec3 segmentStart = new Vec3();
    private int index;
    private int tailVertex;
    private int headVertex;
    private boolean open;

    /** A separation along {@link #normal}, over the one that was measured. */
    private double stretch;

    EdgePoints(
            WorldState state,
            MeshSweep pass,
            PairMargins margins,
            SurfacePoints points,
            InternalEdgeRemoval internalEdges) {
        this.pass = pass;
        triangle = pass.triangle;
        mover = pass.mover;
        this.margins = margins;
        this.points = points;
        this.internalEdges = internalEdges;
        edgeSweep = new Sweep(state);
    }

    /** Adds the points on one edge of the loaded triangle. */
    void add(int triangleIndex, int edge) {
        Surface surface = pass.surface();
        index = triangleIndex;
        open = surface.edges.kind(index, edge) == Edges.OPEN;
        triangle.vertex(edge, tail);
        triangle.vertex((edge + 1) % 3, head);
        tailVertex = surface.triangles.vertexAt(index, edge);
        headVertex = surface.triangles.vertexAt(index, (edge + 1) % 3);
        if (pass.isClear(tailVertex, headVertex) || isOutOfReach()) {
            return;
        }
        along.setDifference(head, tail).normalize();
        sidePlane.setCross(along, pass.normal);
        if (open) {
            otherNormal.set(sidePlane);
        } else if (!facesTheShapeMore(surface.normalAcross(index, edge, triangle, otherNormal, first))) {
            return;
        }
        otherSidePlane.setCross(otherNormal, along);
        if (!open && (staysOffOtherPlane() || meetsOnlyAFace())) {
            return;
        }
        // The same edge gives the same ids from either of its triangles.
        segment.set(tailVertex < headVertex ? tail : head, tailVertex < headVertex ? head : tail, pose);
        edgeSweep.still(segment, pose);
        collide();
    }

    /** Whether this triangle, and not the one across the edge, owns the edge's contact and gives it its material. */
    private boolean facesTheShapeMore(Vec3 other) {
        first.setDifference(pass.center, tail);
        double lead = first.dot(pass.normal) - first.dot(other);
        return Math.abs(lead) > Tolerances.EXPOSED_EDGE_SINE * margins.slop ? lead > 0 : tailVertex < headVertex;
    }

    private boolean staysOffOtherPlane() {
        return pass.separationFromPlane(otherNormal, otherNormal.dot(tail)) > margins.near + pass.closing(otherNormal);
    }

    /**
     * The edge's normals lie between those of its triangles. If one corner of the shape faces them all, and stays over either triangle, the shape cannot meet
     * the edge itself. On gentle terrain that settles most edges.
     */
    private boolean meetsOnlyAFace() {
        if (!findLoneCorner(first)) {
            return false;
        }
        first.transform(pass.rotation).add(mover.startPose().position);
        double squaredTurn = mover.turn.lengthSquared();
        double bow = squaredTurn * second.setDifference(first, mover.center).length() / 2;
        second.setCross(mover.turn, second).add(mover.travel).add(first.sub(tail));
        double depth = pass.shape().rounding - Scalars.min(first.dot(pass.normal), first.dot(otherNormal));
        double inside = -(margins.near + bow + Scalars.max(0, depth));
        return Scalars.max(first.dot(sidePlane), second.dot(sidePlane)) < inside
                || Scalars.max(first.dot(otherSidePlane), second.dot(otherSidePlane)) < inside;
    }

    /** Writes the corner of the shape's core that is lowest along both normals, if there is one, and it will stay so by a clear slope. */
    private boolean findLoneCorner(Vec3 out) {
        Convex shape = pass.shape();
        double slope = Tolerances.SETTLING_SINE + mover.turn.length();
        normal.setScaled(pass.normal, -1).transformBack(pass.rotation);
        second.setScaled(otherNormal, -1).transformBack(pass.rotation);
        int vertex = shape.support(normal, 0, out);
        return switch (shape.kind) {
            case SPHERE -> true;
            case CAPSULE -> Scalars.min(normal.y, second.y) > slope || Scalars.max(normal.y, second.y) < -slope;
            case POLYTOPE, BOX ->
                ((Polytope) shape).fallsAway(vertex, normal, slope)
                        && ((Polytope) shape).fallsAway(vertex, second, slope);
            case CYLINDER, GENERAL -> false;
        };
    }

    private boolean isOutOfReach() {
        Convex shape = pass.shape();
        first.setDifference(pass.center, tail);
        second.setDifference(head, tail);
        first.addScaled(second, -Scalars.clamp(first.dot(second) / second.lengthSquared(), 0, 1));
        double radius = shape.outerRadius() + margins.maxSeparation;
        return first.lengthSquared() > radius * radius || pass.isClear(tail, head);
    }

    private void collide() {
        double maxSeparation = margins.maxSeparation;
        double slop = margins.slop;
        double separation = impact.separate(edgeSweep, mover, 0, maxSeparation, 0);
        // A shape that is coming through from behind is let through.
        if (separation > maxSeparation || (separation < -margins.margin && !pass.startsInFront())) {
            return;
        }
        if (impact.staysBeyond(edgeSweep, mover, margins.near)) {
            return;
        }
        margins.wasNear |= separation < margins.margin;
        double closing = impact.closing(edgeSweep, mover);
        // A ghost collision needs no points, unless the shape goes on to hit the edge from another side.
        double endSeparation = separation - closing;
        boolean ghost = isGhost();
        if (!ghost) {
            separation = impact.addPoints();
            endSeparation =
                    impact.manifold.count > 0 ? minEndSeparation() : separation - (maxSeparation - margins.near);
        }
        if (!margins.isImpact(separation, endSeparation)) {
            if (!ghost && Scalars.min(separation, endSeparation) < margins.near) {
                take(0);
            }
            return;
        }
        double time = impact.find(edgeSweep, mover, 0, 0, Tolerances.TOI_SHARE * slop, maxSeparation);
        if (time == TimeOfImpact.NEVER || (time == 0 ? ghost : isGhost())) {
            return;
        }
        if (time > 0) {
            impact.addPoints();
        }
        int before = points.rows();
        if (take(time) && !impact.penetrates(edgeSweep, mover, time, slop, separation - endSeparation, maxSeparation)) {
            // It only grazes.
            points.resize(before);
        }
    }

    private boolean isGhost() {
        normal.set(impact.normal);
        return !isExposed() && !meetsFoot() && !settle();
    }

    private double minEndSeparation() {
        double least = Double.POSITIVE_INFINITY;
        for (int p = 0; p < impact.manifold.count; p++) {
            least = Scalars.min(least, impact.manifold.separations[p] + change(pointAtStart(p, 0), impact.normal));
        }
        return least;
    }

    /** A point of the manifold measured at {@code time}, carried back along the shape's path. */
    private Vec3 pointAtStart(int p, double time) {
        return first.set(impact.manifold.points[p]).transform(pose).addScaled(mover.travel, -time);
    }

    private double change(Vec3 point, Vec3 direction) {
        second.setDifference(point, mover.center);
        return second.setCross(mover.turn, second).add(mover.travel).dot(direction);
    }

    /** Adds the points just measured, unless they are ghosts. */
    private boolean take(double time) {
        Manifold manifold = impact.manifold;
        normal.set(impact.normal);
        if (manifold.count == 0 || !isReal(time)) {
            return false;
        }
        long key = Hash.mix(Math.min(tailVertex, headVertex), Math.max(tailVertex, headVertex));
        for (int p = 0; p < manifold.count; p++) {
            int id = ((int) Hash.mix(key, manifold.ids[p]) & PointReducer.ID_MASK) | EDGE_ID;
            double change = change(pointAtStart(p, time), normal);
            points.add(index, id, first, normal, stretch * manifold.separations[p] - change * time, change, time);
        }
        return true;
    }

    /** An open edge that a neighbour covers may still settle onto its face. A convex one could settle onto the side that is covered. */
    private boolean isReal(double time) {
        boolean exposed = isExposed();
        stretch = 1;
        return open
                ? (exposed && !isCovered(time)) || settle()
                : (exposed || meetsFoot() || settle()) && !isCovered(time);
    }

    private boolean isExposed() {
        double lengthwise = normal.dot(along);
        if (Math.abs(lengthwise) <= Tolerances.EXPOSED_EDGE_SINE) {
            return normal.dot(sidePlane) >= -Tolerances.EXPOSED_EDGE_SINE
                    && normal.dot(otherSidePlane) >= -Tolerances.EXPOSED_EDGE_SINE;
        }
        boolean outside =
                normal.dot(pass.normal) >= -Tolerances.EXPOSED_EDGE_SINE || (!open && normal.dot(otherNormal) >= 0);
        return outside
                && !pass.surface()
                        .edges
                        .rises(
                                lengthwise > 0 ? headVertex : tailVertex,
                                normal,
                                Tolerances.EXPOSED_EDGE_SINE,
                                first,
                                second);
    }

    /**
     * Whether the edge goes into another surface at the vertex that is met, as a pillar's does into the floor. A sharp rim on that floor
     * sags under the vertex, and must be stopped as if the edge went on. The normal is then made square to the edge.
     */
    private boolean meetsFoot() {
        double lengthwise = normal.dot(along);
        double across = first.set(normal).addScaled(along, -lengthwise).normalize();
        if (open
                || Scalars.min(Math.abs(lengthwise), across) < Tolerances.SETTLING_SINE
                || Scalars.min(first.dot(sidePlane), first.dot(otherSidePlane)) < 0) {
            return false;
        }
        int vertex = lengthwise > 0 ? headVertex : tailVertex;
        if (!pass.surface().edges.rises(vertex, first, Tolerances.SHARP_VERTEX_SINE, second, segmentStart)) {
            return false;
        }
        normal.set(first);
        stretch = 1 / across;
        return true;
    }

    /** Whether another collider continues the surface beyond this edge. */
    private boolean isCovered(double time) {
        return internalEdges.coversEdge(impact.manifold, pose, pass.frame, time);
    }

    /**
     * Snaps the normal into the edge's range of valid normals. Returns whether the change is small, and the shape is
     * flat enough to allow it.
     */
    private boolean settle() {
        normal.addScaled(along, -normal.dot(along)).normalize();
        if (open || normal.dot(sidePlane) < 0) {
            normal.set(pass.normal);
        } else if (normal.dot(otherSidePlane) < 0) {
            normal.set(otherNormal);
        }
        first.setDifference(normal, impact.normal);
        if (first.lengthSquared() > Tolerances.SETTLING_SINE * Tolerances.SETTLING_SINE) {
            return false;
        }
        // A curved surface keeps its own normal: a contact off its lowest point would make it roll like a polygon.
        return switch (pass.shape().kind) {
            case SPHERE -> false;
            case POLYTOPE, BOX -> true;
            case CAPSULE -> liesOnSide(second.set(0, 1, 0));
            case CYLINDER -> liesOnSide(second.set(0, 1, 0)) || liesOnFace(second.set(0, 1, 0));
            case GENERAL -> liesFlat((GeneralConvex) pass.shape());
        };
    }

    private boolean liesFlat(GeneralConvex shape) {
        shape.supportingFace(second.setScaled(normal, -1).transformBack(pass.rotation), face);
        return switch (face.figure) {
            case POLYGON, DISC -> liesOnFace(second.set(face.normal));
            case SEGMENT ->
                face.corner(1, second).sub(face.corner(0, segmentStart)).normalize() > 0 && liesOnSide(second);
        };
    }

    /**
     * Whether a straight line of the surface is nearly level, and the normal's change, {@link #first}, would not roll
     * it.
     */
    private boolean liesOnSide(Vec3 localLine) {
        Vec3 line = localLine.transform(pass.rotation);
        return Math.abs(line.dot(normal)) <= Tolerances.SETTLING_SINE
                && Math.abs(line.setCross(line, normal).dot(first)) <= Tolerances.SETTLING_ROLL_SINE;
    }

    private boolean liesOnFace(Vec3 localNormal) {
        Vec3 faceNormal = localNormal.transform(pass.rotation);
        return faceNormal.setCross(faceNormal, normal).lengthSquared()
                <= Tolerances.SETTLING_SINE * Tolerances.SETTLING_SINE;
    }
}
