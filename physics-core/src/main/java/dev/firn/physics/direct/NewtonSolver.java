package dev.firn.physics.direct;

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
    public final Masses masses = new Masses();
    public final Rows rows = new Rows(masses);

    /** Six to a body: v0 before a solve, and v after it. */
    public double[] velocities = {};

    /** What the last solve added to them. */
    public double[] change = {};

    private final NewtonEquations equations = new NewtonEquations(rows, masses);
    private final Clamps clamps = new Clamps(rows, equations);
    private final GaussSeidel sweeps = new GaussSeidel(rows, masses);
    private double[] step = {};
    private int length;

    /** The caller then sets the masses and velocities, and adds the rows. Bodies are eliminated in the order of their indices. */
    public void begin(int bodyCount) {
        masses.begin(bodyCount);
        length = 6 * bodyCount;
        if (velocities.length < length) {
            velocities = new double[2 * length];
            change = new double[2 * length];
            step = new double[2 * length];
        }
    }

    /**
     * Returns whether it converged.
     *
     * @param holdsPrevious whether the velocities already hold the rows' previous impulses
     */
    public boolean solve(boolean holdsPrevious) {
        equations.begin();
        clamps.begin(velocities, holdsPrevious);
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
        return rows.activeWork(velocities);
    }

    /** A solve that goes on from another is near its end. It takes no whole steps, and keeps the bounds of friction. */
    private boolean iterate(boolean fresh) {
        Arrays.fill(change, 0, length, 0);
        clamps.lineariseAll(fresh);
        boolean converged = false;
        int rounds = fresh ? Tolerances.FRICTION_BOUND_ROUNDS : 0;
        for (int iteration = 0; iteration < Tolerances.MAX_NEWTON_ITERATIONS && !converged; iteration++) {
            if (iteration > 0) {
                clamps.lineariseBounded();
            }
            equations.solve(step);
            clamps.takeStep(step);
            boolean whole = fresh && iteration < Tolerances.WHOLE_NEWTON_STEPS;
            double miss = clamps.greatestMiss();
            boolean fitsBounds = miss <= Tolerances.NEWTON_SPEED;
            double missOfBounds = rounds > 0 && (fitsBounds || !whole) ? clamps.greatestMissOfCoulomb() : 0;
            converged = fitsBounds && missOfBounds <= Tolerances.NEWTON_SPEED;
            advance(whole || converged ? 1 : searchLine());
            // The loads of a poor iterate can be far out, but it is no use to meet bounds more nearly than they meet
            // the loads.
            if (!converged && (whole || missOfBounds > miss)) {
                clamps.boundFriction();
                rounds -= whole ? 0 : 1;
            }
        }
        clamps.finish(change);
        addChange();
        return converged;
    }

    /** The clamps have taken the whole step. */
    private void advance(double share) {
        if (share < 1) {
            clamps.takeBack(1 - share);
        }
        equations.advance(share);
        for (int i = 0; i < length; i++) {
            change[i] += share * step[i];
        }
    }

    private void addChange() {
        for (int i = 0; i < length; i++) {
            velocities[i] += change[i];
        }
    }

    /** The share of the step at which the convex function's derivative is zero, by Newton's method within a bracket. */
    private double searchLine() {
        double ofModel = equations.weigh(step);
        double low = 0;
        double high = 1;
        double share = 1;
        for (int i = 0; i < Tolerances.MAX_LINE_SEARCH_ITERATIONS; i++) {
            clamps.measureAlongStep(1 - share);
            double derivative = (share - 1) * ofModel - clamps.work;
            if (!(Math.abs(derivative) > Tolerances.LINE_SEARCH_SHARE * ofModel) || (share == 1 && derivative < 0)) {
                break;
            }
            low = derivative < 0 ? share : low;
            high = derivative < 0 ? high : share;
            double next = share - derivative / (ofModel + clamps.curvature);
            share = next > low && next < high ? next : 0.5 * (low + high);
        }
        return share;
    }
}
