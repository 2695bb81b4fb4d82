package dev.firn.physics.solver;

/** What the solver asks of joints, in the order that it asks. */
public interface JointPasses {
    void load();

    boolean hasJoints(int colour);

    void warmStart(int colour);

    void solve(int colour);

    /** Called after the positions are integrated, before any colour is relaxed. */
    void followBodies();

    void relax(int colour);

    /** Called once every colour has been solved, or relaxed. */
    void finishPass(boolean relaxing);

    void store();
}
