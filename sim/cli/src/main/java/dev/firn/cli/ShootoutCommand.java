package dev.firn.cli;

import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.PlayType;
import dev.firn.physics.Fingerprints;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "shootout", description = "Play a shootout between bots.", sortOptions = false)
final class ShootoutCommand implements Callable<Integer> {
    @Option(
            names = "--attempts",
            paramLabel = "N",
            description = "Take this many in all (default: three rounds, then sudden death).")
    private @Nullable Integer attempts;

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Mixin
    private Recorder recorder = new Recorder();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException {
        MatchSettings settings = options.settings()
                .withShootoutOf(
                        attempts == null
                                ? 0
                                : BadInputException.requireRange(
                                        "--attempts", attempts, 1, MatchSettings.MAX_SHOOTOUT_ATTEMPTS));
        options.refuseOverwriting("--record", recorder.file());
        try (OpenExecutor open = executors.open()) {
            MatchRun fixture = new MatchRun(settings.withExecutor(open.executor()));
            recorder.record(
                    0,
                    () -> recorder.add(fixture.play(recorder.file() != null, false, frames -> {})
                            .take()));
            report(settings, fixture.score);
        }
        return ExitCode.OK;
    }

    private void report(MatchSettings settings, BoxScore score) {
        List<Long> goals = score.of(PlayType.SHOOTOUT_GOAL);
        long scored = score.both(PlayType.SHOOTOUT_GOAL);
        long taken = scored + score.both(PlayType.SHOOTOUT_MISS);
        String winner = score.wins[0] > 0 ? "home" : score.wins[1] > 0 ? "away" : null;
        String fingerprint = Fingerprints.text(score.fingerprint);
        output.report(
                new Report()
                        .put("attempts", taken)
                        .put("goals", scored)
                        .put("score", goals)
                        .put("winner", winner)
                        .put("ticks", score.ticks)
                        .put("fingerprint", fingerprint),
                String.format(
                        Locale.ROOT,
                        "home %d, away %d: %s%n%d goals from %d attempts (%.0f%%)%nseed %d, fingerprint %s",
                        goals.get(0),
                        goals.get(1),
                        winner == null ? "a tie" : winner + " wins",
                        scored,
                        taken,
                        100.0 * scored / taken,
                        settings.seed(),
                        fingerprint));
    }
}
