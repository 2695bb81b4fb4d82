package dev.firn.cli;

import dev.firn.physics.TickStage;
import dev.firn.physics.World;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The {@code --profile} mixin: where the time of a run's ticks went. */
final class StageTimes {
    private static final List<TickStage> STAGES = List.of(TickStage.values());

    @Option(names = "--profile", description = "Show the time that each stage of a tick takes.")
    private boolean enabled;

    private final long[] total = new long[STAGES.size()];
    private final long[] worst = new long[STAGES.size()];
    private final long[] last = new long[STAGES.size()];
    private int ticks;

    void watch(World world) {
        if (enabled) {
            world.setProfileClock(System::nanoTime);
        }
    }

    void addLastTick(World world) {
        ticks++;
        for (int i = 0; i < STAGES.size(); i++) {
            last[i] = world.stageNanos(STAGES.get(i));
            total[i] += last[i];
            worst[i] = Math.max(worst[i], last[i]);
        }
    }

    Report addTo(Report report) {
        if (!enabled) {
            return report;
        }
        Report[] stages = new Report[STAGES.size()];
        Arrays.setAll(
                stages,
                i -> new Report()
                        .put("stage", name(i))
                        .put("meanMs", meanMs(i))
                        .put("worstMs", worst[i] / 1e6)
                        .put("lastMs", last[i] / 1e6));
        return report.put("profile", List.of(stages));
    }

    String summary() {
        if (!enabled) {
            return "";
        }
        long all = Math.max(1, Arrays.stream(total).sum());
        TextTable table = new TextTable(1, "stage", "mean ms", "share", "worst ms", "last ms");
        for (int i = 0; i < STAGES.size(); i++) {
            String share = String.format(Locale.ROOT, "%.1f%%", 100.0 * total[i] / all);
            table.row(name(i), fixed(meanMs(i)), share, fixed(worst[i] / 1e6), fixed(last[i] / 1e6));
        }
        return "\n" + table;
    }

    private double meanMs(int stage) {
        return total[stage] / 1e6 / Math.max(1, ticks);
    }

    private static String name(int stage) {
        return MatchOptions.word(STAGES.get(stage));
    }

    private static String fixed(double ms) {
        return String.format(Locale.ROOT, "%.3f", ms);
    }
}
