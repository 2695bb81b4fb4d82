package dev.firn.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenRunTest {
    /** A counter that stops at a limit. */
    private static void check(Path file, int ticks, long limit) {
        AtomicLong count = new AtomicLong();
        GoldenRun.check(file, ticks, count::incrementAndGet, () -> Math.min(count.get(), limit));
    }

    @Test
    void aRunIsWrittenOnlyOnRequestAndThenHeldTickForTick(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/run.txt");
        assertThatThrownBy(() -> check(file, 5, 9)).hasMessageContaining("does not exist");
        assertThat(file).doesNotExist();

        System.setProperty("firn.updateGoldens", "true");
        try {
            check(file, 5, 9);
        } finally {
            System.clearProperty("firn.updateGoldens");
        }
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        check(file, 5, 9);
        assertThatThrownBy(() -> check(file, 5, 2)).hasMessageStartingWith("tick 3 gave 0000000000000002");
        assertThatThrownBy(() -> check(file, 4, 9)).hasMessageContaining("has 5 ticks");
    }
}
