package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.golden.Golden;
import dev.firn.cli.golden.GoldenFolder;
import dev.firn.cli.golden.Goldens;
import dev.firn.net.Simulation;
import dev.firn.physics.executor.CheckingExecutor;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.workers.ForkJoinExecutor;
import dev.firn.recording.Replay;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import dev.firn.testing.format.GoldenFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way of running a golden reaches the fingerprints in its file, tick for tick. */
class GoldensTest {
    static final Path FOLDER = Path.of("fingerprints");

    static Stream<Named<Golden>> goldens() {
        return Goldens.ALL.stream().map(golden -> Named.of(golden.name(), golden));
    }

    static Stream<Arguments> goldensOnTheOtherCountsToEight() {
        return goldens()
                .flatMap(
                        golden -> IntStream.of(1, 2, 4, 5, 6, 7, 8).mapToObj(threads -> Arguments.of(golden, threads)));
    }

    @Test
    void everyBuiltInSceneAndAMatchHaveAGolden() {
        assertThat(Goldens.ALL.stream().map(Golden::name))
                .containsAll(Scenes.builtIn().stream().map(SceneDef::name).toList())
                .contains("match");
    }

    @Test
    void everyFileBelongsToAGolden() throws IOException {
        List<Path> expected =
                Goldens.ALL.stream().map(new GoldenFolder(FOLDER)::fileOf).toList();
        try (Stream<Path> files = Files.list(FOLDER)) {
            assertThat(files.filter(file -> file.toString().endsWith(".txt")))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void theSerialExecutorReachesTheGolden(Golden golden) throws IOException {
        assertReaches(golden, new SerialExecutor());
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("goldens")
    void theOrderOfWorkDoesNotMatter(Golden golden) throws IOException {
        assertReaches(golden, new ShuffledExecutor(2026, 5));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("goldens")
    void noTwoItemsOfABatchWriteOneBody(Golden golden) throws IOException {
        assertReaches(golden, new CheckingExecutor());
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void threeThreadsReachTheGolden(Golden golden) throws IOException {
        theNumberOfThreadsDoesNotMatter(golden, 3);
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("goldensOnTheOtherCountsToEight")
    void theNumberOfThreadsDoesNotMatter(Golden golden, int threads) throws IOException {
        try (ForkJoinExecutor executor = new ForkJoinExecutor(threads)) {
            assertThat(executor.workers()).isEqualTo(threads);
            assertReaches(golden, executor);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("goldens")
    void restoringAndSteppingEqualsNeverHavingStopped(Golden golden) throws IOException {
        long[] expected = stored(golden);
        int saved = golden.ticks() / 2;
        Simulation<?> simulation = golden.start().apply(new SerialExecutor());
        follow(simulation, expected, 0, saved);
        simulation.save(0);
        follow(simulation, expected, saved, golden.ticks());

        simulation.restore(0);

        follow(simulation, expected, saved, golden.ticks());
    }

    private static long[] stored(Golden golden) throws IOException {
        GoldenFile file = GoldenFile.read(new GoldenFolder(FOLDER).fileOf(golden));
        assertThat(file.versionMismatch())
                .as("%s is of this simulation; run ./firn golden update", golden.name())
                .isEmpty();
        assertThat(file.ticks()).isEqualTo(golden.ticks());
        return file.fingerprints();
    }

    private static void follow(Simulation<?> simulation, long[] expected, int from, int to) {
        for (int tick = from; tick <= to; tick++) {
            if (tick > from) {
                Replay.step(simulation);
            }
            assertThat(simulation.fingerprint())
                    .as("the fingerprint at tick %d", tick)
                    .isEqualTo(expected[tick]);
        }
    }

    private static void assertReaches(Golden golden, TickExecutor executor) throws IOException {
        assertThat(golden.firstDifference(stored(golden), executor))
                .as("the first difference from %s; if it is meant, see ./firn golden update", golden.name())
                .isEmpty();
    }
}
