package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/** A rounded point. */
public final class Sphere extends Axial {
    public Sphere(double radius) {
        super(ConvexKind.SPHERE, radius, 0, radius);
    }

    @Override
    public GeometryType type() {
        return GeometryType.SPHERE;
    }

    @Override
    public void bounds(Transform pose, Aabb out) {
        out.setAround(pose.position, radius, radius, radius);
    }

    @Override
    public void massData(MassData out) {
        double moment = 0.4 * radius * radius;
        out.setCentered(4 * Math.PI / 3 * radius * radius * radius, moment, moment, moment);
    }

    @Override
    public double innerRadius() {
        return radius;
    }

    @Override
    public double outerRadius() {
        return radius;
    }

    @Override
    public double turnRate(Vec3 spin) {
        return 0;
    }

    @Override
    public double extent(Vec3 direction) {
        return radius;
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        out.zero();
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
        ray.sphere(0, radius);
    }

    @Override
    void submerge(SubmergedVolume out) {
        out.measureSphericalCap(radius);
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return scaling.isUniform() ? new Sphere(Scaling.size(radius * scaling.x)) : scaling.hullOfRounded(this);
    }

    @Override
    public String toString() {
        return "sphere(" + radius + ")";
    }
}
