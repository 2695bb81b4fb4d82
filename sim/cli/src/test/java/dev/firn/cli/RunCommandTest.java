package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.firn.physics.Fingerprints;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RunCommandTest {
    @TempDir
    private Path folder;

    @Test
    void jsonHasTheRunAndTheStateOfEachNamedBody() throws IOException {
        JsonNode run = firn("run", falling("ball"), "--ticks", 60, "--json").json();

        assertThat(run.get("scene").asText()).isEqualTo("fall.json");
        assertThat(run.get("ticks").intValue()).isEqualTo(60);
        assertThat(run.get("executor").asText()).isEqualTo("serial");
        assertThat(run.get("msPerTick").doubleValue()).isPositive();
        assertThat(List.of(run.get("islands").intValue(), run.get("awake").intValue()))
                .containsOnly(1);
        assertThat(run.get("bodies")).hasSize(1);
        JsonNode ball = run.at("/bodies/0");
        assertThat(ball.fieldNames())
                .toIterable()
                .containsExactly("name", "position", "rotation", "velocity", "angularVelocity", "mass", "asleep");
        assertThat(ball.at("/position/1").doubleValue()).isCloseTo(-9.81 / 2, within(0.03));
        assertThat(ball.at("/velocity/1").doubleValue()).isCloseTo(-9.81, within(1e-3));
        assertThat(ball.at("/rotation/3").doubleValue()).isOne();
        assertThat(ball.get("mass").doubleValue()).isCloseTo(20, within(1e-5));
        assertThat(ball.get("asleep").booleanValue()).isFalse();
    }

    @Test
    void theTraceHasEachTicksExactStateUntilTheBodyIsRemoved() throws IOException {
        Path file = falling("ball");
        Path trace = folder.resolve("trace.csv");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(firn("run", file, "--ticks", 105, "--trace", trace).exitCode())
                    .isZero();
        } finally {
            Locale.setDefault(before);
        }

        List<String> lines = Files.readAllLines(trace);
        assertThat(lines).hasSize(1 + 100).startsWith("tick,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep");
        Scene scene = Scenes.read(file).build();
        for (String line : lines.subList(1, lines.size())) {
            scene.step();
            String[] cells = line.split(",", -1);
            assertThat(cells)
                    .hasSize(16)
                    .startsWith(Long.toString(scene.world().tick()), "ball")
                    .endsWith("0");
            assertThat(Double.parseDouble(cells[3]))
                    .isEqualTo(scene.body("ball").y());
            assertThat(Double.parseDouble(cells[10]))
                    .isEqualTo((double) scene.body("ball").velocity(new Vector3f()).y);
        }
    }

    static Stream<Arguments> names() {
        return Stream.of(
                Arguments.of("a,b", "\"a,b\""),
                Arguments.of("say \"hi\"", "\"say \"\"hi\"\"\""),
                Arguments.of("two\nlines", "\"two\nlines\""),
                Arguments.of("=1+1", "'=1+1"),
                Arguments.of("@x,y", "\"'@x,y\""),
                Arguments.of("Łódź球", "Łódź球"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void aNameStaysTextInTheTraceAndInJson(String name, String cell) throws IOException {
        Path trace = folder.resolve("trace.csv");

        JsonNode run = firn("run", falling(name), "--ticks", 1, "--trace", trace, "--json")
                .json();

        assertThat(run.at("/bodies/0/name").asText()).isEqualTo(name);
        assertThat(Files.readString(trace)).startsWith(Trace.HEADER + "1," + cell + ",0.0,");
    }

    @ParameterizedTest
    @CsvSource({
        "--executor=shuffled, shuffled",
        "--executor=ForkJoin, forkjoin",
        "--threads=3, forkjoin",
        "--threads=1, serial"
    })
    void everyExecutorReportsItselfAndTheWorldsFingerprint(String option, String executor) throws IOException {
        Scene scene = Scenes.open("crates").build();
        for (int tick = 0; tick < 70; tick++) {
            scene.step();
        }

        JsonNode run = firn("run", "crates", "--ticks", 70, option, "--json").json();

        assertThat(run.get("executor").asText()).isEqualTo(executor);
        assertThat(run.get("fingerprint").asText())
                .isEqualTo(Fingerprints.text(scene.world().fingerprint()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theTraceNeverOverwritesTheSceneUnderAnyName() throws IOException {
        Path file = falling("ball");
        String text = Files.readString(file);

        for (Path name : List.of(file, Files.createSymbolicLink(folder.resolve("link.csv"), file))) {
            firn("run", file, "--trace", name).assertRefused("would overwrite the scene file");
        }
        assertThat(file).hasContent(text);
    }

    @Test
    void aTraceThatCannotBeWrittenIsRefusedWithTheReason() {
        firn("run", "crates", "--trace", folder.resolve("no").resolve("t.csv"))
                .assertRefused("its folder does not exist");
        firn("run", "crates", "--trace", folder).assertRefused("it is a folder");
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFileAndNoOther() throws IOException {
        Path old = Files.writeString(folder.resolve("trace.csv"), "old");

        assertThatThrownBy(() -> OutputFile.write(old, out -> {
                    out.write("new".repeat(10_000));
                    throw new IOException("disk full");
                }))
                .hasMessageEndingWith("disk full");

        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("trace.csv");
    }

    @Test
    void aBadSceneFileIsToldWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), "{\n\"bodys\": []}");

        firn("run", file).assertRefused("bad.json:2: unknown key \"bodys\" in the scene; did you mean \"bodies\"?");
    }

    /** A 20 kg ball that falls for 100 ticks and is then removed, beside a static body without a name. */
    private Path falling(String name) throws IOException {
        String text = """
                { "bodies": [ { "name": NAME, "shape": { "sphere": 1 }, "mass": 20 },
                              { "type": "static", "shape": { "sphere": 1 }, "position": [9, 0, 0] } ],
                  "actions": [ { "tick": 100, "body": NAME, "remove": true } ] }
                """;
        return Files.writeString(
                folder.resolve("fall.json"),
                text.replace("NAME", TextNode.valueOf(name).toString()));
    }

    @Test
    void aSceneWithTooManyPairsIsRefused() throws IOException {
        String bodies = String.join(",", Collections.nCopies(300, "{\"shape\": {\"sphere\": 1}}"));
        Path scene = Files.writeString(
                folder.resolve("crowd.json"), "{\"world\": {\"pairsPerPart\": 1}, \"bodies\": [" + bodies + "]}");
        firn("run", scene).assertRefused("raise pairsPerPart");
    }
}
