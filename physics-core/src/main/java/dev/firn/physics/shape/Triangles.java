package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Where a surface's triangles are, and how they join. Immutable. Edge k leads from corner k to the next. */
public abstract sealed class Triangles permits TriangleMesh, Heightfield {
    public static final int NONE = -1;

    /** The most triangles, and the most vertices. */
    public static final int MAX_COUNT = 1 << 25;

    /** Coordinates are at most this many metres from the shape's origin. */
    static final double FURTHEST = 1e6;

    /** What {@link #entry} returns for a box that is missed. */
    static final double MISSED = Double.POSITIVE_INFINITY;

    /** The number of triangles, including those for which {@link #has} is false. */
    public abstract int count();

    /** False for a hole, and for a triangle that has no area or repeats an earlier one. */
    public abstract boolean has(int triangle);

    public abstract int vertexCount();

    public abstract Vec3 vertex(int vertex, Vec3 out);

    public abstract int vertexAt(int triangle, int corner);

    public final Vec3 corner(int triangle, int corner, Vec3 out) {
        return vertex(vertexAt(triangle, corner), out);
    }

    /** Writes nine numbers. */
    public final void storeCorners(int triangle, double[] to, int at) {
        for (int corner = 0; corner < 3; corner++) {
            storeVertex(vertexAt(triangle, corner), to, at + 3 * corner);
        }
    }

    /** The same triangles with every coordinate multiplied. A mirror image keeps its fronts outside. */
    public Triangles scaled(Vec3 factors) {
        double[] xyz = new double[3 * vertexCount()];
        Vec3 point = new Vec3();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            vertex(vertex, point).scale(factors).store(xyz, 3 * vertex);
        }
        boolean mirrored = factors.x * factors.y * factors.z < 0;
        int[] indices = new int[3 * count()];
        for (int at = 0; at < indices.length; at++) {
            int corner = mirrored ? (3 - at % 3) % 3 : at % 3;
            indices[at] = vertexAt(at / 3, has(at / 3) ? corner : 0);
        }
        return new TriangleMesh(xyz, indices);
    }

    @Override
    public abstract String toString();

    abstract GeometryType type();

    abstract void storeVertex(int vertex, double[] to, int at);

    /** The far corner of the triangle on the other side of an edge, or {@link #NONE}. */
    abstract int across(int triangle, int edge);

    abstract int spokeCount(int vertex);

    /** The vertex at the far end of one of a vertex's edges, or {@link #NONE}. */
    abstract int spoke(int vertex, int index);

    abstract void overlapping(Aabb bounds, IntList out);

    abstract double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, Composite.PieceVisitor visitor);

    /** The slab test: the time from 0 on at which a moving AABB first overlaps a still one, or {@link #MISSED}. */
    static double entry(
            Vec3 origin,
            Vec3 travel,
            Vec3 half,
            double lowX,
            double lowY,
            double lowZ,
            double highX,
            double highY,
            double highZ) {
        double enter = 0;
        double leave = Double.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            double from = origin.get(axis);
            double low = (axis == 0 ? lowX : axis == 1 ? lowY : lowZ) - from;
            double high = (axis == 0 ? highX : axis == 1 ? highY : highZ) - from;
            double padding = half.get(axis)
                    + Tolerances.MESH_AABB_PADDING * (1 + Math.abs(from) + Math.abs(low) + Math.abs(high));
            low -= padding;
            high += padding;
            double speed = travel.get(axis);
            if (speed != 0) {
                enter = Scalars.max(enter, (speed > 0 ? low : high) / speed);
                leave = Scalars.min(leave, (speed > 0 ? high : low) / speed);
            } else if (low > 0 || high < 0) {
                return MISSED;
            }
        }
        return enter <= leave ? enter : MISSED;
    }

    /** Writes the six numbers of the AABB of three corners. */
    static void bound(double[] corners, int from, double[] box, int at) {
        for (int axis = 0, i = from; axis < 3; axis++, i++) {
            box[at + axis] = Math.min(corners[i], Math.min(corners[i + 3], corners[i + 6]));
            box[at + 3 + axis] = Math.max(corners[i], Math.max(corners[i + 3], corners[i + 6]));
        }
    }

    static boolean isReached(double entry, double limit) {
        return entry <= limit && entry != MISSED;
    }

    static float roundDown(double value) {
        float rounded = (float) value;
        return rounded > value ? Math.nextDown(rounded) : rounded;
    }

    static float roundUp(double value) {
        return -roundDown(-value);
    }

    /** Whether the range of three numbers meets another range. */
    static boolean spans(double a, double b, double c, double low, double high) {
        return (a <= high || b <= high || c <= high) && (a >= low || b >= low || c >= low);
    }
}
