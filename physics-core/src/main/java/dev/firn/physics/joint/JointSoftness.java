package dev.firn.physics.joint;

import dev.firn.physics.solver.Softness;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.support.Tolerances;

/**
 * The {@link Softness} of locks and rigid limits, and the same spring as a stiffness ω² and damping 2 ζ ω per unit
 * mass.
 */
record JointSoftness(double biasRate, double massScale, double stiffness, double damping) {
    static JointSoftness of(StepSettings stepSettings) {
        double hertz = Math.min(
                stepSettings.jointHertz(), Tolerances.MAX_JOINT_CYCLES_PER_SUBSTEP / stepSettings.substepSeconds());
        Softness softness = Softness.of(hertz, stepSettings.jointDamping(), stepSettings.substepSeconds());
        double omega = 2 * Math.PI * hertz;
        return new JointSoftness(
                softness.biasRate(), softness.massScale(), omega * omega, 2 * stepSettings.jointDamping() * omega);
    }

    /**
     * Twice the kinetic energy that closing a joint may give to this much mass. The factor of 4 allows for long arms.
     */
    static double maxTwiceEnergy(double mass) {
        return Tolerances.JOINT_BIAS_ENERGY_FACTOR * mass * Tolerances.MAX_JOINT_BIAS * Tolerances.MAX_JOINT_BIAS;
    }

    /** The bias rate, lowered for a large error so that the bias stays within the greatest closing speed. */
    double rate(double errorSquared) {
        return errorSquared * biasRate * biasRate > Tolerances.MAX_JOINT_BIAS * Tolerances.MAX_JOINT_BIAS
                ? Tolerances.MAX_JOINT_BIAS / Math.sqrt(errorSquared)
                : biasRate;
    }
}
