package dev.firn.physics.joint;

/**
 * L D Lᵀ factoring of the leading rows of a small symmetric matrix, whose lower triangle is packed row by row. The
 * other rows are left as the Schur complement: their inverse effective mass while the leading rows hold.
 */
final class Ldlt {
    private Ldlt() {}

    static int size(int rows) {
        return rows * (rows + 1) / 2;
    }

    /** The entry's place in the packed triangle, whichever index is larger. */
    static int index(int i, int j) {
        return i >= j ? size(i) + j : size(j) + i;
    }

    /** Leaves L below the leading diagonal and 1 / D on it. A row whose pivot is under its floor is left out. */
    static void factor(double[] matrix, int at, int rows, int leading, double[] floors) {
        for (int p = 0; p < leading; p++) {
            double pivot = matrix[at + size(p) + p];
            double inverse = pivot > floors[p] ? 1 / pivot : 0;
            matrix[at + size(p) + p] = inverse;
            for (int i = rows - 1; i > p; i--) {
                int row = at + size(i);
                double factor = matrix[row + p] * inverse;
                for (int j = p + 1, column = at + size(j) + p; j <= i; column += ++j) {
                    matrix[row + j] -= factor * matrix[column];
                }
                matrix[row + p] = factor;
            }
        }
    }

    /** Turns velocities on the leading rows into the impulses that cause them. */
    static void solve(double[] matrix, int at, int leading, double[] values) {
        substitute(matrix, at, leading, values);
        for (int i = 0; i < leading; i++) {
            values[i] *= matrix[at + size(i) + i];
        }
        compensate(matrix, at, leading, leading, values);
    }

    /** Twice the kinetic energy that it takes to give the leading rows these velocities, which are overwritten. */
    static double weigh(double[] matrix, int at, int leading, double[] values) {
        substitute(matrix, at, leading, values);
        double sum = 0;
        for (int i = 0; i < leading; i++) {
            sum += values[i] * values[i] * matrix[at + size(i) + i];
        }
        return sum;
    }

    static boolean isLeftOut(double[] matrix, int at, int row) {
        return matrix[at + size(row) + row] == 0;
    }

    private static void substitute(double[] matrix, int at, int leading, double[] values) {
        for (int i = 1; i < leading; i++) {
            int row = at + size(i);
            double value = values[i];
            for (int j = 0; j < i; j++) {
                value -= matrix[row + j] * values[j];
            }
            values[i] = value;
        }
    }

    /**
     * Back substitution. It adds to the leading impulses what keeps their rows' velocities unchanged under the later
     * impulses.
     */
    static void compensate(double[] matrix, int at, int rows, int leading, double[] impulses) {
        for (int i = rows - 1; i > 0; i--) {
            int row = at + size(i);
            double impulse = impulses[i];
            for (int j = Math.min(i, leading) - 1; j >= 0; j--) {
                impulses[j] -= matrix[row + j] * impulse;
            }
        }
    }
}
