package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random worlds are saved here, and played on both here and in another JVM. */
class AcrossProcessesTest {
    private static final int WORLDS = 12;
    private static final int TICKS = 50;

    @Tag("long")
    @Test
    void aWorldThatAnotherProcessLoadsGoesOnToTheSameBytes(@TempDir Path folder)
            throws IOException, InterruptedException {
        World[] worlds = new World[WORLDS];
        for (int seed = 0; seed < WORLDS; seed++) {
            worlds[seed] = Levels.randomWorld(EARTH, seed);
            play(worlds[seed], seed);
            Files.write(folder.resolve(seed + ".world"), worlds[seed].save());
        }

        Path log = folder.resolve("log");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path")
                                + File.pathSeparator
                                + System.getProperty("jdk.module.path", ""),
                        Other.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(other.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            other.destroyForcibly();
        }

        assertThat(other.exitValue()).as(Files.readString(log)).isZero();
        for (int seed = 0; seed < WORLDS; seed++) {
            play(worlds[seed], seed);
            assertThat(folder.resolve(seed + ".world")).hasBinaryContent(worlds[seed].save());
        }
    }

    private static void play(World world, long seed) {
        for (int tick = 0; tick < TICKS; tick++) {
            RandomCalls.playTick(world, seed);
        }
    }

    static final class Other {
        private Other() {}

        public static void main(String[] arguments) throws IOException {
            for (int seed = 0; seed < WORLDS; seed++) {
                Path file = Path.of(arguments[0], seed + ".world");
                World world = World.load(Files.readAllBytes(file));
                play(world, seed);
                Files.write(file, world.save());
            }
        }
    }
}
