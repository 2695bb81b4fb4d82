package dev.firn.formats.file;

import static dev.firn.formats.file.Samples.cube;
import static dev.firn.formats.file.Samples.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.FrictionModel;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The keys of a scene file do what the Java calls of the same names do. */
class MeaningTest {
    @Test
    void theWorldsKeysReachItsSettings() {
        WorldSettings read = Samples.read("""
                {'bodies': [], 'world': {'gravity': [1, 2, 3], 'tickRate': 120, 'substeps': 5, 'iterations': 3,
                 'maxSteps': 8, 'stepBudget': 500,
                 'contactHertz': 41, 'contactDamping': 7, 'jointHertz': 71, 'jointDamping': 3, 'speculativeMargin': 0.03,
                 'linearDamping': 0.1, 'angularDamping': 0.2, 'allowSleep': false, 'sleepTicks': 11,
                 'frictionModel': 'box', 'maxSpeed': 99, 'restitutionThreshold': 0.7, 'hitSpeed': 2.5}}
                """).settings();

        WorldSettings expected = WorldSettings.defaults()
                .withGravity(1, 2, 3)
                .withTickRate(120)
                .withSubsteps(5)
                .withIterations(3)
                .withMaxSteps(8)
                .withStepBudget(500)
                .withContactHertz(41)
                .withContactDamping(7)
                .withJointHertz(71)
                .withJointDamping(3)
                .withSpeculativeMargin(0.03)
                .withLinearDamping(0.1)
                .withAngularDamping(0.2)
                .withAllowSleep(false)
                .withSleepTicks(11)
                .withFrictionModel(FrictionModel.BOX)
                .withMaxSpeed(99)
                .withRestitutionThreshold(0.7)
                .withHitSpeed(2.5);
        assertThat(read).usingRecursiveComparison().isEqualTo(expected);
    }

    @Test
    void theKeysOfABodyAndItsPartsReachItsDefinition() {
        String text = """
                {'type': 'kinematic', 'position': [1, 2, 3], 'rotation': [0, 0, 3, 4], 'velocity': [4, 5, 6],
                 'angularVelocity': [7, 8, 9], 'mass': 10, 'centerOfMass': [0.1, 0.2, 0.3], 'inertia': [3, 4, 5],
                 'friction': 0.2, 'restitution': 0.3, 'linearDamping': 0.4, 'angularDamping': 0.5, 'gravityScale': 0.7,
                 'layer': 2147483648, 'mask': -2, 'sensor': true, 'bullet': true, 'lock': ['moveY', 'TURNZ'],
                 'gyroscopic': false, 'allowSleep': false, 'sleepSpeed': 0.8, 'placedByHand': true, 'enabled': false,
                 'parts': [{'shape': {'capsule': {'radius': 1, 'halfHeight': 2}}, 'position': [3, 2, 1],
                  'rotation': [3, 0, 0, 4], 'density': 5, 'friction': 0.9, 'restitution': 0.1, 'layer': 4, 'mask': 8,
                  'sensor': false}]}
                """;
        Value body = new Value("s.json", Json.parse("s.json", text.replace('\'', '"')), "", "");

        Part part = Part.of(Shapes.capsule(1, 2))
                .at(3, 2, 1)
                .rotated(3, 0, 0, 4)
                .density(5)
                .friction(0.9)
                .restitution(0.1)
                .layer(4)
                .mask(8)
                .sensor(false);
        BodyDef expected = BodyDef.kinematic(part)
                .at(1, 2, 3)
                .rotated(0, 0, 3, 4)
                .velocity(4, 5, 6)
                .angularVelocity(7, 8, 9)
                .mass(10)
                .centerOfMass(0.1, 0.2, 0.3)
                .inertia(3, 4, 5)
                .friction(0.2)
                .restitution(0.3)
                .linearDamping(0.4)
                .angularDamping(0.5)
                .gravityScale(0.7)
                .layer(1 << 31)
                .mask(-2)
                .sensor(true)
                .bullet(true)
                .lock(AxisLock.MOVE_Y, AxisLock.TURN_Z)
                .gyroscopic(false)
                .allowSleep(false)
                .sleepSpeed(0.8)
                .placedByHand(true)
                .enabled(false);
        assertThat(BodyReader.read(body, 1, new Assets(Path.of("s.json"), SceneFiles.DISK))
                        .def())
                .usingRecursiveComparison()
                .isEqualTo(expected);
    }

    @Test
    void eachShapeHasTheMassOfItsVolume() {
        Scene scene = Samples.read("""
                {'bodies': [{'name': 'box', 'shape': {'box': [1, 2, 3]}},
                 {'name': 'sphere', 'shape': {'sphere': 3}, 'density': 1},
                 {'name': 'cylinder', 'shape': {'cylinder': {'radius': 2, 'halfHeight': 3}}, 'density': 1},
                 {'name': 'hull', 'shape': {'hull': {'points': [[0,0,0], [1,0,0], [0,2,0], [0,0,3]]}}, 'density': 1}]}
                """).build();

        assertThat((double) scene.body("box").mass()).isCloseTo(48_000, within(0.1));
        assertThat((double) scene.body("sphere").mass()).isCloseTo(36 * Math.PI, within(1e-3));
        assertThat((double) scene.body("cylinder").mass()).isCloseTo(24 * Math.PI, within(1e-3));
        assertThat((double) scene.body("hull").mass()).isCloseTo(1, within(1e-5));
    }

    @Test
    void anActionHappensOnceThatManyTicksHaveRunAndThenAtEachRepeat() {
        Scene scene = cube("", "{'tick': 2, 'every': 3, 'body': 'b', 'impulse': [2, 0, 0]}");

        for (float expected : new float[] {0, 0, 1, 1, 1, 2, 2, 2, 3}) {
            scene.step();
            assertThat(velocity(scene).x).isCloseTo(expected, within(1e-5f));
        }
    }

    @Test
    void aForceAndATorqueLastOneTick() {
        Scene scene = run(cube("", "{'tick': 0, 'body': 'b', 'force': [120, 0, 0], 'torque': [0, 20, 0]}"), 5);

        // A 2 kg unit cube has an inertia of 1/3.
        assertThat(velocity(scene).x).isCloseTo(1, within(1e-4f));
        assertThat(spin(scene).y).isCloseTo(1, within(1e-4f));
    }

    @Test
    void anImpulseActsAtItsWorldPointAfterTheBodyHasBeenPlaced() {
        Scene scene = run(
                cube("", "{'impulse': [0, 1, 0], 'at': [10.5, 0, 0], 'position': [10, 0, 0], 'tick': 0, 'body': 'b'}"),
                1);

        assertThat(spin(scene).z).isCloseTo(0.5f * 3, within(1e-4f));
    }

    @Test
    void anActionSetsAPoseAndBothVelocities() {
        Scene acted = run(cube("'enabled': false", """
                {'tick': 0, 'body': 'b', 'enabled': true, 'position': [1, 2, 3], 'rotation': [0, 1, 0, 0],
                 'velocity': [4, 5, 6], 'angularVelocity': [0, 2, 0], 'angularImpulse': [0, 1, 0]}"""), 30);

        Body body = acted.body("b");
        assertThat(new double[] {body.x(), body.y(), body.z()}).containsExactly(new double[] {3, 4.5, 6}, within(1e-4));
        assertThat(spin(acted).y).isCloseTo(2 + 3, within(1e-3f));
        // A half turn, and then 2.5 radians.
        assertThat(Math.abs(body.rotation(new Quaternionf()).y)).isCloseTo((float) Math.cos(1.25), within(1e-2f));
    }

    @Test
    void aRepeatingActionEndsWithItsBodyAndARestoreBringsBothBack() {
        Scene scene = cube(
                "",
                "{'tick': 0, 'every': 1, 'body': 'b', 'impulse': [2, 0, 0]}, {'tick': 4, 'body': 'b', 'remove': true}");
        World world = scene.world();
        Snapshot saved = run(scene, 2).world().snapshot();
        long ending = run(scene, 6).world().fingerprint();
        assertThat(scene.body("b").isValid()).isFalse();

        world.restore(saved);

        assertThat(velocity(run(scene, 2)).x).isCloseTo(4, within(1e-5f));
        assertThat(run(scene, 4).world().fingerprint()).isEqualTo(ending);
    }

    @Test
    void theCameraIsTheFilesOrElseLooksAtWhatMoves() {
        assertThat(Samples.read("{'bodies': [], 'camera': {'eye': [1, 2, 3], 'target': [4, 5, 6]}}")
                        .build()
                        .camera())
                .isEqualTo(new CameraHint(1, 2, 3, 4, 5, 6));

        CameraHint framed = cube("'position': [100, 0, 0]", "").camera();
        assertThat(framed.targetX()).isCloseTo(100, within(1e-9));
        assertThat(framed.eyeZ()).isBetween(1.0, 10.0);
    }

    private static Vector3f velocity(Scene scene) {
        return scene.body("b").velocity(new Vector3f());
    }

    private static Vector3f spin(Scene scene) {
        return scene.body("b").angularVelocity(new Vector3f());
    }
}
