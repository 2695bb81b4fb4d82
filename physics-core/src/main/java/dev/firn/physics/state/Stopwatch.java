package dev.firn.physics.state;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The time that each stage of the last tick took, by a clock of the user's. No stage reads it, so it is in no table. */
public final class Stopwatch {
    public static final int FIND_PAIRS = 0;
    public static final int UPDATE_CONTACTS = 1;
    public static final int LINK = 2;
    public static final int WATER = 3;
    public static final int PREPARE = 4;
    public static final int SOLVE = 5;
    public static final int STORE_RESULTS = 6;
    public static final int SWEEP = 7;
    public static final int UPDATE_BOUNDS = 8;
    public static final int EVENTS = 9;
    public static final int SLEEP = 10;

    private final long[] nanos = new long[SLEEP + 1];
    private @Nullable LongSupplier clock;
    private long last;

    public void setClock(@Nullable LongSupplier clock) {
        this.clock = clock;
        Arrays.fill(nanos, 0);
    }

    public void start() {
        if (clock != null) {
            Arrays.fill(nanos, 0);
            last = clock.getAsLong();
        }
    }

    /** Adds the time since the last reading to a stage. */
    public void lap(int stage) {
        if (clock != null) {
            long now = clock.getAsLong();
            nanos[stage] += now - last;
            last = now;
        }
    }

    public long nanos(int stage) {
        return nanos[stage];
    }
}
