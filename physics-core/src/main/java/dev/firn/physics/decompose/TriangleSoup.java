package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.List;

/** The caller's triangles, checked, centred, and scaled so that the longest side of their bounds is 1. */
final class TriangleSoup {
    private static final int MAX_TRIANGLES = 2_000_000;
    private static final double SMALLEST = 1e-4;
    private static final double LARGEST = 5e5;

    /** Skewed, so that a ray along one seldom meets an edge of a tidy mesh. */
    private static final Vec3[] PROBES = {
        new Vec3(0.8713, 0.3907, 0.2969), new Vec3(-0.3319, 0.8429, -0.4235), new Vec3(-0.2741, -0.4513, 0.8492)
    };

    /** The triangles that have an area. */
    final List<Facet> triangles = new ArrayList<>();

    final Aabb bounds = new Aabb().clear();

    /** The longest side, in the caller's units. */
    final double size;

    private final Vec3 center = new Vec3();

    TriangleSoup(double[] vertices, int[] indices) {
        checkTriples("the number of vertex coordinates", vertices.length);
        checkTriples("the number of indices", indices.length);
        Require.within("the number of triangles", indices.length / 3, 1, MAX_TRIANGLES);
        Vec3[] points = new Vec3[vertices.length / 3];
        for (int i = 0; i < indices.length; i++) {
            int index = indices[i];
            if (index < 0 || index >= points.length) {
                throw Require.refusal("indices[" + i + "]", "from 0 to " + (points.length - 1), "" + index);
            }
            if (points[index] == null) {
                Vec3 point = new Vec3().load(vertices, 3 * index);
                Require.finite("vertex " + index, point.x, point.y, point.z);
                points[index] = point;
                bounds.include(point);
            }
        }
        Vec3 sides = new Vec3().setDifference(bounds.max, bounds.min);
        size = Require.within("the mesh's size", Math.max(sides.x, Math.max(sides.y, sides.z)), SMALLEST, LARGEST);
        center.setLerp(bounds.min, bounds.max, 0.5);
        bounds.clear();
        for (Vec3 point : points) {
            if (point != null) {
                bounds.include(point.sub(center).set(point.x / size, point.y / size, point.z / size));
            }
        }
        for (int at = 0; at < indices.length; at += 3) {
            Facet triangle = Facet.triangle(points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]);
            if (triangle.area() > Tolerances.DECOMPOSE_MIN_AREA) {
                triangles.add(triangle);
            }
        }
        if (triangles.isEmpty()) {
            throw Require.refusal("the number of triangles with an area", "1 or more", "0");
        }
    }

    private static void checkTriples(String name, int count) {
        if (count == 0 || count % 3 != 0) {
            throw Require.refusal(name, "a positive multiple of 3", Integer.toString(count));
        }
    }

    /** Points in the caller's frame, as x, y, z, x, y, z… */
    double[] restore(List<Vec3> points) {
        double[] xyz = new double[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            new Vec3().setScaled(points.get(i), size).add(center).store(xyz, 3 * i);
        }
        return xyz;
    }

    /** By the divergence theorem: negative if the mesh is inside out, and meaningless if it is open. */
    double signedVolume() {
        Vec3 cross = new Vec3();
        double sum = 0;
        for (Facet triangle : triangles) {
            sum += cross.setCross(triangle.corner(0), triangle.corner(1)).dot(triangle.corner(2));
        }
        return sum / 6;
    }

    /** Whether most of three rays from a point cross the surface an odd number of times. */
    boolean surrounds(Vec3 point) {
        Vec3 a = new Vec3();
        Vec3 b = new Vec3();
        Vec3 c = new Vec3();
        Vec3 cross = new Vec3();
        int votes = 0;
        for (Vec3 ray : PROBES) {
            int crossings = 0;
            for (Facet triangle : triangles) {
                a.setDifference(triangle.corner(0), point);
                b.setDifference(triangle.corner(1), point);
                c.setDifference(triangle.corner(2), point);
                double side = cross.setCross(a, b).dot(c);
                if (side * cross.dot(ray) > 0
                        && side * cross.setCross(b, c).dot(ray) > 0
                        && side * cross.setCross(c, a).dot(ray) > 0) {
                    crossings++;
                }
            }
            votes += crossings & 1;
        }
        return votes >= 2;
    }
}
