package dev.firn.bench;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Runs on one thread, but claims many workers, and keeps the time that they would have taken. Each item is timed, and dealt to the idlest worker. It knows
 * nothing of caches or of memory bandwidth, so real cores gain less.
 */
final class ProjectingExecutor implements TickExecutor {
    /** What it costs to hand out a batch and to learn that it has ended. */
    static final long BARRIER_NANOS = 1000;

    private final LongSupplier clock;
    private final long[] busy;
    private long saved;

    ProjectingExecutor(int workers, LongSupplier nanoClock) {
        clock = nanoClock;
        busy = new long[workers];
    }

    /** The clock's time, less what the workers would have saved so far. */
    long projectedNanos() {
        return clock.getAsLong() - saved;
    }

    @Override
    public int workers() {
        return busy.length;
    }

    /** A batch of one item runs on the calling thread, as it does on a real executor. */
    @Override
    public void run(Batch batch, int items) {
        if (items == 1) {
            batch.run(0, 0);
            return;
        }
        Arrays.fill(busy, 0);
        long start = clock.getAsLong();
        long before = start;
        long longest = 0;
        for (int item = 0; item < items; item++) {
            int worker = idlest();
            batch.run(item, worker);
            long after = clock.getAsLong();
            busy[worker] += after - before;
            longest = Math.max(longest, busy[worker]);
            before = after;
        }
        saved += before - start - longest - BARRIER_NANOS;
    }

    private int idlest() {
        int idlest = 0;
        for (int worker = 1; worker < busy.length; worker++) {
            idlest = busy[worker] < busy[idlest] ? worker : idlest;
        }
        return idlest;
    }
}
