package dev.firn.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How Firn stands against one peer on so many threads, over all the scenes that both ran. */
record Standing(TimedEngine peer, int threads, List<Ratio> ratios) {
    /** A scene is large enough to gain from threads if the peer's tick takes this many milliseconds on one. */
    private static final double LARGE_MS = 1;

    /** Firn's time over the peer's. */
    record Ratio(String scene, double value) {}

    /** Each engine's speed-up on these threads over one thread, as a geometric mean over the large scenes. */
    record Gain(double firn, double peer) {}

    static List<Standing> allIn(Results results) {
        List<Standing> all = new ArrayList<>();
        List<Integer> threadCounts = results.timings().stream()
                .map(Timing::threads)
                .distinct()
                .sorted()
                .toList();
        for (TimedEngine peer : TimedEngine.values()) {
            for (int threads : threadCounts) {
                List<Ratio> ratios = results.timings().stream()
                        .filter(timing -> timing.engine() == peer && timing.threads() == threads)
                        .flatMap(timing ->
                                results.firnOver(timing).map(ratio -> new Ratio(timing.scene(), ratio)).stream())
                        .toList();
                if (!ratios.isEmpty()) {
                    all.add(new Standing(peer, threads, ratios));
                }
            }
        }
        return all;
    }

    double mean() {
        return geometricMean(ratios.stream().map(Ratio::value).toList());
    }

    Ratio worst() {
        return ratios.stream().max(Comparator.comparingDouble(Ratio::value)).orElseThrow();
    }

    Optional<Gain> gain(Results results) {
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (Ratio ratio : ratios) {
            List<Timing> firn = results.timingsOf(ratio.scene, TimedEngine.FIRN);
            List<Timing> other = results.timingsOf(ratio.scene, peer);
            boolean bothRanOnOne = firn.get(0).threads() == 1 && other.get(0).threads() == 1;
            if (threads > 1 && bothRanOnOne && other.get(0).msPerTick() >= LARGE_MS) {
                ours.add(gainOf(firn));
                theirs.add(gainOf(other));
            }
        }
        return ours.isEmpty() ? Optional.empty() : Optional.of(new Gain(geometricMean(ours), geometricMean(theirs)));
    }

    String title() {
        return peer.title() + ", " + NumberText.threads(threads);
    }

    private double gainOf(List<Timing> timings) {
        return timings.get(0)
                .over(timings.stream()
                        .filter(timing -> timing.threads() == threads)
                        .findFirst()
                        .orElseThrow());
    }

    private static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
