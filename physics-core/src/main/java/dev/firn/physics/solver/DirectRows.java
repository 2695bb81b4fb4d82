package dev.firn.physics.solver;

/** One kind of constraint, as the {@link DirectSolver} sees it. Ranges are places in the step's list. One for each worker. */
public interface DirectRows {
    /** Once the bodies have moved by a substep. */
    void followBodies(int from, int to);

    void add(int from, int to, BodySystem system, Pass pass);

    /** After all other rows of a biased pass, where no finer step is left: damps what the substep cannot resolve. */
    default void addDampers(int from, int to, BodySystem system) {}

    /** Shifts the targets of the biased pass by what the Jacobians leave out, at the system's velocities. */
    default void shiftByCurvature(int from, int to, BodySystem system, int firstRow) {}

    /** Keeps the impulses of those rows, which begin at {@code firstRow}. */
    void keep(int from, int to, BodySystem system, int firstRow);

    /** Adds a substep's impulses to the step's. */
    void tally(int from, int to);

    /** The motion error of a step that is too long for an undamped spring to ring. */
    default double errorOfSprings(int from, int to) {
        return 0;
    }

    /** The greatest strain that the last pass's loads would cause if they were solved by sweeps, in whole ticks. */
    double strainOfSweeps(int from, int to);
}
