package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * A piece's points and edges, on which cuts are tried. Points that share a cell of a grid become the outermost of them
 * (Rossignac and Borrel's clustering), so a trial costs the same however fine the mesh is.
 */
final class PieceEdges {
    /** A piece with no more facets than this is only welded. */
    private static final int FEW_FACETS = 400;

    private static final int COARSE_CELLS = 10;
    private static final int FINE_CELLS = 1 << 16;

    final ClippedSolid piece;
    final List<Vec3> points = new ArrayList<>();

    /** Two indices of points in each. */
    private final long[] edges;

    PieceEdges(ClippedSolid piece) {
        this.piece = piece;
        List<Vec3> all = piece.points();
        Aabb bounds = BudgetHull.boundsOf(all);
        Vec3 center = new Vec3().setLerp(bounds.min, bounds.max, 0.5);
        int cells = piece.facets().size() > FEW_FACETS ? COARSE_CELLS : FINE_CELLS;
        long[] keys = new long[all.size()];
        Arrays.setAll(keys, i -> cellOf(all.get(i), bounds, cells));
        long[] used = distinct(keys.clone(), keys.length);
        Vec3[] chosen = new Vec3[used.length];
        int[] welded = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            int index = Arrays.binarySearch(used, keys[i]);
            welded[i] = index;
            if (chosen[index] == null || all.get(i).distanceSquared(center) > chosen[index].distanceSquared(center)) {
                chosen[index] = all.get(i);
            }
        }
        points.addAll(Arrays.asList(chosen));
        int count = 0;
        int first = piece.innerCorners().size();
        for (Facet facet : piece.facets()) {
            int sides = facet.corners().size();
            for (int side = 0; side < sides; side++) {
                int a = welded[first + side];
                int b = welded[first + (side + 1) % sides];
                if (a != b || (side == 0 && a == welded[first + 2])) {
                    keys[count++] = ((long) Math.min(a, b) << 32) | Math.max(a, b);
                }
            }
            first += sides;
        }
        edges = distinct(keys, count);
    }

    /** The points whose hull is that of what lies below a plane; none if nothing does. */
    List<Vec3> below(Plane plane, Predicate<Vec3> solid) {
        double[] heights = new double[points.size()];
        Arrays.setAll(heights, i -> plane.height(points.get(i)));
        List<Vec3> kept = new ArrayList<>();
        for (int i = 0; i < heights.length; i++) {
            if (heights[i] < 0) {
                kept.add(points.get(i));
            }
        }
        if (kept.isEmpty()) {
            return kept;
        }
        for (long edge : edges) {
            int a = (int) (edge >> 32);
            int b = (int) edge;
            if ((heights[a] < 0) != (heights[b] < 0)) {
                kept.add(new Vec3().setLerp(points.get(a), points.get(b), heights[a] / (heights[a] - heights[b])));
            }
        }
        kept.addAll(piece.cornersOn(plane, solid));
        return kept;
    }

    /** The least and greatest dot product of a point with a direction. */
    double[] span(Vec3 direction) {
        double[] span = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (Vec3 point : points) {
            span[0] = Math.min(span[0], point.dot(direction));
            span[1] = Math.max(span[1], point.dot(direction));
        }
        return span;
    }

    private static long cellOf(Vec3 point, Aabb bounds, int cells) {
        long key = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = bounds.min.get(axis);
            key = key * cells
                    + (int) (cells
                            * (point.get(axis) - low)
                            / (bounds.max.get(axis) - low + Tolerances.DECOMPOSE_CELL_PADDING));
        }
        return key;
    }

    private static long[] distinct(long[] values, int count) {
        Arrays.sort(values, 0, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (kept == 0 || values[i] != values[kept - 1]) {
                values[kept++] = values[i];
            }
        }
        return Arrays.copyOf(values, kept);
    }
}
