package dev.firn.physics.solver;

/**
 * The coefficients of a soft constraint, which acts as a damped spring whatever the masses (Erin Catto, "Soft
 * Constraints", 2011, and "Solver2D", 2024). They come from backward Euler on a spring of stiffness m ω² and damping 2
 * m ζ ω, where m is the row's effective mass, ζ the damping ratio and h the substep:
 *
 * <pre>
 * ω = 2π hertz,  a = h ω (2ζ + h ω)
 * biasRate = ω / (2ζ + h ω),  massScale = a / (1 + a)
 * λ' = massScale (λ − m (Cdot + biasRate C))
 * </pre>
 *
 * C is the position error, Cdot = J v its rate, and λ the accumulated impulse. Catto's impulse scale is 1 − massScale.
 */
public record Softness(float biasRate, float massScale) {
    public static Softness of(double hertz, double dampingRatio, double substepSeconds) {
        double omega = 2 * Math.PI * hertz;
        double damping = 2 * dampingRatio + substepSeconds * omega;
        double a = substepSeconds * omega * damping;
        return new Softness((float) (omega / damping), (float) (a / (1 + a)));
    }

    /** a. Solved to convergence, the constraint gives λ = −a m (Cdot + biasRate C). */
    public double stiffness() {
        return massScale / (1 - massScale + (double) Math.ulp(1f));
    }

    /** The C at which it bears a load that gives its effective mass this speed in a substep. */
    public double sag(double speed) {
        return speed / (stiffness() * biasRate);
    }

    /**
     * The mass scale in a step that is this many times shorter. The bias rate stays, and a grows in proportion, so the stiffness rises
     * with the square of the step rate. A higher bias rate would snap shut what had opened under the softer spring, and throw its load.
     */
    public float massScale(int stepsPerTick) {
        return stepsPerTick == 1 ? massScale : 1 - (1 - massScale) / (1 + massScale * (stepsPerTick - 1));
    }
}
