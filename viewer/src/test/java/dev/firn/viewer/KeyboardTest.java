package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;

/** Types at the real window through the X server. */
class KeyboardTest {
    private static final double TICK = 1 / 60.0;

    private static void xdotool(Window window, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList();
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        window.poll(0.2);
    }

    @Test
    void aPersonTakesControlSkatesAndShoots() throws IOException, InterruptedException {
        Assumptions.assumeTrue(Files.isExecutable(Path.of("/usr/bin/xdotool")), "xdotool is not installed");
        Match match = Match.create(MatchSettings.defaults().withPerTeam(1));
        match.arrange(new Situation().skater(0, 5, 0, 0, 0).carrier(0));
        Playback playback = new Playback(() -> new MatchShow(match));
        try (Window window = Displays.open(160, 90);
                Pads pads = Pads.open()) {
            Viewer viewer = new Viewer(window, playback, playback.show().camera(), new Seats(pads), null);
            window.poll(0.2);
            xdotool(
                    window,
                    "windowfocus",
                    "--sync",
                    Long.toString(GLFWNativeX11.glfwGetX11Window(GLFW.glfwGetCurrentContext())));
            xdotool(window, "key", "p");
            viewer.frame(TICK);
            assertThat(match.lastIntent(0)).isNotNull();

            // The broadcast camera has the net that home attacks on its right.
            xdotool(window, "keydown", "d");
            IntStream.range(0, 15).forEach(frame -> viewer.frame(6 * TICK));
            xdotool(window, "keyup", "d");
            assertThat(match.skaters().get(0).position(new Vec3()).x).isGreaterThan(8);
            assertThat(match.carrier()).isEqualTo(match.skaters().get(0));

            xdotool(window, "key", "k");
            viewer.frame(3 * TICK);
            assertThat(match.carrier()).isNull();
            assertThat(match.puck().velocity(new Vec3()).x).isGreaterThan(15);
        }
    }
}
