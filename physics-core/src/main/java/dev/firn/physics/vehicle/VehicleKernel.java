package dev.firn.physics.vehicle;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * A vehicle's substep: finds where its tyres are, solves its {@link Suspension}, {@link Tyres} and {@link Shafts}, and pushes the bodies. One for each worker.
 *
 * <p>The impulses act as forces, so the vehicle is solved apart from the island's constraints. It allows for those by taking each tread's velocity to go on
 * changing as it did in the last substep, and solving for the change in its own impulses. At rest, or in any steady motion, that is exact.
 */
final class VehicleKernel {
    private final Bodies bodies;
    private final Vehicles vehicles;
    private final Wheels wheels;
    private final SolverBodies packed;
    private final Step step;
    private final Sweep ground;
    private final Driver driver;
    private final Suspension suspension;
    private final Tyres tyres;
    private final Shafts shafts;
    private final Rider rider;

    private final Vec3 vector = new Vec3();
    private final Vec3 other = new Vec3();
    private final Vec3 groundShift = new Vec3();
    private final Vec3 groundTurn = new Vec3();
    private final Quat rotation = new Quat();

    /** The body that {@link #ground} holds, while a vehicle is loaded. */
    private int loadedGround;

    private final Mat3 groundAxes = new Mat3();

    VehicleKernel(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        vehicles = state.vehicles;
        wheels = vehicles.wheels;
        this.packed = packed;
        step = state.step;
        ground = new Sweep(state);
        Mobility mobility = new Mobility(packed);
        driver = new Driver(state);
        suspension = new Suspension(state, mobility);
        tyres = new Tyres(state, mobility);
        shafts = new Shafts(state);
        rider = new Rider(state);
    }

    void load(int body, ChassisState chassis) {
        chassis.load(vehicles, body, bodies.getVector(body, Bodies.LOCAL_CENTER, vector), step.substepSeconds);
        chassis.row = packed.rowOfBody(body);
        loadedGround = Table.NONE;
        for (int i = 0; i < chassis.wheelCount; i++) {
            loadGround(body, chassis.wheels[i]);
        }
        shafts.load(chassis);
        driver.drive(chassis);
        shafts.prepare(chassis);
    }

    void solve(ChassisState chassis, int substep) {
        placeChassis(chassis);
        double trend = chassis.lastSubstep > 0 ? step.substepSeconds / chassis.lastSubstep : 0;
        chassis.lastSubstep = step.substepSeconds;
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            wheel.nearGround = wheel.nearGround && place(chassis, wheel, substep * step.substepSeconds);
            if (wheel.nearGround) {
                predictVelocity(chassis, wheel, trend);
            }
            wheel.following = wheel.nearGround;
        }
        if (substep == 0) {
            suspension.prepare(chassis);
            tyres.prepare(chassis);
        }
        suspension.solve(chassis);
        shafts.begin(chassis);
        tyres.begin(chassis);
        boolean settled = false;
        for (int sweep = 0; sweep < Tolerances.DRIVETRAIN_SWEEPS && !settled; sweep++) {
            tyres.sweep(chassis);
            settled = shafts.sweep(chassis);
        }
        tyres.end(chassis);
        sumImpulses(chassis);
        rider.addMoment(chassis);
    }

    void push(ChassisState chassis) {
        packed.kick(chassis.row, chassis.impulse.scale(chassis.inverseMass));
        packed.kick(chassis.row + 3, chassis.moment.transform(chassis.inverseInertia));
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            if (wheel.groundRow != 0 && wheel.normalImpulse > 0) {
                packed.applyImpulse(
                        wheel.groundRow,
                        vector.setScaled(wheel.impulse, -1),
                        other.setCross(wheel.impulse, wheel.groundArm));
            }
        }
    }

    private void loadGround(int body, WheelState wheel) {
        int under = wheels.ground(wheel.row);
        wheel.nearGround = under != Table.NONE;
        wheel.groundRow = wheels.isLinked(wheel.row) ? packed.rowOfBody(under) : 0;
        if (wheel.nearGround) {
            if (under != loadedGround) {
                groundAxes.setRotation(ground.ahead(under, 1).rotation);
                loadedGround = under;
            }
            wheel.wheelsOnGround = bodies.getInt(under, Bodies.WHEELS_ON);
            wheel.groundMoves = !bodies.is(under, Bodies.STATIC);
            bodies.getPoint(body, Bodies.CENTER, wheel.centerOffset).sub(ground.center);
            wheels.getPoint(wheel.row, Wheels.POINT, wheel.planePoint).transform(groundAxes);
            wheels.getVector(wheel.row, Wheels.NORMAL, wheel.planeNormal).transform(groundAxes);
            wheel.centerHeight =
                    wheel.normal.set(wheel.planeNormal).dot(vector.setDifference(wheel.centerOffset, wheel.planePoint));
            wheel.groundVelocity.set(ground.travel);
            wheel.groundSpin.set(ground.turn);
            wheel.surfaceVelocity.zero();
            if (bodies.is(under, Bodies.CONVEYS)) {
                bodies.getVector(under, Bodies.SURFACE_VELOCITY, wheel.surfaceVelocity)
                        .transform(groundAxes);
                wheel.surfaceVelocity.addScaled(wheel.planeNormal, -wheel.surfaceVelocity.dot(wheel.planeNormal));
            }
        }
    }

    private void placeChassis(ChassisState chassis) {
        Mat3 axes = chassis.axes.setRotation(packed.rotation(chassis.row, rotation));
        chassis.left.set(axes.xx, axes.yx, axes.zx);
        chassis.up.set(axes.xy, axes.yy, axes.zy);
        chassis.forward.set(axes.xz, axes.yz, axes.zz);
        chassis.shift.load(packed.masses, chassis.row + SolverBodies.DISPLACEMENT);
        packed.velocityBeforeForces(chassis.row, chassis.velocity);
        packed.velocityBeforeForces(chassis.row + 3, chassis.spin);
        chassis.inverseMass.load(packed.masses, chassis.row + SolverBodies.INVERSE_MASS);
        chassis.inverseInertia.loadSymmetric(packed.masses, chassis.row + SolverBodies.INVERSE_INERTIA);
    }

    /** Drops the tread on to the ground's plane, as that is so many seconds into the step. Returns false if the plane is too steep to bear it. */
    private boolean place(ChassisState chassis, WheelState wheel, double seconds) {
        Vec3 normal = wheel.normal;
        double height = wheel.centerHeight + chassis.shift.dot(normal);
        if (wheel.groundMoves) {
            followGround(wheel, seconds);
            normal.set(wheel.planeNormal)
                    .addCross(groundTurn, wheel.planeNormal)
                    .normalize();
            wheel.groundArm.set(wheel.centerOffset).add(chassis.shift).sub(groundShift);
            height = other.setDifference(wheel.groundArm, wheel.planePoint)
                    .addCross(wheel.planePoint, groundTurn)
                    .dot(normal);
        }
        double cosine = normal.dot(chassis.up);
        if (!(cosine > Tolerances.WHEEL_MIN_COSINE)) {
            return false;
        }
        wheel.cosine = cosine;
        wheel.secant = 1 / cosine;
        Vec3 arm = wheel.arm.set(wheel.topOfTread).transform(chassis.axes);
        wheel.drop = (height + arm.dot(normal)) * wheel.secant;
        arm.addScaled(chassis.up, -wheel.drop);
        if (wheel.groundMoves) {
            wheel.groundArm.add(arm);
        }
        return true;
    }

    private void followGround(WheelState wheel, double seconds) {
        if (wheel.groundRow == 0) {
            groundShift.setScaled(wheel.groundVelocity, seconds);
            groundTurn.setScaled(wheel.groundSpin, seconds);
        } else {
            groundShift.load(packed.masses, wheel.groundRow + SolverBodies.DISPLACEMENT);
            groundTurn.load(packed.masses, wheel.groundRow + SolverBodies.DISPLACEMENT + 3);
            packed.velocityBeforeForces(wheel.groundRow, wheel.groundVelocity);
            packed.velocityBeforeForces(wheel.groundRow + 3, wheel.groundSpin);
        }
    }

    private void predictVelocity(ChassisState chassis, WheelState wheel, double trend) {
        Vec3 spin = chassis.spin;
        Vec3 arm = wheel.arm;
        double x = chassis.velocity.x + (spin.y * arm.z - spin.z * arm.y) - wheel.surfaceVelocity.x;
        double y = chassis.velocity.y + (spin.z * arm.x - spin.x * arm.z) - wheel.surfaceVelocity.y;
        double z = chassis.velocity.z + (spin.x * arm.y - spin.y * arm.x) - wheel.surfaceVelocity.z;
        if (wheel.groundMoves) {
            vector.set(wheel.groundVelocity).addCross(wheel.groundSpin, wheel.groundArm);
            x -= vector.x;
            y -= vector.y;
            z -= vector.z;
        }
        Vec3 last = wheel.lastVelocity;
        double share = wheel.following ? trend : 0;
        wheel.velocity.set(x + share * (x - last.x), y + share * (y - last.y), z + share * (z - last.z));
        last.set(x, y, z);
    }

    /** The ground's, the air's, and the reaction to each wheel's change of spin. */
    private void sumImpulses(ChassisState chassis) {
        double h = step.substepSeconds;
        double drag = h * vehicles.getFloat(chassis.vehicle, Vehicles.DRAG) * chassis.velocity.length();
        double mass = bodies.getFloat(chassis.body, Bodies.MASS);
        chassis.impulse.setScaled(chassis.velocity, -drag * mass / (mass + drag));
        chassis.moment.zero();
        double spinChange = 0;
        vector.zero();
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            wheel.rolled += h * wheel.shaft.speed;
            spinChange += wheel.shaft == wheel ? wheel.mass * wheel.radius * (wheel.speed - wheel.speedBefore) : 0;
            if (wheel.normalImpulse > 0) {
                wheel.totalNormalImpulse += wheel.normalImpulse;
                wheel.sumImpulse();
                chassis.impulse.add(wheel.impulse);
                chassis.moment.addCross(wheel.arm, wheel.impulse);
                vector.add(wheel.velocity);
            }
        }
        chassis.moment.addScaled(chassis.left, -spinChange);
        if (chassis.loadedWheels > 0) {
            chassis.forwardSpeed = vector.dot(chassis.forward) / chassis.loadedWheels;
            chassis.sideSpeed = vector.dot(chassis.left) / chassis.loadedWheels;
        }
    }
}
