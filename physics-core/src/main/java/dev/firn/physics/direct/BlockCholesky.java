package dev.firn.physics.direct;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * A sparse symmetric matrix of 6 × 6 blocks, and beside it its factors L D Lᵀ. Blocks are stored row by row: first those of the diagonal, of
 * which only the lower triangles count, and then those below it. The kernels are written out, since HotSpot does not unroll nested loops of six.
 */
final class BlockCholesky {
    private static final int BLOCK = 36;

    final FillPattern pattern = new FillPattern();

    /** Factoring leaves it as it is. */
    double[] entries = {};

    /** A diagonal block holds L, with 1 / D in place of its ones. The others hold L D. */
    private double[] factors = {};

    private int length;

    /** The pattern must be analysed. */
    void clear() {
        length = below(pattern.starts[pattern.size]);
        if (entries.length < length) {
            entries = new double[2 * length];
            factors = new double[2 * length];
        }
        Arrays.fill(entries, 0, length, 0);
    }

    /** Where a body's own block begins. */
    static int diagonal(int body) {
        return BLOCK * body;
    }

    /** Where the block of two connected bodies begins. Its rows are those of the later one. */
    int between(int first, int second) {
        return below(pattern.blockOf(first, second));
    }

    void factor() {
        int[] starts = pattern.starts;
        int[] rows = pattern.rows;
        double[] f = factors;
        System.arraycopy(entries, 0, f, 0, length);
        for (int column = 0; column < pattern.size; column++) {
            int pivots = diagonal(column);
            factorDiagonal(f, entries, pivots);
            int end = starts[column + 1];
            for (int at = below(starts[column]); at < below(end); at += 6) {
                substituteForward(f, pivots, f, at);
            }
            for (int right = starts[column]; right < end; right++) {
                subtractProduct(f, diagonal(rows[right]), below(right), pivots, below(right));
                for (int left = right + 1, target = starts[rows[right]]; left < end; left++) {
                    while (rows[target] != rows[left]) {
                        target++;
                    }
                    subtractProduct(f, below(target), below(left), pivots, below(right));
                }
            }
        }
    }

    /** Replaces b by the x of L D Lᵀ x = b. */
    void solve(double[] x) {
        for (int column = 0; column < pattern.size; column++) {
            eliminate(column, x);
        }
        for (int column = pattern.size - 1; column >= 0; column--) {
            substituteBack(column, x);
        }
    }

    private int below(int block) {
        return BLOCK * (pattern.size + block);
    }

    private void eliminate(int column, double[] x) {
        double[] f = factors;
        int d = diagonal(column);
        int own = 6 * column;
        substituteForward(f, d, x, own);
        double x0 = x[own] * f[d];
        double x1 = x[own + 1] * f[d + 7];
        double x2 = x[own + 2] * f[d + 14];
        double x3 = x[own + 3] * f[d + 21];
        double x4 = x[own + 4] * f[d + 28];
        double x5 = x[own + 5] * f[d + 35];
        for (int block = pattern.starts[column]; block < pattern.starts[column + 1]; block++) {
            int at = below(block);
            int to = 6 * pattern.rows[block];
            x[to] -= dot(f, at, x0, x1, x2, x3, x4, x5);
            x[to + 1] -= dot(f, at + 6, x0, x1, x2, x3, x4, x5);
            x[to + 2] -= dot(f, at + 12, x0, x1, x2, x3, x4, x5);
            x[to + 3] -= dot(f, at + 18, x0, x1, x2, x3, x4, x5);
            x[to + 4] -= dot(f, at + 24, x0, x1, x2, x3, x4, x5);
            x[to + 5] -= dot(f, at + 30, x0, x1, x2, x3, x4, x5);
        }
    }

    private void substituteBack(int column, double[] x) {
        double[] f = factors;
        int own = 6 * column;
        double x0 = x[own];
        double x1 = x[own + 1];
        double x2 = x[own + 2];
        double x3 = x[own + 3];
        double x4 = x[own + 4];
        double x5 = x[own + 5];
        for (int block = pattern.starts[column]; block < pattern.starts[column + 1]; block++) {
            for (int i = 5, at = below(block) + 30, from = 6 * pattern.rows[block]; i >= 0; i--, at -= 6) {
                double known = x[from + i];
                x0 -= f[at] * known;
                x1 -= f[at + 1] * known;
                x2 -= f[at + 2] * known;
                x3 -= f[at + 3] * known;
                x4 -= f[at + 4] * known;
                x5 -= f[at + 5] * known;
            }
        }
        int d = diagonal(column);
        x5 *= f[d + 35];
        x4 = x4 * f[d + 28] - f[d + 34] * x5;
        x3 = x3 * f[d + 21] - f[d + 33] * x5 - f[d + 27] * x4;
        x2 = x2 * f[d + 14] - f[d + 32] * x5 - f[d + 26] * x4 - f[d + 20] * x3;
        x1 = x1 * f[d + 7] - f[d + 31] * x5 - f[d + 25] * x4 - f[d + 19] * x3 - f[d + 13] * x2;
        x[own] = x0 * f[d] - f[d + 30] * x5 - f[d + 24] * x4 - f[d + 18] * x3 - f[d + 12] * x2 - f[d + 6] * x1;
        x[own + 1] = x1;
        x[own + 2] = x2;
        x[own + 3] = x3;
        x[own + 4] = x4;
        x[own + 5] = x5;
    }

    /** Row by row. The y are a row of L D. */
    private static void factorDiagonal(double[] f, double[] entries, int d) {
        f[d] = inverseOf(f[d], entries[d]);

        double y0 = f[d + 6];
        f[d + 6] = y0 * f[d];
        f[d + 7] = inverseOf(f[d + 7] - y0 * f[d + 6], entries[d + 7]);

        y0 = f[d + 12];
        double y1 = f[d + 13] - y0 * f[d + 6];
        f[d + 12] = y0 * f[d];
        f[d + 13] = y1 * f[d + 7];
        f[d + 14] = inverseOf(f[d + 14] - y0 * f[d + 12] - y1 * f[d + 13], entries[d + 14]);

        y0 = f[d + 18];
        y1 = f[d + 19] - y0 * f[d + 6];
        double y2 = f[d + 20] - y0 * f[d + 12] - y1 * f[d + 13];
        f[d + 18] = y0 * f[d];
        f[d + 19] = y1 * f[d + 7];
        f[d + 20] = y2 * f[d + 14];
        f[d + 21] = inverseOf(f[d + 21] - y0 * f[d + 18] - y1 * f[d + 19] - y2 * f[d + 20], entries[d + 21]);

        y0 = f[d + 24];
        y1 = f[d + 25] - y0 * f[d + 6];
        y2 = f[d + 26] - y0 * f[d + 12] - y1 * f[d + 13];
        double y3 = f[d + 27] - y0 * f[d + 18] - y1 * f[d + 19] - y2 * f[d + 20];
        f[d + 24] = y0 * f[d];
        f[d + 25] = y1 * f[d + 7];
        f[d + 26] = y2 * f[d + 14];
        f[d + 27] = y3 * f[d + 21];
        f[d + 28] = inverseOf(
                f[d + 28] - y0 * f[d + 24] - y1 * f[d + 25] - y2 * f[d + 26] - y3 * f[d + 27], entries[d + 28]);

        y0 = f[d + 30];
        y1 = f[d + 31] - y0 * f[d + 6];
        y2 = f[d + 32] - y0 * f[d + 12] - y1 * f[d + 13];
        y3 = f[d + 33] - y0 * f[d + 18] - y1 * f[d + 19] - y2 * f[d + 20];
        double y4 = f[d + 34] - y0 * f[d + 24] - y1 * f[d + 25] - y2 * f[d + 26] - y3 * f[d + 27];
        f[d + 30] = y0 * f[d];
        f[d + 31] = y1 * f[d + 7];
        f[d + 32] = y2 * f[d + 14];
        f[d + 33] = y3 * f[d + 21];
        f[d + 34] = y4 * f[d + 28];
        f[d + 35] = inverseOf(
                f[d + 35] - y0 * f[d + 30] - y1 * f[d + 31] - y2 * f[d + 32] - y3 * f[d + 33] - y4 * f[d + 34],
                entries[d + 35]);
    }

    /** Rounding can leave a pivot at or under zero. */
    private static double inverseOf(double pivot, double beforeElimination) {
        return 1 / Scalars.max(pivot, Tolerances.MIN_PIVOT_SHARE * beforeElimination);
    }

    /** Replaces six numbers by L⁻¹ times them. */
    private static void substituteForward(double[] f, int d, double[] x, int from) {
        double x0 = x[from];
        double x1 = x[from + 1] - f[d + 6] * x0;
        double x2 = x[from + 2] - f[d + 12] * x0 - f[d + 13] * x1;
        double x3 = x[from + 3] - f[d + 18] * x0 - f[d + 19] * x1 - f[d + 20] * x2;
        double x4 = x[from + 4] - f[d + 24] * x0 - f[d + 25] * x1 - f[d + 26] * x2 - f[d + 27] * x3;
        x[from + 5] = x[from + 5] - f[d + 30] * x0 - f[d + 31] * x1 - f[d + 32] * x2 - f[d + 33] * x3 - f[d + 34] * x4;
        x[from + 1] = x1;
        x[from + 2] = x2;
        x[from + 3] = x3;
        x[from + 4] = x4;
    }

    /** out −= left D⁻¹ rightᵀ */
    private static void subtractProduct(double[] f, int out, int left, int d, int right) {
        for (int i = 0; i < BLOCK; i += 6) {
            int row = left + i;
            double l0 = f[row] * f[d];
            double l1 = f[row + 1] * f[d + 7];
            double l2 = f[row + 2] * f[d + 14];
            double l3 = f[row + 3] * f[d + 21];
            double l4 = f[row + 4] * f[d + 28];
            double l5 = f[row + 5] * f[d + 35];
            int to = out + i;
            f[to] -= dot(f, right, l0, l1, l2, l3, l4, l5);
            f[to + 1] -= dot(f, right + 6, l0, l1, l2, l3, l4, l5);
            f[to + 2] -= dot(f, right + 12, l0, l1, l2, l3, l4, l5);
            if (left != right || i >= BLOCK / 2) {
                f[to + 3] -= dot(f, right + 18, l0, l1, l2, l3, l4, l5);
                f[to + 4] -= dot(f, right + 24, l0, l1, l2, l3, l4, l5);
                f[to + 5] -= dot(f, right + 30, l0, l1, l2, l3, l4, l5);
            }
        }
    }

    private static double dot(double[] f, int at, double x0, double x1, double x2, double x3, double x4, double x5) {
        return (f[at] * x0 + f[at + 1] * x1 + f[at + 2] * x2) + (f[at + 3] * x3 + f[at + 4] * x4 + f[at + 5] * x5);
    }
}
