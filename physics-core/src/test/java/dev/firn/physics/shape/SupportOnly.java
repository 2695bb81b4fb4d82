package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** Any built-in convex shape with its type hidden, so that the engine must take the general path for it. */
public final class SupportOnly extends GeneralConvex {
    private final Convex shape;

    public SupportOnly(Convex shape) {
        super(shape.rounding);
        this.shape = shape;
    }

    @Override
    public int support(Vec3 direction, int start, Vec3 out) {
        shape.support(direction, 0, out);
        return 0;
    }

    @Override
    public void supportingFace(Vec3 direction, SupportingFace out) {
        if (shape instanceof Polytope polytope) {
            polygon(polytope, direction, out);
            return;
        }
        double half = shape.halfHeight();
        double coreRadius = shape.radius() - rounding;
        double across = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
        if (coreRadius > 0 && Math.abs(direction.y) > across) {
            double up = Math.signum(direction.y);
            out.beginDisc(0, up, 0, coreRadius).add(0, up * half, 0, 0);
        } else {
            double factor = coreRadius > 0 ? coreRadius / across : 0;
            double x = factor * direction.x;
            double z = factor * direction.z;
            out.beginSegment(coreRadius).add(x, -half, z, 0).add(x, half, z, 1);
        }
    }

    private static void polygon(Polytope polytope, Vec3 direction, SupportingFace out) {
        int edge = polytope.flattestEdge(direction, 0);
        int left = polytope.topology.edgeLeft[edge];
        int right = polytope.topology.edgeRight[edge];
        int face = direction.dot(polytope.planes, 4 * left) >= direction.dot(polytope.planes, 4 * right) ? left : right;
        Vec3 point = polytope.normal(face, new Vec3());
        out.beginPolygon(point.x, point.y, point.z);
        for (int vertex : polytope.topology.faceVertices(face)) {
            polytope.vertex(vertex, point);
            out.add(point.x, point.y, point.z, vertex);
        }
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return scaling.hullOfSamples(this);
    }

    @Override
    public String toString() {
        return "general " + shape;
    }

    @Override
    public double extent(Vec3 direction) {
        return shape.extent(direction);
    }

    @Override
    public int faceCount() {
        return shape.faceCount();
    }

    @Override
    public Vec3 normal(int face, Vec3 out) {
        return shape.normal(face, out);
    }

    @Override
    public GeometryType type() {
        return shape.type();
    }

    @Override
    public double radius() {
        return shape.radius();
    }

    @Override
    public double halfHeight() {
        return shape.halfHeight();
    }

    @Override
    public void massData(MassData out) {
        shape.massData(out);
    }

    @Override
    public Vec3 center(Vec3 out) {
        return shape.center(out);
    }

    @Override
    public double innerRadius() {
        return shape.innerRadius();
    }

    @Override
    public double outerRadius() {
        return shape.outerRadius();
    }

    @Override
    public double rollingRadius() {
        return shape.rollingRadius();
    }

    @Override
    public double turnRate(Vec3 spin) {
        return shape.turnRate(spin);
    }

    @Override
    public long fingerprint() {
        return shape.fingerprint();
    }
}
