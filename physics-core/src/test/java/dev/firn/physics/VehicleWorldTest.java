package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static dev.firn.physics.VehicleTheoryTest.CHASSIS;
import static dev.firn.physics.VehicleTheoryTest.MASS;
import static dev.firn.physics.VehicleTheoryTest.ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Vehicles among other bodies, and through edits, snapshots and saves. */
class VehicleWorldTest {
    private static final BodyDef DECK = BodyDef.dynamic(Shapes.box(20, 0.5, 60)).at(0, -0.5, 0);

    private static Vehicle carIn(World world) {
        return world.add(VehicleDef.car(world.add(CHASSIS)));
    }

    @ParameterizedTest
    @CsvSource({"0.07, 60, 4", "1, 60, 4", "3, 60, 4", "1, 30, 1", "1, 240, 8", "0.07, 30, 2"})
    void theStockCarStandsLevelDrivesOffTurnsHardAndReverses(double scale, double rate, int substeps) {
        World world = worldOf(EARTH.withTickRate(rate).withSubsteps(substeps), ROAD);
        double pace = Math.sqrt(scale);
        int second = (int) Math.round(rate * pace);
        Body chassis = world.add(BodyDef.dynamic(Shapes.box(0.9 * scale, 0.35 * scale, 2.2 * scale))
                .density(250)
                .at(0, scale, 0));
        Vehicle car = world.add(VehicleDef.car(chassis));
        run(world, 4 * second + 2 * (int) rate);
        assertThat(chassis.isAsleep()).isTrue();
        assertThat(car.wheel(0).compression()).isCloseTo(0, within(0.005 * scale));
        assertThat(car.wheel(3).load()).isCloseTo(chassis.mass() * G / 4, withinPercentage(2));
        car.setThrottle(1);
        run(world, 10 * second);
        assertThat(car.speed() / pace).isBetween(28.0, 45.0);
        for (int swerve = 0; swerve < 6; swerve++) {
            car.setSteering(swerve % 2 == 0 ? 1 : -1);
            car.setThrottle(swerve == 3 ? -1 : swerve == 2 ? 0 : 1);
            for (int tick = 0; tick < 2 * second; tick++) {
                world.step();
                assertThat(tilt(chassis)).isLessThan(0.15);
                assertThat(Math.abs(car.wheel(2).slipAngle()))
                        .as("swerve %d", swerve)
                        .isLessThan(0.35);
            }
        }
        car.setSteering(0);
        car.setThrottle(-1);
        run(world, 9 * second);
        assertThat(car.gear()).isEqualTo(-1);
        assertThat(car.speed() / pace).isLessThan(-5);
    }

    @Test
    void itDrivesOnAMovingFerryAsOnLand() {
        World land = worldOf(EARTH, ROAD);
        World sea = worldOf(EARTH);
        Body ferry = sea.add(
                BodyDef.kinematic(Shapes.box(60, 0.5, 60)).at(0, -0.5, 0).velocity(9, 0.5, -4));
        Vehicle ashore = land.add(VehicleDef.car(land.add(CHASSIS)).dragArea(0));
        Vehicle aboard =
                sea.add(VehicleDef.car(sea.add(CHASSIS.velocity(9, 0.5, -4))).dragArea(0));
        for (Vehicle car : List.of(ashore, aboard)) {
            car.setBrake(1);
        }
        run(land, 60);
        run(sea, 60);
        Vector3d start = position(aboard.chassis()).sub(position(ferry)).sub(position(ashore.chassis()));
        assertThat(start.distance(0, 0.5, 0)).isLessThan(0.01);
        for (Vehicle car : List.of(ashore, aboard)) {
            car.setBrake(0);
            car.setThrottle(0.5);
            car.setSteering(0.3);
        }
        run(land, 300);
        run(sea, 300);
        assertThat(position(ashore.chassis()).length()).isGreaterThan(15);
        assertThat(position(aboard.chassis()).sub(position(ferry)).sub(start).distance(position(ashore.chassis())))
                .isLessThan(0.1);
    }

    @Test
    void aParkedCarRidesATurntableAndAConveyor() {
        World world = worldOf(EARTH);
        Body table = world.add(BodyDef.kinematic(Shapes.box(20, 0.5, 20)).at(-6, -0.5, 0));
        Vehicle car = carIn(world);
        car.setBrake(1);
        run(world, 180);
        assertThat(car.chassis().isAsleep()).isTrue();
        table.setAngularVelocity(0, 0.2, 0);
        run(world, 120);
        Vector3d place = table.toLocal(position(car.chassis()), new Vector3d());
        run(world, 1800);
        assertThat(table.toLocal(position(car.chassis()), new Vector3d()).distance(place))
                .isLessThan(0.05);
        table.setAngularVelocity(0, 0, 0);
        run(world, 240);
        table.setSurfaceVelocity(1, 0, 0);
        run(world, 120);
        assertThat(velocity(car.chassis()).length()).isCloseTo(1, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1000, 20_000})
    void aFreeDeckIsPushedBackWithTheCarsMomentum(double deckMass) {
        World world = worldOf(EARTH, ROAD.at(0, -1, 0).friction(0));
        Body deck = world.add(DECK.mass(deckMass));
        Vehicle car = world.add(VehicleDef.car(world.add(CHASSIS)).dragArea(0));
        car.setThrottle(1);
        run(world, 180);
        assertThat(car.speed()).isGreaterThan(8);
        assertThat(car.wheel(2).ground()).isSameAs(deck);
        assertThat(-deckMass * velocity(deck).z).isCloseTo(MASS * velocity(car.chassis()).z, withinPercentage(0.1));
    }

    @Test
    void aRaftSinksByTheCarsWeightAndTheySleepAndWakeTogether() {
        World world = worldOf(
                EARTH, BodyDef.fixed(Shapes.box(50, 5, 50)).at(0, -5.5, 0).water(1000, 2));
        Body raft = world.add(BodyDef.dynamic(Shapes.box(3, 0.5, 5))
                .density(500)
                .at(0, -0.5, 0)
                .linearDamping(1)
                .angularDamping(1));
        Vehicle car = carIn(world);
        car.setHandbrake(1);
        run(world, 1800);
        assertThat(-0.5 - raft.y()).isCloseTo(MASS / (1000 * 60), withinPercentage(5));
        assertThat(world.awakeCount()).isZero();
        assertThat(world.islandCount()).isEqualTo(1);
        world.remove(raft);
        assertThat(car.chassis().isAsleep()).isFalse();
        assertThat(car.wheel(0).ground()).isNull();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 5, 50})
    void itParksOnLoosePlanksAndDrivesOverThem(double plankMass) {
        World world = worldOf(EARTH, ROAD.at(0, -0.04, 0));
        for (int i = -5; i < 25; i++) {
            world.add(BodyDef.dynamic(Shapes.box(1.2, 0.02, 0.24))
                    .mass(plankMass)
                    .friction(1)
                    .at(0, -0.02, 0.5 * i));
        }
        Vehicle car = carIn(world);
        run(world, 300);
        assertThat(world.awakeCount()).isZero();
        assertThat(car.wheel(0).compression()).isCloseTo(0, within(0.005));
        car.setThrottle(0.3);
        for (int tick = 0; tick < 400; tick++) {
            world.step();
            assertThat(tilt(car.chassis())).isLessThan(0.08);
            assertThat(world.bodies())
                    .allSatisfy(body -> assertThat(velocity(body).length()).isLessThan(15));
        }
        assertThat(car.chassis().z()).isGreaterThan(14);
    }

    @ParameterizedTest
    @CsvSource({"RAY, 2", "RAY, 30", "SPHERE, 2", "SPHERE, 30", "CYLINDER, 2", "CYLINDER, 30"})
    void aKerbLiftsItByLittleMoreThanItsHeight(WheelCast cast, double speed) {
        World world =
                worldOf(EARTH, ROAD, BodyDef.fixed(Shapes.box(10, 0.06, 100)).at(0, 0.06, 104.1));
        Body chassis = world.add(CHASSIS.velocity(0, 0, speed));
        world.add(VehicleDef.car(chassis).everyAxle(axle -> axle.cast(cast))).setThrottle(0.2);
        double highest = 0;
        for (int tick = 0; tick < 240; tick++) {
            world.step();
            highest = Math.max(highest, chassis.y() - 0.5645);
        }
        assertThat(chassis.y() - 0.5645).isCloseTo(0.12, within(0.01));
        assertThat(highest).isLessThan(0.2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 5})
    void itsBumpStopsTakeAHardLanding(double height) {
        World world = worldOf(EARTH, ROAD);
        Body chassis = world.add(CHASSIS.at(0, 0.5645 + height, 0));
        world.add(VehicleDef.car(chassis));
        double lowest = height;
        double rebound = 0;
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            lowest = Math.min(lowest, chassis.y() - 0.5645);
            rebound = lowest < 0 ? Math.max(rebound, chassis.y() - 0.5645) : 0;
        }
        assertThat(lowest).isGreaterThan(-0.132 - 0.02);
        assertThat(rebound).isLessThan(0.1);
        assertThat(chassis.isAsleep()).isTrue();
    }

    @Test
    void aTrailerFollowsAndHangsOnTheBrakedCarOnASlope() {
        World world = worldOf(EARTH, ROAD);
        Vehicle car = carIn(world);
        Body box =
                world.add(BodyDef.dynamic(Shapes.box(0.8, 0.3, 1.2)).mass(500).at(0, 0.5645, -4.4));
        Vehicle trailer = world.add(VehicleDef.of(box).axle(Axle.pair(0.85, -0.26, -0.2, 0.3)));
        Joint hitch = world.add(JointDef.ball(car.chassis(), box).at(0, 0.5, -2.4));
        car.setThrottle(0.5);
        car.setSteering(0.3);
        run(world, 600);
        assertThat(trailer.speed()).isCloseTo(car.speed(), withinPercentage(5)).isGreaterThan(8);
        assertThat(hitch.gap()).isLessThan(1e-3);
        car.setSteering(0);
        run(world, 180);
        car.setThrottle(0);
        car.setBrake(1);
        run(world, 300);
        Vector3d back = rotation(box).transform(new Vector3d(0, 0, -G * Math.sin(0.35)));
        world.setGravity(back.x, -G * Math.cos(0.35), back.z);
        run(world, 600);
        assertThat(world.awakeCount()).isZero();
    }

    @Test
    void aTankTurnsOnTheSpotAndDrivesStraight() {
        World world = worldOf(EARTH, ROAD);
        Body hull = world.add(
                BodyDef.dynamic(Shapes.box(1.7, 0.6, 3.2)).mass(30_000).at(0, 1.05, 0));
        Vehicle tank = world.add(VehicleDef.tank(hull));
        tank.setSteering(1);
        run(world, 240);
        assertThat(spin(hull).y).isBetween(0.5, 1.2);
        assertThat(position(hull).distance(0, hull.y(), 0)).isLessThan(0.3);
        assertThat(tank.wheel(8).spin())
                .isEqualTo(tank.wheel(0).spin())
                .isCloseTo(-tank.wheel(1).spin(), withinPercentage(5));
        tank.setSteering(0);
        tank.setThrottle(1);
        run(world, 900);
        assertThat(tank.speed()).isBetween(10.0, 22.0);
        assertThat(spin(hull).y).isCloseTo(0, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5, 1.5", "1, 4, 12"})
    void onlyALockedDifferentialPullsAwayWithOneSideOnIce(double lock, double least, double most) {
        World world = worldOf(EARTH, FLOOR.at(200, -0.5, 0).friction(0.03), FLOOR.at(-200, -0.5, 0));
        Vehicle car = world.add(VehicleDef.car(world.add(CHASSIS))
                .everyAxle(axle -> axle.differentialLock(lock))
                .aids());
        car.setThrottle(0.7);
        run(world, 180);
        assertThat(car.wheel(2).groundFriction()).isCloseTo(0.03, within(1e-6));
        assertThat(car.speed()).isBetween(least * 0.5, most);
    }

    @Test
    void aManualGearboxTiesTheEngineToTheWheelsByItsRatio() {
        World world = worldOf(EARTH, ROAD);
        Vehicle car = world.add(VehicleDef.car(world.add(CHASSIS))
                .drivetrain(Drivetrain.petrol(300).automatic(false)));
        car.setGear(2);
        car.setThrottle(1);
        run(world, 1200);
        assertThat(car.rpm()).isCloseTo(7000, within(5.0));
        assertThat(car.rpm() * Math.PI / 30).isCloseTo(2.1 * 3.6 * car.wheel(2).spin(), withinPercentage(0.1));
        car.setThrottle(0);
        car.setGear(0);
        run(world, 240);
        assertThat(car.rpm()).isCloseTo(900, within(1.0));
        assertThat(car.speed()).isGreaterThan(25);
    }

    @Test
    void aSleepingCarFallsWhenItsGroundIsDugOrMoved() {
        World world = worldOf(EARTH);
        Body ground = world.add(FLOOR);
        Vehicle car = carIn(world);
        run(world, 120);
        assertThat(car.chassis().isAsleep()).isTrue();
        ground.setPosition(0, -1.5, 0);
        run(world, 300);
        assertThat(car.chassis().y()).isCloseTo(0.5645 - 1, within(0.01));
        assertThat(car.chassis().isAsleep()).isTrue();
        ground.setShape(Shapes.box(0.01, 0.01, 0.01));
        run(world, 60);
        assertThat(car.chassis().y()).isLessThan(-0.7);
    }

    @Test
    void wheelsMeetOnlyWhatTheChassisWould() {
        World world = worldOf(
                EARTH, ROAD.at(0, -3, 0), FLOOR.sensor(true), FLOOR.at(0, -1, 0).layer(2));
        Body ignored = world.add(FLOOR.at(0, -1.5, 0));
        Body chassis = world.add(CHASSIS.mask(1));
        world.ignorePair(ignored, chassis);
        Vehicle car = world.add(VehicleDef.car(chassis));
        run(world, 300);
        Vec3 point = new Vec3();
        assertThat(car.wheel(1).contact(point, new Vec3())).isTrue();
        assertThat(point.y).isCloseTo(-3, within(0.002));
        assertThat(car.wheel(1).pose(new Transform()).position.y).isCloseTo(-3 + 0.33, within(0.002));
    }

    @Test
    void trafficOnLooseGroundRollsBackSavesAndIgnoresTheExecutor() {
        World serial = traffic(EARTH);
        World shuffled = traffic(EARTH.withExecutor(new ShuffledExecutor(3, 7)));
        drive(serial, 60);
        drive(shuffled, 60);
        Snapshot earlier = serial.snapshot();
        Vehicle gone = Objects.requireNonNull(serial.bodies().get(2).vehicle());
        serial.remove(gone);
        drive(serial, 20);
        assertThat(gone.isValid()).isFalse();
        serial.restore(earlier);
        assertThat(gone.isValid()).isTrue();
        World loaded = World.load(serial.save());
        for (World world : List.of(serial, shuffled, loaded)) {
            drive(world, 90);
            Invariants.check(world);
        }
        assertThat(shuffled.fingerprint()).isEqualTo(serial.fingerprint());
        assertThat(loaded.save()).isEqualTo(serial.save());
    }

    private static World traffic(WorldSettings settings) {
        World world = worldOf(settings, ROAD.at(0, -0.1, 0));
        for (int i = 0; i < 40; i++) {
            world.add(BodyDef.dynamic(Shapes.box(2, 0.05, 3)).mass(300).at(i % 8 * 6, -0.05, i / 8 * 8));
            WheelCast cast = List.of(WheelCast.values()).get(i % 3);
            world.add(VehicleDef.car(world.add(CHASSIS.at(i % 8 * 6, 0.6, i / 8 * 8)))
                    .everyAxle(axle -> axle.cast(cast)));
        }
        return world;
    }

    private static void drive(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (Body body : world.bodies()) {
                Vehicle car = body.vehicle();
                if (car != null) {
                    car.setThrottle(body.id() % 3 == 0 ? -1 : 1);
                    car.setSteering(Math.signum(body.id() % 5 - 2));
                }
            }
            world.step();
        }
    }

    @Test
    void badVehiclesAreRefusedAndLeaveNothing() {
        World world = worldOf(EARTH);
        Body chassis = world.add(CHASSIS);
        Axle axle = Axle.pair(0.8, 0, 0, 0.3);
        byte[] before = world.save();
        VehicleDef bare = VehicleDef.of(chassis);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(bare))
                .withMessageContaining("number of wheels");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(bare.axle(axle.drive(1))))
                .withMessageContaining("needs a drivetrain");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(bare.axle(axle).tracks(1)))
                .withMessageContaining("tracks");
        assertThatIllegalArgumentException().isThrownBy(() -> axle.steering(35)).withMessageContaining("radians");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Curve.of(0, 0, 0, 1))
                .withMessageContaining("x of point 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Drivetrain.petrol(1).gears(1, 2))
                .withMessageContaining("gear 2");
        assertThat(world.save()).isEqualTo(before);
        Vehicle car = world.add(VehicleDef.car(chassis));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(VehicleDef.car(chassis)))
                .withMessageContaining("already");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> car.setThrottle(Double.NaN))
                .withMessageContaining("throttle");
        world.remove(chassis);
        assertThatIllegalStateException().isThrownBy(car::speed).withMessageContaining("removed");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aParkedCarFallsOnceAFilterPartsItFromTheRoad(int way) {
        World world = worldOf(EARTH);
        Body road = world.add(ROAD);
        Vehicle car = carIn(world);
        run(world, 240);
        assertThat(car.chassis().isAsleep()).isTrue();
        switch (way) {
            case 0 -> car.chassis().setFilter(1, 0);
            case 1 -> world.ignorePair(car.chassis(), road);
            default -> world.ignorePair(road, car.chassis());
        }
        run(world, 60);
        assertThat(car.chassis().y()).isLessThan(-4);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, -1", "true, 1"})
    void aStockVehicleDrivesAlikeWhereverItsChassisHasItsOrigin(boolean tank, double steering) {
        Vector3d[] ends = new Vector3d[2];
        for (int x = 0; x < 2; x++) {
            World world = worldOf(EARTH, ROAD);
            Body chassis = world.add(
                    BodyDef.dynamic(Part.of(Shapes.box(0.9, 0.35, 2.2)).at(x, 0, 0))
                            .mass(MASS)
                            .at(-x, 0.7, 0));
            Vehicle vehicle = world.add(tank ? VehicleDef.tank(chassis) : VehicleDef.car(chassis));
            vehicle.setThrottle(0.3);
            vehicle.setSteering(steering);
            run(world, 180);
            ends[x] = chassis.toWorld(new Vector3d(x, 0, 0), new Vector3d());
        }
        assertThat(ends[1].distance(ends[0])).isLessThan(0.01);
    }

    @Test
    void aRemovedVehicleAnswersNothingWhileItsChassisSleeps() {
        World world = worldOf(EARTH, ROAD);
        Vehicle car = carIn(world);
        Body chassis = car.chassis();
        Wheel wheel = car.wheel(0);
        world.remove(car);
        run(world, 240);
        assertThat(chassis.isAsleep()).isTrue();
        assertThatIllegalStateException().isThrownBy(car::speed);
        assertThatIllegalStateException().isThrownBy(wheel::spin);
    }

    @Test
    void aStockVehicleNeedsADynamicChassis() {
        Body lift = worldOf(EARTH).add(BodyDef.kinematic(Shapes.box(1, 0.3, 2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VehicleDef.car(lift))
                .withMessageContaining("must be dynamic");
    }
}
