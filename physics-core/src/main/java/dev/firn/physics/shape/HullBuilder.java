package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Hull} from points: runs Quickhull, merges triangles that are nearly coplanar, and moves the vertices
 * until each merged face is flat. If the result is not convex, it tries again with less merging.
 */
public final class HullBuilder {
    public static final int MAX_POINTS = 65_536;

    /** A vertex fits in 8 bits, a face in 9 and an edge in 10, which feature ids rely on. */
    public static final int MAX_VERTICES = 255;

    /** Quickhull may use more vertices than the limit, since merging drops some of them. */
    private static final int WORKING_VERTICES = 4 * MAX_VERTICES;

    private final PointCloud cloud;
    private final double rounding;

    private HullBuilder(PointCloud cloud, double rounding) {
        this.cloud = cloud;
        this.rounding = rounding;
    }

    /** Refuses a count of points that no hull can be built from. */
    public static int checkCount(int points) {
        return Require.within("the number of hull points", points, 4, MAX_POINTS);
    }

    /** Refuses points, given as x, y, z, x, y, z…, that are too few, too many or not finite. */
    public static void checkPoints(double[] xyz) {
        if (xyz.length % 3 != 0) {
            throw Require.refusal("the number of hull coordinates", "a multiple of 3", Integer.toString(xyz.length));
        }
        checkCount(xyz.length / 3);
        for (int at = 0; at < xyz.length; at += 3) {
            Require.finite("hull point " + at / 3, xyz[at], xyz[at + 1], xyz[at + 2]);
        }
    }

    /** The hull of such points, grown by the rounding. */
    public static Hull build(double[] xyz, double rounding) {
        checkPoints(xyz);
        HullBuilder builder = new HullBuilder(new PointCloud(xyz), rounding);
        Sizes.check("the distance across the hull points", builder.cloud.length);
        for (double tolerance : Tolerances.HULL_MERGE_SHARES) {
            Hull hull = builder.attempt(tolerance);
            if (hull != null) {
                return hull;
            }
        }
        throw new IllegalStateException("the exact hull of " + xyz.length / 3 + " points is not a closed surface");
    }

    private @Nullable Hull attempt(double tolerance) {
        int count = cloud.points.length;
        Quickhull triangles = new Quickhull(cloud.points, tolerance / 2);
        if (!triangles.wrap(IntStream.range(0, count).toArray(), WORKING_VERTICES)) {
            throw tooManyVertices("over " + WORKING_VERTICES);
        }
        MergedFaces faces = new MergedFaces(triangles, count, tolerance);
        while (faces.hasSpareVertices) {
            if (!triangles.wrap(faces.corners, WORKING_VERTICES)) {
                return null;
            }
            faces = new MergedFaces(triangles, count, tolerance);
        }
        int[] corners = faces.corners;
        if (corners.length > MAX_VERTICES) {
            throw tooManyVertices(Integer.toString(corners.length));
        }
        int[][] loops = faces.loops();
        if (loops == null) {
            return null;
        }
        Vec3[] points = new Vec3[corners.length];
        Arrays.setAll(points, i -> new Vec3().set(cloud.points[corners[i]]));
        flatten(loops, points);
        if (!isSound(loops, points, tolerance)) {
            if (tolerance > 0) {
                return null;
            }
            Arrays.setAll(points, i -> triangles.snapped(corners[i]));
        }
        Arrays.setAll(points, i -> cloud.restore(corners[i], points[i]));
        return assemble(loops, points, rounding);
    }

    private static IllegalArgumentException tooManyVertices(String count) {
        return Require.refusal("the number of a hull's vertices", "at most " + MAX_VERTICES, count);
    }

    /** Projects each face's vertices on to its plane, in turn, until none moves. */
    private static void flatten(int[][] loops, Vec3[] points) {
        Vec3 normal = new Vec3();
        boolean moved = true;
        for (int pass = 0; moved && pass < Tolerances.HULL_FLATTEN_MAX_ITERATIONS; pass++) {
            moved = false;
            for (int[] loop : loops) {
                if (loop.length > 3) {
                    double offset = fitPlane(loop, points, normal);
                    for (int vertex : loop) {
                        double height = normal.dot(points[vertex]) - offset;
                        if (Math.abs(height) > Tolerances.HULL_FLATTEN_EPSILON) {
                            points[vertex].addScaled(normal, -height);
                            moved = true;
                        }
                    }
                }
            }
        }
    }

    /** Writes the polygon's area-weighted normal, and returns its vertices' mean height along it. */
    private static double fitPlane(int[] loop, Vec3[] points, Vec3 normal) {
        Vec3 first = points[loop[0]];
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        Vec3 sum = new Vec3();
        normal.zero();
        for (int vertex : loop) {
            to.setDifference(points[vertex], first);
            normal.addCross(from, to);
            sum.add(from.set(to));
        }
        normal.normalize();
        return normal.dot(first) + normal.dot(sum) / loop.length;
    }

    /** Whether each face is flat, has every other vertex below it, and has no input point far above it. */
    private boolean isSound(int[][] loops, Vec3[] points, double tolerance) {
        Vec3 normal = new Vec3();
        for (int[] loop : loops) {
            double offset = fitPlane(loop, points, normal);
            boolean[] onFace = new boolean[points.length];
            for (int vertex : loop) {
                onFace[vertex] = true;
            }
            for (int vertex = 0; vertex < points.length; vertex++) {
                double height = normal.dot(points[vertex]) - offset;
                if (onFace[vertex]
                        ? Math.abs(height) > Tolerances.HULL_PLANARITY
                        : height > -Tolerances.HULL_PLANARITY) {
                    return false;
                }
            }
            for (Vec3 point : cloud.points) {
                if (normal.dot(point) - offset > 2 * tolerance + Tolerances.HULL_PLANARITY) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The hull with exactly these vertices and faces, which must close a convex surface. */
    public static Hull assemble(int[][] loops, Vec3[] points, double rounding) {
        double[] vertices = new double[3 * points.length];
        for (int vertex = 0; vertex < points.length; vertex++) {
            points[vertex].store(vertices, 3 * vertex);
        }
        double[] planes = new double[4 * loops.length];
        Vec3 normal = new Vec3();
        for (int face = 0; face < loops.length; face++) {
            planes[4 * face + 3] = fitPlane(loops[face], points, normal);
            normal.store(planes, 4 * face);
        }
        Topology topology = new Topology(points.length, loops);
        MassData mass = HullMass.of(topology, vertices, planes, rounding);
        return new Hull(ConvexKind.POLYTOPE, topology, vertices, planes, rounding, mass);
    }
}
