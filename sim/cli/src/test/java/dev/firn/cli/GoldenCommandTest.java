package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.firn.physics.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenCommandTest {
    @TempDir
    private Path folder;

    private Path file;

    private TemporaryHome home;

    @AfterEach
    void leaveHome() {
        home.close();
    }

    @BeforeEach
    void update() throws IOException {
        home = TemporaryHome.at(folder.resolve("home"));
        home.list(TemporaryHome.release("0.7", World.SIMULATION_VERSION));
        assertThat(golden("update").exitCode()).isZero();
        file = folder.resolve("crates.txt");
    }

    @Test
    void whatWasUpdatedVerifiesEvenWithWindowsLineEnds() throws IOException {
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));

        Invocation verify = golden("verify");

        assertThat(verify.exitCode()).isZero();
        assertThat(verify.json().get("ok").booleanValue()).isTrue();
        assertThat(verify.json().get("checked").intValue()).isOne();
    }

    @Test
    void aMismatchFailsAndNamesTheFirstTick() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        lines.set(1 + 17, "17 0123456789abcdef");
        lines.set(1 + 40, "40 0123456789abcdef");
        Files.write(file, lines);

        JsonNode outcome = assertFails("differs first at tick 17");

        assertThat(outcome.get("firstDifference").intValue()).isEqualTo(17);
        assertThat(Files.readAllLines(file)).isEqualTo(lines);
    }

    @Test
    void aShortOrMissingFileNeverPasses() throws IOException {
        Files.write(file, Files.readAllLines(file).subList(0, 11));
        assertFails("ends at tick 9, but should end at 600");

        Files.writeString(file, "firn-golden 1\n<<<<<<< HEAD\n");
        assertFails("crates.txt:2: expected tick 0");

        Files.delete(file);
        assertFails("no such file");
    }

    @Test
    void bitsDoNotMoveUnderAReleasedVersionAndThenNothingIsWritten() throws IOException {
        String moved = withTick17Moved();

        Invocation update = firn("golden", "update", "joints", "crates", "--dir", folder, "--json");

        assertThat(update.exitCode()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(update.json().get("advice").asText())
                .contains("Firn 0.7", "raise World.SIMULATION_VERSION to " + (World.SIMULATION_VERSION + 1));
        assertThat(update.json().at("/goldens/1/firstDifference").intValue()).isEqualTo(17);
        assertThat(file).hasContent(moved);
        assertThat(folder.resolve("joints.txt")).doesNotExist();
    }

    @Test
    void aDamagedFileOrALostListOfReleasesDoesNotLiftTheRefusal() throws IOException {
        String conflicted = withTick17Moved() + ">>>>>>> theirs\n";
        Files.writeString(file, conflicted);
        assertThat(golden("update").json().get("advice").asText()).contains("Nothing was written", "damaged");

        Files.delete(home.folder().resolve("releases.txt"));
        golden("update").assertRefused("releases.txt");
        assertThat(file).hasContent(conflicted);
    }

    @Test
    void bitsMoveUnderAVersionThatIsNotReleasedYet() throws IOException {
        String sound = Files.readString(file);
        withTick17Moved();
        home.list(TemporaryHome.release("0.7", World.SIMULATION_VERSION - 1));

        assertThat(golden("update").json().at("/goldens/0/message").asText()).isEqualTo("rewritten from tick 17");
        assertThat(file).hasContent(sound);
    }

    @Test
    void aGoldenMayGrowUnderAReleasedVersion() throws IOException {
        String sound = Files.readString(file);
        Files.write(file, Files.readAllLines(file).subList(0, 11));

        assertThat(golden("update").exitCode()).isZero();
        assertThat(file).hasContent(sound);
    }

    @Test
    void aGoldenOfAnotherSimulationSaysSoAndNamesNoTick() throws IOException {
        String sound = Files.readString(file);
        int earlier = World.SIMULATION_VERSION - 1;
        Files.writeString(file, withTick17Moved().replaceFirst("simulation \\d+", "simulation " + earlier));

        JsonNode outcome = assertFails("written under simulation version " + earlier);

        assertThat(outcome.get("firstDifference").isNull()).isTrue();
        assertThat(outcome.get("simulationVersion").intValue()).isEqualTo(earlier);
        assertThat(golden("update").exitCode()).isZero();
        assertThat(file).hasContent(sound);
    }

    private String withTick17Moved() throws IOException {
        String moved = Files.readString(file).replaceFirst("(?m)^17 .*", "17 0123456789abcdef");
        Files.writeString(file, moved);
        return moved;
    }

    private JsonNode assertFails(String message) throws IOException {
        Invocation verify = golden("verify");
        assertThat(verify.exitCode()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(verify.json().get("ok").booleanValue()).isFalse();
        JsonNode outcome = verify.json().at("/goldens/0");
        assertThat(outcome.get("message").asText()).contains(message);
        return outcome;
    }

    private Invocation golden(String mode) {
        return firn("golden", mode, "crates", "--dir", folder, "--json");
    }
}
