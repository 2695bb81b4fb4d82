package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A shape that curves everywhere, and that no fast path knows. Its support function has a closed form: h(d) = |S d|. */
public final class Ellipsoid extends GeneralConvex {
    private final Vec3 half;

    public Ellipsoid(double x, double y, double z) {
        super(0);
        half = new Vec3(x, y, z);
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        out.set(direction).scale(half).normalize();
        out.scale(half);
        return 0;
    }

    @Override
    public double extent(Vec3 direction) {
        return new Vec3().set(direction).scale(half).length();
    }

    @Override
    public void supportingFace(Vec3 direction, SupportingFace out) {
        Vec3 point = new Vec3();
        support(direction, 0, point);
        out.setPoint(point.x, point.y, point.z, 0);
    }

    @Override
    public void massData(MassData out) {
        Vec3 squares = new Vec3().set(half).scale(half).scale(0.2);
        out.setCentered(
                4 * Math.PI / 3 * half.x * half.y * half.z,
                squares.y + squares.z,
                squares.x + squares.z,
                squares.x + squares.y);
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        throw new IndexOutOfBoundsException(face);
    }

    @Override
    public int faceCount() {
        return 0;
    }

    @Override
    public GeometryType type() {
        return GeometryType.HULL;
    }

    @Override
    public double radius() {
        return 0;
    }

    @Override
    public double halfHeight() {
        return 0;
    }

    @Override
    public Vec3 center(Vec3 out) {
        return out.zero();
    }

    @Override
    public double innerRadius() {
        return Math.min(half.x, Math.min(half.y, half.z));
    }

    @Override
    public double outerRadius() {
        return Math.max(half.x, Math.max(half.y, half.z));
    }

    @Override
    public double rollingRadius() {
        return innerRadius();
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius() * spin.length();
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return new Ellipsoid(half.x * scaling.x, half.y * scaling.y, half.z * scaling.z);
    }

    @Override
    public long fingerprint() {
        return fold(0, kind.rank, half.x, half.y, half.z);
    }

    @Override
    public String toString() {
        return "ellipsoid" + half;
    }
}
