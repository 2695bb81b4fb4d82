package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Curves;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Solves what spins: the engine, the clutch, the differentials and the brakes. Each is a row on the spins with a bounded impulse, swept in turn with
 * the tyres. The clutch holds ω = ratio × Σ share × wheel's spin, which is an open differential. One for each worker.
 */
final class Shafts {
    private final Vehicles vehicles;
    private final Wheels wheels;
    private final Step step;

    Shafts(WorldState state) {
        vehicles = state.vehicles;
        wheels = vehicles.wheels;
        step = state.step;
    }

    /** With tracks, the first axle's wheels spin for all of their sides. */
    void load(ChassisState chassis) {
        for (int i = 2; hasTracks(chassis) && i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            wheel.shaft = chassis.wheels[i % 2];
            wheel.shaft.mass += wheel.mass;
            wheel.shaft.drivePerMetre += wheel.drivePerMetre;
            wheel.drivePerMetre = 0;
        }
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.wheels[i].inverseMass = 1 / chassis.wheels[i].mass;
        }
    }

    /** Finds the step's bounds, once the driver has acted. */
    void prepare(ChassisState chassis) {
        double h = step.substepSeconds;
        if (hasEngine(chassis)) {
            prepareEngine(chassis);
        }
        chassis.trackSpread = hasTracks(chassis)
                ? chassis.steered
                        * vehicles.getFloat(chassis.vehicle, Vehicles.TRACK_TURN_RATE)
                        * (chassis.wheels[0].top.x - chassis.wheels[1].top.x)
                : 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            wheel.mostBrake = h * chassis.brake * wheels.getFloat(wheel.row, Wheels.MAX_BRAKE);
            wheel.mostHandbrake = h * chassis.handbrake * wheels.getFloat(wheel.row, Wheels.MAX_HANDBRAKE);
            wheel.rolling = Scalars.max(
                    wheels.getFloat(wheel.row, Wheels.ROLLING), wheels.getFloat(wheel.row, Wheels.GROUND_ROLLING));
        }
    }

    /** Applies the last substep's impulses. */
    void begin(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.wheels[i].speedBefore = chassis.wheels[i].speed;
        }
        if (hasEngine(chassis)) {
            fitClutch(chassis);
            chassis.engineSpeed += chassis.engineImpulse * chassis.inverseEngineInertia;
            applyClutch(chassis, chassis.clutchImpulse);
        }
        for (int i = 0, first = -1; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            double[] impulses = wheel.shaftImpulses;
            wheel.shaft.speed += (impulses[WheelState.BRAKE]
                            + impulses[WheelState.HANDBRAKE]
                            + impulses[WheelState.TRACTION])
                    * wheel.shaft.inverseMass;
            if (wheel.paired) {
                applyToAxle(wheel, chassis.wheels[i + 1], impulses[WheelState.AXLE_LOCK]);
            }
            if (leadsDrivenAxle(chassis, i) && first >= 0) {
                applyBetweenAxles(chassis, first, i, impulses[WheelState.CENTER_LOCK]);
            } else if (leadsDrivenAxle(chassis, i)) {
                first = i;
            }
        }
    }

    /** The brakes come last, so that they win. Returns whether the wheels spin so nearly as the tyres left them that another sweep is not needed. A tyre learns only in the next that a brake holds its wheel. */
    boolean sweep(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            chassis.wheels[i].speedOfTyre = chassis.wheels[i].speed;
        }
        if (hasEngine(chassis)) {
            solveEngine(chassis);
            solveClutch(chassis);
            solveDifferentials(chassis);
        }
        boolean settled = true;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            solveBrakes(chassis, wheel);
            settled &= wheel.brakeSlack == 0
                    && Math.abs(wheel.shaft.speed - wheel.shaft.speedOfTyre) * wheel.shaft.mass
                            <= Tolerances.SETTLED_DRIVE_SHARE * wheel.normalImpulse;
        }
        return settled;
    }

    private boolean hasEngine(ChassisState chassis) {
        return vehicles.getInt(chassis.vehicle, Vehicles.FORWARD_GEARS) > 0;
    }

    private boolean hasTracks(ChassisState chassis) {
        return vehicles.getFloat(chassis.vehicle, Vehicles.TRACK_TURN_RATE) > 0;
    }

    private void prepareEngine(ChassisState chassis) {
        int vehicle = chassis.vehicle;
        double h = step.substepSeconds;
        double highest = vehicles.highestSpeed(vehicle);
        chassis.ratio = vehicles.ratio(vehicle, chassis.gear);
        chassis.inverseEngineInertia = 1 / vehicles.getFloat(vehicle, Vehicles.ENGINE_INERTIA);
        chassis.mostTorque = h
                * Curves.valueAt(
                        vehicles.floats, vehicle * vehicles.floatStride + Vehicles.TORQUE_CURVE, chassis.engineSpeed);
        chassis.dragTorque = h
                * Tolerances.ENGINE_DRAG_SHARE
                * vehicles.getFloat(vehicle, Vehicles.PEAK_TORQUE)
                * (1 + chassis.engineSpeed / highest)
                / 2;
        chassis.netTorque =
                Scalars.lerp(-chassis.dragTorque, chassis.mostTorque, chassis.shiftLeft > 0 ? 0 : chassis.throttle);
        double inverseMass = chassis.inverseEngineInertia;
        for (int i = 0; i < chassis.wheelCount; i++) {
            double lever = chassis.ratio * chassis.wheels[i].drivePerMetre;
            inverseMass += lever * lever * chassis.wheels[i].inverseMass;
        }
        chassis.clutchMass = 1 / inverseMass;
    }

    /** The clutch closes as the engine speeds up, or once the wheels could keep it running, so it never stalls. */
    private void fitClutch(ChassisState chassis) {
        int vehicle = chassis.vehicle;
        double h = step.substepSeconds;
        double idle = vehicles.idleSpeed(vehicle);
        double highest = vehicles.highestSpeed(vehicle);
        double closed = idle + Tolerances.CLUTCH_CLOSED_SHARE * (highest - idle);
        double byEngine = Scalars.ramp(chassis.engineSpeed, idle, closed);
        double grip = idle == 0
                ? 1
                : Scalars.max(
                        byEngine * byEngine,
                        Scalars.ramp(chassis.ratio * outputSpeed(chassis), idle, (idle + closed) / 2));
        boolean open = chassis.shiftLeft > 0 || chassis.gear == 0;
        chassis.clutchLimit = open
                ? 0
                : h
                        * vehicles.getFloat(vehicle, Vehicles.MAX_CLUTCH)
                        * grip
                        * (1 - vehicles.getFloat(vehicle, Vehicles.CLUTCH));
    }

    private static double outputSpeed(ChassisState chassis) {
        double sum = 0;
        for (int i = 0; i < chassis.wheelCount; i++) {
            sum += chassis.wheels[i].drivePerMetre * chassis.wheels[i].speed;
        }
        return sum;
    }

    /** It gives the throttle's torque, less at the highest speed, and more to keep idling. */
    private void solveEngine(ChassisState chassis) {
        double inertia = vehicles.getFloat(chassis.vehicle, Vehicles.ENGINE_INERTIA);
        double toHighest =
                chassis.engineImpulse + (vehicles.highestSpeed(chassis.vehicle) - chassis.engineSpeed) * inertia;
        double toIdle = chassis.engineImpulse + (vehicles.idleSpeed(chassis.vehicle) - chassis.engineSpeed) * inertia;
        double impulse = Scalars.max(
                Scalars.clamp(toHighest, -chassis.dragTorque, chassis.netTorque),
                Scalars.min(toIdle, chassis.mostTorque));
        chassis.engineSpeed += (impulse - chassis.engineImpulse) * chassis.inverseEngineInertia;
        chassis.engineImpulse = impulse;
    }

    private void solveClutch(ChassisState chassis) {
        double slip = chassis.engineSpeed - chassis.ratio * outputSpeed(chassis);
        double impulse = Scalars.clamp(
                chassis.clutchImpulse + slip * chassis.clutchMass, -chassis.clutchLimit, chassis.clutchLimit);
        applyClutch(chassis, impulse - chassis.clutchImpulse);
        chassis.clutchImpulse = impulse;
    }

    private void applyClutch(ChassisState chassis, double impulse) {
        chassis.engineSpeed -= impulse * chassis.inverseEngineInertia;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            wheel.speed += impulse * chassis.ratio * wheel.drivePerMetre * wheel.inverseMass;
        }
    }

    /** Tracks are steered by a difference of speed between their sides, with as much force as their brakes have. */
    private void solveDifferentials(ChassisState chassis) {
        double drive = Math.abs(chassis.clutchImpulse * chassis.ratio);
        for (int i = 0, first = -1; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            if (!leadsDrivenAxle(chassis, i)) {
                continue;
            }
            if (wheel.paired) {
                double limit = hasTracks(chassis)
                        ? step.substepSeconds * wheels.getFloat(wheel.row, Wheels.MAX_BRAKE) * chassis.wheelCount / 2
                        : lockLimit(wheels.getFloat(wheel.row, Wheels.DIFFERENTIAL_LOCK), drive * wheel.drivePerMetre);
                WheelState right = chassis.wheels[i + 1];
                double wanted =
                        (right.speed - wheel.speed - chassis.trackSpread) / (wheel.inverseMass + right.inverseMass);
                applyToAxle(wheel, right, change(wheel, WheelState.AXLE_LOCK, wanted, -limit, limit));
            }
            if (first >= 0) {
                double limit =
                        lockLimit(vehicles.getFloat(chassis.vehicle, Vehicles.CENTER_LOCK), drive / (2 * wheel.radius));
                double wanted = (meanSpeed(chassis, first) - meanSpeed(chassis, i))
                        / (inverseAxleMass(chassis, first) + inverseAxleMass(chassis, i));
                applyBetweenAxles(chassis, first, i, change(wheel, WheelState.CENTER_LOCK, wanted, -limit, limit));
            } else {
                first = i;
            }
        }
    }

    /** A limited slip moves up to this share of each side's drive to the slower. A lock of 1 holds whatever the drive. */
    private static double lockLimit(double lock, double driveOfEach) {
        return lock < 1 ? lock * driveOfEach : Double.POSITIVE_INFINITY;
    }

    private static boolean leadsDrivenAxle(ChassisState chassis, int i) {
        return chassis.wheels[i].drivePerMetre > 0 && (i == 0 || !chassis.wheels[i - 1].paired);
    }

    private static void applyToAxle(WheelState left, WheelState right, double impulse) {
        left.speed += impulse * left.inverseMass;
        right.speed -= impulse * right.inverseMass;
    }

    private static WheelState otherOf(ChassisState chassis, int i) {
        return chassis.wheels[chassis.wheels[i].paired ? i + 1 : i];
    }

    private static double meanSpeed(ChassisState chassis, int i) {
        return (chassis.wheels[i].speed + otherOf(chassis, i).speed) / 2;
    }

    private static double inverseAxleMass(ChassisState chassis, int i) {
        return chassis.wheels[i].paired
                ? (chassis.wheels[i].inverseMass + chassis.wheels[i + 1].inverseMass) / 4
                : chassis.wheels[i].inverseMass;
    }

    private static void applyBetweenAxles(ChassisState chassis, int from, int to, double impulse) {
        shareOut(chassis, from, -impulse);
        shareOut(chassis, to, impulse);
    }

    private static void shareOut(ChassisState chassis, int i, double impulse) {
        chassis.wheels[i].speed += impulse / 2 * chassis.wheels[i].inverseMass;
        otherOf(chassis, i).speed += impulse / 2 * otherOf(chassis, i).inverseMass;
    }

    /**
     * Anti-lock brakes slow a wheel only until it slips by what the tyre has to spare, and traction control brakes one that slips by more. The handbrake
     * and rolling resistance have no such aid.
     */
    private void solveBrakes(ChassisState chassis, WheelState wheel) {
        wheel.brakeSlack = 0;
        if (wheel.drivePerMetre > 0 && vehicles.is(chassis.vehicle, Vehicles.TRACTION_CONTROL)) {
            double drive = Scalars.max(0, chassis.clutchImpulse) * chassis.ratio * wheel.drivePerMetre;
            double target = hubSpeed(chassis, wheel) + Scalars.withSignOf(spareSlip(chassis, wheel), drive);
            brake(wheel, WheelState.TRACTION, target, Scalars.min(0, -drive), Scalars.max(0, -drive));
        }
        if (chassis.brake > 0 || wheel.shaftImpulses[WheelState.BRAKE] != 0) {
            double most = wheel.mostBrake;
            double slip = spareSlip(chassis, wheel);
            boolean aided = wheel.normalImpulse > 0 && vehicles.is(chassis.vehicle, Vehicles.ANTI_LOCK);
            double target = aided ? wheel.along.speed - Scalars.clamp(wheel.along.speed, -slip, slip) : 0;
            brake(wheel, WheelState.BRAKE, target, target < 0 ? 0 : -most, target > 0 ? 0 : most);
        }
        double most = wheel.mostHandbrake + wheel.rolling * wheel.normalImpulse;
        brake(wheel, WheelState.HANDBRAKE, 0, -most, most);
    }

    private static double hubSpeed(ChassisState chassis, WheelState wheel) {
        return wheel.normalImpulse > 0 ? wheel.along.speed : chassis.forwardSpeed;
    }

    /** In m/s. */
    private static double spareSlip(ChassisState chassis, WheelState wheel) {
        double spare = Scalars.max(Tolerances.LEAST_AIDED_SLIP, 1 - Math.abs(wheel.across.strain));
        return Tolerances.AIDED_SLIP_SHARE
                * spare
                * wheel.along.peakSlip
                * Scalars.max(Math.abs(hubSpeed(chassis, wheel)), wheel.crawl);
    }

    private static void brake(WheelState wheel, int place, double target, double low, double high) {
        WheelState shaft = wheel.shaft;
        shaft.speed += change(wheel, place, (target - shaft.speed) * shaft.mass, low, high) * shaft.inverseMass;
        wheel.brakeSlack += Scalars.min(wheel.shaftImpulses[place] - low, high - wheel.shaftImpulses[place]);
    }

    /** Adds to one of a wheel's impulses within its bounds, and returns what was added. */
    private static double change(WheelState wheel, int place, double wanted, double low, double high) {
        double old = wheel.shaftImpulses[place];
        wheel.shaftImpulses[place] = Scalars.clamp(old + wanted, low, high);
        return wheel.shaftImpulses[place] - old;
    }
}
