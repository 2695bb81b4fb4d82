package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.cli.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The arithmetic between the clock and the published page. */
class ResultsTest {
    private static final Results RACE = results(
            timing("washer", TimedEngine.FIRN, 1, 2, 2),
            timing("washer", TimedEngine.FIRN, 2, 1, 1),
            timing("washer", TimedEngine.BOX3D, 1, 8, 8),
            timing("washer", TimedEngine.BOX3D, 2, 5, 5),
            timing("trees", TimedEngine.FIRN, 1, 0.2, 0.2),
            timing("trees", TimedEngine.BOX3D, 1, 0.2, 0.2));

    @TempDir
    Path folder;

    @Test
    void aRunThatWasCutShortIsComparedOnTheTicksThatBothRan() {
        Timing whole = timing("washer", TimedEngine.FIRN, 1, 1, 1, 100);

        assertThat(whole.over(timing("washer", TimedEngine.BULLET, 1, 4, 4))).isEqualTo(0.25);
    }

    @Test
    void theBetterOfTwoRunsIsKept() {
        Timing best = timing("washer", TimedEngine.FIRN, 1, 3, 3).orBetter(timing("washer", TimedEngine.FIRN, 1, 1, 3));

        assertThat(best.msPerTick()).isEqualTo(2);
        assertThat(best.runs()).isEqualTo(2);
    }

    @Test
    void twoTicksInTwoHundredLieAboveThe99thPercentile() {
        double[] ticks = IntStream.rangeClosed(1, 200).asDoubleStream().toArray();

        assertThat(timing("washer", TimedEngine.FIRN, 1, ticks).p99Ms()).isEqualTo(198);
    }

    @Test
    void aStandingIsTheGeometricMeanAndTheWorstOfItsScenes() {
        List<Standing> standings = Standing.allIn(RACE);

        assertThat(standings.get(0).mean()).isCloseTo(0.5, within(1e-12));
        assertThat(standings.get(0).worst().scene()).isEqualTo("trees");
        Standing.Gain gain = standings.get(1).gain(RACE).orElseThrow();
        assertThat(gain.firn()).isCloseTo(2, within(1e-12));
        assertThat(gain.peer()).isCloseTo(1.6, within(1e-12));
    }

    @Test
    void retimingASceneDropsItsOlderPeers() {
        Results updated = RACE.updatedBy(results(timing("washer", TimedEngine.FIRN, 1, 3, 3)));

        assertThat(updated.timingsOf("washer", TimedEngine.BOX3D)).isEmpty();
        assertThat(updated.timingsOf("trees", TimedEngine.BOX3D)).hasSize(1);
    }

    @Test
    void savedResultsComeBackWhole() {
        Path file = folder.resolve("results.json");

        RecordFile.write(file, RACE);

        assertThat(RecordFile.read(file, Results.class)).isEqualTo(RACE);
    }

    @Test
    void aPageKeepsWhatLiesOutsideItsMarks() throws IOException {
        Path page = Files.writeString(
                folder.resolve("speed.md"), "before\n" + Page.BEGIN + "\nstale\n" + Page.END + "\nafter\n");

        Page.write(page, RACE);

        assertThat(Files.readString(page))
                .startsWith("before\n")
                .endsWith("\nafter\n")
                .contains("`washer`", "images/speed.svg")
                .doesNotContain("stale");
        assertThat(folder.resolve("images/speed.svg")).content().contains("washer", "trees");
    }

    @Test
    void aPageWithoutMarksIsLeftAlone() throws IOException {
        Path page = Files.writeString(folder.resolve("notes.md"), "mine");

        assertThatThrownBy(() -> Page.write(page, RACE)).isInstanceOf(BadInputException.class);
        assertThat(page).hasContent("mine");
    }

    private static Timing timing(String scene, TimedEngine engine, int threads, double... tickMs) {
        return new Timing(
                scene, engine, threads, 1, Arrays.stream(tickMs).boxed().toList(), Figures.NONE);
    }

    private static Results results(Timing... timings) {
        return new Results(Machine.here(), List.of("./firn bench"), List.of(timings), List.of(), List.of());
    }

    @Test
    void aRenewedFigureTakesItsOldRatiosAndComplaintsWithIt() {
        Results renewed = extras("cars", "cars-bullet", "scalar-add", "vector-gain", "crowd")
                .updatedBy(extras("cars", "vector-gain"));

        assertThat(renewed.extras()).extracting(Extra::name).containsExactly("crowd", "cars", "vector-gain");
    }

    private static Results extras(String... names) {
        return new Results(
                RACE.machine(),
                List.of(),
                List.of(),
                List.of(),
                Stream.of(names).map(name -> new Extra(name, name, 1, "ms")).toList());
    }
}
