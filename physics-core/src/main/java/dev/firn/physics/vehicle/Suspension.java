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
            begin(chassis, chassis.wheels[i]);
        }
        velocity.zero();
        spin.zero();
        for (int sweep = 0; sweep < Tolerances.SUSPENSION_SWEEPS; sweep++) {
            for (int i = 0; i < chassis.wheelCount; i++) {
                WheelState first = chassis.wheels[i];
                WheelState second = first.paired ? chassis.wheels[++i] : first;
                double ofFirst = changeOf(first, second);
                double ofSecond = first.paired ? changeOf(second, first) : 0;
                apply(chassis, first, ofFirst);
                apply(chassis, second, ofSecond);
            }
        }
        chassis.loadedWheels = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.loadedWheels += chassis.wheels[i].normalImpulse > 0 ? 1 : 0;
        }
    }

    private void begin(ChassisState chassis, WheelState wheel) {
        wheel.normalChange = 0;
        if (wheel.nearGround) {
            wheel.turn.set(wheel.moment.setCross(wheel.arm, wheel.normal)).transform(chassis.inverseInertia);
            wheel.inverseGroundMass = mobility.ofGround(wheel, wheel.normal);
            double own = vector.set(wheel.normal).scale(chassis.inverseMass).dot(wheel.normal)
                    + wheel.turn.dot(wheel.moment);
            wheel.inverseNormalMass = Tolerances.AXLE_MASS_SPLIT * own + wheel.inverseGroundMass;
        } else {
            wheel.normalImpulse = 0;
        }
    }

    private double changeOf(WheelState wheel, WheelState partner) {
        if (!wheel.nearGround) {
            return 0;
        }
        double h = step.substepSeconds;
        double speed = wheel.velocity.dot(wheel.normal)
                + velocity.dot(wheel.normal)
                + spin.dot(wheel.moment)
                + wheel.inverseGroundMass * wheel.normalChange;
        double stiffness = wheels.getFloat(wheel.row, Wheels.STIFFNESS);
        double bar = wheels.getFloat(wheel.row, Wheels.ANTI_ROLL);
        double force = stiffness * (wheels.getFloat(wheel.row, Wheels.SLACK_DROP) - wheel.heldDrop())
                + bar * (partner.heldDrop() - wheel.heldDrop());
        double secant = 1 / wheel.cosine;
        double gain = h * (wheels.getFloat(wheel.row, Wheels.DAMPING) + h * (stiffness + 2 * bar)) * secant * secant;
        double change =
                (h * force * secant - gain * speed - wheel.normalImpulse) / (1 + gain * wheel.inverseNormalMass);
        if (wheel.inverseNormalMass > 0) {
            double mass = 1 / wheel.inverseNormalMass;
            double rate = wheel.cosine * step.inverseSubstep;
            double least = wheel.drop > 0
                    ? -wheel.drop * rate
                    : Scalars.min(-wheel.drop, Tolerances.BUMP_STOP_SPEED * wheel.radius) / wheel.time;
            change = Scalars.max(
                    Scalars.min(change, ((wheel.travel - wheel.drop) * rate - speed) * mass), (least - speed) * mass);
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
