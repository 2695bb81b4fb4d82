package dev.firn.physics.solver;

/**
 * A constraint that acts as a damped spring, whatever the masses (Erin Catto, "Soft Constraints", 2011, and "Solver2D",
 * 2024). A row's new impulse is {@code massScale × (impulse − mass × (velocity + biasRate × error))}.
 */
public record Softness(float biasRate, float massScale) {
    public static Softness of(double hertz, double dampingRatio, double substepSeconds) {
        double omega = 2 * Math.PI * hertz;
        double damping = 2 * dampingRatio + substepSeconds * omega;
        double response = substepSeconds * omega * damping;
        return new Softness((float) (omega / damping), (float) (response / (1 + response)));
    }
}
