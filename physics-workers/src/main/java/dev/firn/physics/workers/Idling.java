package dev.firn.physics.workers;

/** How a thread waits for another. It goes by the clock, since a spin takes no time at all on most ARM JVMs. */
final class Idling {
    /** A thread spins for this long, and then yields, in case the thread that it waits for needs its core. */
    private static final long SPIN_NANOS = 50_000;

    private static final boolean HAS_HINT = hasHint();

    /** Tells the lint that a call which Android 8 lacks is guarded. */
    @interface WhereItExists {}

    private Idling() {}

    /** Whether a wait that began at this {@link System#nanoTime} is still short. */
    static boolean isShort(long since) {
        return System.nanoTime() - since < SPIN_NANOS;
    }

    @WhereItExists
    @SuppressWarnings("ThreadPriorityCheck") // Only to be polite when there are more threads than cores.
    static void pause(long since) {
        if (!isShort(since)) {
            Thread.yield();
        } else if (HAS_HINT) {
            Thread.onSpinWait();
        }
    }

    @WhereItExists
    private static boolean hasHint() {
        try {
            Thread.onSpinWait();
            return true;
        } catch (NoSuchMethodError missing) {
            return false;
        }
    }
}
