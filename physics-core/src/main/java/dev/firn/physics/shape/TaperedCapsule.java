package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** The hull of two balls on Y. Its rounding is the smaller radius, so its core is the hull of a point and a ball. */
public final class TaperedCapsule extends Tapered {
    private final double innerRadius;
    private final double outerRadius;

    public TaperedCapsule(double bottomRadius, double topRadius, double halfHeight) {
        super(Math.min(bottomRadius, topRadius), bottomRadius, topRadius, halfHeight);
        // The side's normal has this much along Y. At ±1 one ball holds the other.
        double sideUp = halfHeight > 0
                ? Scalars.clamp((bottomRadius - topRadius) / (2 * halfHeight), -1, 1)
                : bottomRadius > topRadius ? 1 : -1;
        double sideOut = Math.sqrt(1 - sideUp * sideUp);
        double low = -halfHeight + bottomRadius * sideUp;
        double high = halfHeight + topRadius * sideUp;
        addSlices(
                -halfHeight - bottomRadius,
                low,
                y -> bottomRadius * bottomRadius - (y + halfHeight) * (y + halfHeight));
        addSlices(high, halfHeight + topRadius, y -> topRadius * topRadius - (y - halfHeight) * (y - halfHeight));
        if (sideOut > 0) {
            addFrustum(low, bottomRadius * sideOut, high, topRadius * sideOut);
        }
        double below = Math.abs(halfHeight + centerY());
        double above = Math.abs(halfHeight - centerY());
        innerRadius = sideOut > 0 ? bottomRadius - below * sideUp : radius();
        outerRadius = Math.max(below + bottomRadius, above + topRadius);
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        out.set(direction).normalize();
        boolean top = 2 * halfHeight * out.y > bottomRadius - topRadius;
        out.scale((top ? topRadius : bottomRadius) - rounding).y += top ? halfHeight : -halfHeight;
        return 0;
    }

    @Override
    public double extent(Vec3 direction) {
        return Math.max(topRadius + halfHeight * direction.y, bottomRadius - halfHeight * direction.y);
    }

    /** From one ball's furthest point to the other's. Lying on its side, that is the line along which it touches. */
    @Override
    public void supportingFace(Vec3 direction, SupportingFace out) {
        double bottom = bottomRadius - rounding;
        double top = topRadius - rounding;
        out.beginSegment((bottom + top) / 2)
                .add(bottom * direction.x, bottom * direction.y - halfHeight, bottom * direction.z, 0)
                .add(top * direction.x, top * direction.y + halfHeight, top * direction.z, 1);
    }

    @Override
    public int faceCount() {
        return 0;
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        throw new IndexOutOfBoundsException("face " + face);
    }

    @Override
    public GeometryType type() {
        return GeometryType.TAPERED_CAPSULE;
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
        if (!scaling.isUniform()) {
            return scaling.hullOfSamples(this);
        }
        Scaling.size(radius() * scaling.x);
        boolean flipped = scaling.factors.y < 0;
        return new TaperedCapsule(
                (flipped ? topRadius : bottomRadius) * scaling.x,
                (flipped ? bottomRadius : topRadius) * scaling.x,
                Sizes.checkOrZero("the scaled size", halfHeight * scaling.x));
    }

    @Override
    public String toString() {
        return "tapered capsule(radii " + bottomRadius + " and " + topRadius + ", half height " + halfHeight + ")";
    }
}
