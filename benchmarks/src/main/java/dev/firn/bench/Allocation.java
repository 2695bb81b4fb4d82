package dev.firn.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.ForkJoinWorkerThread;

/** Counts the bytes that ticks allocate on the calling thread and on every pool thread, leaving out its own. */
final class Allocation {
    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** Listing threads allocates, so the workers are read only at the start and the end. */
    private final long workersBefore = workerBytes(threads);

    private long ownBytes;
    private long atTickStart;
    private int ticks;

    static double bytesPerTick(Runnable tick, int ticks) {
        Allocation allocation = new Allocation();
        for (int i = 0; i < ticks; i++) {
            allocation.beginTick();
            tick.run();
            allocation.endTick();
        }
        return allocation.bytesPerTick();
    }

    void beginTick() {
        atTickStart = threads.getCurrentThreadAllocatedBytes();
    }

    void endTick() {
        ownBytes += threads.getCurrentThreadAllocatedBytes() - atTickStart;
        ticks++;
    }

    double bytesPerTick() {
        return (ownBytes + workerBytes(threads) - workersBefore) / (double) ticks;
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
