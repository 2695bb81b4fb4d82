package dev.firn.cli;

import dev.firn.character.rig.Humanoid;
import dev.firn.scenes.probe.BallTrial;
import dev.firn.scenes.probe.TrialGround;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "balance",
        description = "The heaviest ball at 5 m/s that a standing ragdoll survives, by direction, body size and mode.",
        sortOptions = false)
final class BalanceProbe implements Callable<Integer> {
    private static final int DIRECTIONS = 8;

    private record Mode(String name, boolean helper, boolean stepping) {}

    private static final List<Mode> MODES = List.of(
            new Mode("ankles", false, false), new Mode("steps", false, true), new Mode("steps, helper", true, true));

    @Option(
            names = "--height",
            paramLabel = "METRES",
            description = "Try only this body (default: three sizes; with --mass, 1.8).")
    private @Nullable Double height;

    @Option(
            names = "--mass",
            paramLabel = "KG",
            description = "Try only this body (default: three sizes; with --height, 86.7).")
    private @Nullable Double mass;

    @Option(names = "--slope", paramLabel = "DEGREES", description = "Tilt the ground (default: 0).")
    private double slope;

    @Option(names = "--speed", paramLabel = "M/S", description = "Move the ground (default: 0).")
    private double speed;

    @Option(names = "--acceleration", paramLabel = "M/S2", description = "Accelerate the ground (default: 0).")
    private double acceleration;

    @Option(
            names = "--turn-rate",
            paramLabel = "RAD/S",
            description = "Turn the ground about an axis 2 m away (default: 0).")
    private double turnRate;

    @Option(
            names = "--bearing",
            paramLabel = "DEGREES",
            description = "The way that the ground rises and moves: 90 is the body's left (default: 0, its front).")
    private double bearing;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        TrialGround footing = footing();
        List<Report> rows = new ArrayList<>();
        TextTable table =
                new TextTable(2, "body", "mode", "0 (front)", "45", "90 (left)", "135", "180", "225", "270", "315");
        for (Humanoid body : bodies()) {
            String name = String.format(Locale.ROOT, "%.2f m, %.1f kg", body.height(), body.mass());
            for (Mode mode : MODES) {
                output.progress(name + ": " + mode.name());
                double[] balls = IntStream.range(0, DIRECTIONS)
                        .parallel()
                        .mapToDouble(i -> new BallTrial(body, degrees(i), mode.helper(), mode.stepping(), footing)
                                .heaviestSurvived())
                        .toArray();
                List<String> cells = new ArrayList<>(List.of(name, mode.name()));
                for (int i = 0; i < DIRECTIONS; i++) {
                    cells.add(String.format(Locale.ROOT, "%.1f", balls[i]));
                    rows.add(new Report()
                            .put("degrees", degrees(i))
                            .put("bodyKg", body.mass())
                            .put("height", body.height())
                            .put("helper", mode.helper())
                            .put("stepping", mode.stepping())
                            .put("ballKg", balls[i]));
                }
                table.row(cells.toArray(String[]::new));
            }
        }
        output.report(
                new Report().put("rows", rows),
                "The heaviest ball survived, in kg, by the degrees that it comes from\n\n" + table);
        return ExitCode.OK;
    }

    private static int degrees(int direction) {
        return 360 / DIRECTIONS * direction;
    }

    private TrialGround footing() {
        try {
            return new TrialGround(bearing, slope, speed, acceleration, turnRate, 0);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--" + e.getMessage(), e);
        }
    }

    private List<Humanoid> bodies() {
        if (height == null && mass == null) {
            return List.of(Humanoid.of(1.5, 45), Humanoid.of(1.8, 86.7), Humanoid.of(2.1, 130));
        }
        try {
            return List.of(Humanoid.of(height == null ? 1.8 : height, mass == null ? 86.7 : mass));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--" + e.getMessage(), e);
        }
    }
}
