package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.JointAxis;
import dev.firn.scenes.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the keys of joints mean, each on a 2 kg cube at the origin under a gravity of 10. */
class JointKeysTest {
    /** A spring of stiffness k sags by 20/k, and one of f hertz by 10/(2πf)². */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'weld'                                                                        | Y        | 0
            'type': 'prismatic', 'axis': [0, 1, 0], 'limits': [-0.4, null]                        | X        | -0.4
            'type': 'prismatic', 'axis': [0, 1, 0], 'limits': [0, 1], 'limitSpring': {'hertz': 1} | X        | -0.253
            'type': 'revolute', 'motor': {'target': 4, 'stiffness': 20, 'damping': 5}             | TURN_X   | 4
            'type': 'ball', 'anchor': [-1, 0, 0], 'cone': 0.3                                     | SWING_X  | 0.3
            'type': 'ball', 'motor': {'hertz': 2}, 'targetRotation': [0, 1, 0, 1]                 | ANGLE    | 1.571
            'type': 'distance', 'anchorA': [0, 1, 0], 'anchorB': [0, 0, 0]                        | DISTANCE | 1
            'type': 'distance', 'anchorA': [0, 1, 0], 'anchorB': [0, 0, 0], 'limits': [0, 2]      | DISTANCE | 2
            'type': 'distance', 'anchorA': [0, 1, 0], 'anchorB': [0, 0, 0], 'motor': {'hertz': 1} | DISTANCE | 1.253
            'type': 'wheel', 'suspension': {'motor': {'stiffness': 100, 'damping': 30}}           | Y        | -0.2
            'type': 'wheel', 'steering': {'limits': [-0.5, 0.5], 'motor': {'speed': 1, 'maxForce': 5}} | TURN_Y | 0.5
            'type': 'sixAxis', 'lock': ['x', 'z'], 'axes': {'y': {'limits': [-0.7, 0]}}           | Y        | -0.7
            'type': 'drag', 'motor': {'hertz': 1}                                                 | DISTANCE | 0.253
            """)
    void aJointSettlesWhereItsKeysSay(String keys, JointAxis axis, double expected) {
        assertThat(run(keys, "", 180).joint("j").value(axis)).isCloseTo(expected, within(0.01));
    }

    @Test
    void anActionChangesAMotorsSpeed() {
        Scene scene = run("'type': 'revolute', 'motor': {'speed': 1}", "{'tick': 60, 'joint': 'j', 'speed': -3}", 120);

        assertThat(scene.joint("j").angle()).isCloseTo(1 - 3, within(0.02));
    }

    @Test
    void aJointBreaksUnderMoreThanItsLimitAndItsActionsEndWithIt() {
        String action = "{'tick': 0, 'every': 1, 'joint': 'j', 'speed': 1}";

        assertThat(run("'type': 'revolute', 'motor': {}, 'breakForce': 15", action, 30)
                        .joint("j")
                        .isValid())
                .isFalse();
        assertThat(run("'type': 'revolute', 'motor': {}, 'breakForce': 30", action, 30)
                        .joint("j")
                        .isValid())
                .isTrue();
    }

    private static Scene run(String keys, String actions, int ticks) {
        String text = "{'world': {'gravity': [0, -10, 0]},"
                + " 'bodies': [{'name': 'b', 'shape': {'box': [0.5, 0.5, 0.5]}, 'mass': 2}],"
                + " 'joints': [{'name': 'j', 'b': 'b', " + keys + "}], 'actions': [" + actions + "]}";
        return Samples.run(Samples.read(text).build(), ticks);
    }
}
