package dev.firn.physics.solver;

/** Forces that are found afresh in every substep, whichever solver follows. The solver asks in this order. */
public interface SubstepForces {
    /** Once the groups are formed. */
    void load();

    /** To the islands that the workers share, once the other forces have acted. */
    void apply(int substep);

    /** The same for a group. */
    void apply(int substep, int group, int worker);

    /** It leaves out the islands whose step was rejected. */
    void store();
}
