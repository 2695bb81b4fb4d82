package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/** What kind each edge of a surface is. Only convex and open ones can be struck. Immutable. */
public final class Edges {
    public static final int FLAT = 0;
    public static final int CONCAVE = 1;
    public static final int CONVEX = 2;
    /** No triangle lies beyond it. */
    public static final int OPEN = 3;




    private static final int FIRST_SHARP_BIT = 6;

    private final Triangles triangles;
    /** Two bits an edge, then one for whether any corner is sharp. */
    private final byte[] kinds;

    Edges(Triangles triangles) {
        this.triangles = triangles;
        kinds = new byte[triangles.count()];
        Triangle loaded = new Triangle();
        Vec3 first = new Vec3();
        Vec3 second = new Vec3();
        Vec3 third = new Vec3();
        for (int triangle = 0; triangle < kinds.length; triangle++) {
            if (triangles.has(triangle)) {
                loaded.set(
                        triangles.corner(triangle, 0, first),
                        triangles.corner(triangle, 1, second),
                        triangles.corner(triangle, 2, third));
                int bits = 0;
                for (int k = 0; k < 3; k++) {
                    int far = triangles.across(triangle, k);
                    int kind = far == Triangles.NONE
                            ? OPEN
                            : kindOf(fold(loaded, k, triangles.vertex(far, first), second));
                    boolean sharp =
                            rises(triangles.vertexAt(triangle, k), loaded.normal(1, third), Tolerances.SHARP_VERTEX_SINE, first, second);
                    bits |= kind << (2 * k) | (sharp || kind == OPEN ? 1 << FIRST_SHARP_BIT : 0);
                }
                kinds[triangle] = (byte) bits;
            }
        }
    }

    /**
     * How far the surface turns up at an edge to reach a point beyond it. It is the angle's sine up to a right angle, and
     * goes on to ±2 at half a turn. A sheet that is folded right back counts as turning down.
     */
    static double fold(Triangle triangle, int edge, Vec3 far, Vec3 scratch) {
        double offset = triangle.wall(edge, scratch);
        double out = scratch.dot(far) - offset;
        double up = triangle.height(Triangle.FRONT, far);
        double sine = up / Math.sqrt(out * out + up * up);
        return out >= 0 ? sine : (sine > Tolerances.FLAT_EDGE_SINE ? 2 : -2) - sine;
    }

    private static int kindOf(double fold) {
        return fold > Tolerances.FLAT_EDGE_SINE ? CONCAVE : fold < -Tolerances.FLAT_EDGE_SINE ? CONVEX : FLAT;
    }

    public int kind(int triangle, int edge) {
        return kinds[triangle] >> (2 * edge) & 3;
    }

    public boolean canBeStruck(int triangle, int edge) {
        return kind(triangle, edge) >= CONVEX;
    }

    public boolean canAnyBeStruck(int triangle) {
        return canBeStruck(triangle, 0) || canBeStruck(triangle, 1) || canBeStruck(triangle, 2);
    }

    public boolean hasOpenEdge(int triangle) {
        return kind(triangle, 0) == OPEN || kind(triangle, 1) == OPEN || kind(triangle, 2) == OPEN;
    }

    /** Whether the surface ends, or falls steeply away, beside a triangle: then what is behind it may not be inside. */
    public boolean isSharp(int triangle) {
        return (kinds[triangle] >> FIRST_SHARP_BIT & 1) != 0;
    }

    /**
     * Whether a unit normal that a triangle has at an edge or a corner is one of the whole surface too. It is not if the
     * surface goes on rising along it: that is what makes a ghost collision.
     *
     * @param loaded the triangle
     */
    public boolean isExposed(int triangle, Triangle loaded, Vec3 normal, Vec3 scratch, Vec3 scratchToo) {
        if (normal.dot(loaded.planes, 0) < -Tolerances.CCD_EXPOSED_SINE) {
            return false;
        }
        int top = loaded.furthestVertex(normal, 0);
        int edge = loaded.flattestEdge(normal, top);
        double length = loaded.edge(edge, scratch).length();
        if (Math.abs(scratch.dot(normal)) > Tolerances.CCD_EXPOSED_SINE * length) {
            return !rises(triangles.vertexAt(triangle, top), normal, Tolerances.CCD_EXPOSED_SINE, scratch, scratchToo);
        }
        int far = triangles.across(triangle, edge);
        if (far == Triangles.NONE) {
            return true;
        }
        triangles.vertex(far, scratchToo).sub(loaded.vertex(edge, scratch));
        loaded.edge(edge, scratch);
        scratchToo.addScaled(scratch, -scratchToo.dot(scratch) / (length * length));
        return canBeStruck(triangle, edge) && scratchToo.dot(normal) <= Tolerances.CCD_EXPOSED_SINE * scratchToo.length();
    }

    /** Whether any edge leaves a vertex uphill along a unit direction, with more than this sine. The last two are scratch. */
    public boolean rises(int vertex, Vec3 direction, double sine, Vec3 from, Vec3 run) {
        triangles.vertex(vertex, from);
        for (int index = triangles.spokeCount(vertex) - 1; index >= 0; index--) {
            int end = triangles.spoke(vertex, index);
            if (end != Triangles.NONE) {
                double rise = triangles.vertex(end, run).sub(from).dot(direction);
                if (rise > 0 && rise * rise > sine * sine * run.lengthSquared()) {
                    return true;
                }
            }
        }
        return false;
    }
}
