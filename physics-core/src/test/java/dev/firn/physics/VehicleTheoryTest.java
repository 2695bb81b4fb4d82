package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.slope;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Vehicles against the formulas of vehicle dynamics. */
class VehicleTheoryTest {
    static final BodyDef ROAD = BodyDef.fixed(Shapes.plane());
    static final double MASS = 1400;
    static final BodyDef CHASSIS =
            BodyDef.dynamic(Shapes.box(0.9, 0.35, 2.2)).mass(MASS).at(0, 0.5645, 0);

    private static final double GRIP = 1.7;
    private static final double WHEELBASE = 2.7;
    private static final double TRACK = 1.6;
    private static final double HEIGHT = 0.5;
    private static final Tyre TYRE = Tyre.ROAD.rollingResistance(0);

    /** Its tyres are alike, and nothing but they slow it. */
    private static VehicleDef plainCar(World world, double speed) {
        Axle front = Axle.pair(TRACK / 2, 0.33 - HEIGHT, WHEELBASE / 2, 0.33).steering(0.6);
        Axle rear = Axle.pair(TRACK / 2, 0.33 - HEIGHT, -WHEELBASE / 2, 0.33);
        return VehicleDef.of(world.add(CHASSIS.at(0, HEIGHT, 0).velocity(0, 0, speed)))
                .axle(front)
                .axle(rear)
                .everyAxle(axle -> axle.tyre(TYRE).inertia(1).drive(1).spring(Spring.hertz(2.2, 0.5)))
                .drivetrain(Drivetrain.petrol(300));
    }

    @ParameterizedTest
    @CsvSource({"30, 0.6, true", "15, 0.6, true", "60, 0.6, true", "20, 0.1, true", "30, 0.6, false", "20, 0.1, false"})
    void itStopsInTheDistanceThatItsGripAllows(double speed, double friction, boolean antiLock) {
        World world = worldOf(EARTH, ROAD.friction(friction));
        VehicleDef def = plainCar(world, speed);
        Vehicle car = world.add(antiLock ? def : def.aids());
        run(world, 1);
        double start = car.chassis().z();
        car.setClutch(1);
        car.setBrake(1);
        run(world, 1200);
        double grip = friction * (antiLock ? GRIP : 1.36);
        assertThat(car.chassis().z() - start).isCloseTo(speed * speed / (2 * grip * G), withinPercentage(5));
        assertThat(car.chassis().x()).isCloseTo(0, within(0.01));
        assertThat(car.chassis().isAsleep()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"50, 0.6", "100, 0.3"})
    void itHoldsACircleUpToTheSpeedThatItsGripAllows(double radius, double friction) {
        World world = worldOf(EARTH, ROAD.friction(friction));
        double limit = Math.sqrt(friction * GRIP * G * radius);
        Vehicle car = world.add(plainCar(world, 0.6 * limit).aids(DrivingAid.TRACTION_CONTROL));
        double best = 0;
        for (int tick = 0; tick < 7200; tick++) {
            Vector3d outward = position(car.chassis()).sub(radius, car.chassis().y(), 0);
            double off = outward.length() - radius;
            if (Math.abs(off) > 0.03 * radius) {
                break;
            }
            double speed = velocity(car.chassis()).length();
            best = Math.max(best, speed * speed / outward.length());
            double drift = velocity(car.chassis()).dot(outward.normalize());
            double angle =
                    WHEELBASE / radius + 0.02 * off + 0.02 * drift + 0.3 * (speed / radius - spin(car.chassis()).y);
            car.setSteering(Math.max(-1, Math.min(1, angle / 0.6)));
            car.setThrottle(Math.max(0, Math.min(1, limit * (0.6 + tick / 14400.0) - speed)));
            world.step();
        }
        assertThat(best).isCloseTo(friction * GRIP * G, withinPercentage(5));
    }

    @Test
    void brakingMovesLoadForwardByTheHeightOverTheWheelbase() {
        World world = worldOf(EARTH, ROAD);
        Vehicle car = world.add(plainCar(world, 40));
        car.setBrake(0.25);
        run(world, 120);
        double before = car.speed();
        world.step();
        double moved = (car.wheel(0).load() + car.wheel(1).load()) - MASS * G / 2;
        // The wheels lose angular momentum too.
        assertThat(moved)
                .isCloseTo((MASS * HEIGHT + 4 / 0.33) * 60 * (before - car.speed()) / WHEELBASE, withinPercentage(5));
    }

    @Test
    void aTurnMovesLoadOutwardByTheHeightOverTheTrackAndMoreSoAtTheStifferBar() {
        World world = worldOf(EARTH, ROAD);
        VehicleDef def = plainCar(world, 15);
        Vehicle car = world.add(def.axles(List.of(
                        def.axles().get(0).antiRoll(1.5), def.axles().get(1).antiRoll(0)))
                .aids());
        car.setClutch(1);
        car.setSteering(0.1);
        run(world, 180);
        double front = (car.wheel(1).load() - car.wheel(0).load()) / 2;
        double rear = (car.wheel(3).load() - car.wheel(2).load()) / 2;
        assertThat(front + rear)
                .isCloseTo(MASS * car.speed() * spin(car.chassis()).y * HEIGHT / TRACK, withinPercentage(5));
        assertThat(front / rear).isCloseTo(1 + 2 * 1.5, withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource({"100000, 0.7", "40000, 1.5"})
    void itsTopSpeedIsWhereDragTakesAllItsPower(double watts, double area) {
        World world = worldOf(EARTH, ROAD);
        double[] curve = new double[16];
        for (int i = 0; i < 8; i++) {
            curve[2 * i] = 1000 * Math.pow(1.32, i);
            curve[2 * i + 1] = watts / (curve[2 * i] * Math.PI / 30);
        }
        Vehicle car = world.add(plainCar(world, 0).dragArea(area).drivetrain(Drivetrain.of(Curve.of(curve))));
        car.setThrottle(1);
        run(world, 9000);
        assertThat(car.speed()).isCloseTo(Math.cbrt(2 * watts / (1.225 * area)), withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7, 1.57, 3.14})
    void itParksOnThirtyDegreesFacingAnyWay(double heading) {
        World world = worldOf(slope(Math.PI / 6), ROAD);
        Body chassis = world.add(
                CHASSIS.rotated(new Quaternionf().rotationY((float) heading)).allowSleep(false));
        world.add(VehicleDef.car(chassis)).setBrake(1);
        run(world, 300);
        Vector3d parked = position(chassis);
        run(world, 3600);
        assertThat(parked.distance(0, parked.y, 0)).isLessThan(0.1);
        assertThat(position(chassis).distance(parked)).isLessThan(1e-3);
    }

    @Test
    void itRunsStraightAtThreeHundredAndShrugsOffAShove() {
        World world = worldOf(EARTH, ROAD);
        Body chassis = world.add(CHASSIS.velocity(0, 0, 300 / 3.6));
        Vehicle car = world.add(
                VehicleDef.car(chassis).drivetrain(Drivetrain.petrol(600).finalDrive(3.3)));
        car.setThrottle(1);
        run(world, 1200);
        assertThat(car.speed()).isGreaterThan(300 / 3.6);
        assertThat(chassis.x()).isCloseTo(0, within(0.01));
        chassis.applyAngularImpulse(0, 500, 0);
        run(world, 300);
        assertThat(spin(chassis).length()).isLessThan(1e-3);
        assertThat(velocity(chassis).normalize().z).isGreaterThan(0.99);
    }

    @ParameterizedTest
    @EnumSource
    void itLandsASymmetricJumpStraight(WheelCast cast) {
        World world = worldOf(EARTH, ROAD, BodyDef.fixed(Shapes.hull(new double[] {
            -4, 0, 20, 4, 0, 20, -4, 0, 30, 4, 0, 30, -4, 1.5, 30, 4, 1.5, 30
        })));
        Body chassis = world.add(CHASSIS.velocity(0, 0, 25));
        Vehicle car = world.add(VehicleDef.car(chassis).everyAxle(axle -> axle.cast(cast)));
        car.setThrottle(0.3);
        int airborne = 0;
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            airborne += car.wheel(0).ground() == null && car.wheel(3).ground() == null ? 1 : 0;
        }
        assertThat(airborne).isGreaterThan(40);
        assertThat(car.speed()).isGreaterThan(20);
        assertThat(velocity(chassis).normalize().x).isCloseTo(0, within(0.005));
        assertThat(tilt(chassis)).isLessThan(0.02);
    }

    @Test
    void ackermannWheelsTurnAboutOneCentreWithoutSlipping() {
        World world = worldOf(EARTH, ROAD);
        Vehicle car = world.add(plainCar(world, 1));
        car.setClutch(1);
        car.setSteering(1);
        run(world, 180);
        double cotangents = 1 / Math.tan(car.wheel(1).steeringAngle())
                - 1 / Math.tan(car.wheel(0).steeringAngle());
        assertThat(cotangents).isCloseTo(TRACK / WHEELBASE, withinPercentage(1));
        assertThat(car.speed() / spin(car.chassis()).y).isCloseTo(WHEELBASE / Math.tan(0.6), withinPercentage(2));
        for (int i = 0; i < 4; i++) {
            assertThat(car.wheel(i).slipAngle()).isCloseTo(0, within(0.005));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 15, 30})
    void aMotorcycleLeansAsItsTurnAsks(double speed) {
        World world = worldOf(EARTH, ROAD);
        Body frame = world.add(BodyDef.dynamic(Shapes.box(0.18, 0.3, 0.95))
                .mass(250)
                .at(0, 0.604, 0)
                .velocity(0, 0, speed));
        Vehicle bike = world.add(VehicleDef.motorcycle(frame));
        bike.setSteering(0.6);
        for (int tick = 0; tick < 600; tick++) {
            bike.setThrottle(Math.max(0, Math.min(1, speed - bike.speed())));
            world.step();
        }
        assertThat(tilt(frame)).isGreaterThan(0.3);
        assertThat(Math.tan(tilt(frame))).isCloseTo(bike.speed() * spin(frame).y / G, withinPercentage(5));
        bike.setThrottle(0);
        bike.setSteering(0);
        bike.setBrake(1);
        run(world, 600);
        assertThat(tilt(frame)).isLessThan(0.02);
        assertThat(frame.isAsleep()).isTrue();
    }
}
