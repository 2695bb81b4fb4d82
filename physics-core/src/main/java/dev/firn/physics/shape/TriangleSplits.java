package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;

/** Sorts a mesh's triangles into nested runs, by the surface area heuristic over bins (Ingo Wald, 2007). It lasts only while a {@link TriangleTree} is built. */
final class TriangleSplits {
    /** A run this short is not worth sorting. */
    private static final int SHORT_RUN = 4;

    private static final int BINS = 12;

    /** Below this depth a run is simply halved, which bounds the recursion whatever the mesh. */
    private static final int DEEPEST_CHOICE = 40;

    /** Some places in the {@link #order}, and how many splits lie above them. */
    record Run(int from, int to, int depth) {
        int size() {
            return to - from;
        }
    }

    final int[] order;

    private final float[] triangleBoxes;
    private final Aabb[] bins = new Aabb[BINS];
    private final int[] binSizes = new int[BINS];
    private final double[] costAbove = new double[BINS];
    private final Aabb all = new Aabb();
    private final Aabb centers = new Aabb();
    private final Aabb one = new Aabb();
    private final Vec3 point = new Vec3();

    TriangleSplits(TriangleMesh mesh, int[] triangles) {
        order = triangles;
        triangleBoxes = new float[6 * mesh.count()];
        Arrays.setAll(bins, bin -> new Aabb());
        for (int triangle : order) {
            one.clear();
            for (int corner = 0; corner < 3; corner++) {
                one.include(mesh.corner(triangle, corner, point));
            }
            for (int axis = 0; axis < 3; axis++) {
                triangleBoxes[6 * triangle + axis] = Triangles.roundDown(one.min.get(axis));
                triangleBoxes[6 * triangle + 3 + axis] = Triangles.roundUp(one.max.get(axis));
            }
        }
    }

    /** Sorts a run into two parts, and returns where the second begins. */
    int split(Run run) {
        if (run.size() <= SHORT_RUN || run.depth >= DEEPEST_CHOICE) {
            return (run.from + run.to) >>> 1;
        }
        centers.clear();
        for (int place = run.from; place < run.to; place++) {
            centers.include(point.setLerp(boxAt(place).min, one.max, 0.5));
        }
        int middle = partition(run.from, run.to);
        return middle == run.from || middle == run.to ? (run.from + run.to) >>> 1 : middle;
    }

    /** Splits across the axis along which the centres spread most, and returns where the second part begins. */
    private int partition(int from, int to) {
        point.setDifference(centers.max, centers.min);
        int axis = point.x >= point.y && point.x >= point.z ? 0 : point.y >= point.z ? 1 : 2;
        if (point.get(axis) == 0) {
            return from;
        }
        double scale = BINS / point.get(axis);
        for (int bin = 0; bin < BINS; bin++) {
            bins[bin].clear();
            binSizes[bin] = 0;
        }
        for (int place = from; place < to; place++) {
            int bin = binOf(place, axis, scale);
            bins[bin].include(boxAt(place));
            binSizes[bin]++;
        }
        int lastBelow = cheapestSplit();
        int middle = from;
        for (int place = from; place < to; place++) {
            if (binOf(place, axis, scale) <= lastBelow) {
                int triangle = order[place];
                order[place] = order[middle];
                order[middle++] = triangle;
            }
        }
        return middle;
    }

    /** The first and the last bin are never empty. */
    private int cheapestSplit() {
        all.clear();
        for (int bin = BINS - 1, size = 0; bin > 0; bin--) {
            size += binSizes[bin];
            costAbove[bin] = size * area(all.include(bins[bin]));
        }
        all.clear();
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int bin = 0, size = 0; bin < BINS - 1; bin++) {
            size += binSizes[bin];
            double cost = size * area(all.include(bins[bin])) + costAbove[bin + 1];
            if (cost < least) {
                least = cost;
                best = bin;
            }
        }
        return best;
    }

    private int binOf(int place, int axis, double scale) {
        int at = 6 * order[place] + axis;
        double center = 0.5 * ((double) triangleBoxes[at] + triangleBoxes[at + 3]);
        return Math.min(BINS - 1, (int) ((center - centers.min.get(axis)) * scale));
    }

    private Aabb boxAt(int place) {
        one.min.load(triangleBoxes, 6 * order[place]);
        one.max.load(triangleBoxes, 6 * order[place] + 3);
        return one;
    }

    private double area(Aabb bounds) {
        point.setDifference(bounds.max, bounds.min);
        return point.x * point.y + point.y * point.z + point.z * point.x;
    }
}
