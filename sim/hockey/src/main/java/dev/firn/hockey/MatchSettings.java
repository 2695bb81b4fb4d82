package dev.firn.hockey;

import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import java.util.Objects;

/** What a match is made from. It is immutable; each {@code with} method checks its argument and returns a copy. */
public final class MatchSettings {
    /** The most skaters of a side that fit round a faceoff circle. */
    public static final int MAX_PER_TEAM = 20;

    /** The longest match: a day. */
    public static final int MAX_SECONDS = 24 * 60 * 60;

    private final int perTeam;
    private final long seed;
    private final double seconds;
    private final double magnetism;
    private final TickExecutor executor;

    private MatchSettings(int perTeam, long seed, double seconds, double magnetism, TickExecutor executor) {
        this.perTeam = perTeam;
        this.seed = seed;
        this.seconds = seconds;
        this.magnetism = magnetism;
        this.executor = executor;
    }

    /** Ten minutes of five a side, with seed 1, on the calling thread. */
    public static MatchSettings defaults() {
        return new MatchSettings(5, 1, 600, Stick.MAGNETISM, new SerialExecutor());
    }

    /** Skaters on each side, from 1 to {@link #MAX_PER_TEAM} (5). Each side has a goalie as well. */
    public MatchSettings withPerTeam(int perTeam) {
        require(perTeam >= 1 && perTeam <= MAX_PER_TEAM, "perTeam", "from 1 to " + MAX_PER_TEAM, perTeam);
        return new MatchSettings(perTeam, seed, seconds, magnetism, executor);
    }

    /** What the bots' choices and the sticks' errors are drawn from (1). */
    public MatchSettings withSeed(long seed) {
        return new MatchSettings(perTeam, seed, seconds, magnetism, executor);
    }

    /** The length of the match, stoppages included, up to {@link #MAX_SECONDS} (600). It is rounded to whole frames. */
    public MatchSettings withSeconds(double seconds) {
        require(seconds > 0 && seconds <= MAX_SECONDS, "seconds", "above 0 and at most " + MAX_SECONDS, seconds);
        return new MatchSettings(perTeam, seed, seconds, magnetism, executor);
    }

    /** How firmly a carried puck follows the blade, from 0, not at all, to 1, as if fixed to it (0.72). */
    public MatchSettings withMagnetism(double magnetism) {
        require(magnetism >= 0 && magnetism <= 1, "magnetism", "from 0 to 1", magnetism);
        return new MatchSettings(perTeam, seed, seconds, magnetism, executor);
    }

    /** What runs the engine's work (the calling thread alone). It never changes a result. */
    public MatchSettings withExecutor(TickExecutor executor) {
        return new MatchSettings(
                perTeam, seed, seconds, magnetism, Objects.requireNonNull(executor, "executor must not be null"));
    }

    /** See {@link #withPerTeam}. */
    public int perTeam() {
        return perTeam;
    }

    /** See {@link #withSeed}. */
    public long seed() {
        return seed;
    }

    /** See {@link #withSeconds}. */
    public double seconds() {
        return seconds;
    }

    /** See {@link #withMagnetism}. */
    public double magnetism() {
        return magnetism;
    }

    /** See {@link #withExecutor}. */
    public TickExecutor executor() {
        return executor;
    }

    private static void require(boolean holds, String name, String range, Number value) {
        if (!holds) {
            throw new IllegalArgumentException(name + " must be " + range + ", but was " + value);
        }
    }
}
