package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.solver.Softness;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.support.Tolerances;

/**
 * The {@link Softness} of locks and rigid limits in the present step, and the same spring as a stiffness ω² and damping 2 ζ ω per unit
 * mass. Both rise with the square of the step rate.
 */
final class JointSoftness {
    final Softness ofWholeTick;

    private final Step step;
    private final double omega;
    private final double dampingRatio;

    JointSoftness(StepSettings settings, Step step) {
        this.step = step;
        double hertz =
                Math.min(settings.jointHertz(), Tolerances.MAX_JOINT_CYCLES_PER_SUBSTEP / settings.substepSeconds());
        ofWholeTick = Softness.of(hertz, settings.jointDamping(), settings.substepSeconds());
        omega = 2 * Math.PI * hertz;
        dampingRatio = settings.jointDamping();
    }

    /** Twice the kinetic energy that closing a joint may give to this much mass. The factor of 4 allows for long arms. */
    static double maxTwiceEnergy(double mass) {
        return Tolerances.JOINT_BIAS_ENERGY_FACTOR * mass * Tolerances.MAX_JOINT_BIAS * Tolerances.MAX_JOINT_BIAS;
    }

    double biasRate() {
        return step.direct ? ofWholeTick.biasRate() / Tolerances.DIRECT_JOINT_DAMPING : ofWholeTick.biasRate();
    }

    /** The weight of a rigid row in the direct solver. */
    double stiffWeight(Rows rows, int row) {
        return stiffWeight(rows, row, 0);
    }

    /** The same, for one that closes an opening. */
    double stiffWeight(Rows rows, int row, double opening) {
        return Tolerances.DIRECT_JOINT_DAMPING * ofWholeTick.stiffness() * rows.stiffMass(row, opening);
    }

    double massScale() {
        return ofWholeTick.massScale(step.perTick());
    }

    double stiffness() {
        return omega * omega * step.perTick() * step.perTick();
    }

    double damping() {
        return 2 * dampingRatio * omega * step.perTick() * step.perTick();
    }

    /** The bias rate, lowered for a large error so that the bias stays within the greatest closing speed. */
    double rate(double errorSquared) {
        double biasRate = biasRate();
        return errorSquared * biasRate * biasRate > Tolerances.MAX_JOINT_BIAS * Tolerances.MAX_JOINT_BIAS
                ? Tolerances.MAX_JOINT_BIAS / Math.sqrt(errorSquared)
                : biasRate;
    }
}
