package dev.firn.cli;

import dev.firn.cli.golden.Golden;
import dev.firn.cli.golden.GoldenFolder;
import dev.firn.cli.golden.GoldenFolder.Comparison;
import dev.firn.cli.golden.GoldenFolder.Status;
import dev.firn.cli.golden.Goldens;
import dev.firn.cli.release.Release;
import dev.firn.cli.release.Releases;
import dev.firn.cli.release.UnavailableException;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.testing.format.GoldenFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            Golden golden,
            Comparison found,
            boolean ok,
            @Nullable Integer firstDifference,
            String message) {
        static Outcome of(Golden golden, Comparison found) {
            boolean ok = found.status() == Status.SAME || found.status() == Status.OLD_FORMAT;
            return new Outcome(golden, found, ok, found.firstDifference(), found.message());
        }

        /** A damaged file counts, as nothing shows that its fingerprints were the present ones. */
        boolean mayMoveBits() {
            return found.status() == Status.MOVED || found.status() == Status.DAMAGED;
        }

        Report report() {
            return new Report()
                    .put("name", golden.name())
                    .put("ticks", golden.ticks())
                    .put("ok", ok)
                    .put("firstDifference", firstDifference)
                    .put("simulationVersion", found.simulationVersion())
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
        GoldenFolder files = new GoldenFolder(folder);
        try (OpenExecutor open = executors.open()) {
            List<Outcome> outcomes = goldens.stream()
                    .map(golden -> Outcome.of(golden, files.compare(golden, open.executor())))
                    .toList();
            if (mode == Mode.VERIFY) {
                return report(outcomes, advice(outcomes));
            }
            Optional<Release> released =
                    outcomes.stream().anyMatch(Outcome::mayMoveBits) ? release() : Optional.empty();
            if (released.isPresent()) {
                return report(outcomes, refusal(outcomes, released.get()));
            }
            return report(
                    outcomes.stream()
                            .map(each -> update(each, files, open.executor()))
                            .toList(),
                    null);
        }
    }

    private static Outcome update(Outcome before, GoldenFolder files, TickExecutor executor) {
        Golden golden = before.golden();
        Comparison found = before.found();
        if (found.status() == Status.SAME) {
            return new Outcome(golden, found, true, null, "unchanged");
        }
        String text = GoldenFile.text(golden.fingerprints(executor));
        OutputFile.write(files.fileOf(golden), out -> out.write(text));
        Integer from = switch (found.status()) {
            case MISSING, DAMAGED -> Integer.valueOf(0);
            default -> found.firstDifference();
        };
        String message = switch (found.status()) {
            case OLD_FORMAT -> "unchanged, and rewritten in the present format";
            case OTHER_LENGTH -> "rewritten to end at tick " + golden.ticks();
            case OTHER_SIMULATION -> "rewritten for simulation version " + World.SIMULATION_VERSION;
            default -> "rewritten from tick " + from;
        };
        return new Outcome(golden, found, true, from, message);
    }

    /** The release whose bits this simulation version stands for, if there is one yet. */
    private static Optional<Release> release() {
        try {
            return Releases.in(Home.folder()).newestOf(World.SIMULATION_VERSION);
        } catch (UnavailableException e) {
            throw new BadInputException("cannot tell whether these bits may move: " + e.getMessage(), e);
        }
    }

    private static String refusal(List<Outcome> outcomes, Release release) {
        int version = World.SIMULATION_VERSION;
        String remedy = outcomes.stream().anyMatch(each -> each.found().status() == Status.MOVED)
                ? "If the change is meant, raise World.SIMULATION_VERSION to " + (version + 1) + " and update again."
                : "Restore a damaged file from version control, or delete it to have it written anew.";
        return "Nothing was written: simulation version " + version + " was released with Firn " + release.version()
                + ", so its bits must not move.\n" + remedy;
    }

    private static @Nullable String advice(List<Outcome> outcomes) {
        if (outcomes.stream().anyMatch(each -> each.found().status() == Status.MOVED)) {
            return "If the change is meant, 'firn golden update' rewrites the files."
                    + " Under a released simulation version, raise World.SIMULATION_VERSION first.";
        }
        return outcomes.stream().allMatch(Outcome::ok) ? null : "'firn golden update' writes the files for this Firn.";
    }

    private int report(List<Outcome> outcomes, @Nullable String advice) {
        boolean ok = outcomes.stream().allMatch(Outcome::ok);
        TextTable table = new TextTable(3, "golden", "ticks", "result");
        outcomes.forEach(each ->
                table.row(each.golden().name(), Integer.toString(each.golden().ticks()), each.message()));
        Report report = new Report()
                .put("ok", ok)
                .put("checked", outcomes.size())
                .put("simulationVersion", World.SIMULATION_VERSION)
                .put("advice", advice)
                .put("goldens", outcomes.stream().map(Outcome::report).toList());
        output.report(report, table + (advice == null ? "" : "\n" + advice));
        return ok ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    private static Golden named(String name) {
        return Goldens.ALL.stream()
                .filter(golden -> golden.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no golden called \"" + name + "\"; there are "
                        + Goldens.ALL.stream().map(Golden::name).collect(Collectors.joining(", "))));
    }
}
