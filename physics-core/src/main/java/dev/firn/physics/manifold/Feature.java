package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.shape.GeneralConvex;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.SupportingFace;
import dev.firn.physics.shape.SupportingFace.FaceFigure;
import dev.firn.physics.support.Tolerances;

/**
 * The supporting face of a shape's core, in A's frame: the polygon, disc or segment that faces the other shape. It
 * always holds the core's deepest point.
 *
 * <p>A contact's feature id joins one code from each shape. A code names the inside of a face, a vertex, an edge or a
 * part of a rim.
 */
final class Feature {
    static final int INSIDE = 0;
    static final int FIRST_VERTEX = 1;
    static final int FIRST_EDGE = 256;
    static final int FIRST_SECTOR = 1024;
    static final int RIM_ENTRY = 1028;
    static final int RIM_EXIT = 1029;
    static final int UNNAMED = 1030;

    final PairSide side;
    FaceFigure figure = FaceFigure.SEGMENT;

    /** The contact's normal, pointing out of this shape. */
    final Vec3 outward = new Vec3();

    /** Of a polygon or disc: its own outward normal, one of its points (a disc's centre), and normal · outward. */
    final Vec3 normal = new Vec3();

    final Vec3 origin = new Vec3();
    double alignment;

    /** A disc's radius, or the radius of curvature across a segment. */
    double radius;

    /** The corners of a polygon, counter-clockwise, or the ends of a segment. */
    final ClipPolygon outline = new ClipPolygon(HullBuilder.MAX_VERTICES);

    /** The index of a polytope's face, and 0 for any other shape. */
    int face;

    private final SupportingFace supporting = new SupportingFace();
    private final Vec3 local = new Vec3();
    private final Vec3 scratch = new Vec3();

    Feature(PairSide side) {
        this.side = side;
    }

    void find(Sat.Axis axis) {
        outward.setScaled(axis.normal, side.sign);
        face = 0;
        figure = switch (side.shape.kind) {
            case POLYTOPE, BOX -> setFace((Polytope) side.shape, axis.cachedAxis);
            case SPHERE, CAPSULE, CYLINDER -> setAxial((Axial) side.shape);
            case GENERAL -> setSupportingFace((GeneralConvex) side.shape);
        };
    }

    /** Narrows a polygon to the edge at its deepest corner that is most nearly perpendicular to the normal. */
    void narrowToEdge() {
        figure = FaceFigure.SEGMENT;
        radius = side.shape.rounding;
        if (side.shape instanceof Polytope polytope) {
            side.directionIn(local.set(outward));
            outline.setEdge(side, polytope, polytope.flattestEdge(local, side.vertex));
        } else {
            outline.keepFlattestEdge(outward);
        }
    }

    /** How far a point lies beyond this polygon's or disc's plane, measured along the contact's normal. */
    double separationTo(Vec3 point) {
        return scratch.setDifference(point, origin).dot(normal) / alignment;
    }

    /**
     * Writes the unit normal of the side plane through a polygon's edge and the contact normal, and returns its offset.
     */
    double sidePlane(int corner, Vec3 out) {
        outline.point(outline.next(corner), out).sub(outline.point(corner, scratch));
        out.setCross(out, outward).normalize();
        return out.dot(scratch);
    }

    private FaceFigure setAxial(Axial shape) {
        radius = shape.radius;
        double along = side.axis(normal).dot(outward);
        origin.set(side.position);
        if (shape.kind == ConvexKind.CYLINDER) {
            if (Math.abs(along) > Tolerances.CAP_ALIGNMENT) {
                alignment = Math.abs(along);
                origin.addScaled(normal.scale(along < 0 ? -1 : 1), shape.halfHeight);
                return FaceFigure.DISC;
            }
            scratch.set(outward).addScaled(normal, -along).normalize();
            origin.addScaled(scratch, radius);
        }
        outline.count = 0;
        outline.add(scratch.set(origin).addScaled(normal, -shape.halfHeight), FIRST_VERTEX, FIRST_EDGE);
        outline.add(scratch.set(origin).addScaled(normal, shape.halfHeight), FIRST_VERTEX + 1, FIRST_EDGE);
        return FaceFigure.SEGMENT;
    }

    private FaceFigure setSupportingFace(GeneralConvex shape) {
        shape.supportingFace(side.directionIn(local.set(outward)), supporting);
        boolean isSegment = supporting.figure == FaceFigure.SEGMENT;
        radius = supporting.radius + (isSegment ? shape.rounding : 0);
        outline.count = 0;
        for (int i = 0; i < supporting.count; i++) {
            // A segment's two sides are one edge.
            outline.add(
                    side.pointOut(supporting.corner(i, scratch)),
                    FIRST_VERTEX + supporting.id(i),
                    FIRST_EDGE + supporting.id(isSegment ? 0 : i));
        }
        outline.point(0, origin);
        if (!isSegment) {
            alignment = side.directionOut(normal.set(supporting.normal)).dot(outward);
        }
        return supporting.figure;
    }

    private FaceFigure setFace(Polytope polytope, int cachedAxis) {
        face = SatCache.kind(cachedAxis) == SatCache.faceKind(side)
                ? SatCache.first(cachedAxis)
                : nearestFace(polytope);
        alignment = side.directionOut(polytope.normal(face, normal)).dot(outward);
        outline.setFace(side, polytope, face);
        outline.point(0, origin);
        return FaceFigure.POLYGON;
    }

    /**
     * The better aligned of the two faces at the deepest edge. The best aligned face overall might not hold that edge.
     */
    private int nearestFace(Polytope polytope) {
        side.directionIn(local.set(outward));
        if (polytope.kind == ConvexKind.BOX) {
            return Box.faceToward(local);
        }
        int edge = polytope.flattestEdge(local, side.vertex);
        int left = polytope.topology.edgeLeft[edge];
        int right = polytope.topology.edgeRight[edge];
        return local.dot(polytope.planes, 4 * left) >= local.dot(polytope.planes, 4 * right) ? left : right;
    }
}
