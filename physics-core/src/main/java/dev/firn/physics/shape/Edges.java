package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/**
 * Classifies a surface's edges, for internal-edge removal. Only convex and open edges are active, which means that they
 * give contacts of their own. Immutable.
 */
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
                            triangles.spokeCount(triangles.vertexAt(triangle, k)) > Tolerances.MAX_SEARCHED_SPOKES
                                    || rises(
                                            triangles.vertexAt(triangle, k),
                                            loaded.normal(1, third),
                                            Tolerances.SHARP_VERTEX_SINE,
                                            first,
                                            second);
                    bits |= kind << (2 * k) | (sharp || kind == OPEN ? 1 << FIRST_SHARP_BIT : 0);
                }
                kinds[triangle] = (byte) bits;
            }
        }
    }

    /**
     * The dihedral fold at an edge, positive if concave. It is the angle's sine up to a right angle, and grows to ±2 at
     * half a turn. A sheet that is folded flat onto itself counts as convex.
     */
    static double fold(Triangle triangle, int edge, Vec3 far, Vec3 scratch) {
        double offset = triangle.sidePlane(edge, scratch);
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

    public boolean isActive(int triangle, int edge) {
        return kind(triangle, edge) >= CONVEX;
    }

    public boolean hasActiveEdge(int triangle) {
        return isActive(triangle, 0) || isActive(triangle, 1) || isActive(triangle, 2);
    }

    public boolean hasOpenEdge(int triangle) {
        return kind(triangle, 0) == OPEN || kind(triangle, 1) == OPEN || kind(triangle, 2) == OPEN;
    }

    /**
     * Whether the surface ends or falls steeply away beside a triangle. If so, a point behind the triangle may be
     * outside.
     */
    public boolean isSharp(int triangle) {
        return (kinds[triangle] >> FIRST_SHARP_BIT & 1) != 0;
    }

    /**
     * Whether a unit normal at a triangle's edge or corner is also a normal of the whole surface. If a neighbouring
     * triangle rises along it, it is not, and a contact with that normal is a ghost collision.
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
        return isActive(triangle, edge) && scratchToo.dot(normal) <= Tolerances.CCD_EXPOSED_SINE * scratchToo.length();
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
