package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Measures volume along a grid of parallel lines, on each of which it finds exactly where the solid begins and ends. So
 * a wall far thinner than a voxel still has its true volume.
 */
final class ScanlineVolume {
    private static final int LINES = 128;

    /** Where a line lies in its cell: off the middle, so that it misses the diagonals of tidy meshes. */
    private static final double ACROSS = 0.5137;

    private static final double UP = 0.4791;

    private record Crossing(double at, int winding) {}

    private final int axis;
    private final int across;
    private final int up;
    private final Aabb bounds;

    /** For each line, the start and end of each solid stretch. */
    private final double[][] stretches = new double[LINES * LINES][];

    ScanlineVolume(TriangleSoup soup, Voxels voxels, int axis) {
        this.axis = axis;
        across = (axis + 1) % 3;
        up = (axis + 2) % 3;
        bounds = soup.bounds;
        List<List<Crossing>> crossings = new ArrayList<>();
        for (int line = 0; line < stretches.length; line++) {
            crossings.add(new ArrayList<>());
        }
        Vec3 point = new Vec3();
        for (Facet triangle : soup.triangles) {
            Vec3 a = triangle.corner(0);
            Vec3 b = triangle.corner(1);
            Vec3 c = triangle.corner(2);
            for (int line : linesThrough(BudgetHull.boundsOf(triangle.corners()))) {
                pointOn(line, 0, point);
                double u = turn(point, b, c);
                double v = turn(point, c, a);
                double w = turn(point, a, b);
                if ((u > 0 && v > 0 && w > 0) || (u < 0 && v < 0 && w < 0)) {
                    double at = (u * a.get(axis) + v * b.get(axis) + w * c.get(axis)) / (u + v + w);
                    crossings.get(line).add(new Crossing(at, u > 0 ? 1 : -1));
                }
            }
        }
        for (int line = 0; line < stretches.length; line++) {
            stretches[line] = solidStretches(line, crossings.get(line), voxels);
        }
    }

    double volume() {
        double length = 0;
        for (double[] line : stretches) {
            length += lengthWithin(line, -1, 1);
        }
        return length * spacing(across) * spacing(up);
    }

    /** The share of a hull that is solid, or NaN if no line meets it. */
    double fill(BudgetHull hull) {
        List<Facet> faces = hull.faces();
        Vec3 point = new Vec3();
        double solid = 0;
        double whole = 0;
        for (int line : linesThrough(BudgetHull.boundsOf(hull.vertices()))) {
            pointOn(line, 0, point);
            double from = -1;
            double to = 1;
            for (int i = 0; i < faces.size() && from < to; i++) {
                Vec3 normal = faces.get(i).normal();
                double room = normal.dot(faces.get(i).corner(0)) - normal.dot(point);
                double slope = normal.get(axis);
                if (slope < 0) {
                    from = Math.max(from, room / slope);
                } else if (slope > 0) {
                    to = Math.min(to, room / slope);
                } else if (room < 0) {
                    to = from;
                }
            }
            if (from < to) {
                whole += to - from;
                solid += lengthWithin(stretches[line], from, to);
            }
        }
        return solid / whole;
    }

    /**
     * Uses the winding number where a line's crossings balance. On a line through a leak or a flipped triangle, it uses
     * the voxels.
     */
    private double[] solidStretches(int line, List<Crossing> crossings, Voxels voxels) {
        crossings.sort(Comparator.comparingDouble(Crossing::at));
        boolean balanced = crossings.stream().mapToInt(Crossing::winding).sum() == 0;
        double[] ends = new double[2 * crossings.size()];
        int winding = 0;
        for (int i = 0; i + 1 < crossings.size(); i++) {
            winding += crossings.get(i).winding();
            double from = crossings.get(i).at();
            double to = crossings.get(i + 1).at();
            Voxels.VoxelState place = voxels.placeOf(pointOn(line, (from + to) / 2, new Vec3()));
            boolean solid = balanced ? winding != 0 : place == Voxels.VoxelState.INSIDE || i % 2 == 0;
            if (solid && place != Voxels.VoxelState.OUTSIDE) {
                ends[2 * i] = from;
                ends[2 * i + 1] = to;
            }
        }
        return ends;
    }

    private static double lengthWithin(double[] ends, double from, double to) {
        double length = 0;
        for (int i = 0; i < ends.length; i += 2) {
            length += Math.max(0, Math.min(to, ends[i + 1]) - Math.max(from, ends[i]));
        }
        return length;
    }

    private int[] linesThrough(Aabb box) {
        int left = cell(box.min, across);
        int width = cell(box.max, across) - left + 1;
        int bottom = cell(box.min, up);
        int[] lines = new int[width * (cell(box.max, up) - bottom + 1)];
        for (int i = 0; i < lines.length; i++) {
            lines[i] = left + i % width + LINES * (bottom + i / width);
        }
        return lines;
    }

    private int cell(Vec3 point, int side) {
        return Math.max(0, Math.min(LINES - 1, (int) ((point.get(side) - bounds.min.get(side)) / spacing(side))));
    }

    private double spacing(int side) {
        return (bounds.max.get(side) - bounds.min.get(side)) / LINES;
    }

    private Vec3 pointOn(int line, double along, Vec3 out) {
        int row = line / LINES;
        double u = bounds.min.get(across) + (line % LINES + ACROSS) * spacing(across);
        double v = bounds.min.get(up) + (row + UP) * spacing(up);
        return axis == 0 ? out.set(along, u, v) : axis == 1 ? out.set(v, along, u) : out.set(u, v, along);
    }

    /** Twice the signed area of a triangle, seen along the lines. */
    private double turn(Vec3 point, Vec3 a, Vec3 b) {
        return (a.get(across) - point.get(across)) * (b.get(up) - point.get(up))
                - (a.get(up) - point.get(up)) * (b.get(across) - point.get(across));
    }
}
