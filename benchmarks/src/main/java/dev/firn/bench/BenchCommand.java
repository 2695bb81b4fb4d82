package dev.firn.bench;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExecutorOptions;
import dev.firn.cli.ExitCode;
import dev.firn.cli.ExtraCommand;
import dev.firn.cli.Output;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** {@code firn bench}. */
@Command(name = "bench", description = "Time the benchmark scenes.", sortOptions = false)
public final class BenchCommand implements ExtraCommand {
    private static final List<String> REPORTING_OPTIONS = List.of("--from", "--page", "--json");

    /** Bounded, because each tick's time is kept and saved. */
    private static final int MOST_TICKS = 100_000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "Built-in scenes or scene files (default: the benchmark scenes).")
    private List<String> scenes = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", split = ",", description = "Thread counts to time (default: 1).")
    private List<Integer> threads = new ArrayList<>();

    @Option(names = "--brief", description = "One round instead of three; Bullet is stopped after 20 s of a run.")
    private boolean brief;

    @Option(names = "--quick", description = "Like --brief, of a scene's first half, up to 150 ticks.")
    private boolean quick;

    @Option(names = "--scalar", description = "Add Firn under -XX:-UseSuperWord.")
    private boolean scalar;

    @Option(names = "--bullet", description = "Add Bullet (Libbulletjme; Linux on x86-64).")
    private boolean bullet;

    @Option(names = "--box3d", paramLabel = "PATH", description = "Add Box3D, through its benchmark program.")
    private @Nullable Path box3d;

    @Option(names = "--jolt", paramLabel = "PATH", description = "Add Jolt, through its PerformanceTest program.")
    private @Nullable Path jolt;

    @Option(names = "--cold", description = "Add the first 100 ticks of a fresh JVM, with and without a warm-up.")
    private boolean cold;

    @Option(names = "--extras", description = "Add queries, building, snapshots, small worlds, scaling and memory.")
    private boolean extras;

    @Option(names = "--games", description = "Add a frame of hockey, its rollback, a crowd of characters, and cars.")
    private boolean games;

    @Option(names = "--blocks", description = "Add ships of 20,000 blocks, chunks, and growth at ten times the size.")
    private boolean blocks;

    @Option(
            names = "--project",
            paramLabel = "N",
            description = "Add a projection of each scene onto this many workers.")
    private @Nullable Integer project;

    @Option(
            names = "--vectors",
            description = "Add a check of every SIMD loop, and exit with 1 if one is not vectorised.")
    private boolean vectors;

    @Option(names = "--no-scenes", description = "Measure only what the six options above add.")
    private boolean noScenes;

    @Option(names = "--save", paramLabel = "FILE", description = "Merge the results into this file as they come.")
    private @Nullable Path save;

    @Option(names = "--from", paramLabel = "FILE", description = "Measure nothing, and report a saved file.")
    private @Nullable Path from;

    @Option(names = "--page", paramLabel = "FILE", description = "Rewrite the generated part of a page, and its chart.")
    private @Nullable Path page;

    @Mixin
    private Output output = new Output();

    private boolean vectorised = true;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (page != null) {
            Page.check(page);
        }
        Results results = from == null ? measure() : load(from);
        output.report(JsonReport.of(results), new Summary(results).text());
        if (page != null) {
            Page.write(page, results);
        }
        return vectorised ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    private Results load(Path file) {
        boolean measures = parsed().matchedOptions().stream()
                .anyMatch(option -> !REPORTING_OPTIONS.contains(option.longestName()));
        if (measures || !scenes.isEmpty()) {
            throw new BadInputException("--from measures nothing, so only --page and --json can go with it");
        }
        return RecordFile.read(file, Results.class);
    }

    private Results measure() throws IOException, InterruptedException {
        // Everything is checked first, before minutes are spent.
        if (noScenes && !cold && !extras && !games && !blocks && project == null && !vectors) {
            throw new BadInputException(
                    "--no-scenes leaves nothing to measure; add --cold, --extras, --games, --blocks, --project or --vectors");
        }
        if (noScenes && (box3d != null || jolt != null || scalar)) {
            output.progress("warning: --box3d, --jolt and --scalar time scenes, which --no-scenes leaves out");
        }
        if (bullet && !noScenes && !threads.isEmpty() && !threads.contains(1)) {
            output.progress("warning: Bullet runs on one thread, so it has a ratio only if --threads includes 1");
        }
        if (project != null) {
            BadInputException.requireRange("--project", project, 2, ExecutorOptions.MAX_THREADS);
        }
        Effort effort = quick ? Effort.QUICK : brief ? Effort.BRIEF : Effort.FULL;
        List<Integer> counts = threadCounts();
        Map<BenchScene, Integer> benchScenes = benchScenes(effort);
        SceneComparison race = new SceneComparison(
                timers(effort, List.copyOf(benchScenes.keySet())), counts, effort.rounds(), output::progress);
        Results results = saved();
        List<Timing> fresh = new ArrayList<>();
        for (Map.Entry<BenchScene, Integer> benchScene : benchScenes.entrySet()) {
            List<Timing> timings = noScenes ? List.of() : race.run(benchScene.getKey(), benchScene.getValue());
            fresh.addAll(timings);
            results = keep(results, timings, coldStarts(benchScene.getKey().scene()), List.of());
            if (project != null) {
                String scene = benchScene.getKey().scene();
                output.progress(scene + ": projection");
                results = keep(
                        results,
                        List.of(),
                        List.of(),
                        List.of(new Projection(project).of(scene, benchScene.getValue())));
            }
        }
        if (vectors) {
            output.progress("vectors");
            Vectorisation loops = Vectorisation.measure();
            vectorised = loops.holds();
            results = keep(results, List.of(), List.of(), loops.figures());
        }
        if (games) {
            output.progress("games");
            Games measured = Games.atFullSize();
            OptionalDouble box3dMs = fresh.stream()
                    .filter(timing -> timing.engine() == TimedEngine.BOX3D
                            && timing.threads() == 1
                            && timing.scene().equals("large-pyramid"))
                    .mapToDouble(Timing::msPerTick)
                    .findFirst();
            results = keep(results, List.of(), List.of(), measured.hockey(box3dMs));
            results = keep(results, List.of(), List.of(), List.of(measured.crowd()));
            InterleavedTimer turns = new InterleavedTimer(Jit.MOST_SECONDS, TimeUnit.MILLISECONDS.toNanos(100));
            results = keep(results, List.of(), List.of(), new Traffic(100).measure(turns, bullet));
        }
        if (blocks) {
            output.progress("blocks");
            InterleavedTimer turns = new InterleavedTimer(Jit.MOST_SECONDS, TimeUnit.MILLISECONDS.toNanos(100));
            results = keep(results, List.of(), List.of(), new Ships(turns, 100).measure(bullet));
            results = keep(
                    results,
                    List.of(),
                    List.of(),
                    new Growth(new InterleavedTimer(Jit.MOST_SECONDS, turns.turnNanos() / 4), 200).measure());
        }
        if (extras) {
            output.progress("extras");
            results = keep(results, List.of(), List.of(), Extras.atFullSize().measure());
        }
        return results;
    }

    private List<Integer> threadCounts() {
        boolean peers = box3d != null || jolt != null;
        int cores = Runtime.getRuntime().availableProcessors();
        for (int count : threads) {
            BadInputException.requireRange("--threads", count, 1, ExecutorOptions.MAX_THREADS);
            if (peers && count > cores) {
                throw new BadInputException(
                        "beside Box3D or Jolt, --threads must be at most the " + cores + " cores, but was " + count);
            }
        }
        return threads.isEmpty()
                ? List.of(1)
                : threads.stream().distinct().sorted().toList();
    }

    /** The scenes, and how many ticks of each. */
    private Map<BenchScene, Integer> benchScenes(Effort effort) {
        Map<BenchScene, Integer> benchScenes = new LinkedHashMap<>();
        for (BenchScene benchScene : scenes.isEmpty()
                ? BenchScene.ALL
                : scenes.stream().map(BenchScene::of).toList()) {
            SceneDef def = Scenes.open(benchScene.scene());
            int ticks = effort.ticksOf(def.defaultTicks());
            BadInputException.requireRange(
                    "\"ticks\" of " + def.name(), Math.min(ticks, def.defaultTicks()), 2, MOST_TICKS);
            if (!BenchScene.ALL.contains(benchScene)) {
                // Build it once here, so that a bad scene gives a plain message and not a failure inside JMH.
                def.warnings().forEach(warning -> output.progress("warning: " + warning));
                def.build().step();
            }
            benchScenes.put(benchScene, ticks);
        }
        return benchScenes;
    }

    private List<Timer> timers(Effort effort, List<BenchScene> benchScenes) throws IOException, InterruptedException {
        List<Timer> timers = new ArrayList<>(List.of(new JvmTimer(TimedEngine.FIRN, effort)));
        if (scalar) {
            timers.add(new JvmTimer(TimedEngine.FIRN_SCALAR, effort));
        }
        if (box3d != null) {
            timers.add(new Box3dTimer(box3d, benchScenes));
        }
        if (jolt != null) {
            timers.add(new JoltTimer(jolt));
        }
        if (bullet) {
            Optional<String> reason = BulletLibrary.whyUnavailable();
            if (reason.isPresent()) {
                throw new BadInputException(reason.get() + "; leave out --bullet");
            }
            timers.add(new JvmTimer(TimedEngine.BULLET, effort));
        }
        for (Timer timer : timers) {
            boolean hasOtherWork = timer.engine() == TimedEngine.BULLET && (games || blocks);
            if (!hasOtherWork && benchScenes.stream().noneMatch(timer::canRun)) {
                throw new BadInputException("--" + timer.engine().label() + " runs none of these scenes; it runs "
                        + BenchScene.ALL.stream()
                                .filter(timer::canRun)
                                .map(BenchScene::scene)
                                .collect(Collectors.joining(", ")));
            }
        }
        return timers;
    }

    private Results saved() {
        Machine here = Machine.here();
        Results saved = save != null && Files.exists(save) ? RecordFile.read(save, Results.class) : Results.none(here);
        if (!saved.machine().equals(here)) {
            throw new BadInputException(save + " was measured on "
                    + saved.machine().describe() + ",\nand this is " + here.describe() + "; save to another file");
        }
        if (save != null) {
            // Write it now, so that an unwritable file fails before anything is measured.
            RecordFile.write(save, saved);
        }
        return saved;
    }

    private List<ColdStart> coldStarts(String scene) throws IOException {
        if (!cold) {
            return List.of();
        }
        output.progress(scene + ": cold starts");
        return List.of(ColdBenchmark.measure(scene, false), ColdBenchmark.measure(scene, true));
    }

    private Results keep(Results older, List<Timing> timings, List<ColdStart> coldStarts, List<Extra> figures) {
        List<String> command = List.of(CommandText.of(parsed().originalArgs()));
        Results results = older.updatedBy(new Results(older.machine(), command, timings, coldStarts, figures));
        if (save != null) {
            RecordFile.write(save, results);
        }
        return results;
    }

    private ParseResult parsed() {
        return spec.commandLine().getParseResult();
    }
}
