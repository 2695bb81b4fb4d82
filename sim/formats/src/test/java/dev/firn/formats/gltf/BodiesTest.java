package dev.firn.formats.gltf;

import static dev.firn.formats.gltf.Near.assertBounds;
import static dev.firn.formats.gltf.Near.assertNear;
import static dev.firn.formats.gltf.Sample.ABOUT_Y;
import static dev.firn.formats.gltf.Sample.CUBE;
import static dev.firn.formats.gltf.Sample.GRAVITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.Part;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nodes become bodies with the places, motions, materials and filters that the specification gives them. */
class BodiesTest {
    private static final String FLOOR = "'name': 'floor', 'translation': [0, -0.5, 0], 'scale': [20, 1, 20], ";

    @Test
    void collidersBelongToTheNearestNodeWithMotion() {
        Scene scene = new Sample(
                        "'children': [1], 'translation': [10, 0, 0], 'scale': [2, 2, 2], 'rotation': " + ABOUT_Y,
                        "'name': 'cart', 'children': [2, 3], 'translation': [0, 0, 1], @{'motion': {}}",
                        "'name': 'wheel', 'translation': [1, 0, 0], @{" + CUBE + "}",
                        "'translation': [0, 3, 0], @{'motion': {'isKinematic': true}, " + CUBE + "}",
                        "'name': 'cart', @{" + CUBE + "}")
                .build();

        assertThat(scene.namedBodies().keySet()).containsExactly("cart", "node3", "cart#4");
        assertThat(scene.namedBodies().values().stream().map(Body::type))
                .containsExactly(BodyType.DYNAMIC, BodyType.KINEMATIC, BodyType.STATIC);
        Body cart = scene.body("cart");
        assertNear(cart.position(new Vector3d()), 12, 0, 0);
        assertNear(cart.centerOfMass(new Vector3d()), 12, 0, -2);
        assertThat(cart.mass()).isEqualTo(8000);
        assertThat(cart.parts().stream().map(Part::userObject)).containsExactly("wheel");
        assertNear(scene.body("node3").position(new Vector3d()), 12, 6, 0);
    }

    @Test
    void aMatrixMeansTheSameAsItsThreeParts() {
        Scene scene = new Sample("'matrix': [0,0,-2,0, 0,3,0,0, 4,0,0,0, 5,6,7,1], @{" + CUBE + "}").build();

        Body body = scene.body("node0");
        assertNear(body.position(new Vector3d()), 5, 6, 7);
        assertNear(body.rotation(new Quaternionf()).transform(new Vector3d(1, 0, 0)), 0, 0, -1);
        assertBounds(body.parts().get(0).shape(), -1, -1.5, -2, 1, 1.5, 2);
    }

    @Test
    void scaleMovesTheCentreOfMassButLeavesVelocitiesAndMoments() {
        Body body = new Sample(
                        "'scale': [3, 3, 3], 'rotation': " + ABOUT_Y + ", @{" + CUBE + ", 'motion': {"
                                + "'mass': 2, 'centerOfMass': [0, 0, 1], 'linearVelocity': [0, 0, 4],"
                                + "'angularVelocity': [5, 0, 0], 'inertiaDiagonal': [2, 3, 4], 'inertiaOrientation': [0.5, 0.5, 0.5, 0.5]}}")
                .build()
                .body("node0");

        assertThat(body.mass()).isEqualTo(2);
        assertNear(body.centerOfMass(new Vector3d()), 3, 0, 0);
        assertNear(body.velocity(new Vector3f()), 4, 0, 0);
        assertNear(body.angularVelocity(new Vector3f()), 0, 0, -5);
        // That orientation takes the principal x to y, y to z, and z to x.
        Matrix3d inertia = body.massProperties().inertia(new Matrix3d());
        assertNear(new Vector3d(inertia.m00, inertia.m11, inertia.m22), 4, 2, 3);
    }

    @Test
    void aMirroredWheelStillRollsTheWayItMoves() {
        Body body = new Sample(
                        "'scale': [-1, 1, 1], @{'motion': {'linearVelocity': [1, 0, 0], 'angularVelocity': [0, 0, -2]}}")
                .build()
                .body("node0");

        assertNear(body.velocity(new Vector3f()), -1, 0, 0);
        assertNear(body.angularVelocity(new Vector3f()), 0, 0, 2);
    }

    @Test
    void aBodyWithoutCollidersFallsThroughEverythingAtItsOwnGravity() {
        Scene scene = new Sample(
                        FLOOR + "@{" + CUBE + "}", "'translation': [0, 1, 0], @{'motion': {'gravityFactor': 0.5}}")
                .after(2);

        assertNear(scene.body("node1").velocity(new Vector3f()), 0, -GRAVITY, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'mass': 2, 'inertiaDiagonal': [0, 0, 0]                               | 0.5 | 0 | 0
            'mass': 2, 'inertiaDiagonal': [0, 0, 0], 'angularVelocity': [3, 0, 0] | 0.5 | 3 | 0
            'mass': 0, 'inertiaDiagonal': [0, 4, 0]                               | 0   | 0 | 0.25
            'mass': 0, 'linearVelocity': [3, 0, 0]                                | 3   | 0 | 0
            """)
    void zeroStandsForAnInfiniteMassOrMoment(String motion, double speed, double spinX, double spinY) {
        Scene scene = new Sample("@{" + CUBE + ", 'motion': {'gravityFactor': 0, " + motion + "}}").build();
        Body body = scene.body("node0");

        body.applyImpulse(1, 0, 0);
        body.applyAngularImpulse(1, 1, 1);
        scene.step();

        assertNear(body.velocity(new Vector3f()), speed, 0, 0);
        assertNear(body.angularVelocity(new Vector3f()), spinX, spinY, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                            | ``                            | 0.3
            ``                            | 'frictionCombine': 'multiply' | 0.05
            'frictionCombine': 'maximum'  | 'frictionCombine': 'multiply' | 0.5
            'frictionCombine': 'maximum'  | 'frictionCombine': 'minimum'  | 0.1
            'frictionCombine': 'average'  | 'frictionCombine': 'minimum'  | 0.3
            """)
    void frictionsCombineByTheRuleThatComesFirst(String floorRule, String boxRule, double friction) {
        String collider = "'collider': {'geometry': {'shape': 0}, 'physicsMaterial': ";
        Scene scene = new Sample(
                        FLOOR + "@{" + collider + "0}}",
                        "'translation': [0, 0.5, 0], @{" + collider + "1}, 'motion': {'linearVelocity': [5, 0, 0]}}")
                .physics("'physicsMaterials': [{'dynamicFriction': 0.1, " + floorRule + "}, {'dynamicFriction': 0.5, "
                        + boxRule + "}]")
                .after(0.5);

        assertThat(5.0 - scene.body("node1").velocity(new Vector3f()).x)
                .isCloseTo(friction * GRAVITY * 0.5, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"average, 0.5", "minimum, 0.2", "maximum, 0.8", "multiply, 0.16"})
    void restitutionsCombineByTheirRule(String rule, double restitution) {
        String collider = "'collider': {'geometry': {'shape': 0}, 'physicsMaterial': ";
        Scene scene = new Sample(
                        FLOOR + "@{" + collider + "0}}",
                        "'translation': [0, 1, 0], @{" + collider
                                + "1}, 'motion': {'linearVelocity': [0, -4, 0], 'gravityFactor': 0}}")
                .physics("'physicsMaterials': [{'restitution': 0.2}, {'restitution': 0.8, 'restitutionCombine': '"
                        + rule + "'}]")
                .after(0.5);

        assertThat((double) scene.body("node1").velocity(new Vector3f()).y)
                .isCloseTo(4 * restitution, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                        | true
            'collideWithSystems': ['ground']                          | true
            'collideWithSystems': ['other']                           | false
            'notCollideWithSystems': ['other']                        | true
            'notCollideWithSystems': ['ground']                       | false
            'collisionSystems': ['ghost']                             | false
            'collisionSystems': ['ghost', 'other']                    | true
            """)
    void twoCollidersMeetOnlyIfBothFiltersAgree(String filter, boolean meets) {
        // Past 31 systems, layers give way to a pair filter.
        for (int unused : new int[] {0, 28, 29, 40}) {
            String systems = IntStream.range(0, unused)
                    .mapToObj(i -> "'s" + i + "'")
                    .toList()
                    .toString();
            String collider = "'collider': {'geometry': {'shape': 0}, 'collisionFilter': ";
            Scene scene = new Sample(
                            FLOOR + "@{" + collider + "1}}",
                            "'translation': [0, 0.5, 0], @{" + collider + "2}, 'motion': {}}")
                    .physics("'collisionFilters': [{'collisionSystems': " + systems + "},"
                            + "{'collisionSystems': ['ground'], 'notCollideWithSystems': ['ghost']}, {" + filter + "}]")
                    .after(0.5);

            assertThat(scene.body("node1").y() > 0.49)
                    .as(unused + " other systems")
                    .isEqualTo(meets);
        }
    }

    @Test
    void aCompoundTriggerIsOneBodyThatSensesAndStopsNothing() {
        String trigger = "@{'trigger': {'geometry': {'shape': 0}}}";
        Scene scene = new Sample(
                        "'name': 'gate', 'children': [1, 2], @{'trigger': {'nodes': [1, 2]}}",
                        "'name': 'upper', 'translation': [0, -2, 0], " + trigger,
                        "'name': 'lower', 'translation': [0, -4, 0], " + trigger,
                        "'name': 'box', @{'motion': {}, " + CUBE + "}")
                .build();
        List<Object> entered = new ArrayList<>();

        for (int tick = 0; tick < 60; tick++) {
            scene.step();
            Events events = scene.world().events();
            for (int i = 0; i < events.count(); i++) {
                if (events.type(i) == EventType.SENSOR_ENTER) {
                    entered.add(String.valueOf(
                            events.bodyA(i).parts().get(events.partA(i)).userObject()));
                }
            }
        }

        assertThat(scene.namedBodies().keySet()).containsExactly("gate", "box");
        assertThat(entered).containsExactly("upper", "lower");
        assertNear(scene.body("box").velocity(new Vector3f()), 0, -GRAVITY, 0);
    }
}
