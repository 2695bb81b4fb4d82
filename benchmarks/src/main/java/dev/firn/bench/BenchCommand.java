package dev.firn.bench;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExecutorOptions;
import dev.firn.cli.ExitCode;
import dev.firn.cli.ExtraCommand;
import dev.firn.cli.Output;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code firn bench}. */
@Command(name = "bench", description = "Time the benchmark scenes.", sortOptions = false)
public final class BenchCommand implements ExtraCommand {
    /** The peers' own scenes: boxes and hulls at rest, with no script, which is all that is copied into Bullet. */
    private static final List<String> BENCHMARK_SCENES =
            List.of("large-pyramid", "many-pyramids", "box-pyramid", "convex-pile");

    private static final int ROUNDS = 3;
    private static final int QUICK_MOST_TICKS = 150;

    @Parameters(paramLabel = "SCENE", description = "Built-in scenes or scene files (default: the benchmark scenes).")
    private List<String> scenes = new ArrayList<>();

    @Option(
            names = "--threads",
            paramLabel = "N",
            split = ",",
            description = "Thread counts to time Firn with (default: 1).")
    private List<Integer> threads = new ArrayList<>();

    @Option(names = "--quick", description = "One round instead of three, of a scene's first half, up to 150 ticks.")
    private boolean quick;

    @Option(names = "--scalar", description = "Add a row for Firn under -XX:-UseSuperWord.")
    private boolean scalar;

    @Option(names = "--bullet", description = "Add a row for Bullet (Libbulletjme; Linux on x86-64).")
    private boolean bullet;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException, RunnerException {
        List<Row> rows = rows();
        int rounds = quick ? 1 : ROUNDS;
        List<Row.Result> results = new ArrayList<>();
        try {
            // The rows take turns, so that a slow spell of the machine does not fall on one of them alone.
            for (int turn = 0; turn < rounds * rows.size(); turn++) {
                int index = turn % rows.size();
                Row row = rows.get(index);
                output.progress("[" + (turn + 1) + "/" + rounds * rows.size() + "] " + row);
                if (turn == index) {
                    results.add(row.measure());
                } else {
                    results.set(index, results.get(index).withRun(row.time()));
                }
            }
        } catch (RunnerException e) {
            if (String.valueOf(e.getMessage()).contains("jmh.lock")) {
                throw new BadInputException(
                        "another JMH benchmark is running, and would spoil the times; wait for it to end", e);
            }
            throw e;
        }
        Results all = new Results(results, rounds * Row.RUNS);
        output.report(all.report(), all.summary());
        return ExitCode.OK;
    }

    /** Everything is checked here, before the first minutes are spent. */
    private List<Row> rows() {
        List<Integer> counts =
                threads.isEmpty() ? List.of(1) : threads.stream().distinct().toList();
        counts.forEach(count -> BadInputException.requireRange("--threads", count, 1, ExecutorOptions.MAX_THREADS));
        List<Row> rows = new ArrayList<>();
        for (String scene :
                scenes.isEmpty() ? BENCHMARK_SCENES : scenes.stream().distinct().toList()) {
            int ticks = ticks(Scenes.open(scene));
            counts.forEach(count -> rows.add(new Row(scene, ticks, Engine.FIRN, count)));
            if (scalar) {
                rows.add(new Row(scene, ticks, Engine.FIRN_SCALAR, counts.get(0)));
            }
            if (bullet) {
                requireBulletFor(scene);
                rows.add(new Row(scene, ticks, Engine.BULLET, 1));
            }
        }
        return rows;
    }

    private int ticks(SceneDef scene) {
        int ticks = BadInputException.requireRange(
                "\"ticks\" of " + scene.name(), scene.defaultTicks(), 2, Integer.MAX_VALUE);
        // Built once here, so that what the world refuses is told plainly and not from inside JMH.
        scene.build();
        return quick ? Math.max(2, Math.min(ticks / 2, QUICK_MOST_TICKS)) : ticks;
    }

    private static void requireBulletFor(String scene) {
        Optional<String> reason = BulletLibrary.whyUnavailable();
        if (reason.isPresent()) {
            throw new BadInputException(reason.get() + "; leave out --bullet");
        }
        if (!BENCHMARK_SCENES.contains(scene.toLowerCase(Locale.ROOT))) {
            throw new BadInputException("--bullet runs " + String.join(", ", BENCHMARK_SCENES) + ", but not " + scene);
        }
    }
}
