package dev.firn.physics.direct;

import static dev.firn.physics.direct.BlockCholesky.BLOCK;
import static dev.firn.physics.direct.Rows.FIXED;
import static dev.firn.physics.direct.Rows.INT_STRIDE;
import static dev.firn.physics.direct.Rows.STRIDE;

import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Finds the velocities at which the impulses that {@link Rows} give are those that the bodies got:
 *
 * <pre>
 * M (v − v0) = Jᵀ (λ(v) − applied)     applied is what v0 already holds
 * (M + Jᵀ G J) Δv = the residual       one Newton step
 * </pre>
 *
 * For given bounds of friction that is the minimum of a convex function (Todorov, 2014; Castro, Permenter and Han, 2022), so a line search
 * always reaches it. The matrix is over bodies, and is positive definite however many rows repeat each other. One for each worker.
 */
public final class NewtonSolver {
    /** Which of a symmetric matrix's six numbers is at each row and column. */
    private static final int[] SYMMETRIC = {0, 3, 4, 3, 1, 5, 4, 5, 2};

    public final Masses masses = new Masses();
    public final Rows rows = new Rows(masses);

    /** Six to a body: v0 before a solve, and v after it. */
    public double[] velocities = {};

    /** v − v0. */
    public double[] change = {};

    private final Clamps clamps = new Clamps(rows);
    private final GaussSeidel sweeps = new GaussSeidel(rows, masses);
    private final BlockCholesky matrix = new BlockCholesky();
    private final double[] weighted = new double[12];

    /** M (v − v0) + Jᵀ applied, and the Newton step. */
    private double[] momenta = {};

    private double[] step = {};
    private double[] applied = {};
    private int length;

    /** Whether the matrix is that of the present G. */
    private boolean factored;

    /** The caller then sets the masses and velocities, and adds the rows. Bodies are eliminated in the order of their indices. */
    public void begin(int bodyCount) {
        masses.begin(bodyCount);
        length = 6 * bodyCount;
        if (velocities.length < length) {
            velocities = new double[2 * length];
            change = new double[2 * length];
            momenta = new double[2 * length];
            step = new double[2 * length];
            applied = new double[2 * length];
        }
    }

    /**
     * Returns whether it converged.
     *
     * @param holdsPrevious whether the velocities already hold the rows' previous impulses
     */
    public boolean solve(boolean holdsPrevious) {
        analyse();
        measureRows(velocities);
        clamps.begin();
        Arrays.fill(change, 0, length, 0);
        Arrays.fill(applied, 0, length, 0);
        if (holdsPrevious) {
            addImpulses(Rows.PREVIOUS, applied);
        }
        factored = false;
        return iterate(true);
    }

    /**
     * For rows without memory, whose balls have one weight: tries sweeps first.
     *
     * @param roughly whether those will do even if they do not converge
     */
    public void solveBySweeps(boolean roughly) {
        if (sweeps.solve(velocities, change) || roughly) {
            addChange();
        } else {
            solve(false);
        }
    }

    /** Goes on from the last solve, once {@link Rows#shiftTarget} has moved some targets a little. */
    public boolean solveAgain() {
        for (int i = 0; i < length; i++) {
            velocities[i] -= change[i];
        }
        clamps.followTargets();
        return iterate(false);
    }

    /** ½ Δvᵀ M Δv of the last solve. */
    public double energyOfChange() {
        return 0.5 * masses.weigh(change);
    }

    /** What a row did in the last solve, at the mean of its speeds before and after. A fixed body's motion does not count. */
    public double work(int row) {
        return rows.impulse(row) * (rows.speed(row, velocities) - 0.5 * rows.rate(row, change));
    }

    /** Of {@link #velocities}. */
    public double kineticEnergy() {
        return 0.5 * masses.weigh(velocities);
    }

    /** The most that motors, springs and moving fixed bodies can have added to the kinetic energy in the last solve. */
    public double activeWork() {
        return clamps.activeWork(velocities);
    }

    /** A solve that goes on from another is near its end. It takes no whole steps, and keeps the bounds of friction. */
    private boolean iterate(boolean fresh) {
        boolean converged = false;
        int rounds = fresh ? 0 : Tolerances.FRICTION_BOUND_ROUNDS;
        for (int iteration = 0; iteration < Tolerances.MAX_NEWTON_ITERATIONS && !converged; iteration++) {
            factored &= !clamps.linearise(fresh && iteration == 0);
            findStep();
            boolean whole = fresh && iteration < Tolerances.WHOLE_NEWTON_STEPS;
            double share = whole ? 1 : searchLine();
            clamps.advance(share);
            for (int i = 0; i < length; i++) {
                change[i] += share * step[i];
            }
            converged = whole
                    || (share > 1 - Tolerances.NEWTON_IMPULSE_SHARE
                            && clamps.areObeyed(Tolerances.NEWTON_IMPULSE_SHARE));
            // The loads of an iterate that has not converged can be far out, so later bounds wait for one that has.
            if (whole || (converged && rounds++ < Tolerances.FRICTION_BOUND_ROUNDS)) {
                clamps.boundFriction();
                converged = clamps.areObeyed(whole ? Tolerances.NEWTON_IMPULSE_SHARE : Tolerances.FRICTION_BOUND_SHARE);
            }
        }
        addChange();
        return converged;
    }

    private void addChange() {
        for (int i = 0; i < length; i++) {
            velocities[i] += change[i];
        }
    }

    private void analyse() {
        int[] ints = rows.groupInts;
        FillPattern pattern = matrix.pattern;
        pattern.begin(masses.count);
        for (int at = 0; at < INT_STRIDE * rows.groups; at += INT_STRIDE) {
            if (ints[at + Rows.BODY_A] != FIXED && ints[at + Rows.BODY_B] != FIXED) {
                pattern.connect(ints[at + Rows.BODY_A], ints[at + Rows.BODY_B]);
            }
        }
        pattern.analyse(Long.MAX_VALUE);
        for (int at = 0; at < INT_STRIDE * rows.groups; at += INT_STRIDE) {
            if (ints[at + Rows.BODY_A] != FIXED && ints[at + Rows.BODY_B] != FIXED) {
                ints[at + Rows.BLOCK] = pattern.blockOf(ints[at + Rows.BODY_A], ints[at + Rows.BODY_B]);
            }
        }
    }

    private void findStep() {
        masses.multiply(change, momenta);
        for (int i = 0; i < length; i++) {
            momenta[i] += applied[i];
            step[i] = -momenta[i];
        }
        addImpulses(Rows.MODEL, step);
        if (!factored) {
            matrix.clear();
            masses.writeTo(matrix);
            for (int group = 0; group < rows.groups; group++) {
                addToMatrix(group);
            }
            holdLockedAxes();
            matrix.factor();
            factored = true;
        }
        matrix.solve(step);
        measureRows(step);
    }

    /** Adds Jᵀ G J. */
    private void addToMatrix(int group) {
        double[] g = rows.groupNumbers;
        double[] r = rows.numbers;
        int slope = Rows.GROUP_STRIDE * group + Rows.SLOPE;
        int size = clamps.sizeOf(group);
        if (g[slope] == 0 && (size == 1 || g[slope + 1] + g[slope + 2] == 0)) {
            return;
        }
        int a = rows.groupInts[INT_STRIDE * group + Rows.BODY_A];
        int b = rows.groupInts[INT_STRIDE * group + Rows.BODY_B];
        int first = clamps.firstOf(group);
        for (int i = 0; i < size; i++) {
            Arrays.fill(weighted, 0);
            for (int j = 0; j < size; j++) {
                BlockCholesky.addScaled(weighted, 0, r, first + STRIDE * j, g[slope + SYMMETRIC[3 * i + j]]);
                BlockCholesky.addScaled(weighted, 6, r, first + STRIDE * j + 6, g[slope + SYMMETRIC[3 * i + j]]);
            }
            int row = first + STRIDE * i;
            if (a != FIXED) {
                BlockCholesky.addOuter(matrix.diagonal, BLOCK * a, r, row, weighted, 0);
            }
            if (b != FIXED) {
                BlockCholesky.addOuter(matrix.diagonal, BLOCK * b, r, row + 6, weighted, 6);
            }
            if (a != FIXED && b != FIXED) {
                int block = BLOCK * rows.groupInts[INT_STRIDE * group + Rows.BLOCK];
                BlockCholesky.addOuter(matrix.below, block, r, a > b ? row : row + 6, weighted, a > b ? 6 : 0);
            }
        }
    }

    /** An infinite pivot eliminates to nothing, and leaves the axis as it is. */
    private void holdLockedAxes() {
        for (int body = 0; body < masses.count; body++) {
            for (int axis = 0; axis < 6; axis++) {
                if (masses.isLocked(body, axis)) {
                    matrix.diagonal[BLOCK * body + 7 * axis] = Double.POSITIVE_INFINITY;
                }
            }
        }
    }

    /** The share of the step at which the convex function's derivative is zero, by Newton's method within a bracket. */
    private double searchLine() {
        double start = 0;
        for (int i = 0; i < length; i++) {
            start += momenta[i] * step[i];
        }
        double inertia = masses.weigh(step);
        clamps.measureAlongStep(0);
        double tolerance = Tolerances.LINE_SEARCH_SHARE * Math.abs(start - clamps.work);
        double low = 0;
        double high = 1;
        double share = 1;
        for (int i = 0; i < Tolerances.MAX_LINE_SEARCH_ITERATIONS; i++) {
            clamps.measureAlongStep(share);
            double derivative = start + share * inertia - clamps.work;
            if (!(Math.abs(derivative) > tolerance) || (share == 1 && derivative < 0)) {
                break;
            }
            low = derivative < 0 ? share : low;
            high = derivative < 0 ? high : share;
            double next = share - derivative / (inertia + clamps.curvature);
            share = next > low && next < high ? next : 0.5 * (low + high);
        }
        return share;
    }

    /** Writes J x as each row's change. */
    private void measureRows(double[] x) {
        double[] r = rows.numbers;
        for (int group = 0; group < rows.groups; group++) {
            int a = rows.groupInts[INT_STRIDE * group + Rows.BODY_A];
            int b = rows.groupInts[INT_STRIDE * group + Rows.BODY_B];
            for (int i = 0, at = clamps.firstOf(group); i < clamps.sizeOf(group); i++, at += STRIDE) {
                r[at + Rows.CHANGE] = (a == FIXED ? 0 : BlockCholesky.dot(r, at, x, 6 * a))
                        + (b == FIXED ? 0 : BlockCholesky.dot(r, at + 6, x, 6 * b));
            }
        }
    }

    /** out += Jᵀ λ, with λ from a column. */
    private void addImpulses(int column, double[] out) {
        double[] r = rows.numbers;
        for (int group = 0; group < rows.groups; group++) {
            int a = rows.groupInts[INT_STRIDE * group + Rows.BODY_A];
            int b = rows.groupInts[INT_STRIDE * group + Rows.BODY_B];
            for (int i = 0, at = clamps.firstOf(group); i < clamps.sizeOf(group); i++, at += STRIDE) {
                double impulse = r[at + column];
                if (a != FIXED && impulse != 0) {
                    BlockCholesky.addScaled(out, 6 * a, r, at, impulse);
                }
                if (b != FIXED && impulse != 0) {
                    BlockCholesky.addScaled(out, 6 * b, r, at + 6, impulse);
                }
            }
        }
    }
}
