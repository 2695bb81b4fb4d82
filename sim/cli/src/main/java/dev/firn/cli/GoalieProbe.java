package dev.firn.cli;

import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Tactics;
import dev.firn.physics.math.Trig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "goalie",
        description = "Sweep shots at a set goalie, by place, aim, speed and kind.",
        sortOptions = false)
final class GoalieProbe implements Callable<Integer> {
    private static final List<Double> DISTANCES = List.of(3.0, 5.1, 7.0, 9.0, 12.0, 15.0, 18.0);
    private static final List<Integer> DEGREES = List.of(-55, -25, 0, 25, 55);
    private static final List<Double> ACROSS = List.of(-0.75, -0.45, 0.0, 0.45, 0.75);
    private static final List<Double> HEIGHTS = List.of(0.0, 0.35, 0.7, 1.05);

    /** From beyond this distance, no cell may score more often than this. */
    private static final double SAFE_DISTANCE = 5;

    private static final double MOST_SHARE = 0.4;

    /** The best cells of a distance are tried again in two rounds: this many of them, this many times as often. */
    private static final int[] KEPT = {40, 3};

    private static final int[] REPEATS = {8, 100};

    @Option(
            names = "--shots",
            paramLabel = "N",
            description = "At each cell at first (default: 4). The best get 100 times as many.")
    private int shots = 4;

    @Option(names = "--seed", paramLabel = "S", description = "Decides the shots' errors (default: 1).")
    private long seed = 1;

    @Mixin
    private Output output = new Output();

    private record Tried(ShootingRange.Cell cell, double share) {}

    private record Band(double distance, double mean, Tried best, double withTraffic) {}

    @Override
    public Integer call() {
        BadInputException.requireRange("--shots", shots, 1, 10_000);
        List<Band> bands = DISTANCES.parallelStream().map(this::sweep).toList();
        TextTable table =
                new TextTable(0, "metres", "mean", "with traffic", "best cell", "kind", "degrees", "across", "height");
        List<Report> rows = new ArrayList<>();
        boolean ok = true;
        for (Band band : bands) {
            ShootingRange.Cell cell = band.best().cell();
            ok &= band.withTraffic() > 0
                    && (band.distance() <= SAFE_DISTANCE || band.best().share() <= MOST_SHARE);
            table.row(
                    Double.toString(band.distance()),
                    percent(band.mean()),
                    percent(band.withTraffic()),
                    percent(band.best().share()),
                    MatchOptions.word(cell.delivery()),
                    Integer.toString(cell.degrees()),
                    Double.toString(cell.across()),
                    Double.toString(cell.height()));
            rows.add(new Report()
                    .put("distance", band.distance())
                    .put("mean", band.mean())
                    .put("withTraffic", band.withTraffic())
                    .put("best", band.best().share())
                    .put("kind", MatchOptions.word(cell.delivery()))
                    .put("degrees", cell.degrees())
                    .put("across", cell.across())
                    .put("height", cell.height()));
        }
        output.report(
                new Report().put("ok", ok).put("rows", rows),
                table + "\n"
                        + (ok
                                ? "from beyond 5 m no cell scores over 40%, and with traffic every distance scores"
                                : "a cell beyond 5 m scores over 40%, or a distance never scores with traffic"));
        return ok ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    /** Each round's shots are fresh, since those that chose a cell flatter it. */
    private Band sweep(double distance) {
        ShootingRange range = new ShootingRange(seed, Tactics.NORMAL);
        List<ShootingRange.Cell> cells = cellsAt(distance);
        List<Tried> tried = tryAll(range, cells, shots, false);
        double mean = meanOf(tried);
        for (int round = 0; round < KEPT.length; round++) {
            tried = tryAll(
                    range, tried.stream().limit(KEPT[round]).map(Tried::cell).toList(), REPEATS[round] * shots, false);
        }
        List<ShootingRange.Cell> unfed = cells.stream()
                .filter(cell -> cell.delivery() != ShootingRange.Delivery.ONE_TIMER)
                .toList();
        return new Band(distance, mean, tried.get(0), meanOf(tryAll(range, unfed, shots, true)));
    }

    private static List<ShootingRange.Cell> cellsAt(double distance) {
        List<ShootingRange.Cell> cells = new ArrayList<>();
        for (int degrees : DEGREES) {
            // The feeder of a one-timer stands behind the shooter, and must be on the ice.
            double angle = Trig.radians(degrees);
            boolean fits =
                    Rink.clearance(Rink.GOAL_LINE - (distance + 4) * Trig.cos(angle), (distance + 4) * Trig.sin(angle))
                            > 1.5;
            for (int aim = 0; fits && aim < ACROSS.size() * HEIGHTS.size(); aim++) {
                for (ShootingRange.Delivery delivery : ShootingRange.Delivery.values()) {
                    cells.add(new ShootingRange.Cell(
                            distance,
                            degrees,
                            ACROSS.get(aim % ACROSS.size()),
                            HEIGHTS.get(aim / ACROSS.size()),
                            delivery));
                }
            }
        }
        return cells;
    }

    /** The best first. */
    private static List<Tried> tryAll(ShootingRange range, List<ShootingRange.Cell> cells, int count, boolean traffic) {
        List<Tried> tried = new ArrayList<>();
        for (ShootingRange.Cell cell : cells) {
            int goals = 0;
            for (int shot = 0; shot < count; shot++) {
                goals += range.scores(cell, traffic) ? 1 : 0;
            }
            tried.add(new Tried(cell, (double) goals / count));
        }
        tried.sort(Comparator.comparingDouble(each -> -each.share()));
        return tried;
    }

    private static double meanOf(List<Tried> tried) {
        return tried.stream().mapToDouble(Tried::share).average().orElseThrow();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
