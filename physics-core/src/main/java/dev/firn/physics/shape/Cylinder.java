package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/** A true cylinder: flat caps and sharp rims. */
public final class Cylinder extends Axial {
    /** A cylinder that is stretched out of round becomes a prism with this many sides. */
    private static final int PRISM_SIDES = 48;

    private final double outerRadius;

    public Cylinder(double radius, double halfHeight) {
        super(ConvexKind.CYLINDER, radius, halfHeight, 0);
        outerRadius = Math.sqrt(radius * radius + halfHeight * halfHeight);
    }

    @Override
    public GeometryType type() {
        return GeometryType.CYLINDER;
    }

    @Override
    public void bounds(Transform pose, Aabb out) {
        Vec3 axis = out.min.set(0, 1, 0).rotate(pose.rotation);
        out.setAround(
                pose.position,
                extent(axis.x, axis.y, axis.z),
                extent(axis.y, axis.z, axis.x),
                extent(axis.z, axis.x, axis.y));
    }

    @Override
    public void massData(MassData out) {
        double squared = radius * radius;
        double across = squared / 4 + halfHeight * halfHeight / 3;
        out.setCentered(2 * Math.PI * squared * halfHeight, across, squared / 2, across);
    }

    @Override
    public double innerRadius() {
        return Scalars.min(radius, halfHeight);
    }

    @Override
    public double outerRadius() {
        return outerRadius;
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius * Math.sqrt(spin.x * spin.x + spin.z * spin.z);
    }

    @Override
    public double extent(Vec3 direction) {
        return extent(direction.y, direction.x, direction.z);
    }

    private double extent(double along, double across, double acrossToo) {
        return halfHeight * Math.abs(along) + radius * Math.sqrt(across * across + acrossToo * acrossToo);
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        double across = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
        double factor = across > 0 ? radius / across : 0;
        out.set(direction.x * factor, direction.y < 0 ? -halfHeight : halfHeight, direction.z * factor);
        return 0;
    }

    /**
     * The signed distance to a point. Writes the outward normal at the closest surface; it may be the point's own
     * vector.
     */
    public double distance(Vec3 point, Vec3 normal) {
        double across = Math.sqrt(point.x * point.x + point.z * point.z);
        double pastSide = across - radius;
        double pastCap = Math.abs(point.y) - halfHeight;
        double up = point.y < 0 ? -1 : 1;
        if (pastSide > 0 && pastCap > 0) {
            return normal.set(point.x * pastSide / across, up * pastCap, point.z * pastSide / across)
                    .normalize();
        }
        if (pastCap >= pastSide) {
            normal.set(0, up, 0);
            return pastCap;
        }
        if (across > 0) {
            normal.set(point.x / across, 0, point.z / across);
        } else {
            normal.set(1, 0, 0);
        }
        return pastSide;
    }

    /** The caps: +Y, then −Y. */
    @Override
    public int faceCount() {
        return 2;
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        return out.set(0, 1 - 2 * face, 0);
    }

    @Override
    public void castRay(RayCaster ray) {
        ray.cylinder(radius, halfHeight);
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return scaling.isRoundAboutY()
                ? new Cylinder(Scaling.size(radius * scaling.x), Scaling.size(halfHeight * scaling.y))
                : scaling.hullOf(Scaling.sample(this, PRISM_SIDES, 2), 0);
    }

    @Override
    public String toString() {
        return "cylinder(" + radius + ", " + halfHeight + ")";
    }
}
