package dev.firn.cli;

import dev.firn.cli.golden.Golden;
import dev.firn.cli.golden.GoldenFile;
import dev.firn.cli.golden.Goldens;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.recording.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "golden",
        description = "Check or rewrite the fingerprints that every machine must reach.",
        sortOptions = false)
final class GoldenCommand implements Callable<Integer> {
    private enum Mode {
        VERIFY,
        UPDATE
    }

    /** What became of one golden. */
    private record Outcome(
            Golden golden, boolean ok, @Nullable Integer firstDifference, String message) {
        Report report() {
            return new Report()
                    .put("name", golden.name())
                    .put("ticks", golden.ticks())
                    .put("ok", ok)
                    .put("firstDifference", firstDifference)
                    .put("message", message);
        }
    }

    @Parameters(index = "0", paramLabel = "verify|update", description = "Compare with the files, or rewrite them.")
    private Mode mode;

    @Parameters(index = "1..*", paramLabel = "NAME", description = "Only these goldens (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "The files' folder (default: golden/fingerprints in the checkout).")
    private Path folder = Home.folder().resolve(Path.of("golden", "fingerprints"));

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        List<Golden> goldens = names.isEmpty()
                ? Goldens.ALL
                : names.stream().map(GoldenCommand::named).toList();
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("the goldens' folder " + folder + " does not exist; name one with --dir");
        }
        List<Outcome> outcomes = new ArrayList<>();
        try (OpenExecutor open = executors.open()) {
            for (Golden golden : goldens) {
                outcomes.add(mode == Mode.VERIFY ? verify(golden, open.executor()) : update(golden, open.executor()));
            }
        }
        boolean ok = outcomes.stream().allMatch(Outcome::ok);
        TextTable table = new TextTable(3, "golden", "ticks", "result");
        outcomes.forEach(each ->
                table.row(each.golden().name(), Integer.toString(each.golden().ticks()), each.message()));
        Report report = new Report()
                .put("ok", ok)
                .put("checked", outcomes.size())
                .put("goldens", outcomes.stream().map(Outcome::report).toList());
        output.report(report, table + (ok ? "" : "\nIf the change is meant, 'firn golden update' rewrites the files."));
        return ok ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    private Outcome verify(Golden golden, TickExecutor executor) {
        try {
            return golden.firstDifference(GoldenFile.read(folder, golden), executor)
                    .map(difference -> new Outcome(golden, false, difference.tick(), describe(difference)))
                    .orElseGet(() -> new Outcome(golden, true, null, "ok"));
        } catch (IOException e) {
            return new Outcome(golden, false, null, String.valueOf(e.getMessage()));
        }
    }

    private Outcome update(Golden golden, TickExecutor executor) {
        long[] fingerprints = golden.fingerprints(executor);
        int firstDifference;
        try {
            firstDifference = Arrays.mismatch(GoldenFile.read(folder, golden), fingerprints);
        } catch (IOException missingOrDamaged) {
            firstDifference = 0;
        }
        if (firstDifference < 0) {
            return new Outcome(golden, true, null, "unchanged");
        }
        OutputFile.write(GoldenFile.path(folder, golden), out -> out.write(GoldenFile.text(fingerprints)));
        return new Outcome(golden, true, firstDifference, "rewritten from tick " + firstDifference);
    }

    private static String describe(Replay.Mismatch difference) {
        return "differs first at tick " + difference.tick() + ": " + Fingerprints.text(difference.actual())
                + ", but the file has " + Fingerprints.text(difference.expected());
    }

    private static Golden named(String name) {
        return Goldens.ALL.stream()
                .filter(golden -> golden.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no golden called \"" + name + "\"; there are "
                        + Goldens.ALL.stream().map(Golden::name).collect(Collectors.joining(", "))));
    }
}
