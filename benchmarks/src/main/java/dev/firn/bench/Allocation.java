package dev.firn.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.ForkJoinWorkerThread;

/** Counts the bytes that ticks allocate, on the calling thread and on every pool thread, and none of its own. */
final class Allocation {
    private Allocation() {}

    static double bytesPerTick(Runnable tick, int ticks) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        // Listing threads allocates, so it stays outside the two readings of this thread, which do not.
        long workersBefore = workerBytes(threads);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < ticks; i++) {
            tick.run();
        }
        long own = threads.getCurrentThreadAllocatedBytes() - before;
        return (own + workerBytes(threads) - workersBefore) / (double) ticks;
    }

    @SuppressWarnings("deprecation") // Thread.threadId() is newer than Java 17.
    private static long workerBytes(ThreadMXBean threads) {
        long[] ids = Thread.getAllStackTraces().keySet().stream()
                .filter(ForkJoinWorkerThread.class::isInstance)
                .mapToLong(Thread::getId)
                .toArray();
        return Arrays.stream(threads.getThreadAllocatedBytes(ids))
                .filter(bytes -> bytes > 0)
                .sum();
    }
}
