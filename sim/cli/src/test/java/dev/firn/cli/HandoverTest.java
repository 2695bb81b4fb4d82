package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static dev.firn.cli.TemporaryHome.release;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.firn.physics.World;
import dev.firn.physics.stream.Envelope;
import dev.firn.physics.stream.FieldWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** With a small stand-in for the release. {@code .ci/next-simulation} does the same with the real one. */
class HandoverTest {
    private static final int EARLIER = World.SIMULATION_VERSION - 1;

    @TempDir
    private static Path standIn;

    @TempDir
    private Path folder;

    private TemporaryHome home;
    private Path recording;

    /** It prints its arguments and the size of its file, and exits with 41. */
    @BeforeAll
    static void buildAStandIn() throws IOException {
        Path firn = Files.writeString(standIn.resolve("Firn.java"), """
                package dev.firn.cli;
                import java.io.PrintWriter;
                import java.nio.file.*;
                public class Firn {
                    public static int run(PrintWriter out, PrintWriter err, String... args) throws Exception {
                        out.println(String.join("|", args));
                        err.println(Files.readAllBytes(Path.of(args[1])).length + " bytes");
                        return 41;
                    }
                }""");
        Path world = Files.writeString(
                standIn.resolve("World.java"),
                "package dev.firn.physics; public class World { public static int SIMULATION_VERSION = " + EARLIER
                        + "; }");
        Path classes = standIn.resolve("classes");
        tool("javac", "-proc:none", "-d", classes.toString(), firn.toString(), world.toString());
        tool("jar", "-cf", standIn.resolve("firn.jar").toString(), "-C", classes.toString(), ".");
    }

    @BeforeEach
    void recordUnderTheEarlierSimulation() throws IOException {
        home = TemporaryHome.at(folder.resolve("a home"));
        home.list("\uFEFF# version commit simulation\r", "", release("0.7", EARLIER) + "\r");
        recording = Files.write(folder.resolve("a game.rec"), recordingOf(EARLIER));
    }

    @AfterEach
    void leaveHome() {
        home.close();
    }

    @Test
    void theReleaseGetsTheArgumentsAndGivesTheOutputAndTheExitCode() throws IOException {
        carry("releases", "0.7", "viewer");

        Invocation replay = firn("replay", recording, "--threads", 2, "--json");

        assertThat(replay.out().lines()).containsExactly("replay|" + recording + "|--threads|2|--json");
        assertThat(replay.err()).contains("Firn 0.7 plays it", Files.size(recording) + " bytes");
        assertThat(replay.exitCode()).isEqualTo(41);
    }

    @Test
    void ofTheReleasesThatShareASimulationTheNewestPlays() throws IOException {
        home.list(release("0.9", EARLIER), release("0.10", EARLIER), release("0.11", World.SIMULATION_VERSION));
        carry("target/releases", "0.9", "headless");
        carry("target/releases", "0.10", "headless");

        assertThat(firn("replay", recording).err()).contains("Firn 0.10 plays it");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aRecordingFromAPipeReachesTheReleaseWhole() throws Exception {
        carry("releases", "0.7", "viewer");
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            try {
                Files.write(pipe, recordingOf(EARLIER));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        assertThat(firn("replay", pipe).err()).contains(Files.size(recording) + " bytes");
        writer.join();
    }

    @Test
    void aDamagedRecordingIsNotHandedOver() throws IOException {
        carry("releases", "0.7", "viewer");
        byte[] bytes = recordingOf(EARLIER);
        bytes[bytes.length - 5] ^= 1;

        firn("replay", Files.write(recording, bytes), "--json").assertRefused("damaged");
    }

    @Test
    void aSourceArchiveHasNoHistory() throws IOException {
        JsonNode unplayable = assertUnplayable("no-history", "use a git clone");

        assertThat(unplayable.get("release").asText()).isEqualTo("0.7");
        assertThat(unplayable.get("simulationVersion").asInt()).isEqualTo(EARLIER);
    }

    @Test
    void aLaterSimulationOrFormatNeedsANewerFirn() throws IOException {
        Files.write(recording, recordingOf(World.SIMULATION_VERSION + 1));
        assertThat(assertUnplayable("too-new", "newer").get("simulationVersion").asInt())
                .isEqualTo(World.SIMULATION_VERSION + 1);

        byte[] bytes = recordingOf(EARLIER);
        bytes[8] = 99;
        Files.write(recording, bytes);
        assertUnplayable("too-new", "later file format");
    }

    @Test
    void aVersionThatTheListLacksIsNamed() throws IOException {
        home.list(release("0.8", World.SIMULATION_VERSION));
        assertUnplayable("no-release", "no release has that version");

        home.list("# a comment", "0.7 0123456 " + EARLIER);
        assertUnplayable("no-release", "releases.txt:2");
    }

    @Test
    void damagedJarsAreNoDesync() throws IOException {
        Files.writeString(carry("releases", "0.7", "viewer"), "cut short");

        assertUnplayable("bad-jars", "delete that folder");
    }

    @Test
    void theZipCarriesOneReleaseForEachEarlierSimulation() throws IOException {
        home.list(release("0.9", EARLIER), release("0.10", EARLIER), release("0.11", World.SIMULATION_VERSION));
        Path jar = carry("target/releases", "0.10", "viewer");
        Path zip = folder.resolve("zip");

        assertThat(firn("releases", "--export", zip).exitCode()).isZero();

        assertThat(zip.toFile().list()).containsExactly("0.10-0123456");
        assertThat(zip.resolve("0.10-0123456/viewer/firn.jar")).hasSameBinaryContentAs(jar);
    }

    private JsonNode assertUnplayable(String reason, String words) throws IOException {
        Invocation replay = firn("replay", recording, "--json");
        assertThat(replay.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(replay.json().get("ok").booleanValue()).isFalse();
        assertThat(replay.json().get("firstDifference").isNull()).isTrue();
        JsonNode unplayable = replay.json().get("unplayable");
        assertThat(unplayable.get("reason").asText()).isEqualTo(reason);
        assertThat(unplayable.get("message").asText()).contains(words);
        firn("replay", recording).assertRefused(words);
        return unplayable;
    }

    /** Its takes are nothing that this Firn could read. */
    private static byte[] recordingOf(int simulationVersion) {
        return Envelope.RECORDING.seal(
                new FieldWriter().putSimulationVersion(simulationVersion).putText("takes", "of another time"));
    }

    private Path carry(String root, String version, String edition) throws IOException {
        Path jars = home.folder().resolve(Path.of(root, version + "-0123456", edition));
        return Files.copy(
                standIn.resolve("firn.jar"), Files.createDirectories(jars).resolve("firn.jar"));
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
