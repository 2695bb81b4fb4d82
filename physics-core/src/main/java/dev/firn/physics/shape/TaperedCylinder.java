package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A frustum of a cone along Y. With a radius of zero it is a whole cone. */
public final class TaperedCylinder extends Tapered {
    /** The side's normal, outward and upward. */
    private final double sideOut;

    private final double sideUp;
    private final double innerRadius;
    private final double outerRadius;

    public TaperedCylinder(double bottomRadius, double topRadius, double halfHeight) {
        super(0, bottomRadius, topRadius, halfHeight);
        addFrustum(-halfHeight, bottomRadius, halfHeight, topRadius);
        Vec3 side = new Vec3(2 * halfHeight, bottomRadius - topRadius, 0);
        side.normalize();
        sideOut = side.x;
        sideUp = side.y;
        double below = halfHeight + centerY();
        double above = halfHeight - centerY();
        innerRadius = Math.min(Math.min(below, above), bottomRadius * sideOut - below * sideUp);
        outerRadius =
                Math.sqrt(Math.max(below * below + bottomRadius * bottomRadius, above * above + topRadius * topRadius));
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        double across = across(direction);
        boolean top = 2 * halfHeight * direction.y > (bottomRadius - topRadius) * across;
        double factor = across > 0 ? (top ? topRadius : bottomRadius) / across : 0;
        out.set(factor * direction.x, top ? halfHeight : -halfHeight, factor * direction.z);
        return 0;
    }

    @Override
    public double extent(Vec3 direction) {
        double across = across(direction);
        return Math.max(
                topRadius * across + halfHeight * direction.y, bottomRadius * across - halfHeight * direction.y);
    }

    @Override
    public void supportingFace(Vec3 direction, SupportingFace out) {
        double across = across(direction);
        double up = direction.y < 0 ? -1 : 1;
        double radius = up > 0 ? topRadius : bottomRadius;
        double towardCap = Math.abs(direction.y);
        if (towardCap > across && towardCap >= sideOut * across + sideUp * direction.y && radius > 0) {
            out.beginDisc(0, up, 0, radius).add(0, up * halfHeight, 0, 0);
            return;
        }
        double x = across > 0 ? direction.x / across : 1;
        double z = across > 0 ? direction.z / across : 0;
        out.beginSegment(rollingRadius())
                .add(bottomRadius * x, -halfHeight, bottomRadius * z, 0)
                .add(topRadius * x, halfHeight, topRadius * z, 1);
    }

    @Override
    public int faceCount() {
        return bottomRadius > 0 && topRadius > 0 ? 2 : 1;
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        return out.set(0, face == 0 && bottomRadius > 0 ? -1 : 1, 0);
    }

    @Override
    public GeometryType type() {
        return GeometryType.TAPERED_CYLINDER;
    }

    @Override
    public double innerRadius() {
        return innerRadius;
    }

    @Override
    public double outerRadius() {
        return outerRadius;
    }

    @Override
    public Convex scaled(Scaling scaling) {
        if (!scaling.isRoundAboutY()) {
            return scaling.hullOfSamples(this);
        }
        Scaling.size(radius() * scaling.x);
        boolean flipped = scaling.factors.y < 0;
        return new TaperedCylinder(
                (flipped ? topRadius : bottomRadius) * scaling.x,
                (flipped ? bottomRadius : topRadius) * scaling.x,
                Scaling.size(halfHeight * scaling.y));
    }

    @Override
    public String toString() {
        return "tapered cylinder(radii " + bottomRadius + " and " + topRadius + ", half height " + halfHeight + ")";
    }

    private static double across(Vec3 direction) {
        return Math.sqrt(direction.x * direction.x + direction.z * direction.z);
    }
}
