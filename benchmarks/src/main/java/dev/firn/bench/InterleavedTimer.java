package dev.firn.bench;

import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Times operations that are to be compared. They take short turns in one JVM, and so meet the same compiled code and the
 * same state of the machine.
 *
 * @param jitSeconds the longest wait for the compiler to go quiet
 * @param turnNanos how long a turn lasts
 */
record InterleavedTimer(int jitSeconds, long turnNanos) {
    private static final int TURNS = 20;

    /** Wraps an operation so that the whole of it is timed. */
    static LongSupplier timed(Runnable operation) {
        return () -> {
            long start = System.nanoTime();
            operation.run();
            return System.nanoTime() - start;
        };
    }

    /** The mean nanoseconds of each operation in its best turn. Each does its work once, and returns how long that took. */
    double[] best(LongSupplier... operations) {
        Jit.settle(jitSeconds, () -> Arrays.stream(operations).forEach(this::turn));
        System.gc();
        double[] best = new double[operations.length];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int round = 0; round < TURNS; round++) {
            for (int i = 0; i < operations.length; i++) {
                best[i] = Math.min(best[i], turn(operations[i]));
            }
        }
        return best;
    }

    private double turn(LongSupplier operation) {
        long start = System.nanoTime();
        long nanos = 0;
        int count = 0;
        do {
            nanos += operation.getAsLong();
            count++;
        } while (System.nanoTime() - start < turnNanos);
        return (double) nanos / count;
    }
}
