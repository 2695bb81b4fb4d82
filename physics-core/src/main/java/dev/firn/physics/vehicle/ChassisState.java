package dev.firn.physics.vehicle;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** A vehicle through one step; {@link Vehicles} says what the stored numbers mean. Vectors are in world axes. Scratch. */
final class ChassisState {
    int body;
    int vehicle;

    /** The chassis's packed row. */
    int row;

    WheelState[] wheels = {};
    int wheelCount;

    /** What the {@link Driver} has made of the controls. */
    double throttle;

    double brake;
    double handbrake;
    double steered;

    double lean;
    int gear;
    double shiftLeft;
    double engineSpeed;
    double engineImpulse;
    double clutchImpulse;
    double forwardSpeed;
    double sideSpeed;
    double lastSubstep;

    /** The drivetrain's bounds and masses; see {@link Shafts}. The torques are impulses of a substep. */
    double ratio;

    double inverseEngineInertia;
    double clutchMass;
    double clutchLimit;
    double mostTorque;
    double netTorque;
    double dragTorque;
    double trackSpread;

    /** At the start of the substep. */
    final Mat3 axes = new Mat3();

    final Vec3 left = new Vec3();
    final Vec3 up = new Vec3();
    final Vec3 forward = new Vec3();
    final Vec3 shift = new Vec3();
    final Vec3 velocity = new Vec3();
    final Vec3 spin = new Vec3();
    final Vec3 inverseMass = new Vec3();
    final Mat3 inverseInertia = new Mat3();

    /** How many wheels the ground bears. */
    int loadedWheels;

    /** What the substep gives the chassis. */
    final Vec3 impulse = new Vec3();

    final Vec3 moment = new Vec3();

    private boolean steering;
    private double idleSpeed;

    void load(Vehicles vehicles, int chassis, Vec3 localCenter, double h) {
        body = chassis;
        vehicle = vehicles.of(chassis);
        wheelCount = vehicles.getInt(vehicle, Vehicles.WHEEL_COUNT);
        if (wheels.length < wheelCount) {
            wheels = new WheelState[wheelCount];
            Arrays.setAll(wheels, i -> new WheelState());
        }
        for (int i = 0, wheel = vehicles.firstWheelOf(chassis);
                i < wheelCount;
                i++, wheel = vehicles.wheels.next(wheel)) {
            wheels[i].load(vehicles.wheels, wheel, localCenter, h);
        }
        steered = vehicles.getFloat(vehicle, Vehicles.STEERED);
        steering = steered != vehicles.getFloat(vehicle, Vehicles.STEERING);
        idleSpeed = vehicles.idleSpeed(vehicle);
        lean = vehicles.getFloat(vehicle, Vehicles.LEAN);
        gear = vehicles.getInt(vehicle, Vehicles.GEAR);
        shiftLeft = vehicles.getFloat(vehicle, Vehicles.SHIFT_LEFT);
        engineSpeed = vehicles.getFloat(vehicle, Vehicles.ENGINE_SPEED);
        engineImpulse = h * vehicles.getFloat(vehicle, Vehicles.TORQUES);
        clutchImpulse = h * vehicles.getFloat(vehicle, Vehicles.TORQUES + 1);
        forwardSpeed = vehicles.getFloat(vehicle, Vehicles.SPEEDS);
        sideSpeed = vehicles.getFloat(vehicle, Vehicles.SPEEDS + 1);
        lastSubstep = vehicles.getFloat(vehicle, Vehicles.LAST_SUBSTEP);
    }

    void store(Vehicles vehicles, Step step) {
        for (int i = 0; i < wheelCount; i++) {
            wheels[i].store(vehicles.wheels, step);
        }
        vehicles.setFloat(vehicle, Vehicles.STEERED, steered);
        vehicles.setFloat(vehicle, Vehicles.LEAN, WheelState.flushed(lean));
        vehicles.setInt(vehicle, Vehicles.GEAR, gear);
        vehicles.setFloat(vehicle, Vehicles.SHIFT_LEFT, shiftLeft);
        vehicles.setFloat(vehicle, Vehicles.ENGINE_SPEED + 1, vehicles.getFloat(vehicle, Vehicles.ENGINE_SPEED));
        vehicles.setFloat(vehicle, Vehicles.ENGINE_SPEED, engineSpeed);
        vehicles.setFloat(vehicle, Vehicles.TORQUES, WheelState.flushed(engineImpulse / step.substepSeconds));
        vehicles.setFloat(vehicle, Vehicles.TORQUES + 1, WheelState.flushed(clutchImpulse / step.substepSeconds));
        vehicles.setFloat(vehicle, Vehicles.SPEEDS, WheelState.flushed(forwardSpeed));
        vehicles.setFloat(vehicle, Vehicles.SPEEDS + 1, WheelState.flushed(sideSpeed));
        vehicles.setFloat(vehicle, Vehicles.LAST_SUBSTEP, lastSubstep);
    }

    /** Whether something in it moves that its chassis does not show. An engine within 1 rad/s of idling does not count. */
    boolean isWorking() {
        boolean working = steering || throttle > 0 || shiftLeft > 0 || engineSpeed > idleSpeed + 1;
        for (int i = 0; i < wheelCount; i++) {
            working |= Math.abs(wheels[i].shaft.speed) > Tolerances.RESTING_WHEEL_SHARE * wheels[i].crawl;
        }
        return working;
    }
}
