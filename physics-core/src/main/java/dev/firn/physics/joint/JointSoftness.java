package dev.firn.physics.joint;

import dev.firn.physics.solver.Softness;
import dev.firn.physics.state.StepSettings;

/**
 * The {@link Softness} of locks and rigid limits, and the same spring as a stiffness ω² and damping 2 ζ ω per unit
 * mass.
 */
record JointSoftness(double biasRate, double massScale, double stiffness, double damping) {
    /** An open joint closes no faster than this, in m/s or rad/s. */
    static final double MAX_PULL_SPEED = 10;

    /**
     * The most that a joint gives in one substep, in m/s of all the mass that it holds. One that needs more is contradicted by
     * another, a limit or a contact, and its impulses would grow without end.
     */
    static final double MAX_VELOCITY_CHANGE = 200;

    static JointSoftness of(StepSettings stepSettings) {
        double hertz = Math.min(stepSettings.jointHertz(), 0.25 / stepSettings.substepSeconds());
        Softness softness = Softness.of(hertz, stepSettings.jointDamping(), stepSettings.substepSeconds());
        double omega = 2 * Math.PI * hertz;
        return new JointSoftness(
                softness.biasRate(), softness.massScale(), omega * omega, 2 * stepSettings.jointDamping() * omega);
    }

    /**
     * Twice the kinetic energy that closing a joint may give to this much mass. The factor of 4 allows for long arms.
     */
    static double maxTwiceEnergy(double mass) {
        return 4 * mass * MAX_PULL_SPEED * MAX_PULL_SPEED;
    }

    /** The bias rate, lowered for a large error so that the bias stays within the greatest closing speed. */
    double rate(double errorSquared) {
        return errorSquared * biasRate * biasRate > MAX_PULL_SPEED * MAX_PULL_SPEED
                ? MAX_PULL_SPEED / Math.sqrt(errorSquared)
                : biasRate;
    }
}
