package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import dev.firn.viewer.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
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

    private static void focus(Window window) throws IOException, InterruptedException {
        window.poll(0.2);
        xdotool(
                window,
                "windowfocus",
                "--sync",
                Long.toString(GLFWNativeX11.glfwGetX11Window(GLFW.glfwGetCurrentContext())));
    }

    @BeforeEach
    void needXdotool() {
        Assumptions.assumeTrue(Files.isExecutable(Path.of("/usr/bin/xdotool")), "xdotool is not installed");
    }

    @Test
    void aPersonTakesControlSkatesAndShoots() throws IOException, InterruptedException {
        Match match = Match.create(MatchSettings.defaults().withPerTeam(1));
        match.arrange(new Situation().skater(0, 5, 0, 0, 0).carrier(0));
        Playback playback = new Playback(() -> new MatchShow(match));
        try (Window window = Displays.open(160, 90);
                Pads pads = Pads.open()) {
            Viewer viewer =
                    new Viewer(window, playback, playback.show().camera(), new Seats(pads), new Speaker(), null);
            focus(window);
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

    @Test
    void aPersonChoosesAGameSwitchesAimsAShotAndSeesItsEnd() throws IOException, InterruptedException {
        Playback playback = PlayCommand.lobby(1);
        try (Window window = Displays.open(480, 270);
                Pads pads = Pads.open();
                Speaker speaker = new Speaker()) {
            Viewer viewer = Viewer.atFirstMenu(window, playback, new Seats(pads), speaker);
            focus(window);
            xdotool(window, "key", "Down", "Right", "Down", "Right", "Down", "Left", "Left", "Down", "Down", "Return");
            viewer.frame(TICK);
            Match match = ((MatchShow) playback.show()).match();
            assertThat(match.settings().perTeam()).isEqualTo(3);
            assertThat(match.settings().seconds()).isEqualTo(600);
            assertThat(match.settings().tactics(Side.HOME)).isSameAs(Tactics.NORMAL);
            assertThat(match.lastIntent(4)).as("the away centre").isNotNull();

            match.arrange(new Situation()
                    .skater(4, -5, 0, 0, 0)
                    .skater(5, -5, 5, 0, 0)
                    .puck(0, 0, 0));
            xdotool(window, "key", "q");
            viewer.frame(2 * TICK);
            assertThat(match.lastIntent(5)).isNotNull();
            assertThat(match.lastIntent(4)).isNull();

            xdotool(window, "key", "Escape", "Up", "Return");
            viewer.frame(TICK);
            assertThat(window.closeRequested()).as("before the answer").isFalse();
            xdotool(window, "key", "Return");

            match.arrange(new Situation()
                    .skater(5, 4 - Rink.GOAL_LINE, 0, 0, 0)
                    .carrier(5)
                    .score(0, 2)
                    .clock(3, 1.5));
            xdotool(window, "keydown", "k");
            IntStream.range(0, 5).forEach(frame -> viewer.frame(5 * TICK));
            xdotool(window, "keydown", "w", "keydown", "u", "keyup", "k");
            Vec3 from = match.puck().position(new Vec3());
            viewer.frame(TICK);
            Intent shot = match.lastIntent(5);
            Vec3 aim = shot.readAim(new Vec3());
            double range = (-Rink.GOAL_LINE - from.x) / aim.x;
            assertThat(shot.action()).isEqualTo(Action.SHOOT);
            assertThat(from.z + range * aim.z).as("inside the far post").isBetween(-0.8, -0.6);
            assertThat(range * shot.lift() / 2).as("under the bar").isBetween(0.8, 1.1);
            xdotool(window, "keyup", "w", "keyup", "u");

            for (int tick = 0; tick < 2000 && !match.isOver(); tick++) {
                playback.advance(TICK);
            }
            assertThat(match.winner()).isEqualTo(Side.AWAY);
            viewer.frame(TICK);
            assertThat(Displays.brightnessAt(window, 0.19, 0.5))
                    .as("the box score's panel")
                    .isLessThan(0.2);
            assertThat(Displays.brightnessAt(window, 0.61, 0.5))
                    .as("the shot map's ice")
                    .isGreaterThan(0.8);
            xdotool(window, "key", "Escape", "Up", "Return");
            assertThat(window.closeRequested()).as("with no game to lose").isTrue();
        }
    }
}
