package dev.firn.cli;

import dev.firn.cli.replay.MatchSubject;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Side;
import dev.firn.physics.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "match", description = "Play a hockey match between bots.", sortOptions = false)
final class MatchCommand implements Callable<Integer> {
    private static final int MAX_GAMES = 10_000;

    private final MatchSettings defaults = MatchSettings.defaults();

    @Option(
            names = "--per-team",
            paramLabel = "N",
            description = "Skaters on each side, besides the goalie (default: ${DEFAULT-VALUE}).")
    private int perTeam = defaults.perTeam();

    @Option(names = "--seed", paramLabel = "S", description = "Decides how the match goes (default: ${DEFAULT-VALUE}).")
    private long seed = defaults.seed();

    @Option(
            names = "--seconds",
            paramLabel = "T",
            description = "Length of a match, stoppages included (default: ${DEFAULT-VALUE}).")
    private double seconds = defaults.seconds();

    @Option(names = "--games", paramLabel = "N", description = "Play this many, with the seeds from S up (default: 1).")
    private int games = 1;

    @Mixin
    private Recorder recorder = new Recorder();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        MatchSettings settings = checkedSettings();
        List<Result> results = new ArrayList<>();
        try (OpenExecutor open = executors.open()) {
            recorder.record(games * Math.round(seconds * Match.FRAME_RATE), () -> {
                for (int game = 0; game < games; game++) {
                    results.add(play(settings.withSeed(seed + game).withExecutor(open.executor())));
                    if (games > 1) {
                        output.progress("played " + results.size() + " of " + games);
                    }
                }
            });
            report(results, open.name());
        }
        return ExitCode.OK;
    }

    private MatchSettings checkedSettings() {
        BadInputException.requireRange("--per-team", perTeam, 1, MatchSettings.MAX_PER_TEAM);
        BadInputException.requireRange("--games", games, 1, MAX_GAMES);
        if (!(seconds > 0 && seconds <= MatchSettings.MAX_SECONDS)) {
            throw new BadInputException(
                    "--seconds must be above 0 and at most " + MatchSettings.MAX_SECONDS + ", but was " + seconds);
        }
        return defaults.withPerTeam(perTeam).withSeconds(seconds);
    }

    private Result play(MatchSettings settings) {
        Match match = Match.create(settings);
        recorder.note(match::fingerprint);
        long nanos = 0;
        while (!match.isOver()) {
            long start = System.nanoTime();
            match.step();
            nanos += System.nanoTime() - start;
            recorder.note(match::fingerprint);
        }
        recorder.endTake(new MatchSubject(settings));
        return new Result(
                match.frame(),
                nanos,
                Pair.of(match::score),
                Pair.of(match::shots),
                Pair.of(match::hits),
                match.fingerprint());
    }

    private void report(List<Result> results, String executor) {
        Result total = results.stream().reduce(Result::plus).orElseThrow();
        List<Report> rows = new ArrayList<>();
        Table table = new Table(1, "seed", "score", "shots", "hits", "fingerprint");
        for (int game = 0; game < games; game++) {
            rows.add(results.get(game).addTo(new Report().put("seed", seed + game)));
            results.get(game).addTo(table, Long.toString(seed + game));
        }
        total.addTo(table, "total");
        Report report = total.addTo(new Report().put("perTeam", perTeam).put("seed", seed))
                .put("executor", executor)
                .put("games", rows);
        String heading = String.format(
                Locale.ROOT,
                "%d-on-%d: %d ticks, %.3f ms a tick (%s)%n%n",
                perTeam,
                perTeam,
                total.ticks(),
                total.msPerTick(),
                executor);
        output.report(report, heading + (games == 1 ? boxScore(total) : table));
    }

    private String boxScore(Result result) {
        Table table = new Table(1, "", "home", "away");
        result.score().addTo(table, "goals");
        result.shots().addTo(table, "shots on goal");
        result.hits().addTo(table, "hits");
        return table + "\nseed " + seed + ", fingerprint " + Fingerprints.text(result.fingerprint()) + "\n";
    }

    private record Pair(long home, long away) {
        static Pair of(ToIntFunction<Side> count) {
            return new Pair(count.applyAsInt(Side.HOME), count.applyAsInt(Side.AWAY));
        }

        Pair plus(Pair other) {
            return new Pair(home + other.home, away + other.away);
        }

        List<Long> asList() {
            return List.of(home, away);
        }

        void addTo(Table table, String label) {
            table.row(label, Long.toString(home), Long.toString(away));
        }

        String text() {
            return home + "-" + away;
        }
    }

    /** Of one game, or the sum of several. */
    private record Result(long ticks, long nanos, Pair score, Pair shots, Pair hits, long fingerprint) {
        Result plus(Result other) {
            return new Result(
                    ticks + other.ticks,
                    nanos + other.nanos,
                    score.plus(other.score),
                    shots.plus(other.shots),
                    hits.plus(other.hits),
                    Fingerprints.mix(fingerprint, other.fingerprint));
        }

        double msPerTick() {
            return nanos / 1e6 / ticks;
        }

        Report addTo(Report report) {
            return report.put("ticks", ticks)
                    .put("fingerprint", Fingerprints.text(fingerprint))
                    .put("msPerTick", msPerTick())
                    .put("score", score.asList())
                    .put("shots", shots.asList())
                    .put("hits", hits.asList());
        }

        void addTo(Table table, String label) {
            table.row(label, score.text(), shots.text(), hits.text(), Fingerprints.text(fingerprint));
        }
    }
}
