package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/**
 * A polytope with two faces, back to back. It is scratch: one thread loads it with each triangle of a
 * mesh in turn. Edge k leads from corner k to the next.
 */
public final class Triangle extends Polytope {
    /** The face from which the corners run counter-clockwise. */
    public static final int FRONT = 0;

    private static final Topology TOPOLOGY = new Topology(3, new int[][] {{0, 1, 2}, {0, 2, 1}});

    private final Vec3 centroid = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private double outerRadius;

    public Triangle() {
        super(ConvexKind.POLYTOPE, TOPOLOGY, new double[9], new double[8], 0);
    }

    public Triangle set(Vec3 a, Vec3 b, Vec3 c) {
        a.store(vertices, 0);
        b.store(vertices, 3);
        c.store(vertices, 6);
        return refit();
    }

    /** Computes the planes, the centroid and the radius, once {@link #vertices} have been written. */
    public Triangle refit() {
        vertex(0, centroid).add(vertex(1, first)).add(vertex(2, second)).scale(1.0 / 3);
        double furthest = Scalars.max(first.distanceSquared(centroid), second.distanceSquared(centroid));
        outerRadius = Math.sqrt(Scalars.max(furthest, vertex(0, first).distanceSquared(centroid)));
        first.setCross(edge(0, first), edge(1, second)).normalize();
        first.store(planes, 0);
        planes[3] = first.dot(vertices, 0);
        first.negate().store(planes, 4);
        planes[7] = -planes[3];
        return this;
    }

    /** Writes the normal of an edge's side plane, which points out of the triangle, and returns that plane's offset. */
    public double sidePlane(int edge, Vec3 out) {
        out.setCross(edge(edge, out), normal(FRONT, first)).normalize();
        return out.dot(vertices, 3 * edge);
    }

    /** Writes the point of the triangle that is nearest to another, which must not be {@code out}. */
    public Vec3 nearestTo(Vec3 point, Vec3 out) {
        double least = Double.POSITIVE_INFINITY;
        out.set(point).addScaled(planes, 0, -height(FRONT, point));
        for (int edge = 0; edge < 3; edge++) {
            edge(edge, first);
            vertex(edge, second).negate().add(point);
            double along = second.dot(first);
            if (second.setCross(second, first).dot(planes, 0) > 0) {
                vertex(edge, second).addScaled(first, Scalars.clamp(along / first.lengthSquared(), 0, 1));
                double squared = second.distanceSquared(point);
                if (squared < least) {
                    least = squared;
                    out.set(second);
                }
            }
        }
        return out;
    }

    @Override
    public Vec3 center(Vec3 out) {
        return out.set(centroid);
    }

    @Override
    public void massData(MassData out) {
        out.clear();
    }

    @Override
    public double innerRadius() {
        return 0;
    }

    @Override
    public double outerRadius() {
        return outerRadius;
    }

    @Override
    public long fingerprint() {
        return fold(0, vertices);
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius * spin.length();
    }
}
