package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_N;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.TickStage;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import dev.firn.viewer.window.Window;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

/** Runs the real window's loop, and reads what it puts in the window's buffer. */
class ViewerTest {
    private static final double TICK = 1 / 60.0;

    private final Playback playback = new Playback(() -> Stage.of(BodyDef.kinematic(Shapes.box(1, 1, 1))));
    private Window window;
    private Viewer viewer;

    @BeforeEach
    void open() {
        window = Displays.open(320, 180);
        viewer = new Viewer(
                window, playback, new CameraHint(0, 0, 8, 0, 0, 0), new Seats(TreeMap::new), new Speaker(), null);
    }

    @AfterEach
    void close() {
        if (window != null) {
            window.close();
        }
    }

    private long tickAfter(int key) {
        viewer.key(key, false);
        viewer.frame(TICK);
        return playback.show().world().tick();
    }

    /** Whether the window shows the purple box at this share of its width, halfway up. */
    private boolean boxAt(double share) {
        viewer.run(1);
        assertThat(viewer.frame(TICK)).isTrue();
        Vector2i size = window.pixels();
        float[] rgb = new float[3];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glReadPixels((int) (share * size.x), size.y / 2, 1, 1, GL_RGB, GL_FLOAT, rgb);
        return rgb[0] > rgb[1] + 0.1 && rgb[2] > rgb[1] + 0.1;
    }

    @Test
    void keysPauseStepRestartAndQuit() {
        assertThat(tickAfter(GLFW_KEY_UNKNOWN)).isEqualTo(1);
        assertThat(tickAfter(GLFW_KEY_SPACE)).isEqualTo(1);
        assertThat(tickAfter(GLFW_KEY_N)).isEqualTo(2);
        assertThat(tickAfter(GLFW_KEY_SPACE)).isEqualTo(3);
        assertThat(tickAfter(GLFW_KEY_R)).isEqualTo(1);
        assertThat(window.closeRequested()).isFalse();

        viewer.key(GLFW_KEY_ESCAPE, false);
        assertThat(window.closeRequested()).isTrue();
    }

    @Test
    void stageTimingsOutliveTheFrameThatShowsThem() {
        tickAfter(GLFW.GLFW_KEY_I);
        viewer.frame(TICK);
        assertThat(Stream.of(TickStage.values())
                        .mapToLong(playback.show().world()::stageNanos)
                        .sum())
                .isPositive();
    }

    @Test
    void thePictureFollowsAPanAndStaysCentredOnResize() {
        assertThat(boxAt(0.5)).isTrue();

        viewer.secondaryDrag(0.5, 0);
        assertThat(boxAt(0.5)).isFalse();
        assertThat(boxAt(0.5 + 0.5 * 9 / 16)).isTrue();

        viewer.key(GLFW_KEY_F, false);
        int before = window.pixels().x;
        glfwSetWindowSize(glfwGetCurrentContext(), 600, 200);
        window.poll(0.2);
        assertThat(boxAt(0.5)).isTrue();
        assertThat(boxAt(0.35)).isFalse();
        assertThat(window.pixels().x).isGreaterThan(before);
    }
}
