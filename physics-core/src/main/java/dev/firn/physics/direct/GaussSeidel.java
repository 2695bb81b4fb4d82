package dev.firn.physics.direct;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Solves {@link Rows} without memory by projected Gauss-Seidel. For the few rows of an impact that takes a tenth of the time of Newton's method, but it need
 * not converge. One for each worker.
 */
final class GaussSeidel {
    private static final int LENGTH = 12;

    private final Rows rows;
    private final Masses masses;

    /** By row: M⁻¹ Jᵀ, and the target less the speed before the solve. */
    private double[] responses = {};

    private double[] errors = {};

    /** By group: 1 / (K + 1 / W), where the K of a ball is a bound on its largest eigenvalue. */
    private double[] gains = {};

    private final double[] trial = new double[3];

    GaussSeidel(Rows rows, Masses masses) {
        this.rows = rows;
        this.masses = masses;
    }

    /** Writes the rows' impulses and the change of the velocities. Returns whether they have converged. */
    boolean solve(double[] velocities, double[] change) {
        prepare(velocities);
        Arrays.fill(change, 0, 6 * masses.count, 0);
        double enough = Tolerances.SWEEP_CONVERGENCE * sweep(change);
        for (int sweeps = 1; sweeps < Tolerances.MAX_REBOUND_SWEEPS; sweeps++) {
            if (sweep(change) <= enough) {
                return true;
            }
        }
        return false;
    }

    private void prepare(double[] velocities) {
        if (errors.length < rows.count) {
            errors = new double[64 + 2 * rows.count];
            gains = new double[errors.length];
            responses = new double[LENGTH * errors.length];
        }
        double[] r = rows.numbers;
        for (int group = 0; group < rows.groups; group++) {
            int first = rows.intOf(group, Rows.FIRST_ROW);
            int end = first + rows.intOf(group, Rows.SIZE);
            for (int row = first; row < end; row++) {
                r[Rows.STRIDE * row + Rows.IMPULSE] = 0;
                errors[row] = r[Rows.STRIDE * row + Rows.TARGET] - rows.rate(row, velocities);
                for (int side = 0; side < 2; side++) {
                    masses.divide(
                            rows.intOf(group, Rows.BODY_A + side),
                            r,
                            Rows.STRIDE * row + 6 * side,
                            responses,
                            LENGTH * row + 6 * side);
                }
            }
            double weight = rows.groupNumbers[Rows.GROUP_STRIDE * group + Rows.WEIGHT];
            gains[group] = weight / (1 + weight * greatestRowSum(first, end));
        }
    }

    /** Of the magnitudes in a group's K, which by Gershgorin's theorem is no less than any eigenvalue. */
    private double greatestRowSum(int first, int end) {
        double greatest = 0;
        for (int row = first; row < end; row++) {
            double sum = 0;
            for (int other = first; other < end; other++) {
                sum += Math.abs(Sixes.dot(rows.numbers, Rows.STRIDE * row, responses, LENGTH * other)
                        + Sixes.dot(rows.numbers, Rows.STRIDE * row + 6, responses, LENGTH * other + 6));
            }
            greatest = Math.max(greatest, sum);
        }
        return greatest;
    }

    /** Returns the most that it changed any row's speed. */
    private double sweep(double[] change) {
        double[] r = rows.numbers;
        double most = 0;
        for (int group = 0; group < rows.groups; group++) {
            if (gains[group] == 0) {
                continue;
            }
            int first = rows.intOf(group, Rows.FIRST_ROW);
            int size = rows.intOf(group, Rows.SIZE);
            int a = rows.intOf(group, Rows.BODY_A);
            int b = rows.intOf(group, Rows.BODY_B);
            double compliance = 1 / rows.groupNumbers[Rows.GROUP_STRIDE * group + Rows.WEIGHT];
            for (int i = 0, at = Rows.STRIDE * first; i < size; i++, at += Rows.STRIDE) {
                double gained = rows.rate(at, a, b, change);
                trial[i] = r[at + Rows.IMPULSE]
                        + gains[group] * (errors[first + i] - gained - compliance * r[at + Rows.IMPULSE]);
            }
            project(group, size);
            for (int i = 0, at = Rows.STRIDE * first; i < size; i++, at += Rows.STRIDE) {
                double added = trial[i] - r[at + Rows.IMPULSE];
                r[at + Rows.IMPULSE] = trial[i];
                most = Math.max(most, Math.abs(added) * r[at + Rows.INVERSE_MASS]);
                if (a != Rows.FIXED) {
                    Sixes.addScaled(change, 6 * a, responses, LENGTH * (first + i), added);
                }
                if (b != Rows.FIXED) {
                    Sixes.addScaled(change, 6 * b, responses, LENGTH * (first + i) + 6, added);
                }
            }
        }
        return most;
    }

    private void project(int group, int size) {
        double[] g = rows.groupNumbers;
        int at = Rows.GROUP_STRIDE * group;
        boolean rubs = g[at + Rows.FRICTION] > 0;
        double high = rubs
                ? g[at + Rows.FRICTION]
                        * rows.totalImpulse(rows.intOf(group, Rows.FIRST_NORMAL), rows.intOf(group, Rows.NORMALS))
                : g[at + Rows.HIGH];
        if (size == 1) {
            trial[0] = Scalars.clamp(trial[0], rubs ? -high : g[at + Rows.LOW], high);
            return;
        }
        double squared = trial[0] * trial[0] + trial[1] * trial[1] + trial[2] * trial[2];
        double scale = squared > high * high ? high / Math.sqrt(squared) : 1;
        for (int i = 0; i < size; i++) {
            trial[i] *= scale;
        }
    }
}
