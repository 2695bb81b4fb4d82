package dev.firn.physics.solver;

/** A pass over the constraints. */
public enum Pass {
    WARM_START,
    /** With the bias that closes position errors. */
    SOLVE,
    /** Without it, once the bodies have moved. */
    RELAX,
    LAST_RELAX
}
