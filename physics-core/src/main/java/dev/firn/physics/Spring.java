package dev.firn.physics;

import dev.firn.physics.state.JointAxes;
import dev.firn.physics.support.Require;

/** How a joint's limit or motor yields. Springs are solved implicitly, so any stiffness is stable. Immutable. */
public final class Spring {
    /** As stiff as the joint itself; see {@link WorldSettings#withJointHertz}. */
    public static final Spring RIGID = new Spring(JointAxes.RIGID, 0, 0);

    private static final double MAX_HERTZ = 1e6;

    final int mode;
    final double stiffness;
    final double damping;

    private Spring(int mode, double stiffness, double damping) {
        this.mode = mode;
        this.stiffness = Require.notNegative("stiffness", stiffness);
        this.damping = Require.notNegative("damping", damping);
    }

    /**
     * A spring at which the joint's two bodies, if nothing else held them, would swing at this frequency whatever they
     * weigh. One that pulls toward a point, or along a rope, has it when it pulls through their centres of mass.
     *
     * @param dampingRatio 1 to settle soonest without overshoot
     */
    public static Spring hertz(double hertz, double dampingRatio) {
        double omega = 2 * Math.PI * Require.within("hertz", hertz, 0, MAX_HERTZ);
        return acceleration(omega * omega, 2 * Require.within("dampingRatio", dampingRatio, 0, MAX_HERTZ) * omega);
    }

    /** A spring in N/m and N·s/m, or in N·m/rad and N·m·s/rad. */
    public static Spring force(double stiffness, double damping) {
        return new Spring(JointAxes.BY_FORCE, stiffness, damping);
    }

    /** Like {@link #hertz}, given as a stiffness and a damping for each unit of mass: in 1/s² and 1/s. */
    public static Spring acceleration(double stiffness, double damping) {
        return new Spring(JointAxes.BY_ACCELERATION, stiffness, damping);
    }

    /** Whether its numbers are for each unit of mass, as those of {@link #hertz} and {@link #acceleration} are. */
    public boolean isPerUnitMass() {
        return mode == JointAxes.BY_ACCELERATION;
    }

    /** As {@link #force} or {@link #acceleration} takes it; 0 for {@link #RIGID}. */
    public double stiffness() {
        return stiffness;
    }

    /** As {@link #force} or {@link #acceleration} takes it; 0 for {@link #RIGID}. */
    public double damping() {
        return damping;
    }
}
