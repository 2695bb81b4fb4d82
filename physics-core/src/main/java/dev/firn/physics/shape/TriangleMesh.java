package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Any set of triangles. Vertices at the same place are welded, so that a mesh cut up for drawing still has no seams. */
public final class TriangleMesh extends Triangles {
    private final double[] vertices;
    /** Three vertex indices for each triangle. Of welded vertices, the first is used. */
    private final int[] corners;

    private final boolean[] kept;
    /** The corners at vertex v are those in {@link #fan} from {@code firstOfFan[v]} up to {@code firstOfFan[v + 1]}. */
    private final int[] firstOfFan;

    private final int[] fan;
    private final int[] across;
    private final TriangleTree tree;

    /** Keeps both arrays, and changes the second. */
    public TriangleMesh(double[] xyz, int[] indices) {
        vertices = xyz;
        corners = indices;
        check();
        weld();
        kept = new boolean[count()];
        dropUseless();
        int[] live = IntStream.range(0, count()).filter(this::has).toArray();
        if (live.length == 0) {
            throw Require.refusal("the number of triangles that have an area", "1 or more", "0 of " + count());
        }
        firstOfFan = new int[vertexCount() + 1];
        fan = new int[3 * live.length];
        gatherFans(live);
        across = new int[corners.length];
        joinEdges(live);
        tree = new TriangleTree(this, live);
    }

    /** Refuses a count of indices that no mesh can have. */
    public static int checkIndexCount(int count) {
        if (count % 3 != 0) {
            throw Require.refusal("the number of indices", "a multiple of 3", Integer.toString(count));
        }
        return 3 * Require.within("the number of triangles", count / 3, 1, MAX_COUNT);
    }

    private void check() {
        checkIndexCount(corners.length);
        for (int at = 0; at < vertices.length; at++) {
            if (!(Math.abs(vertices[at]) <= FURTHEST)) {
                Require.within("xyz".charAt(at % 3) + " of vertex " + at / 3, vertices[at], -FURTHEST, FURTHEST);
            }
        }
        for (int at = 0; at < corners.length; at++) {
            if (corners[at] < 0 || corners[at] >= vertexCount()) {
                Require.within("index " + at + " (of triangle " + at / 3 + ")", corners[at], 0, vertexCount() - 1);
            }
        }
    }

    private void weld() {
        long[] keys = new long[vertices.length];
        Arrays.setAll(keys, at -> Scalars.round(vertices[at] / Tolerances.WELD_GRID));
        int[] first = firstOfEqualTriples(keys);
        Arrays.setAll(corners, at -> first[corners[at]]);
    }

    private void dropUseless() {
        long[] keys = new long[corners.length];
        for (int at = 0; at < corners.length; at += 3) {
            int least = corners[at + 1] < corners[at] ? 1 : 0;
            least = corners[at + 2] < corners[at + least] ? 2 : least;
            for (int k = 0; k < 3; k++) {
                keys[at + k] = corners[at + (least + k) % 3];
            }
        }
        int[] first = firstOfEqualTriples(keys);
        Vec3 a = new Vec3();
        Vec3 b = new Vec3();
        Vec3 c = new Vec3();
        for (int triangle = 0; triangle < kept.length; triangle++) {
            corner(triangle, 0, a);
            corner(triangle, 1, b).sub(a);
            corner(triangle, 2, c).sub(a);
            double longest = Math.max(b.distanceSquared(c), Math.max(b.lengthSquared(), c.lengthSquared()));
            kept[triangle] = first[triangle] == triangle
                    && longest > Tolerances.TRIANGLE_MIN_LENGTH * Tolerances.TRIANGLE_MIN_LENGTH
                    && a.setCross(b, c).length() > Tolerances.TRIANGLE_MIN_ASPECT * longest;
        }
    }

    /** For each triple of keys, the index of the first equal triple, found by a hash table. */
    private static int[] firstOfEqualTriples(long[] keys) {
        int[] first = new int[keys.length / 3];
        int[] slots = new int[4 * Integer.highestOneBit(first.length)];
        Arrays.fill(slots, NONE);
        for (int i = 0; i < first.length; i++) {
            int at = 3 * i;
            int slot = (int) Hash.mix(Hash.mix(Hash.mix(0, keys[at]), keys[at + 1]), keys[at + 2]) & (slots.length - 1);
            while (slots[slot] != NONE
                    && (keys[at] != keys[3 * slots[slot]]
                            || keys[at + 1] != keys[3 * slots[slot] + 1]
                            || keys[at + 2] != keys[3 * slots[slot] + 2])) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] == NONE) {
                slots[slot] = i;
            }
            first[i] = slots[slot];
        }
        return first;
    }

    private void gatherFans(int[] live) {
        for (int i = 0; i < fan.length; i++) {
            firstOfFan[vertexAt(live[i / 3], i % 3) + 1]++;
        }
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            firstOfFan[vertex + 1] += firstOfFan[vertex];
        }
        int[] next = firstOfFan.clone();
        for (int i = 0; i < fan.length; i++) {
            int corner = 3 * live[i / 3] + i % 3;
            fan[next[corners[corner]]++] = corner;
        }
    }

    /** Where more than two triangles share an edge, the neighbour is the one that makes the most concave fold. */
    private void joinEdges(int[] live) {
        Arrays.fill(across, NONE);
        Triangle loaded = new Triangle();
        Vec3 a = new Vec3();
        Vec3 b = new Vec3();
        Vec3 c = new Vec3();
        for (int triangle : live) {
            loaded.set(corner(triangle, 0, a), corner(triangle, 1, b), corner(triangle, 2, c));
            for (int edge = 0; edge < 3; edge++) {
                int tail = vertexAt(triangle, edge);
                int head = vertexAt(triangle, (edge + 1) % 3);
                // Search from the end with fewer triangles, or a large fan would take quadratic time.
                boolean fromHead = spokeCount(head) <= spokeCount(tail);
                int hub = fromHead ? head : tail;
                double highest = Double.NEGATIVE_INFINITY;
                for (int i = firstOfFan[hub]; i < firstOfFan[hub + 1]; i++) {
                    if (after(fan[i], fromHead ? 1 : 2) == (fromHead ? tail : head)) {
                        int far = after(fan[i], fromHead ? 2 : 1);
                        double fold = Edges.fold(loaded, edge, vertex(far, a), b);
                        if (fold > highest) {
                            highest = fold;
                            across[3 * triangle + edge] = far;
                        }
                    }
                }
            }
        }
    }

    /** The vertex that is some steps on from a corner, round its triangle. */
    private int after(int corner, int steps) {
        return vertexAt(corner / 3, (corner + steps) % 3);
    }

    @Override
    public int count() {
        return corners.length / 3;
    }

    @Override
    public boolean has(int triangle) {
        return kept[triangle];
    }

    @Override
    public int vertexCount() {
        return vertices.length / 3;
    }

    @Override
    public Vec3 vertex(int vertex, Vec3 out) {
        return out.load(vertices, 3 * vertex);
    }

    @Override
    public int vertexAt(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    @Override
    void storeVertex(int vertex, double[] to, int at) {
        to[at] = vertices[3 * vertex];
        to[at + 1] = vertices[3 * vertex + 1];
        to[at + 2] = vertices[3 * vertex + 2];
    }

    @Override
    int across(int triangle, int edge) {
        return across[3 * triangle + edge];
    }

    @Override
    int spokeCount(int vertex) {
        return 2 * (firstOfFan[vertex + 1] - firstOfFan[vertex]);
    }

    @Override
    int spoke(int vertex, int index) {
        return after(fan[firstOfFan[vertex] + index / 2], 1 + index % 2);
    }

    @Override
    void overlapping(Aabb bounds, IntList out) {
        tree.overlapping(bounds, out);
    }

    @Override
    double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, Composite.PieceVisitor visitor) {
        return tree.cast(origin, travel, halfSize, limit, visitor);
    }

    /** Whether the triangle's AABB meets the box. */
    boolean meets(int triangle, Aabb bounds) {
        int a = 3 * corners[3 * triangle];
        int b = 3 * corners[3 * triangle + 1];
        int c = 3 * corners[3 * triangle + 2];
        return spans(vertices[a], vertices[b], vertices[c], bounds.min.x, bounds.max.x)
                && spans(vertices[a + 1], vertices[b + 1], vertices[c + 1], bounds.min.y, bounds.max.y)
                && spans(vertices[a + 2], vertices[b + 2], vertices[c + 2], bounds.min.z, bounds.max.z);
    }

    @Override
    GeometryType type() {
        return GeometryType.MESH;
    }

    @Override
    public String toString() {
        return "mesh(" + count() + " triangles)";
    }
}
