package dev.firn.viewer.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class SkaterMappingTest {
    private static final View FROM_BEHIND = new OrbitCamera(new CameraHint(-5, 3, 0, 0, 0, 0)).view(160, 90);

    private final SkaterMapping mapping = new SkaterMapping();

    private Intent press(View view, Integer... keys) {
        return mapping.map(PadState.ofKeys(List.of(keys)::contains), view, new Intent());
    }

    private Action action(Integer... keys) {
        return press(FROM_BEHIND, keys).action();
    }

    @Test
    void fromAnyAngleForwardIsAwayFromTheCameraAndRightIsToTheRightOnScreen() {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            for (double height : new double[] {-2, 0, 3, 60}) {
                double x = Math.cos(Math.toRadians(degrees));
                double z = Math.sin(Math.toRadians(degrees));
                View view = new OrbitCamera(new CameraHint(5 * x, height, 5 * z, 0, 0, 0)).view(160, 90);
                Vec3 forward = press(view, GLFW.GLFW_KEY_W).readMove(new Vec3());
                assertThat(forward.x).isCloseTo(-x, within(0.01));
                assertThat(forward.z).isCloseTo(-z, within(0.01));
                Vec3 right = press(view, GLFW.GLFW_KEY_D).readMove(new Vec3());
                assertThat(view.pixelOf(new Vector3d(right.x, 0, right.z), view.toClip()).x)
                        .isGreaterThan(81);
            }
        }
    }

    @Test
    void aButtonActsOnceForEachPress() {
        assertThat(List.of(
                        action(GLFW.GLFW_KEY_J),
                        action(GLFW.GLFW_KEY_J),
                        action(GLFW.GLFW_KEY_K),
                        action(GLFW.GLFW_KEY_L)))
                .containsExactly(Action.PASS, Action.NONE, Action.SHOOT, Action.POKE);
    }

    @Test
    void theRightStickShootsOnlyAfterItWasPulledBack() {
        assertThat(List.of(
                        action(GLFW.GLFW_KEY_UP),
                        action(GLFW.GLFW_KEY_DOWN),
                        action(),
                        action(GLFW.GLFW_KEY_UP),
                        action(GLFW.GLFW_KEY_UP)))
                .containsExactly(Action.NONE, Action.WIND_UP, Action.WIND_UP, Action.SHOOT, Action.NONE);
    }

    @Test
    void hustleIsAnalogAndTheLeftTriggerStops() {
        Intent intent =
                mapping.map(new PadState(0, 0, 0, 0, 1, 0.4, false, false, false, false), FROM_BEHIND, new Intent());
        assertThat(intent.hustle()).isCloseTo(0.4, within(0.04));
        assertThat(intent.isStopping()).isTrue();
    }
}
