package dev.firn.formats.file;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Triangulates a polygon, convex or not, by ear clipping (Meisters, 1975). The triangles keep its winding. */
final class EarClipper {
    private final int[] corners;
    private final double[] u;
    private final double[] v;
    private final int[] before;
    private final int[] after;

    private EarClipper(double[] xyz, int[] corners) {
        this.corners = corners;
        int count = corners.length;
        u = new double[count];
        v = new double[count];
        before = IntStream.range(0, count).map(i -> (i + count - 1) % count).toArray();
        after = IntStream.range(0, count).map(i -> (i + 1) % count).toArray();
        // Project along the dominant axis of the normal, so that the outline is counter-clockwise.
        int widest = 0;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            project(xyz, axis, 1);
            double shadow = sumOverFan(Math::abs);
            if (shadow > largest) {
                widest = axis;
                largest = shadow;
            }
        }
        project(xyz, widest, 1);
        project(xyz, widest, sumOverFan(area -> area) < 0 ? -1 : 1);
    }

    /**
     * Adds the triangles, always two fewer than the corners.
     *
     * @return false if the outline crosses itself, so that some of them are a guess
     */
    static boolean cut(double[] xyz, int[] corners, IntStream.Builder triangles) {
        if (corners.length == 3) {
            triangles.add(corners[0]).add(corners[1]).add(corners[2]);
            return true;
        }
        return new EarClipper(xyz, corners).clipAll(triangles);
    }

    private void project(double[] xyz, int axis, int flip) {
        int across = (axis + 1) % 3;
        int up = (axis + 2) % 3;
        for (int i = 0; i < corners.length; i++) {
            u[i] = xyz[3 * corners[i] + across] - xyz[3 * corners[0] + across];
            v[i] = flip * (xyz[3 * corners[i] + up] - xyz[3 * corners[0] + up]);
        }
    }

    private double sumOverFan(DoubleUnaryOperator ofSignedArea) {
        double sum = 0;
        for (int i = 2; i < corners.length; i++) {
            sum += ofSignedArea.applyAsDouble(turn(0, i - 1, i));
        }
        return sum;
    }

    private boolean clipAll(IntStream.Builder triangles) {
        boolean simple = true;
        int tip = 1;
        int misses = 0;
        for (int left = corners.length; left > 2; ) {
            // If a whole pass finds no ear, the rest is degenerate or self-intersecting, and is clipped in order.
            if (left == 3 || misses >= left || isEar(tip)) {
                simple &= !isBackward(tip);
                triangles.add(corners[before[tip]]).add(corners[tip]).add(corners[after[tip]]);
                after[before[tip]] = after[tip];
                before[after[tip]] = before[tip];
                misses = misses >= left ? misses : 0;
                left--;
            } else {
                misses++;
            }
            tip = after[tip];
        }
        return simple;
    }

    private boolean isEar(int tip) {
        int a = before[tip];
        int c = after[tip];
        // A repeated corner has no area. Clip it first, or it would block its duplicate's ear.
        if (coincide(a, tip) || coincide(tip, c)) {
            return true;
        }
        if (turn(a, tip, c) <= 0) {
            return false;
        }
        for (int p = after[c]; p != a; p = after[p]) {
            // A bridge to a hole visits each of its two ends twice.
            boolean shared = coincide(p, a) || coincide(p, tip) || coincide(p, c);
            if (!shared && turn(a, tip, p) >= 0 && turn(tip, c, p) >= 0 && turn(c, a, p) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the triangle at a corner faces the wrong way by more than a file's rounding explains. */
    private boolean isBackward(int tip) {
        int a = before[tip];
        int c = after[tip];
        double span = Math.abs(u[c] - u[a]) + Math.abs(v[c] - v[a]);
        return turn(a, tip, c) < -1e-4 * span * span;
    }

    private boolean coincide(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    private double turn(int a, int b, int c) {
        return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
    }
}
