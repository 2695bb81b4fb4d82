package dev.firn.physics.shape;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * The exact mass properties of a rounded polytope, by Steiner's dissection: the core, a slab on each face, a wedge of a
 * cylinder on each edge, and a sector of a ball on each vertex.
 */
final class HullMass {
    /** The integrals of 1, x and x xᵀ over a set. */
    private static final class Moments {
        double size;
        final Vec3 first = new Vec3();
        final Mat3 second = new Mat3();

        /** A point, segment, triangle or tetrahedron of this size. */
        static Moments ofSimplex(double size, Vec3... corners) {
            Moments moments = new Moments();
            double weight = size / (corners.length * (corners.length + 1));
            Vec3 sum = new Vec3();
            for (Vec3 corner : corners) {
                sum.add(corner);
                moments.addProduct(corner, corner, weight);
            }
            moments.addProduct(sum, sum, weight);
            moments.first.setScaled(sum, size / corners.length);
            moments.size = size;
            return moments;
        }

        /** Adds the symmetric part of a bᵀ to the second moment. */
        void addProduct(Vec3 a, Vec3 b, double weight) {
            Mat3 product = new Mat3()
                    .setSymmetric(
                            a.x * b.x,
                            a.y * b.y,
                            a.z * b.z,
                            (a.x * b.y + a.y * b.x) / 2,
                            (a.x * b.z + a.z * b.x) / 2,
                            (a.y * b.z + a.z * b.y) / 2);
            second.addScaled(product, weight);
        }

        /** Adds the Cartesian product of two sets that lie at right angles, such as a face and its slab's thickness. */
        void addSwept(Moments base, Moments swept) {
            size += base.size * swept.size;
            first.addScaled(base.first, swept.size).addScaled(swept.first, base.size);
            second.addScaled(base.second, swept.size).addScaled(swept.second, base.size);
            addProduct(base.first, swept.first, 2);
        }
    }

    private final Topology topology;
    private final double[] planes;
    private final double radius;

    /** Relative to the first vertex, so that a hull far from its origin loses no digits. */
    private final Vec3[] points;

    private final Moments total = new Moments();

    private HullMass(Topology topology, double[] vertices, double[] planes, double radius) {
        this.topology = topology;
        this.planes = planes;
        this.radius = radius;
        points = new Vec3[topology.vertexCount];
        for (int vertex = 0; vertex < points.length; vertex++) {
            points[vertex] = new Vec3().load(vertices, 3 * vertex).sub(new Vec3().load(vertices, 0));
        }
    }

    static MassData of(Topology topology, double[] vertices, double[] planes, double rounding) {
        HullMass sum = new HullMass(topology, vertices, planes, rounding);
        sum.addCoreAndSlabs();
        if (rounding > 0) {
            sum.addWedges();
            sum.addSectors();
        }
        MassData data = new MassData();
        Mat3 m = sum.total.second;
        data.mass = sum.total.size;
        data.center.setScaled(sum.total.first, 1 / data.mass);
        data.inertia.setSymmetric(m.yy + m.zz, m.xx + m.zz, m.xx + m.yy, -m.xy, -m.xz, -m.yz);
        data.inertia.addPointMass(-data.mass, data.center);
        data.center.add(new Vec3().load(vertices, 0));
        return data;
    }

    private void addCoreAndSlabs() {
        Vec3 origin = new Vec3();
        for (int face = 0; face < topology.faceCount; face++) {
            Vec3 normal = normal(face);
            Moments thickness = Moments.ofSimplex(radius, origin, new Vec3().setScaled(normal, radius));
            int[] loop = topology.faceVertices(face);
            Vec3 a = points[loop[0]];
            for (int i = 2; i < loop.length; i++) {
                Vec3 b = points[loop[i - 1]];
                Vec3 c = points[loop[i]];
                Vec3 twiceArea = new Vec3().setCross(between(a, b), between(a, c));
                total.addSwept(Moments.ofSimplex(twiceArea.dot(a) / 6, origin, a, b, c), Moments.ofSimplex(1, origin));
                total.addSwept(Moments.ofSimplex(twiceArea.dot(normal) / 2, a, b, c), thickness);
            }
        }
    }

    private void addWedges() {
        double squared = radius * radius;
        for (int edge = 0; edge < topology.edgeCount; edge++) {
            Vec3 tail = points[topology.edgeTail[edge]];
            Vec3 head = points[topology.edgeHead[edge]];
            Vec3 along = between(tail, head);
            double length = along.normalize();
            Vec3 left = normal(topology.edgeLeft[edge]);
            Vec3 right = normal(topology.edgeRight[edge]);
            double angle = angle(left, right);
            double sine = Trig.sin(angle);
            Vec3 across = between(left, right);
            double chord = across.normalize();
            Vec3 middle = new Vec3().set(left).add(right);
            middle.normalize();

            Moments slice = new Moments();
            slice.size = angle * squared / 2;
            slice.first.setScaled(middle, chord * squared * radius / 3);
            slice.addProduct(middle, middle, (angle + sine) * squared * squared / 8);
            slice.addProduct(across, across, (angle - sine) * squared * squared / 8);
            total.addSwept(Moments.ofSimplex(length, tail, head), slice);

            // By the divergence theorem each flat side of a vertex's sector adds to that sector's first and second
            // moments. The second moments of the two ends cancel, and the first moments are opposite.
            total.addProduct(along, along, length * angle * squared * squared / 4);
        }
    }

    /**
     * The isotropic part of each vertex's sector. Its solid angle is the angular defect: 2π less the faces' angles
     * there.
     */
    private void addSectors() {
        double[] spanned = new double[points.length];
        for (int face = 0; face < topology.faceCount; face++) {
            int[] loop = topology.faceVertices(face);
            for (int i = 0; i < loop.length; i++) {
                Vec3 before = points[loop[(i + loop.length - 1) % loop.length]];
                Vec3 after = points[loop[(i + 1) % loop.length]];
                spanned[loop[i]] += angle(between(points[loop[i]], before), between(points[loop[i]], after));
            }
        }
        for (int vertex = 0; vertex < points.length; vertex++) {
            Moments sector = new Moments();
            sector.size = (2 * Math.PI - spanned[vertex]) * radius * radius * radius / 3;
            sector.second.setDiagonal(1, 1, 1).scale(sector.size * radius * radius / 5);
            total.addSwept(Moments.ofSimplex(1, points[vertex]), sector);
        }
    }

    private Vec3 normal(int face) {
        return new Vec3().load(planes, 4 * face);
    }

    private static Vec3 between(Vec3 from, Vec3 to) {
        return new Vec3().setDifference(to, from);
    }

    private static double angle(Vec3 a, Vec3 b) {
        return Trig.atan2(new Vec3().setCross(a, b).length(), a.dot(b));
    }
}
