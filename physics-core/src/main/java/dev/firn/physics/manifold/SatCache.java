package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** Packs a separating axis into an int: a kind, and two numbers of 14 bits. */
final class SatCache {
    /** A face of A, and the vertex of B that is deepest under it. */
    static final int FACE_A = 1 << 28;

    /** A face of B, and the vertex of A that is deepest under it. */
    static final int FACE_B = 2 << 28;

    /** An edge of A and an edge of B. */
    static final int EDGES = 3 << 28;

    /** Any direction, in octahedral encoding. */
    static final int DIRECTION = 4 << 28;

    private static final int BITS = 14;
    private static final int MASK = (1 << BITS) - 1;
    private static final int MIDDLE = MASK / 2;

    private SatCache() {}

    static int of(int kind, int first, int second) {
        return kind | first << BITS | second;
    }

    static int faceKind(ShapePair.PairSide side) {
        return side.isA ? FACE_A : FACE_B;
    }

    static int kind(int cachedAxis) {
        return cachedAxis & (-1 << (2 * BITS));
    }

    static int first(int cachedAxis) {
        return cachedAxis >> BITS & MASK;
    }

    static int second(int cachedAxis) {
        return cachedAxis & MASK;
    }

    static int ofDirection(Vec3 unit) {
        double factor = 1 / (Math.abs(unit.x) + Math.abs(unit.y) + Math.abs(unit.z));
        double x = unit.x * factor;
        double z = unit.z * factor;
        return unit.y < 0 ? of(DIRECTION, step(fold(x, z)), step(fold(z, x))) : of(DIRECTION, step(x), step(z));
    }

    static Vec3 direction(int cachedAxis, Vec3 out) {
        double x = (first(cachedAxis) - MIDDLE) / (double) MIDDLE;
        double z = (second(cachedAxis) - MIDDLE) / (double) MIDDLE;
        double y = 1 - Math.abs(x) - Math.abs(z);
        out.set(y < 0 ? fold(x, z) : x, y, y < 0 ? fold(z, x) : z).normalize();
        return out;
    }

    private static double fold(double own, double other) {
        return own < 0 ? Math.abs(other) - 1 : 1 - Math.abs(other);
    }

    private static int step(double value) {
        return (int) (value * MIDDLE + (MIDDLE + 0.5));
    }
}
