package dev.firn.scenes.laws.plan;

/** What drives one axis of a {@link JointPlan}. */
public sealed interface MotorPlan {
    /** A spring in N/m and N·s/m, or their like for an angle. */
    record ByForce(double target, double stiffness, double damping) implements MotorPlan {}

    /** A damped spring that is slack at the start. */
    record ByFrequency(double hertz, double dampingRatio) implements MotorPlan {}

    /** Dry friction if the speed is zero. */
    record BySpeed(double speed, double maxForce) implements MotorPlan {}

    default boolean doesWork() {
        return this instanceof BySpeed motor && motor.speed != 0;
    }
}
