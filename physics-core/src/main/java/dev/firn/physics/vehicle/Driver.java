package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Turns a vehicle's controls into its pedals, its gear and its wheels' angles, once a step. One for each worker. */
final class Driver {
    private final Vehicles vehicles;
    private final Wheels wheels;
    private final Step step;

    Driver(WorldState state) {
        vehicles = state.vehicles;
        wheels = vehicles.wheels;
        step = state.step;
    }

    void drive(ChassisState chassis) {
        int vehicle = chassis.vehicle;
        double throttle = vehicles.getInt(vehicle, Vehicles.FORWARD_GEARS) > 0
                ? vehicles.getFloat(vehicle, Vehicles.THROTTLE)
                : 0;
        chassis.brake = vehicles.getFloat(vehicle, Vehicles.BRAKE);
        chassis.handbrake = vehicles.getFloat(vehicle, Vehicles.HANDBRAKE);
        chassis.throttle = Scalars.max(0, throttle);
        chassis.shiftLeft = Scalars.max(0, chassis.shiftLeft - step.seconds);
        if (vehicles.is(vehicle, Vehicles.AUTOMATIC)) {
            chooseDirection(chassis, throttle);
            changeGear(chassis);
        }
        steer(chassis);
    }

    /** A throttle against the way that it rolls is a brake, until it has nearly stopped. */
    private static void chooseDirection(ChassisState chassis, double throttle) {
        chassis.throttle = Math.abs(throttle);
        if (throttle != 0 && throttle * chassis.gear <= 0) {
            if (Math.signum(throttle) * chassis.forwardSpeed < -chassis.wheels[0].crawl) {
                chassis.brake = Scalars.max(chassis.brake, chassis.throttle);
                chassis.throttle = 0;
            } else {
                chassis.gear = throttle > 0 ? 1 : -1;
            }
        }
    }

    /** By the speed over the ground, so that a wheel that spins changes nothing. */
    private void changeGear(ChassisState chassis) {
        int vehicle = chassis.vehicle;
        if (chassis.gear < 1 || chassis.shiftLeft > 0) {
            return;
        }
        double output = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            output += chassis.wheels[i].drivePerMetre * chassis.forwardSpeed;
        }
        double up = vehicles.highestSpeed(vehicle)
                * Scalars.lerp(Tolerances.LIGHT_UPSHIFT_SHARE, Tolerances.FULL_UPSHIFT_SHARE, chassis.throttle);
        int gear = chassis.gear;
        while (gear < vehicles.getInt(vehicle, Vehicles.FORWARD_GEARS) && output * vehicles.ratio(vehicle, gear) > up) {
            gear++;
        }
        while (gear > 1 && output * vehicles.ratio(vehicle, gear - 1) < Tolerances.DOWNSHIFT_SHARE * up) {
            gear--;
        }
        if (gear != chassis.gear) {
            chassis.gear = gear;
            chassis.shiftLeft = vehicles.getFloat(vehicle, Vehicles.SHIFT_SECONDS);
        }
    }

    /** The mean x of its wheels. */
    private double centreLine(ChassisState chassis) {
        double sum = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            sum += wheels.getFloat(chassis.wheels[i].row, Wheels.TOP);
        }
        return sum / chassis.wheelCount;
    }

    /** Ackermann's geometry: tan δ = lever × curvature / (1 − x × curvature), so that every axle's line goes through one centre. */
    private void steer(ChassisState chassis) {
        int vehicle = chassis.vehicle;
        chassis.steered = Scalars.approach(
                chassis.steered,
                vehicles.getFloat(vehicle, Vehicles.STEERING),
                step.seconds * vehicles.getFloat(vehicle, Vehicles.STEERING_RATE));
        double centreLine = chassis.steered == 0 ? 0 : centreLine(chassis);
        // That of the axle's middle, which its wheels share.
        double tangent = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            double lock = wheels.getFloat(wheel.row, Wheels.MAX_STEER);
            wheel.steer = 0;
            wheel.steerSine = 0;
            wheel.steerCosine = 1;
            if (lock * chassis.steered != 0) {
                double lever = wheels.getFloat(wheel.row, Wheels.TOP + 2) - vehicles.getFloat(vehicle, Vehicles.PIVOT);
                if (i == 0 || !chassis.wheels[i - 1].paired) {
                    double most = Scalars.min(Math.abs(lock), aidedLock(chassis, Math.abs(lever)));
                    double angle = Scalars.withSignOf(most, lock) * chassis.steered;
                    tangent = Trig.sin(angle) / Trig.cos(angle);
                }
                double curvature = Math.abs(lever) > wheel.radius ? tangent / lever : 0;
                double inward = vehicles.getFloat(vehicle, Vehicles.ACKERMANN)
                        * curvature
                        * (wheels.getFloat(wheel.row, Wheels.TOP) - centreLine);
                // A leaning wheel turns further on the ground than on its fork.
                double sine = chassis.lean == 0 ? tangent : tangent * Trig.cos(chassis.lean);
                double cosine = 1 - inward;
                double scale = 1 / Math.sqrt(sine * sine + cosine * cosine);
                wheel.steer = Trig.quickAtan2(sine, cosine);
                wheel.steerSine = scale * sine;
                wheel.steerCosine = scale * cosine;
            }
        }
    }

    /** The angle of the tightest turn that it can hold at its speed. A driver may steer further into a slide, and a rider no further than the lean allows. */
    private double aidedLock(ChassisState chassis, double wheelbase) {
        if (!vehicles.is(chassis.vehicle, Vehicles.STEERING_AID)) {
            return Double.POSITIVE_INFINITY;
        }
        double speed = Math.abs(chassis.forwardSpeed) + Tolerances.TINY;
        double lean = vehicles.getFloat(chassis.vehicle, Vehicles.MAX_LEAN);
        double atOneG = wheelbase * Tolerances.STANDARD_GRAVITY / (speed * speed);
        return lean > 0
                ? atOneG * Trig.sin(lean) / Trig.cos(lean)
                : atOneG
                        + Tolerances.AIDED_STEERING_MARGIN
                        + Scalars.max(0, Math.signum(chassis.steered) * chassis.sideSpeed) / speed;
    }
}
