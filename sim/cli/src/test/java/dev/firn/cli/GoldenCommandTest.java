package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenCommandTest {
    @TempDir
    private Path folder;

    private Path file;

    @BeforeEach
    void update() {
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
