package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * A mesh's bounding volume hierarchy, split by the surface area heuristic over bins (Ingo Wald, 2007). A node is 32 bytes,
 * and its first child comes straight after it.
 */
final class TriangleTree {
    private static final int LEAF_SIZE = 4;
    private static final int BINS = 12;
    private static final int NOWHERE = -1;

    /** Below this depth a node is simply halved, which bounds the recursion whatever the mesh. */
    private static final int DEEPEST_CHOICE = 40;

    private final TriangleMesh mesh;
    /** The triangles, leaf by leaf. */
    private final int[] order;

    private final float[] boxes;
    /**
     * Two for each node. A leaf has its first index in {@link #order} and its size; a branch has its second child and
     * 0.
     */
    private final int[] links;

    TriangleTree(TriangleMesh mesh, int[] triangles) {
        this.mesh = mesh;
        order = triangles;
        TreeBuilder builder = new TreeBuilder();
        builder.build(0, order.length, 0);
        boxes = Arrays.copyOf(builder.nodeBoxes, 6 * builder.nodes);
        links = Arrays.copyOf(builder.nodeLinks, 2 * builder.nodes);
    }

    void overlapping(int node, Aabb bounds, IntList out) {
        int at = 6 * node;
        if (bounds.min.x > boxes[at + 3]
                || bounds.max.x < boxes[at]
                || bounds.min.z > boxes[at + 5]
                || bounds.max.z < boxes[at + 2]
                || bounds.min.y > boxes[at + 4]
                || bounds.max.y < boxes[at + 1]) {
            return;
        }
        int link = links[2 * node];
        int size = links[2 * node + 1];
        if (size == 0) {
            overlapping(node + 1, bounds, out);
            overlapping(link, bounds, out);
        }
        for (int place = link; place < link + size; place++) {
            if (mesh.overlaps(order[place], bounds)) {
                out.add(order[place]);
            }
        }
    }

    double cast(Vec3 origin, Vec3 travel, Vec3 half, double limit, Composite.PieceVisitor visitor) {
        return Triangles.isReached(entry(0, origin, travel, half), limit)
                ? cast(0, origin, travel, half, limit, visitor)
                : limit;
    }

    private double cast(
            int top, Vec3 origin, Vec3 travel, Vec3 half, double startLimit, Composite.PieceVisitor visitor) {
        double limit = startLimit;
        int node = forkUnder(top, origin, travel, half, Scalars.min(limit, Float.MAX_VALUE));
        if (node == NOWHERE) {
            return limit;
        }
        int link = links[2 * node];
        int size = links[2 * node + 1];
        if (size > 0) {
            for (int place = link; place < link + size && limit >= 0; place++) {
                limit = visitor.visit(order[place], limit);
            }
            return limit;
        }
        double first = entry(node + 1, origin, travel, half);
        double second = entry(link, origin, travel, half);
        if (Triangles.isReached(Math.min(first, second), limit)) {
            limit = cast(first <= second ? node + 1 : link, origin, travel, half, limit, visitor);
        }
        if (Triangles.isReached(Math.max(first, second), limit)) {
            limit = cast(first <= second ? link : node + 1, origin, travel, half, limit, visitor);
        }
        return limit;
    }

    /** Goes down for as long as the box round the whole cast meets one child only. That is most of the way for a short cast, and takes no division. */
    private int forkUnder(int top, Vec3 origin, Vec3 travel, Vec3 half, double limit) {
        double x = origin.x + 0.5 * limit * travel.x;
        double y = origin.y + 0.5 * limit * travel.y;
        double z = origin.z + 0.5 * limit * travel.z;
        double padding = 4 * Tolerances.MESH_AABB_PADDING * (1 + limit + Math.abs(x) + Math.abs(y) + Math.abs(z));
        double reachX = half.x + 0.5 * limit * Math.abs(travel.x) + padding;
        double reachY = half.y + 0.5 * limit * Math.abs(travel.y) + padding;
        double reachZ = half.z + 0.5 * limit * Math.abs(travel.z) + padding;
        int node = top;
        while (links[2 * node + 1] == 0) {
            int link = links[2 * node];
            boolean first =
                    spans(node + 1, 0, x, reachX) && spans(node + 1, 2, z, reachZ) && spans(node + 1, 1, y, reachY);
            boolean second = spans(link, 0, x, reachX) && spans(link, 2, z, reachZ) && spans(link, 1, y, reachY);
            if (first == second) {
                return first ? node : NOWHERE;
            }
            node = first ? node + 1 : link;
        }
        return node;
    }

    private boolean spans(int node, int axis, double middle, double reach) {
        return middle - reach <= boxes[6 * node + 3 + axis] && middle + reach >= boxes[6 * node + axis];
    }

    private double entry(int node, Vec3 origin, Vec3 travel, Vec3 half) {
        int at = 6 * node;
        return Triangles.entry(
                origin,
                travel,
                half,
                boxes[at],
                boxes[at + 1],
                boxes[at + 2],
                boxes[at + 3],
                boxes[at + 4],
                boxes[at + 5]);
    }

    private final class TreeBuilder {
        private float[] nodeBoxes = new float[6];
        private int[] nodeLinks = new int[2];
        private int nodes;

        private final float[] triangleBoxes = new float[6 * mesh.count()];
        private final Aabb[] bins = new Aabb[BINS];
        private final int[] binSizes = new int[BINS];
        private final double[] costAbove = new double[BINS];
        private final Aabb all = new Aabb();
        private final Aabb centers = new Aabb();
        private final Aabb one = new Aabb();
        private final Vec3 point = new Vec3();

        TreeBuilder() {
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

        int build(int from, int to, int depth) {
            int node = nodes++;
            if (2 * nodes > nodeLinks.length) {
                nodeBoxes = Arrays.copyOf(nodeBoxes, 2 * nodeBoxes.length);
                nodeLinks = Arrays.copyOf(nodeLinks, 2 * nodeLinks.length);
            }
            all.clear();
            centers.clear();
            for (int place = from; place < to; place++) {
                all.include(boxAt(place));
                centers.include(point.setLerp(one.min, one.max, 0.5));
            }
            all.min.store(nodeBoxes, 6 * node);
            all.max.store(nodeBoxes, 6 * node + 3);
            if (to - from <= LEAF_SIZE) {
                nodeLinks[2 * node] = from;
                nodeLinks[2 * node + 1] = to - from;
                return node;
            }
            int middle = depth < DEEPEST_CHOICE ? partition(from, to) : from;
            middle = middle == from || middle == to ? (from + to) >>> 1 : middle;
            build(from, middle, depth + 1);
            int second = build(middle, to, depth + 1);
            nodeLinks[2 * node] = second;
            return node;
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
}
