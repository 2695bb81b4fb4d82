package dev.firn.physics.solver;

/** One kind of constraint, as the {@link DirectSolver} sees it. Ranges are places in the step's list. One for each worker. */
public interface DirectRows {
    /** Adds the rows of the biased pass. Or follows the bodies' motion and adds those of the relax pass. */
    void add(int from, int to, BodySystem system, Pass pass);

    /** Shifts the targets of the biased pass by what the Jacobians leave out, at the system's velocities. */
    default void shiftByCurvature(int from, int to, BodySystem system, int firstRow) {}

    /** Keeps the impulses of those rows, which begin at {@code firstRow}. */
    void keep(int from, int to, BodySystem system, int firstRow, Pass pass);

    /** The motion error of a step that is too long for an undamped spring to ring. */
    default double errorOfSprings(int from, int to) {
        return 0;
    }

    /** The greatest strain that the last pass's loads would cause if they were solved by sweeps, in whole ticks. */
    double strainOfSweeps(int from, int to);
}
