package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.Axle;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Curve;
import dev.firn.physics.Drivetrain;
import dev.firn.physics.DrivingAid;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.Tyre;
import dev.firn.physics.Vehicle;
import dev.firn.physics.VehicleDef;
import dev.firn.physics.WheelCast;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keys of mechanisms and vehicles. */
class MachineKeysTest {
    private static final String TWO_BALLS = """
            'bodies': [{'name': 'a', 'shape': {'sphere': 0.2}, 'mass': 1, 'position': [-1, 0, 0]},
                       {'name': 'b', 'shape': {'sphere': 0.2}, 'mass': 3, 'position': [1, 0, 0]}]""";
    private static final String DRIVEN =
            "{'name': 'in', 'type': 'revolute', 'b': 'a', 'axis': [0, 0, 1], 'motor': {'speed': 2}}";
    private static final String ROAD = """
            'bodies': [{'type': 'static', 'shape': {'box': [500, 1, 500]}, 'position': [0, -1, 0]},
                       {'name': 'van', 'shape': {'box': [0.9, 0.3, 2.2]}, 'mass': 1400, 'position': [0, 0.7, 0]}]""";

    @Test
    void aGearAndARackFollowTheHingeThatTheyName() {
        Scene geared = run(
                DRIVEN
                        + ", {'name': 'out', 'type': 'revolute', 'b': 'b', 'axis': [0, 0, 1]}, {'type': 'gear', 'couples': ['in', 'out'], 'ratio': 4}");
        Scene racked = run(
                DRIVEN
                        + ", {'name': 'out', 'type': 'prismatic', 'b': 'b'}, {'type': 'rackAndPinion', 'couples': ['in', 'out'], 'radius': 0.1}");

        assertThat(geared.joint("out").angle()).isCloseTo(-2.0 / 4, withinPercentage(1));
        assertThat(racked.joint("out").translation()).isCloseTo(2 * 0.1, withinPercentage(1));
    }

    @Test
    void aPulleyIsAnAtwoodMachine() {
        Scene scene = run("{'type': 'pulley', 'a': 'a', 'b': 'b', 'overA': [-1, 9, 0], 'overB': [1, 9, 0]}");

        assertThat(scene.body("a").y()).isCloseTo(9.81 * (3 - 1) / (3 + 1) / 2, withinPercentage(1));
    }

    @Test
    void aSpringOnAPathRestsWhereItStarts() {
        Scene scene = run(
                "{'type': 'path', 'b': 'b', 'path': {'points': [[-5, 0, 0], [5, 0, 0]]}, 'unlock': ['turnX'], 'motor': {'hertz': 3}}");

        assertThat(Math.hypot(scene.body("b").x() - 1, scene.body("b").y())).isCloseTo(0, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(strings = {"car", "motorcycle", "tank"})
    void aStockVehicleIsDrivenByActions(String type) {
        Scene scene = Samples.run(drive("'type': '" + type + "'", "'throttle': 1"), 180);

        assertThat(scene.body("van").z()).isGreaterThan(3);
    }

    @Test
    void everyKeyOfAVehicleIsTheCallOfItsName() {
        Scene scene = drive(
                """
                'axles': [{'hub': [0.8, -0.2, 1.4], 'radius': 0.3, 'steering': 0.5, 'width': 0.2, 'travel': [0.1, 0.2], 'antiRoll': 1,
                           'spring': {'hertz': 2, 'dampingRatio': 0.5}, 'inertia': 2, 'brake': 900, 'handbrake': 10, 'drive': 1, 'differentialLock': 0.3},
                          {'hub': [0, -0.2, -1.4], 'radius': 0.4, 'single': true, 'drive': 2,
                           'tyre': {'bySlipRatio': [[0, 0], [0.1, 1]], 'bySlipAngle': [[0, 0], [0.2, 1]], 'scale': [2, 3], 'rollingResistance': 0.1}}],
                'everyAxle': {'cast': 'sphere'}, 'aids': ['antiLock'], 'dragArea': 2, 'ackermann': 0.5, 'steeringRate': 2,
                'drivetrain': {'torque': [[0, 200], [5000, 100]], 'inertia': 0.3, 'clutchTorque': 400, 'gears': [3, 2], 'reverse': 2, 'finalDrive': 4,
                               'shiftSeconds': 0.1, 'automatic': false, 'centerLock': 0.4}""", "'throttle': 0.9, 'brake': 0.1, 'handbrake': 0.01, 'clutch': 0.2, 'steering': -0.3, 'gear': 2");
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.box(500, 1, 500)).at(0, -1, 0));
        Body van =
                world.add(BodyDef.dynamic(Shapes.box(0.9, 0.3, 2.2)).mass(1400).at(0, 0.7, 0));
        Vehicle vehicle = world.add(VehicleDef.of(van)
                .axle(Axle.pair(0.8, -0.2, 1.4, 0.3)
                        .steering(0.5)
                        .width(0.2)
                        .travel(0.1, 0.2)
                        .antiRoll(1)
                        .spring(Spring.hertz(2, 0.5))
                        .inertia(2)
                        .brake(900)
                        .handbrake(10)
                        .drive(1)
                        .differentialLock(0.3))
                .axle(Axle.single(0, -0.2, -1.4, 0.4)
                        .drive(2)
                        .tyre(Tyre.of(Curve.of(0, 0, 0.1, 1), Curve.of(0, 0, 0.2, 1))
                                .scaled(2, 3)
                                .rollingResistance(0.1)))
                .everyAxle(axle -> axle.cast(WheelCast.SPHERE))
                .aids(DrivingAid.ANTI_LOCK)
                .dragArea(2)
                .ackermann(0.5)
                .steeringRate(2)
                .drivetrain(Drivetrain.of(Curve.of(0, 200, 5000, 100))
                        .inertia(0.3)
                        .clutchTorque(400)
                        .gears(3, 2)
                        .reverse(2)
                        .finalDrive(4)
                        .shiftSeconds(0.1)
                        .automatic(false)
                        .centerLock(0.4)));
        vehicle.setThrottle(0.9);
        vehicle.setBrake(0.1);
        vehicle.setHandbrake(0.01);
        vehicle.setClutch(0.2);
        vehicle.setSteering(-0.3);
        vehicle.setGear(2);

        for (int tick = 0; tick < 60; tick++) {
            scene.step();
            world.step();
        }

        assertThat(scene.world().fingerprint()).isEqualTo(world.fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'gear', 'couples': ['in', 'later']}                 | no joint has that name
            {'type': 'gear', 'couples': ['in']}                          | two earlier joints
            {'type': 'gear', 'couples': ['in', 'in']}                    | joint 2
            {'type': 'gear', 'b': 'b'}                                   | does not go with the type "gear"
            {'type': 'ball', 'b': 'b', 'ratio': 2}                       | does not go with the type "ball"
            {'type': 'pulley', 'b': 'b'}                                 | needs "a"
            {'type': 'path', 'b': 'b', 'path': {'points': [[0, 0, 0]]}}  | "path" in joint 2
            """)
    void aBadMechanismIsRefusedOnReading(String joint, String cause) {
        assertThatThrownBy(() -> Samples.read("{" + TWO_BALLS + ", 'joints': [" + DRIVEN + ", " + joint + "]}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'dragArea': 1                                        | 'throttle': 1 | needs "axles"
            'type': 'bus'                                        | 'throttle': 1 | cannot be "bus"
            'type': 'car', 'everyAxle': {'radius': 1}            | 'throttle': 1 | unknown key "radius"
            'axles': [{'hub': [1, 0, 0], 'radius': 1, 'drive': 1}] | 'brake': 1  | needs a drivetrain
            'type': 'car'}, {'body': 'van', 'type': 'car'        | 'throttle': 1 | has wheels already
            'type': 'car'                                        | 'throttle': 2 | throttle
            'type': 'car'                                        | 'gear': 9     | gear
            """)
    void aBadVehicleIsRefusedOnReading(String keys, String controls, String cause) {
        assertThatThrownBy(() -> Samples.read(text(keys, controls)))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(cause);
    }

    private static Scene run(String joints) {
        return Samples.run(
                Samples.read("{" + TWO_BALLS + ", 'joints': [" + joints + "]}").build(), 60);
    }

    private static Scene drive(String keys, String controls) {
        return Samples.read(text(keys, controls)).build();
    }

    private static String text(String keys, String controls) {
        return "{" + ROAD + ", 'vehicles': [{'body': 'van', " + keys + "}], 'actions': [{'tick': 0, 'body': 'van', "
                + controls + "}]}";
    }
}
