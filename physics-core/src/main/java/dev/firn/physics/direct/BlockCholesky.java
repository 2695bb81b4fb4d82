package dev.firn.physics.direct;

import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** A sparse symmetric matrix of 6 × 6 blocks, which is replaced by its Cholesky factor L. Blocks are stored row by row. */
final class BlockCholesky {
    static final int BLOCK = 36;

    final FillPattern pattern = new FillPattern();

    /** Only their lower triangles count. Once factored, their diagonals hold the reciprocals. */
    double[] diagonal = {};

    double[] below = {};

    /** The diagonal entries as they were before elimination. */
    private double[] scales = {};

    /** The pattern must be analysed. */
    void clear() {
        int length = BLOCK * pattern.starts[pattern.size];
        if (diagonal.length < BLOCK * pattern.size) {
            diagonal = new double[2 * BLOCK * pattern.size];
            scales = new double[diagonal.length / 6];
        }
        if (below.length < length) {
            below = new double[2 * length];
        }
        Arrays.fill(diagonal, 0, BLOCK * pattern.size, 0);
        Arrays.fill(below, 0, length, 0);
    }

    /** block += left rightᵀ */
    static void addOuter(double[] block, int at, double[] left, int l, double[] right, int r) {
        double r0 = right[r];
        double r1 = right[r + 1];
        double r2 = right[r + 2];
        double r3 = right[r + 3];
        double r4 = right[r + 4];
        double r5 = right[r + 5];
        for (int i = 0, to = at; i < 6; i++, to += 6) {
            double factor = left[l + i];
            if (factor == 0) {
                continue;
            }
            block[to] += factor * r0;
            block[to + 1] += factor * r1;
            block[to + 2] += factor * r2;
            block[to + 3] += factor * r3;
            block[to + 4] += factor * r4;
            block[to + 5] += factor * r5;
        }
    }

    static double dot(double[] left, int l, double[] right, int r) {
        return (left[l] * right[r] + left[l + 1] * right[r + 1] + left[l + 2] * right[r + 2])
                + (left[l + 3] * right[r + 3] + left[l + 4] * right[r + 4] + left[l + 5] * right[r + 5]);
    }

    /** out += factor × vector */
    static void addScaled(double[] out, int at, double[] vector, int from, double factor) {
        out[at] += factor * vector[from];
        out[at + 1] += factor * vector[from + 1];
        out[at + 2] += factor * vector[from + 2];
        out[at + 3] += factor * vector[from + 3];
        out[at + 4] += factor * vector[from + 4];
        out[at + 5] += factor * vector[from + 5];
    }

    void factor() {
        int[] starts = pattern.starts;
        int[] rows = pattern.rows;
        for (int i = 0; i < 6 * pattern.size; i++) {
            scales[i] = diagonal[6 * i + i % 6];
        }
        for (int column = 0; column < pattern.size; column++) {
            factorDiagonal(column);
            int end = starts[column + 1];
            for (int at = BLOCK * starts[column]; at < BLOCK * end; at += 6) {
                substituteForward(BLOCK * column, below, at);
            }
            for (int right = starts[column]; right < end; right++) {
                subtractProduct(diagonal, BLOCK * rows[right], BLOCK * right, BLOCK * right);
                for (int left = right + 1, target = starts[rows[right]]; left < end; left++) {
                    while (rows[target] != rows[left]) {
                        target++;
                    }
                    subtractProduct(below, BLOCK * target, BLOCK * left, BLOCK * right);
                }
            }
        }
    }

    /** Replaces b by the x of L Lᵀ x = b. */
    void solve(double[] x) {
        int[] starts = pattern.starts;
        int[] rows = pattern.rows;
        for (int column = 0; column < pattern.size; column++) {
            substituteForward(BLOCK * column, x, 6 * column);
            for (int block = starts[column]; block < starts[column + 1]; block++) {
                for (int i = 0; i < 6; i++) {
                    x[6 * rows[block] + i] -= dot(below, BLOCK * block + 6 * i, x, 6 * column);
                }
            }
        }
        for (int column = pattern.size - 1; column >= 0; column--) {
            for (int block = starts[column]; block < starts[column + 1]; block++) {
                for (int i = 0; i < 6; i++) {
                    addScaled(x, 6 * column, below, BLOCK * block + 6 * i, -x[6 * rows[block] + i]);
                }
            }
            substituteBack(BLOCK * column, x, 6 * column);
        }
    }

    private void factorDiagonal(int column) {
        double[] d = diagonal;
        int at = BLOCK * column;
        for (int j = 0; j < 6; j++) {
            // Rounding can leave a pivot at or under zero.
            double inverse =
                    1 / Math.sqrt(Math.max(d[at + 7 * j], Tolerances.MIN_PIVOT_SHARE * scales[6 * column + j]));
            d[at + 7 * j] = inverse;
            for (int i = j + 1; i < 6; i++) {
                double factor = d[at + 6 * i + j] *= inverse;
                for (int k = j + 1; k <= i; k++) {
                    d[at + 6 * i + k] -= factor * d[at + 6 * k + j];
                }
            }
        }
    }

    private void substituteForward(int at, double[] x, int from) {
        double[] d = diagonal;
        double x0 = x[from] * d[at];
        double x1 = (x[from + 1] - d[at + 6] * x0) * d[at + 7];
        double x2 = (x[from + 2] - d[at + 12] * x0 - d[at + 13] * x1) * d[at + 14];
        double x3 = (x[from + 3] - d[at + 18] * x0 - d[at + 19] * x1 - d[at + 20] * x2) * d[at + 21];
        double x4 = (x[from + 4] - d[at + 24] * x0 - d[at + 25] * x1 - d[at + 26] * x2 - d[at + 27] * x3) * d[at + 28];
        x[from + 5] =
                (x[from + 5] - d[at + 30] * x0 - d[at + 31] * x1 - d[at + 32] * x2 - d[at + 33] * x3 - d[at + 34] * x4)
                        * d[at + 35];
        x[from] = x0;
        x[from + 1] = x1;
        x[from + 2] = x2;
        x[from + 3] = x3;
        x[from + 4] = x4;
    }

    private void substituteBack(int at, double[] x, int from) {
        for (int i = 5; i >= 0; i--) {
            double value = x[from + i] *= diagonal[at + 7 * i];
            for (int k = 0; k < i; k++) {
                x[from + k] -= diagonal[at + 6 * i + k] * value;
            }
        }
    }

    /** out −= left rightᵀ, for two blocks of {@link #below}. */
    private void subtractProduct(double[] out, int at, int left, int right) {
        double[] b = below;
        for (int i = 0; i < BLOCK; i += 6) {
            double l0 = b[left + i];
            double l1 = b[left + i + 1];
            double l2 = b[left + i + 2];
            double l3 = b[left + i + 3];
            double l4 = b[left + i + 4];
            double l5 = b[left + i + 5];
            for (int j = 0, r = right; j < 6; j++, r += 6) {
                out[at + i + j] -=
                        (l0 * b[r] + l1 * b[r + 1] + l2 * b[r + 2]) + (l3 * b[r + 3] + l4 * b[r + 4] + l5 * b[r + 5]);
            }
        }
    }
}
