package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Side;
import dev.firn.net.SyncTest;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "match", description = "Play a hockey match between bots.", sortOptions = false)
final class MatchCommand implements Callable<Integer> {
    private static final int MAX_GAMES = 10_000;
    private static final int BATCH = 5000;
    private static final int SYNC_TEST_DEPTH = 4;

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Play this many side by side, with the seeds from S up (default: 1).")
    private int games = 1;

    @Option(names = "--plays", paramLabel = "FILE", description = "Write the play-by-play as JSON Lines.")
    private @Nullable Path plays;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write a web page with the box score, a shot map and heat maps.")
    private @Nullable Path page;

    @Option(
            names = "--sync-test",
            description = "Roll back in every tick, to find state that a snapshot misses, such as a brain's.")
    private boolean syncTest;

    @Mixin
    private Recorder recorder = new Recorder();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    @ParentCommand
    private Firn firn;

    private final BoxScore total = new BoxScore();
    private final List<Report> rows = new ArrayList<>();
    private final TextTable table = new TextTable(1, "seed", "score", "shots", "hits", "winner", "fingerprint");
    private List<String> firstNews = List.of();

    @Override
    public Integer call() throws IOException {
        MatchSettings settings = options.settings();
        BadInputException.requireRange("--games", games, 1, firn.farm == null ? MAX_GAMES : Farm.MAX_GAMES);
        if (firn.farm != null && (syncTest || recorder.file() != null)) {
            throw new BadInputException(
                    "--record and --sync-test are for one machine; play the seed that you want there");
        }
        OutputFile.refuseSharing("--plays", plays, "--record", recorder.file());
        OutputFile.refuseSharing("--report", page, "--plays", plays);
        OutputFile.refuseSharing("--report", page, "--record", recorder.file());
        options.refuseOverwriting("--report", page);
        options.refuseOverwriting("--plays", plays);
        options.refuseOverwriting("--record", recorder.file());
        try (OpenExecutor open = executors.open()) {
            if (syncTest) {
                return testSync(settings.withExecutor(open.executor()));
            }
            long frames = games * Math.round(settings.seconds() * Match.FRAME_RATE);
            if (page == null) {
                playAndRecord(settings, open.executor(), frames);
            } else {
                // The games are played inside, so that a file that cannot be written is refused first.
                OutputFile.write(page, out -> {
                    playAndRecord(settings, open.executor(), frames);
                    out.append(MatchPage.of(options.nameOf(Side.HOME), options.nameOf(Side.AWAY), total));
                });
            }
            report(settings, open.name());
        }
        return ExitCode.OK;
    }

    private void playAndRecord(MatchSettings settings, TickExecutor executor, long frames) throws IOException {
        recorder.record(frames, () -> {
            if (plays == null) {
                playAll(settings, executor, frames, text -> {});
            } else {
                OutputFile.write(plays, out -> playAll(settings, executor, frames, out::append));
            }
        });
    }

    private interface PlaySink<X extends Exception> {
        void append(CharSequence text) throws X;
    }

    /** With the serial executor, games run in parallel, one on each core. With any other they run one after another. */
    private <X extends Exception> void playAll(
            MatchSettings settings, TickExecutor executor, long frames, PlaySink<X> sink) throws X {
        if (firn.farm != null) {
            playOn(firn.farm, settings, sink);
            return;
        }
        boolean sideBySide = executor instanceof SerialExecutor && games > 1;
        ProgressBar bar = output.progressBar(frames);
        IntConsumer progress = games > 1 ? bar::advance : unused -> {};
        ExecutorService pool =
                Executors.newFixedThreadPool(sideBySide ? Runtime.getRuntime().availableProcessors() : 1, work -> {
                    Thread thread = new Thread(work, "match");
                    thread.setDaemon(true);
                    return thread;
                });
        try {
            Deque<CompletableFuture<MatchRun>> pending = new ArrayDeque<>();
            for (int game = 0; game < games; game++) {
                MatchSettings own = settings.withSeed(settings.seed() + game)
                        .withExecutor(sideBySide ? new SerialExecutor() : executor);
                pending.add(CompletableFuture.supplyAsync(
                        () -> new MatchRun(own).play(recorder.file() != null, plays != null, progress), pool));
            }
            while (!pending.isEmpty()) {
                MatchRun played = pending.remove().join();
                note(settings, played.score);
                sink.append(played.plays);
                recorder.add(played.take());
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
        if (games > 1) {
            bar.finish();
        }
    }

    /** In batches, so that the figures of only so many games are held at once. */
    private <X extends Exception> void playOn(Farm farm, MatchSettings settings, PlaySink<X> sink) throws X {
        Path classes = options.brainPath();
        if (classes != null) {
            farm.share(classes);
        }
        byte[] setup = NetMatch.setup(settings);
        int batch = plays == null ? BATCH : BATCH / 10;
        for (int first = 0; first < games; first += batch) {
            List<Fixture> fixtures = IntStream.range(first, Math.min(games, first + batch))
                    .mapToObj(game -> new Fixture(setup, options.brains(), settings.seed() + game, plays != null))
                    .toList();
            for (Fixture.Result result : farm.play(fixtures)) {
                if (result.failure != null) {
                    throw new BadInputException(result.failure);
                }
                note(settings, result.score);
                sink.append(result.plays);
            }
        }
    }

    private void note(MatchSettings settings, BoxScore game) {
        long seed = settings.seed() + rows.size();
        firstNews = rows.isEmpty() ? game.news : firstNews;
        total.add(game);
        rows.add(game.addTo(new Report().put("seed", seed)));
        table.row(
                Long.toString(seed),
                pair(game.of(PlayType.GOAL)),
                pair(game.of(PlayType.SHOT)),
                pair(game.of(PlayType.STAGGER, PlayType.KNOCKDOWN)),
                game.wins[0] > 0 ? "home" : game.wins[1] > 0 ? "away" : "tie",
                Fingerprints.text(game.fingerprint));
    }

    private int testSync(MatchSettings settings) {
        if (games > 1 || plays != null || page != null || recorder.file() != null) {
            throw new BadInputException(
                    "--sync-test plays one game and writes no file, so --games, --plays, --report and --record cannot go with it");
        }
        NetMatch game = new NetMatch(Match.create(settings));
        SyncTest<Moment> test = new SyncTest<>(game, SYNC_TEST_DEPTH);
        OptionalInt differing = OptionalInt.empty();
        while (differing.isEmpty() && !game.isOver()) {
            differing = test.step(new long[0], moment -> {});
        }
        Report report = new Report()
                .put("ok", differing.isEmpty())
                .put("ticks", game.match().frame())
                .put("fingerprint", Fingerprints.text(game.fingerprint()))
                .put("firstDifference", differing.isEmpty() ? null : differing.getAsInt());
        output.report(
                report,
                differing.isEmpty()
                        ? "all " + game.match().frame() + " ticks came out the same when run again"
                        : "tick " + differing.getAsInt()
                                + " came out differently when run again, so a snapshot misses some state");
        return differing.isEmpty() ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    private void report(MatchSettings settings, String executor) {
        Report summary = new Report();
        TextTable rates = new TextTable(1, "both sides", "");
        for (BoxScore.Rate rate : total.rates()) {
            summary.put(rate.key(), rate.value());
            rates.row(rate.words(), rate.text());
        }
        Report report = total.addTo(
                        new Report().put("perTeam", settings.perTeam()).put("seed", settings.seed()))
                .put("executor", executor)
                .put("summary", summary)
                .put("games", rows);
        String heading = String.format(
                Locale.ROOT,
                "%d-on-%d: %d ticks, %.3f ms a tick (%s)%n%n",
                settings.perTeam(),
                settings.perTeam(),
                total.ticks,
                total.msPerTick(),
                executor);
        String news = firstNews.stream().map(line -> line + "\n").collect(Collectors.joining());
        output.report(
                report,
                heading
                        + (games == 1
                                ? news + (news.isEmpty() ? "" : "\n") + total.table() + "\nseed " + settings.seed()
                                        + ", fingerprint " + Fingerprints.text(total.fingerprint)
                                : table + "\n" + total.table() + "\n" + rates));
    }

    private static String pair(List<Long> homeAndAway) {
        return homeAndAway.get(0) + "-" + homeAndAway.get(1);
    }
}
