package dev.firn.bench;

import java.util.List;
import java.util.Objects;

/**
 * The best run of a scene by one engine on so many threads.
 *
 * @param runs how many runs it is the best of
 * @param tickMs the milliseconds of each tick but the first
 */
record Timing(String scene, TimedEngine engine, int threads, int runs, List<Double> tickMs, Figures figures) {
    /** A nanosecond: the floor for a tick that was too short for the clock. */
    static final double SHORTEST_MS = 1e-6;

    static final double LONGEST_MS = 86_400_000;

    Timing {
        Objects.requireNonNull(scene, "a timing has no scene");
        Objects.requireNonNull(engine, "a timing has no engine");
        Objects.requireNonNull(figures, "a timing has no figures");
        tickMs = List.copyOf(tickMs);
        if (threads < 1 || runs < 1) {
            throw new IllegalArgumentException(
                    "threads and runs must be positive, but were " + threads + " and " + runs);
        }
        if (tickMs.isEmpty() || !tickMs.stream().allMatch(ms -> ms >= 0 && ms <= LONGEST_MS)) {
            throw new IllegalArgumentException(scene + " needs one or more tick times, each from 0 to a day");
        }
    }

    /** How many ticks were run, the untimed first included. */
    int ticks() {
        return tickMs.size() + 1;
    }

    double msPerTick() {
        return meanOfFirst(tickMs.size());
    }

    /** The 99th percentile of the ticks' times. */
    double p99Ms() {
        int rank = (99 * tickMs.size() + 99) / 100;
        return tickMs.stream().sorted().toList().get(rank - 1);
    }

    /** This time over the other's, on the ticks that both ran. */
    double over(Timing other) {
        int shared = Math.min(tickMs.size(), other.tickMs.size());
        return meanOfFirst(shared) / other.meanOfFirst(shared);
    }

    /** The faster run, since interference only adds time. If it has no figures, it takes the other's if both ran the same ticks. */
    Timing orBetter(Timing other) {
        Timing best = over(other) <= 1 ? this : other;
        Figures known = best.figures.equals(Figures.NONE) && ticks() == other.ticks()
                ? (figures.equals(Figures.NONE) ? other.figures : figures)
                : best.figures;
        return new Timing(scene, engine, threads, runs + other.runs, best.tickMs, known);
    }

    private double meanOfFirst(int count) {
        return Math.max(
                SHORTEST_MS, tickMs.stream().limit(count).mapToDouble(ms -> ms).sum() / count);
    }
}
