package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.show.SceneShow;
import dev.firn.viewer.show.Show;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;

class TestbedTest {
    @TempDir
    Path folder;

    private static Supplier<Show> scene(String name) {
        SceneDef def = Scenes.open(name);
        return () -> new SceneShow(def.build(), false);
    }

    private static String ball(double height) {
        return "{\"version\": 1, \"bodies\": [{\"name\": \"ball\", \"shape\": {\"sphere\": 0.5}, \"position\": [0, "
                + height + ", 0]}]}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"match", "crates", "playground"})
    void scrubbingVisitsTheStatesThatWerePlayed(String name) {
        Playback playback = new Playback(
                name.equals("match") ? () -> new MatchShow(Match.create(MatchSettings.defaults())) : scene(name));
        List<Long> played = new ArrayList<>();
        for (int tick = 0; tick <= 200; tick++) {
            played.add(playback.show().simulation().fingerprint());
            playback.key(GLFW.GLFW_KEY_N);
        }
        int[] keys = {GLFW.GLFW_KEY_COMMA, GLFW.GLFW_KEY_COMMA, GLFW.GLFW_KEY_COMMA, GLFW.GLFW_KEY_PERIOD};
        int[] ticks = {171, 141, 111, 141};
        for (int i = 0; i < keys.length; i++) {
            playback.key(keys[i]);
            assertThat(playback.show().simulation().fingerprint()).isEqualTo(played.get(ticks[i]));
        }
    }

    @Test
    void aSavedSceneReloadsAndABrokenOneKeepsTheOld() throws IOException {
        Path file = Files.writeString(folder.resolve("ball.json"), ball(2));
        Playback playback = new Playback(scene(file.toString()));
        SceneBrowser browser = new SceneBrowser(playback, file.toString(), TestbedTest::scene);
        Show first = playback.show();

        Files.writeString(file, "{\"bodies\": [");
        browser.check();
        assertThat(browser.error()).contains("ball.json");
        assertThat(playback.show()).isSameAs(first);

        Files.writeString(file, ball(77));
        browser.check();
        assertThat(browser.error()).isEmpty();
        assertThat(playback.show().simulation().fingerprint())
                .isEqualTo(scene(file.toString()).get().simulation().fingerprint())
                .isNotEqualTo(first.simulation().fingerprint());
    }

    @Test
    void theHandCarriesABodyAndDropsIt() {
        World world = World.create(WorldSettings.defaults());
        Body crate = world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)));
        MouseTool mouse = new MouseTool();
        Vector3d ray = new Vector3d(0, 0, -1);
        mouse.grab(world, new Vector3d(0, 0, 5), ray);
        mouse.moveTo(new Vector3d(3, 2, 5), ray);
        IntStream.range(0, 180).forEach(tick -> world.step());
        assertThat(Math.hypot(crate.x() - 3, crate.y() - 2)).isLessThan(0.6);
        mouse.letGo();
        double afterASecond = crate.y() + crate.velocity(new Vector3f()).y - 9.81 / 2;
        IntStream.range(0, 60).forEach(tick -> world.step());
        assertThat(crate.y()).isCloseTo(afterASecond, within(0.05));
    }

    @Test
    void aThrownBallHitsWhatThePointerIsOn() {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.box(0.2, 0.5, 0.2)).at(0, -0.8, 0));
        Body can = world.add(BodyDef.dynamic(Shapes.box(0.1, 0.3, 0.1)).mass(1));
        MouseTool.throwBall(world, new Vector3d(0, 0, 12), new Vector3d(0, 0, -1));
        IntStream.range(0, 70).forEach(tick -> world.step());
        assertThat(can.z()).isLessThan(-1);
    }

    @Test
    void aTouchedSceneIsScrubbedOnlyToStatesThatWerePlayed() {
        Playback playback = new Playback(scene("crates"));
        World world = playback.show().world();
        List<Long> played = new ArrayList<>();
        for (int tick = 0; tick < 140; tick++) {
            played.add(world.fingerprint());
            if (tick == 100) {
                MouseTool.throwBall(world, new Vector3d(0, 2, 12), new Vector3d(0, 0, -1));
                playback.touch();
            }
            playback.key(GLFW.GLFW_KEY_N);
        }
        played.add(world.fingerprint());
        for (int key : new int[] {GLFW.GLFW_KEY_COMMA, GLFW.GLFW_KEY_PERIOD}) {
            playback.key(key);
            assertThat(world.fingerprint()).isEqualTo(played.get((int) world.tick()));
        }
        assertThat(world.tick()).isGreaterThan(100);
    }

    @Test
    void aSceneReloadsWhenTheFileThatItLackedAppears() throws IOException {
        Path file = Files.writeString(folder.resolve("ball.json"), ball(2));
        Playback playback = new Playback(scene(file.toString()));
        SceneBrowser browser = new SceneBrowser(playback, file.toString(), TestbedTest::scene);
        Files.writeString(
                file, "{\"bodies\": [{\"type\": \"static\", \"shape\": {\"mesh\": {\"file\": \"late.obj\"}}}]}");
        browser.check();
        assertThat(browser.error()).contains("late.obj");

        Files.writeString(folder.resolve("late.obj"), "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        IntStream.range(0, 50).forEach(turn -> browser.check());
        assertThat(browser.error()).isEmpty();
    }
}
