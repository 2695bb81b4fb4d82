package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Keeps a two-wheeler at the lean of its turn, tan(lean) = speed × yaw rate / g, by a damped spring about its roll axis. That torque comes from outside, as a
 * rider's foot does, and is nearly zero in a steady turn. One for each worker.
 */
final class Rider {
    private final Bodies bodies;
    private final Vehicles vehicles;
    private final Step step;
    private final Vec3 vertical = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 vector = new Vec3();

    Rider(WorldState state) {
        bodies = state.bodies;
        vehicles = state.vehicles;
        step = state.step;
    }

    void addMoment(ChassisState chassis) {
        double most = vehicles.getFloat(chassis.vehicle, Vehicles.MAX_LEAN);
        if (most == 0 || chassis.loadedWheels == 0) {
            return;
        }
        double gravity = bodies.gravity(vertical).negate().normalize();
        heading.set(chassis.forward)
                .addScaled(vertical, -vertical.dot(chassis.forward))
                .normalize();
        double inverseInertia =
                vector.set(heading).transform(chassis.inverseInertia).dot(heading);
        if (inverseInertia > 0) {
            WheelState wheel = chassis.wheels[0];
            double height = wheel.radius + wheel.heldDrop() - wheel.top.y;
            double inertia = 1 / inverseInertia + bodies.getFloat(chassis.body, Bodies.MASS) * height * height;
            double omega = Tolerances.RIDER_FREQUENCY / wheel.time;
            double h = step.substepSeconds;
            double wanted =
                    Scalars.clamp(Trig.atan2(chassis.forwardSpeed * chassis.spin.dot(vertical), gravity), -most, most);
            chassis.lean += (wanted - chassis.lean) * h / (h + wheel.time);
            double excess = Trig.atan2(-chassis.left.dot(vertical), chassis.up.dot(vertical)) - chassis.lean;
            double gain = h * inertia * omega * (2 + h * omega);
            double impulse = (h * inertia * omega * omega * excess - gain * chassis.spin.dot(heading))
                    / (1 + gain * inverseInertia);
            chassis.moment.addScaled(heading, impulse);
        }
    }
}
