package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds the ground's normal impulse at each wheel. With s the hub's drop, s₀ that at which the spring is slack, s' that of the axle's other wheel, and
 * cos between the suspension and the normal, by backward Euler:
 *
 * <pre>
 * λ = h (k (s₀ − s) + bar (s' − s) − c ṡ) / cos,   ṡ = normal speed / cos
 * </pre>
 *
 * It is more where that would not keep s over 0, less where it would push s past the travel, and never negative. One for each worker.
 */
final class Suspension {
    private final Wheels wheels;
    private final Step step;
    private final Mobility mobility;

    /** What the changes in the impulses have done to the chassis so far. */
    private final Vec3 velocity = new Vec3();

    private final Vec3 spin = new Vec3();

    /** Whether a wheel has met an end of its travel in this substep. */
    private boolean stopped;

    Suspension(WorldState state, Mobility mobility) {
        wheels = state.vehicles.wheels;
        step = state.step;
        this.mobility = mobility;
    }

    /** Once the wheels are placed for a step's first substep. Like a contact's, a row keeps its mass through the step. */
    void prepare(ChassisState chassis) {
        double h = step.substepSeconds;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            if (wheel.nearGround) {
                wheel.turn.set(wheel.moment.setCross(wheel.arm, wheel.normal)).transform(chassis.inverseInertia);
                wheel.push.set(wheel.normal).scale(chassis.inverseMass);
                wheel.inverseGroundMass = mobility.ofGround(wheel, wheel.normal);
                double inverseMass =
                        Tolerances.AXLE_MASS_SPLIT * (wheel.push.dot(wheel.normal) + wheel.turn.dot(wheel.moment))
                                + wheel.inverseGroundMass;
                double stiffness =
                        wheels.getFloat(wheel.row, Wheels.STIFFNESS) + 2 * wheels.getFloat(wheel.row, Wheels.ANTI_ROLL);
                wheel.springGain =
                        h * (wheels.getFloat(wheel.row, Wheels.DAMPING) + h * stiffness) * wheel.secant * wheel.secant;
                wheel.springShare = 1 / (1 + wheel.springGain * inverseMass);
                wheel.normalMass = inverseMass > 0 ? 1 / inverseMass : 0;
            }
        }
    }

    void solve(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState first = chassis.wheels[i];
            WheelState second = first.paired ? chassis.wheels[++i] : first;
            begin(first, second);
            if (first.paired) {
                begin(second, first);
            }
        }
        velocity.zero();
        spin.zero();
        stopped = false;
        for (int sweep = 0; sweep < (stopped ? Tolerances.SUSPENSION_SWEEPS : 1); sweep++) {
            for (int i = 0; i < chassis.wheelCount; i++) {
                WheelState first = chassis.wheels[i];
                WheelState second = first.paired ? chassis.wheels[++i] : first;
                double ofFirst = changeOf(first);
                double ofSecond = first.paired ? changeOf(second) : 0;
                apply(first, ofFirst);
                apply(second, ofSecond);
            }
        }
        chassis.loadedWheels = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.loadedWheels += chassis.wheels[i].normalImpulse > 0 ? 1 : 0;
        }
    }

    /** What no sweep changes. The speeds are those of the impulses as they were. */
    private void begin(WheelState wheel, WheelState partner) {
        wheel.normalChange = 0;
        if (!wheel.nearGround) {
            wheel.normalImpulse = 0;
            return;
        }
        double speed = wheel.velocity.dot(wheel.normal);
        double drop = wheel.heldDrop();
        double force =
                wheels.getFloat(wheel.row, Wheels.STIFFNESS) * (wheels.getFloat(wheel.row, Wheels.SLACK_DROP) - drop)
                        + wheels.getFloat(wheel.row, Wheels.ANTI_ROLL) * (partner.heldDrop() - drop);
        wheel.springImpulse = step.substepSeconds * force * wheel.secant - wheel.springGain * speed;
        double rate = wheel.cosine * step.inverseSubstep;
        double least = wheel.drop > 0
                ? -wheel.drop * rate
                : Scalars.min(-wheel.drop, Tolerances.BUMP_STOP_SPEED * wheel.radius) / wheel.time;
        wheel.leastSpeedChange = least - speed;
        wheel.mostSpeedChange = (wheel.travel - wheel.drop) * rate - speed;
    }

    private double changeOf(WheelState wheel) {
        if (!wheel.nearGround) {
            return 0;
        }
        double gained =
                velocity.dot(wheel.normal) + spin.dot(wheel.moment) + wheel.inverseGroundMass * wheel.normalChange;
        double change = (wheel.springImpulse - wheel.springGain * gained - wheel.normalImpulse) * wheel.springShare;
        double least = (wheel.leastSpeedChange - gained) * wheel.normalMass;
        double most = (wheel.mostSpeedChange - gained) * wheel.normalMass;
        if ((change < least || change > most) && wheel.normalMass > 0) {
            change = Scalars.max(Scalars.min(change, most), least);
            stopped = true;
        }
        return Scalars.max(change, -wheel.normalImpulse);
    }

    private void apply(WheelState wheel, double change) {
        if (change != 0) {
            wheel.normalImpulse += change;
            wheel.normalChange += change;
            velocity.addScaled(wheel.push, change);
            spin.addScaled(wheel.turn, change);
        }
    }
}
