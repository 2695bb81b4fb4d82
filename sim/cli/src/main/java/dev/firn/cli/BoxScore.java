package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Side;
import dev.firn.physics.Fingerprints;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statistics of one game, or the sum of several. */
final class BoxScore implements Serializable {
    long ticks;
    long nanos;
    long fingerprint;
    int games;
    final int[] wins = new int[2];
    final List<String> news = new ArrayList<>();
    final PlayFigures figures = new PlayFigures();
    private final Map<PlayType, long[]> counts = new EnumMap<>(PlayType.class);
    private double liveMinutes;
    private double spacing;
    private long pairs;
    private int faults;

    /** Takes the figures of a match that has ended. */
    void close(Match match, MatchAudit audit, long liveFrames) {
        games = 1;
        ticks = match.frame();
        fingerprint = match.fingerprint();
        for (PlayType type : PlayType.values()) {
            counts.put(type, new long[] {match.count(type, Side.HOME), match.count(type, Side.AWAY)});
        }
        wins[0] = match.winner() == Side.HOME ? 1 : 0;
        wins[1] = match.winner() == Side.AWAY ? 1 : 0;
        liveMinutes = liveFrames / 60.0 / Match.FRAME_RATE;
        spacing = audit.spacing;
        pairs = audit.pairs;
        faults = audit.faults;
    }

    void add(BoxScore game) {
        fingerprint = games == 0 ? game.fingerprint : Fingerprints.mix(fingerprint, game.fingerprint);
        games += game.games;
        ticks += game.ticks;
        nanos += game.nanos;
        liveMinutes += game.liveMinutes;
        spacing += game.spacing;
        pairs += game.pairs;
        faults += game.faults;
        figures.add(game.figures);
        Arrays.setAll(wins, side -> wins[side] + game.wins[side]);
        game.counts.forEach((type, pair) -> counts.merge(type, pair, (a, b) -> new long[] {a[0] + b[0], a[1] + b[1]}));
    }

    /** Home, then away. */
    List<Long> of(PlayType... types) {
        return IntStream.of(0, 1)
                .mapToObj(side -> Stream.of(types)
                        .mapToLong(type -> Objects.requireNonNull(counts.get(type))[side])
                        .sum())
                .toList();
    }

    long both(PlayType... types) {
        return of(types).get(0) + of(types).get(1);
    }

    double msPerTick() {
        return nanos / 1e6 / ticks;
    }

    /** A count for each side, with its JSON key and its label. */
    record Line(String key, String words, List<Long> pair) {}

    List<Line> lines() {
        List<Long> penalties = of(PlayType.PENALTY);
        return List.of(
                new Line("score", "goals", of(PlayType.GOAL)),
                new Line("shots", "shots on goal", of(PlayType.SHOT)),
                new Line("attempts", "attempts", of(PlayType.ATTEMPT)),
                new Line("blocks", "shots blocked", of(PlayType.BLOCK)),
                new Line("hits", "hits", of(PlayType.STAGGER, PlayType.KNOCKDOWN)),
                new Line("passes", "passes tried", of(PlayType.PASS)),
                new Line("receptions", "passes completed", of(PlayType.RECEPTION)),
                new Line("faceoffs", "faceoffs won", of(PlayType.FACEOFF)),
                new Line("powerPlays", "power plays", List.of(penalties.get(1), penalties.get(0))),
                new Line("offsides", "offsides", of(PlayType.OFFSIDE)),
                new Line("icings", "icings", of(PlayType.ICING)),
                new Line("shootout", "shootout goals", of(PlayType.SHOOTOUT_GOAL)),
                new Line("wins", "wins", List.of((long) wins[0], (long) wins[1])));
    }

    Report addTo(Report report) {
        report.put("ticks", ticks)
                .put("fingerprint", Fingerprints.text(fingerprint))
                .put("msPerTick", msPerTick());
        lines().forEach(line -> report.put(line.key(), line.pair()));
        return report;
    }

    String table() {
        TextTable table = new TextTable(1, "", "home", "away");
        lines().forEach(line -> table.row(
                line.words(), line.pair().get(0).toString(), line.pair().get(1).toString()));
        return table.toString();
    }

    /** A rate over the whole series. Its value is null if the denominator is 0. */
    record Rate(String key, String words, @Nullable Double value) {
        String text() {
            return value == null
                    ? "-"
                    : new BigDecimal(value)
                            .round(new MathContext(3))
                            .stripTrailingZeros()
                            .toPlainString();
        }
    }

    List<Rate> rates() {
        return Stream.concat(ownRates().stream(), figures.rates(games).stream()).toList();
    }

    private List<Rate> ownRates() {
        return List.of(
                rate("goalsAGame", "goals a game", both(PlayType.GOAL), games),
                rate("shotsAGame", "shots on goal a game", both(PlayType.SHOT), games),
                rate(
                        "saveShare",
                        "share of shots saved",
                        both(PlayType.SHOT) - both(PlayType.GOAL),
                        both(PlayType.SHOT)),
                rate("passShare", "share of passes completed", both(PlayType.RECEPTION), both(PlayType.PASS)),
                rate(
                        "hitsAMinute",
                        "hits that stagger or fell, a minute",
                        both(PlayType.STAGGER, PlayType.KNOCKDOWN),
                        liveMinutes),
                rate("faceoffsAGame", "faceoffs a game", both(PlayType.FACEOFF), games),
                rate("powerPlaysAGame", "power plays a game", both(PlayType.PENALTY), games),
                rate("meanDistance", "mean distance between skaters, in m", spacing, pairs),
                rate(
                        "homeGoalShare",
                        "home side's share of goals",
                        of(PlayType.GOAL).get(0),
                        both(PlayType.GOAL)),
                rate("stuckWhistles", "whistles for a stuck puck", both(PlayType.STUCK), 1),
                rate("faults", "faults", faults, 1));
    }

    static Rate rate(String key, String words, Number amount, Number whole) {
        return new Rate(key, words, whole.doubleValue() == 0 ? null : amount.doubleValue() / whole.doubleValue());
    }
}
