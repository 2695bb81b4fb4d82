package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * A mesh's bounding volume hierarchy, split by the surface area heuristic over bins (Ingo Wald, 2007). A node is 32 bytes,
 * and is next to its sibling, so a level of a descent is one read of memory.
 */
final class TriangleTree {
    private static final int LEAF_SIZE = 4;
    private static final int BINS = 12;
    private static final int NOWHERE = -1;
    private static final int LINK = 6;
    private static final int SIZE = 7;
    private static final int NODE = 8;

    /** Below this depth a node is simply halved, which bounds the recursion whatever the mesh. */
    private static final int DEEPEST_CHOICE = 40;

    private final TriangleMesh mesh;
    /** The triangles, leaf by leaf. */
    private final int[] order;

    /**
     * A node is known by where it begins here. It has the bits of its box's six floats, and then two numbers: a leaf's first index in {@link #order} and its size,
     * or a branch's first child and 0.
     */
    private final int[] nodes;

    TriangleTree(TriangleMesh mesh, int[] triangles) {
        this.mesh = mesh;
        order = triangles;
        TreeBuilder builder = new TreeBuilder();
        builder.build(0, 0, order.length, 0);
        nodes = Arrays.copyOf(builder.built, builder.length);
    }

    void overlapping(Aabb bounds, IntList out) {
        if (meets(0, bounds)) {
            listUnder(0, bounds, out);
        }
    }

    private void listUnder(int top, Aabb bounds, IntList out) {
        int node = top;
        while (nodes[node + SIZE] == 0) {
            int link = nodes[node + LINK];
            boolean first = meets(link, bounds);
            if (meets(link + NODE, bounds)) {
                if (first) {
                    listUnder(link, bounds, out);
                }
                node = link + NODE;
            } else if (first) {
                node = link;
            } else {
                return;
            }
        }
        int count = out.size();
        int[] listed = out.room(count + LEAF_SIZE);
        for (int place = nodes[node + LINK], end = place + nodes[node + SIZE]; place < end; place++) {
            listed[count] = order[place];
            count += mesh.countOverlap(order[place], bounds);
        }
        out.resize(count);
    }

    /** By sign bits, since the branches of six comparisons cannot be foreseen. */
    private boolean meets(int node, Aabb bounds) {
        return (Double.doubleToRawLongBits(side(node, 3) - bounds.min.x)
                        | Double.doubleToRawLongBits(side(node, 4) - bounds.min.y)
                        | Double.doubleToRawLongBits(side(node, 5) - bounds.min.z)
                        | Double.doubleToRawLongBits(bounds.max.x - side(node, 0))
                        | Double.doubleToRawLongBits(bounds.max.y - side(node, 1))
                        | Double.doubleToRawLongBits(bounds.max.z - side(node, 2)))
                >= 0;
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
        int link = nodes[node + LINK];
        int size = nodes[node + SIZE];
        if (size > 0) {
            for (int place = link; place < link + size && limit >= 0; place++) {
                limit = visitor.visit(order[place], limit);
            }
            return limit;
        }
        double first = entry(link, origin, travel, half);
        double second = entry(link + NODE, origin, travel, half);
        if (Triangles.isReached(Math.min(first, second), limit)) {
            limit = cast(first <= second ? link : link + NODE, origin, travel, half, limit, visitor);
        }
        if (Triangles.isReached(Math.max(first, second), limit)) {
            limit = cast(first <= second ? link + NODE : link, origin, travel, half, limit, visitor);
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
        while (nodes[node + SIZE] == 0) {
            int link = nodes[node + LINK];
            boolean first = spans(link, 0, x, reachX) && spans(link, 2, z, reachZ) && spans(link, 1, y, reachY);
            boolean second = spans(link + NODE, 0, x, reachX)
                    && spans(link + NODE, 2, z, reachZ)
                    && spans(link + NODE, 1, y, reachY);
            if (first == second) {
                return first ? node : NOWHERE;
            }
            node = first ? link : link + NODE;
        }
        return node;
    }

    private boolean spans(int node, int axis, double middle, double reach) {
        return middle - reach <= side(node, 3 + axis) && middle + reach >= side(node, axis);
    }

    private double entry(int node, Vec3 origin, Vec3 travel, Vec3 half) {
        return Triangles.entry(
                origin,
                travel,
                half,
                side(node, 0),
                side(node, 1),
                side(node, 2),
                side(node, 3),
                side(node, 4),
                side(node, 5));
    }

    private float side(int node, int index) {
        return Float.intBitsToFloat(nodes[node + index]);
    }

    private final class TreeBuilder {
        private int[] built = new int[NODE];
        private int length = NODE;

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

        void build(int node, int from, int to, int depth) {
            all.clear();
            centers.clear();
            for (int place = from; place < to; place++) {
                all.include(boxAt(place));
                centers.include(point.setLerp(one.min, one.max, 0.5));
            }
            for (int axis = 0; axis < 3; axis++) {
                built[node + axis] = Float.floatToRawIntBits((float) all.min.get(axis));
                built[node + 3 + axis] = Float.floatToRawIntBits((float) all.max.get(axis));
            }
            if (to - from <= LEAF_SIZE) {
                built[node + LINK] = from;
                built[node + SIZE] = to - from;
                return;
            }
            int middle = depth < DEEPEST_CHOICE ? partition(from, to) : from;
            middle = middle == from || middle == to ? (from + to) >>> 1 : middle;
            int first = length;
            length += 2 * NODE;
            if (length > built.length) {
                built = Arrays.copyOf(built, length + length / 2);
            }
            built[node + LINK] = first;
            build(first, from, middle, depth + 1);
            build(first + NODE, middle, to, depth + 1);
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
