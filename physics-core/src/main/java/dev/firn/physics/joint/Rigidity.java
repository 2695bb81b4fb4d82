package dev.firn.physics.joint;

import dev.firn.physics.solver.Softness;
import dev.firn.physics.state.StepSettings;

/** The stiff spring that stands in for a lock or a rigid limit, and the same as a stiffness and damping per unit mass. */
record Rigidity(double biasRate, double massScale, double stiffness, double damping) {
    /** An open joint closes no faster than this, in m/s or rad/s. */
    static final double MAX_PULL_SPEED = 10;

    /**
     * The most that a joint gives in one substep, in m/s of all the mass that it holds. One that needs more is contradicted by
     * another, a limit or a contact, and its impulses would grow without end.
     */
    static final double MOST_JOLT = 200;

    static Rigidity of(StepSettings stepSettings) {
        double hertz = Math.min(stepSettings.jointHertz(), 0.25 / stepSettings.substepSeconds());
        Softness softness = Softness.of(hertz, stepSettings.jointDamping(), stepSettings.substepSeconds());
        double omega = 2 * Math.PI * hertz;
        return new Rigidity(
                softness.biasRate(), softness.massScale(), omega * omega, 2 * stepSettings.jointDamping() * omega);
    }

    /** Twice the kinetic energy that closing a joint may give to so much mass. Long arms need the spare. */
    static double mostEffort(double mass) {
        return 4 * mass * MAX_PULL_SPEED * MAX_PULL_SPEED;
    }

    /** The speed of closing for each unit of error. */
    double rate(double errorSquared) {
        return errorSquared * biasRate * biasRate > MAX_PULL_SPEED * MAX_PULL_SPEED
                ? MAX_PULL_SPEED / Math.sqrt(errorSquared)
                : biasRate;
    }
}
