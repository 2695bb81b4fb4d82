package dev.firn.formats.gltf;

import static dev.firn.formats.gltf.Near.assertNear;
import static dev.firn.formats.gltf.Sample.ABOUT_Z;
import static dev.firn.formats.gltf.Sample.CUBE;
import static dev.firn.formats.gltf.Sample.GRAVITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.scenes.Scene;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Limits and drives act on the measures that the specification defines. */
class JointsTest {
    private static final String PINNED = "{'linearAxes': [0, 1, 2], 'min': 0, 'max': 0}";
    private static final String UNTURNED = "{'angularAxes': [0, 1, 2], 'max': 0}";
    private static final String RAIL = UNTURNED + ", {'linearAxes': [0, 2], 'max': 0}";
    private static final double MASS = 4;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'linearAxes': [1], 'min': -0.3}                                             | 0.3
            {'linearAxes': [1], 'min': -0.3, 'max': 3.4e38}                              | 0.3
            {'linearAxes': [1], 'min': -0.5}, {'linearAxes': [1], 'min': -0.2, 'max': 1} | 0.2
            {'linearAxes': [0, 1], 'max': 0.4}                                           | 0.4
            {'linearAxes': [2, 1, 0], 'max': 0.5}                                        | 0.5
            {'linearAxes': [0, 1, 2], 'max': 0}, {'linearAxes': [1], 'min': -1}          | 0
            {'linearAxes': [1], 'min': -0.3, 'stiffness': 400, 'damping': 80}            | 0.3981
            """)
    void aBodyHangsAtItsLinearLimit(String limits, double drop) {
        assertThat(hung("", "'limits': [" + limits + "]").after(3).body("box").y())
                .isCloseTo(-drop, within(2e-3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'angularAxes': [2], 'min': -0.3, 'max': 1} | 0.3
            {'angularAxes': [1, 2], 'max': 0.4}         | 0.4
            {'angularAxes': [0, 1, 2], 'max': 0.5}      | 0.5
            """)
    void anArmDroopsToItsAngularLimit(String limit, double angle) {
        Scene scene = hung("'centerOfMass': [0.5, 0, 0]", "'limits': [" + PINNED + ", " + limit + "]")
                .after(2);

        assertThat(scene.body("box").centerOfMass(new Vector3d()).y).isCloseTo(-0.5 * Math.sin(angle), within(3e-3));
    }

    @ParameterizedTest
    @CsvSource({"force, 1", "acceleration, " + MASS})
    void aPositionDriveSagsUnderItsLoad(String mode, double kilograms) {
        Scene scene = hung(
                        "",
                        "'limits': [" + RAIL + "], 'drives': [{'type': 'linear', 'axis': 1, 'mode': '" + mode
                                + "', 'positionTarget': 1, 'stiffness': 100, 'damping': 30}]")
                .after(4);

        assertThat(scene.body("box").y()).isCloseTo(1 - MASS * GRAVITY / (100 * kilograms), within(2e-3));
    }

    @Test
    void aVelocityDriveIsHeldToItsMaxForce() {
        Scene scene = hung(
                        "'inertiaDiagonal': [2, 2, 2]",
                        "'limits': [" + PINNED + "], 'drives': [{'type': 'angular',"
                                + "'axis': 1, 'mode': 'force', 'velocityTarget': -3, 'damping': 1000, 'maxForce': 4}]")
                .after(1);

        assertThat(scene.body("box").angularVelocity(new Vector3f()).y).isCloseTo(-4 / 2f, within(0.01f));
        assertThat(Sample.run(scene, 3).body("box").angularVelocity(new Vector3f()).y)
                .isCloseTo(-3, within(0.01f));
    }

    @Test
    void framesAreScaledAndTurnedWithTheirNodesAndDrawnTogether() {
        Scene scene = new Sample(
                        "'name': 'weld', 'translation': [0, 5, 0], @{'joint': {'connectedNode': 2, 'joint': 0}}",
                        "'name': 'box', 'children': [2], 'scale': [2, 2, 2], 'translation': [0, 5.5, 0], @{'motion': {'gravityFactor': 0}}",
                        "'translation': [0.25, 0, 0], 'rotation': " + ABOUT_Z)
                .physics("'physicsJoints': [{'limits': [" + PINNED + ", " + UNTURNED + "]}]")
                .after(3);

        assertThat(scene.joint("weld").bodyA()).isNull();
        assertNear(scene.body("box").rotation(new Quaternionf()).transform(new Vector3d(1, 0, 0)), 0, -1, 0);
        assertNear(scene.body("box").position(new Vector3d()), 0, 5.5, 0);
    }

    @ParameterizedTest
    @CsvSource({"false, -2", "true, 1"})
    void aJointLetsItsBodyThroughTheStaticColliderThatItHangsFrom(boolean collides, double height) {
        Scene scene = new Sample(
                        "'children': [1], @{" + CUBE + "}",
                        "@{'joint': {'connectedNode': 2, 'joint': 0, 'enableCollision': " + collides + "}}",
                        "'translation': [0, 2, 0], @{'motion': {}, " + CUBE + "}")
                .physics("'physicsJoints': [{'limits': [" + RAIL + ", {'linearAxes': [1], 'min': -2}]}]")
                .after(2);

        assertThat(scene.body("node2").y()).isCloseTo(height, within(2e-3));
    }

    /** A box joined to the world at its origin. */
    private static Sample hung(String motion, String joint) {
        return new Sample(
                        "@{'joint': {'connectedNode': 1, 'joint': 0}}",
                        "'name': 'box', @{" + CUBE + ", 'motion': {'mass': " + MASS + ", " + motion + "}}")
                .physics("'physicsJoints': [{" + joint + "}]");
    }
}
