package dev.firn.viewer.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.control.Handset;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class SkaterMappingTest {
    private static final View FROM_BEHIND = new OrbitCamera(new CameraHint(-5, 3, 0, 0, 0, 0)).view(160, 90);

    private static Handset press(View view, Integer... keys) {
        return SkaterMapping.map(PadState.ofKeys(List.of(keys)::contains), view);
    }

    @Test
    void fromAnyAngleForwardIsAwayFromTheCameraAndRightIsToTheRightOnScreen() {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            for (double height : new double[] {-2, 0, 3, 60}) {
                double x = Math.cos(Math.toRadians(degrees));
                double z = Math.sin(Math.toRadians(degrees));
                View view = new OrbitCamera(new CameraHint(5 * x, height, 5 * z, 0, 0, 0)).view(160, 90);
                Handset forward = press(view, GLFW.GLFW_KEY_W);
                assertThat(forward.moveX()).isCloseTo(-x, within(0.01));
                assertThat(forward.moveZ()).isCloseTo(-z, within(0.01));
                Handset right = press(view, GLFW.GLFW_KEY_D);
                assertThat(view.pixelOf(new Vector3d(right.moveX(), 0, right.moveZ()), view.toClip()).x)
                        .isGreaterThan(81);
            }
        }
    }

    @Test
    void everyButtonHasAKeyOfItsOwnThatTheHelpNames() {
        String help = String.join("\n", SkaterMapping.HELP).replace("Space", "{ }");
        assertThat(IntStream.rangeClosed(' ', 'Z')
                        .filter(key -> help.contains("{" + (char) key + "}"))
                        .boxed()
                        .flatMap(key -> press(FROM_BEHIND, key).held().stream()))
                .containsExactlyInAnyOrder(Handset.Button.values());
    }

    @Test
    void hustleIsAnalogAndTheLeftTriggerStops() {
        Handset hands = SkaterMapping.map(new PadState(0, 0, 0, 0, 1, 0.4, Set.of()), FROM_BEHIND);
        assertThat(hands.hustle()).isEqualTo(0.4);
        assertThat(hands.held()).containsExactly(Handset.Button.STOP);
    }
}
