package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/**
 * Scratch: the part of a {@link GeneralConvex}'s core that faces a direction, in the shape's frame.
 *
 * <p>Each corner has an id from 0 to 254, which becomes part of a contact's feature id. A corner must keep its id from tick
 * to tick, so that its contact keeps its warm start.
 */
public final class SupportingFace {
    /** A single point is a segment of no length. */
    public enum FaceFigure {
        POLYGON,
        DISC,
        SEGMENT
    }

    public FaceFigure figure = FaceFigure.SEGMENT;

    /** The outward unit normal of a polygon or a disc. */
    public final Vec3 normal = new Vec3();

    /** A disc's radius, or the radius of curvature across a segment. */
    public double radius;

    /** The number of corners. A disc's only one is its centre. */
    public int count;

    private final double[] corners = new double[3 * HullBuilder.MAX_VERTICES];
    private final int[] ids = new int[HullBuilder.MAX_VERTICES];

    /** A vertex, or the support point of a surface that curves in both directions. */
    public void setPoint(double x, double y, double z, int id) {
        beginSegment(0).add(x, y, z, id).add(x, y, z, id);
    }

    /** Add its two ends next. The radius of curvature is 0 for a sharp edge. */
    public SupportingFace beginSegment(double curvatureRadius) {
        return begin(FaceFigure.SEGMENT, curvatureRadius);
    }

    /** Add its centre next. Its normal must be within 45° of the direction; for a steeper disc give the rim's point. */
    public SupportingFace beginDisc(double normalX, double normalY, double normalZ, double discRadius) {
        normal.set(normalX, normalY, normalZ);
        return begin(FaceFigure.DISC, discRadius);
    }

    /** Add its corners next, counter-clockwise from outside. */
    public SupportingFace beginPolygon(double normalX, double normalY, double normalZ) {
        normal.set(normalX, normalY, normalZ);
        return begin(FaceFigure.POLYGON, 0);
    }

    public SupportingFace add(double x, double y, double z, int id) {
        corners[3 * count] = x;
        corners[3 * count + 1] = y;
        corners[3 * count + 2] = z;
        ids[count++] = id;
        return this;
    }

    public Vec3 corner(int index, Vec3 out) {
        return out.load(corners, 3 * index);
    }

    public int id(int index) {
        return ids[index];
    }

    private SupportingFace begin(FaceFigure next, double nextRadius) {
        figure = next;
        radius = nextRadius;
        count = 0;
        return this;
    }
}
