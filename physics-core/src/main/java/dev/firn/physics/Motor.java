package dev.firn.physics;

import dev.firn.physics.state.JointAxes;
import dev.firn.physics.support.Require;
import java.util.Objects;

/** What drives a {@link JointAxis}. About an angle, force means torque. Immutable. */
public final class Motor {
    /** No motor. */
    public static final Motor OFF = new Motor(JointAxes.OFF, Spring.RIGID, 0, 0, 0, 0);

    final int mode;
    final Spring spring;
    final double target;
    final double speed;
    final double maxForce;
    final double friction;

    Motor(int mode, Spring spring, double target, double speed, double maxForce, double friction) {
        this.mode = mode;
        this.spring = spring;
        this.target = Require.finite("target", target);
        this.speed = Require.finite("speed", speed);
        this.maxForce = checkedCap("maxForce", maxForce);
        this.friction = Require.notNegative("friction", friction);
    }

    /** Holds a speed, with at most this force, which may be infinite. */
    public static Motor velocity(double speed, double maxForce) {
        return new Motor(JointAxes.BY_SPEED, Spring.RIGID, 0, speed, maxForce, 0);
    }

    /** Dry friction: a motor that holds a speed of zero. */
    public static Motor friction(double force) {
        return velocity(0, force);
    }

    /** Pulls with stiffness × (target − value) + damping × (speed − rate). The speed is zero, and there is no cap. */
    public static Motor position(double target, Spring spring) {
        return new Motor(Objects.requireNonNull(spring, "spring").mode, spring, target, 0, Double.POSITIVE_INFINITY, 0);
    }

    /** A position motor with a target of zero, or with the joint's own target if it has three axes. */
    public static Motor spring(Spring spring) {
        return position(0, spring);
    }

    /** A copy that aims at this speed, in m/s or rad/s. */
    public Motor withSpeed(double speed) {
        return new Motor(mode, spring, target, speed, maxForce, friction);
    }

    /** A copy with this cap, in N or N·m, which may be infinite. */
    public Motor withMaxForce(double maxForce) {
        return new Motor(mode, spring, target, speed, maxForce, friction);
    }

    /** A copy that works against this much dry friction (0), in N or N·m. The cap is not on the friction. */
    public Motor withFriction(double friction) {
        return new Motor(mode == JointAxes.OFF ? JointAxes.BY_SPEED : mode, spring, target, speed, maxForce, friction);
    }

    /** Whether it pulls toward its target, and does not only hold a speed. */
    public boolean hasTarget() {
        return mode != JointAxes.OFF && mode != JointAxes.BY_SPEED;
    }

    /** In metres or radians. */
    public double target() {
        return target;
    }

    /** How it pulls toward its target. */
    public Spring spring() {
        return spring;
    }

    /** See {@link #withSpeed}. */
    public double speed() {
        return speed;
    }

    /** See {@link #withMaxForce}. */
    public double maxForce() {
        return maxForce;
    }

    /** See {@link #withFriction}. */
    public double friction() {
        return friction;
    }

    static double checkedCap(String name, double value) {
        return value == Double.POSITIVE_INFINITY ? value : Require.notNegative(name, value);
    }

    void requireFits(JointAxis axis) {
        if (target != 0 || speed != 0) {
            axis.requireScalar();
        }
    }
}
