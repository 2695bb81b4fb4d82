package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A triangulated hull by Barber, Dobkin and Huhdanpaa's Quickhull. Points are snapped to a grid on which "above this
 * triangle" is exact in 64-bit integers, so no input can tangle the surface.
 */
final class Quickhull {
    /** Grid steps in a unit. Differences then fit in 20 bits, and a determinant of them in a long. */
    private static final double GRID = 1 << 19;

    /** A triangle of the surface, counter-clockwise from outside, and the points that still lie above it. */
    final class HullTriangle {
        final int[] corners;

        /** The triangle across the side that starts at each corner. */
        final HullTriangle[] neighbors = new HullTriangle[3];

        /** Twice the area, along the outward normal, in grid steps. */
        final Vec3 area = new Vec3();

        /** The merged face that it belongs to, which {@link MergedFaces} sets. */
        int face = -1;

        private final List<Integer> above = new ArrayList<>();
        private int highest = -1;
        private double greatestHeight;
        private boolean buried;

        private HullTriangle(int a, int b, int c) {
            corners = new int[] {a, b, c};
            area.setCross(new Vec3().setDifference(grid[b], grid[a]), new Vec3().setDifference(grid[c], grid[a]));
        }

        /** Six times the signed volume between this triangle and a point; exact. */
        long volumeTo(int point) {
            Vec3 from = grid[corners[0]];
            Vec3 to = grid[point];
            return ((long) area.x) * (long) (to.x - from.x)
                    + ((long) area.y) * (long) (to.y - from.y)
                    + ((long) area.z) * (long) (to.z - from.z);
        }

        private double heightOf(int point) {
            return (double) volumeTo(point) / (area.length() * GRID);
        }
    }

    final List<HullTriangle> triangles = new ArrayList<>();

    /** The points in grid steps, which are whole numbers. */
    private final Vec3[] grid;

    private final double tolerance;

    /** The points lie between −1 and 1. Those within the tolerance of the surface so far are left out. */
    Quickhull(Vec3[] points, double tolerance) {
        this.tolerance = tolerance;
        grid = new Vec3[points.length];
        Arrays.setAll(grid, i -> new Vec3(snap(points[i].x), snap(points[i].y), snap(points[i].z)));
    }

    private static double snap(double value) {
        return Math.floor(value * GRID + 0.5);
    }

    /** The first index with the greatest value. */
    static int greatest(int count, IntToDoubleFunction value) {
        int best = 0;
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double candidate = value.applyAsDouble(i);
            if (candidate > bestValue) {
                bestValue = candidate;
                best = i;
            }
        }
        return best;
    }

    /** Where a point lies on the grid. */
    Vec3 snapped(int point) {
        return new Vec3().setScaled(grid[point], 1 / GRID);
    }

    /** Builds the hull of the chosen points. False if they are flat, or it grows past this many vertices. */
    boolean wrap(int[] chosen, int vertexLimit) {
        triangles.clear();
        if (chosen.length < 4 || !start(chosen)) {
            return false;
        }
        while (triangles.size() <= 2 * vertexLimit - 4) {
            HullTriangle next = triangles.get(greatest(triangles.size(), i -> triangles.get(i).greatestHeight));
            if (next.greatestHeight <= tolerance) {
                return true;
            }
            raise(next.highest);
        }
        return false;
    }

    private boolean start(int[] chosen) {
        int a = chosen[greatest(chosen.length, i -> grid[chosen[i]].lengthSquared())];
        int b = chosen[greatest(chosen.length, i -> grid[chosen[i]].distanceSquared(grid[a]))];
        int c = chosen[greatest(chosen.length, i -> new HullTriangle(a, b, chosen[i]).area.lengthSquared())];
        HullTriangle front = new HullTriangle(a, b, c);
        HullTriangle back = new HullTriangle(a, c, b);
        Arrays.fill(front.neighbors, back);
        Arrays.fill(back.neighbors, front);
        triangles.add(front);
        triangles.add(back);
        int apex = chosen[greatest(chosen.length, i -> (double) Math.abs(front.volumeTo(chosen[i])))];
        if (front.volumeTo(apex) == 0) {
            return false;
        }
        raise(apex);
        for (int point : chosen) {
            assign(point, triangles);
        }
        return true;
    }

    /** Replaces the triangles that a point sees with a fan from their horizon to the point. */
    private void raise(int apex) {
        List<HullTriangle> seen = new ArrayList<>();
        for (HullTriangle triangle : triangles) {
            triangle.buried = triangle.volumeTo(apex) > 0;
            if (triangle.buried) {
                seen.add(triangle);
            }
        }
        List<HullTriangle> cone = new ArrayList<>();
        for (HullTriangle triangle : seen) {
            for (int side = 0; side < 3; side++) {
                if (!triangle.neighbors[side].buried) {
                    HullTriangle added =
                            new HullTriangle(triangle.corners[side], triangle.corners[(side + 1) % 3], apex);
                    join(added, triangle.neighbors[side]);
                    cone.forEach(other -> join(added, other));
                    cone.add(added);
                }
            }
        }
        triangles.removeIf(triangle -> triangle.buried);
        triangles.addAll(cone);
        for (HullTriangle triangle : seen) {
            triangle.above.forEach(point -> assign(point, cone));
        }
    }

    private static void join(HullTriangle a, HullTriangle b) {
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (a.corners[i] == b.corners[(j + 1) % 3] && b.corners[j] == a.corners[(i + 1) % 3]) {
                    a.neighbors[i] = b;
                    b.neighbors[j] = a;
                }
            }
        }
    }

    private void assign(int point, List<HullTriangle> candidates) {
        HullTriangle best = candidates.get(
                greatest(candidates.size(), i -> candidates.get(i).heightOf(point)));
        double height = best.heightOf(point);
        if (height > 0) {
            best.above.add(point);
            if (height > best.greatestHeight) {
                best.greatestHeight = height;
                best.highest = point;
            }
        }
    }
}
