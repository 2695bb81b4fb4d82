package dev.firn.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenRunTest {
    @TempDir
    private Path folder;

    /** A counter that stops at a limit. */
    private static void check(Path file, int ticks, long limit) {
        AtomicLong count = new AtomicLong();
        GoldenRun.check(file, ticks, count::incrementAndGet, () -> Math.min(count.get(), limit));
    }

    private static void update(Path file, int ticks, long limit) {
        System.setProperty("firn.updateGoldens", "true");
        try {
            check(file, ticks, limit);
        } finally {
            System.clearProperty("firn.updateGoldens");
        }
    }

    @Test
    void aRunIsWrittenOnlyOnRequestAndThenHeldTickForTick() throws IOException {
        Path file = folder.resolve("new/run.txt");
        assertThatThrownBy(() -> check(file, 5, 9)).hasMessageContaining("does not exist");
        assertThat(file).doesNotExist();

        update(file, 5, 9);

        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        check(file, 5, 9);
        assertThatThrownBy(() -> check(file, 5, 2)).hasMessageStartingWith("tick 3 gave 0000000000000002");
        assertThatThrownBy(() -> check(file, 4, 9)).hasMessageContaining("has 5 ticks");
        assertThatThrownBy(() -> check(file, 6, 9)).hasMessageContaining("has 5 ticks");
    }

    @Test
    void aGoldenOfAnotherSimulationSaysSoAndNamesNoTick() throws IOException {
        int other = World.SIMULATION_VERSION + 1;
        Path file = Files.writeString(
                folder.resolve("run.txt"),
                "firn-golden 2 simulation " + other + "\n0 0000000000000000\n1 00000000000000ff\n");

        assertThatThrownBy(() -> check(file, 1, 9))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "simulation version " + other, "has version " + World.SIMULATION_VERSION, "updateGoldens")
                .hasMessageNotContaining("tick");

        update(file, 1, 9);
        check(file, 1, 9);
    }

    @Test
    void aDamagedGoldenFailsTheTestAndNamesItsLine() throws IOException {
        Path file = folder.resolve("run.txt");
        update(file, 2, 9);
        Files.writeString(file, Files.readString(file).replace("\n1 ", "\n<<<<<<< HEAD\n1 "));

        assertThatThrownBy(() -> check(file, 2, 9))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("run.txt:3: expected tick 1");
    }
}
