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
    private final Vec3 vector = new Vec3();

    Suspension(WorldState state, Mobility mobility) {
        wheels = state.vehicles.wheels;
        step = state.step;
        this.mobility = mobility;
    }

    void solve(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState first = chassis.wheels[i];
            WheelState second = first.paired ? chassis.wheels[++i] : first;
            begin(chassis, first, second);
            if (first.paired) {
                begin(chassis, second, first);
            }
        }
        velocity.zero();
        spin.zero();
        for (int sweep = 0; sweep < Tolerances.SUSPENSION_SWEEPS; sweep++) {
            for (int i = 0; i < chassis.wheelCount; i++) {
                WheelState first = chassis.wheels[i];
                WheelState second = first.paired ? chassis.wheels[++i] : first;
                double ofFirst = changeOf(first);
                double ofSecond = first.paired ? changeOf(second) : 0;
                apply(chassis, first, ofFirst);
                apply(chassis, second, ofSecond);
            }
        }
        chassis.loadedWheels = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.loadedWheels += chassis.wheels[i].normalImpulse > 0 ? 1 : 0;
        }
    }

    private void begin(ChassisState chassis, WheelState wheel, WheelState partner) {
        wheel.normalChange = 0;
        if (wheel.nearGround) {
            wheel.turn.set(wheel.moment.setCross(wheel.arm, wheel.normal)).transform(chassis.inverseInertia);
            wheel.inverseGroundMass = mobility.ofGround(wheel, wheel.normal);
            double own = vector.set(wheel.normal).scale(chassis.inverseMass).dot(wheel.normal)
                    + wheel.turn.dot(wheel.moment);
            wheel.inverseNormalMass = Tolerances.AXLE_MASS_SPLIT * own + wheel.inverseGroundMass;
            fitSpring(wheel, partner);
        } else {
            wheel.normalImpulse = 0;
        }
    }

    /** What no sweep changes. The speeds are those of the impulses as they were. */
    private void fitSpring(WheelState wheel, WheelState partner) {
        double h = step.substepSeconds;
        double speed = wheel.velocity.dot(wheel.normal);
        double stiffness = wheels.getFloat(wheel.row, Wheels.STIFFNESS);
        double bar = wheels.getFloat(wheel.row, Wheels.ANTI_ROLL);
        double drop = wheel.heldDrop();
        double force =
                stiffness * (wheels.getFloat(wheel.row, Wheels.SLACK_DROP) - drop) + bar * (partner.heldDrop() - drop);
        double secant = 1 / wheel.cosine;
        wheel.springGain =
                h * (wheels.getFloat(wheel.row, Wheels.DAMPING) + h * (stiffness + 2 * bar)) * secant * secant;
        wheel.springImpulse = h * force * secant - wheel.springGain * speed;
        wheel.springShare = 1 / (1 + wheel.springGain * wheel.inverseNormalMass);
        wheel.normalMass = wheel.inverseNormalMass > 0 ? 1 / wheel.inverseNormalMass : 0;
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
        if (wheel.normalMass > 0) {
            change = Scalars.max(
                    Scalars.min(change, (wheel.mostSpeedChange - gained) * wheel.normalMass),
                    (wheel.leastSpeedChange - gained) * wheel.normalMass);
        }
        return Scalars.max(change, -wheel.normalImpulse);
    }

    private void apply(ChassisState chassis, WheelState wheel, double change) {
        if (change != 0) {
            wheel.normalImpulse += change;
            wheel.normalChange += change;
            velocity.addScaled(vector.set(wheel.normal).scale(chassis.inverseMass), change);
            spin.addScaled(wheel.turn, change);
        }
    }
}
