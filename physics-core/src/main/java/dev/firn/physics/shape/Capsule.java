package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/** A rounded segment. */
public sealed class Capsule extends Axial permits EdgeSegment {
    public Capsule(double radius, double halfHeight) {
        super(ConvexKind.CAPSULE, radius, halfHeight, radius);
    }

    @Override
    public GeometryType type() {
        return GeometryType.CAPSULE;
    }

    @Override
    public void bounds(Transform pose, Aabb out) {
        Vec3 end = out.min.set(0, halfHeight, 0).rotate(pose.rotation);
        out.setAround(pose.position, Math.abs(end.x) + radius, Math.abs(end.y) + radius, Math.abs(end.z) + radius);
    }

    /** A cylinder, plus two hemispheres moved to its ends by the parallel-axis theorem. */
    @Override
    public void massData(MassData out) {
        double squared = radius * radius;
        double tube = 2 * Math.PI * squared * halfHeight;
        double ends = 4 * Math.PI / 3 * squared * radius;
        double mass = tube + ends;
        double along = (0.5 * tube + 0.4 * ends) * squared / mass;
        double tubeAcross = tube * (squared / 4 + halfHeight * halfHeight / 3);
        double endsAcross = ends * (0.4 * squared + halfHeight * (halfHeight + 0.75 * radius));
        double across = (tubeAcross + endsAcross) / mass;
        out.setCentered(mass, across, along, across);
    }

    @Override
    public double innerRadius() {
        return radius;
    }

    @Override
    public double outerRadius() {
        return halfHeight + radius;
    }

    @Override
    public double turnRate(Vec3 spin) {
        return halfHeight * Math.sqrt(spin.x * spin.x + spin.z * spin.z);
    }

    @Override
    public double extent(Vec3 direction) {
        return halfHeight * Math.abs(direction.y) + radius;
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        out.set(0, direction.y < 0 ? -halfHeight : halfHeight, 0);
        return 0;
    }

    @Override
    public int faceCount() {
        return 0;
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        throw new IndexOutOfBoundsException(this + " has no flat face");
    }

    @Override
    public void castRay(RayCaster ray) {
        if (halfHeight > 0) {
            ray.cylinder(radius, halfHeight);
            ray.sphere(-halfHeight, radius);
        }
        ray.sphere(halfHeight, radius);
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return scaling.isUniform()
                ? new Capsule(
                        Scaling.size(radius * scaling.x), Sizes.checkOrZero("the scaled size", halfHeight * scaling.y))
                : scaling.hullOfRounded(this);
    }

    @Override
    public String toString() {
        return "capsule(" + radius + ", " + halfHeight + ")";
    }
}
