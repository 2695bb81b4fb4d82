package dev.firn.bench;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Runs ticks until the JIT compiler has gone quiet. No fixed time will do: compiling the kernels takes seconds, more on
 * a slow machine, and a compiler that is still at work takes its core from the threads being timed.
 */
final class Jit {
    /** Several times what any scene has needed. It only keeps a JVM whose own threads never rest from waiting for ever. */
    static final int MOST_SECONDS = 60;

    private static final long WINDOW_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int QUIET_WINDOWS = 2;

    /** The share of one core under which the JVM's own threads count as quiet. */
    private static final double QUIET_SHARE = 0.15;

    private Jit() {}

    static void settle(int mostSeconds, Runnable tick) {
        int quiet = 0;
        for (int window = 0; window < mostSeconds && quiet < QUIET_WINDOWS; window++) {
            long before = backgroundNanos();
            long start = System.nanoTime();
            do {
                tick.run();
            } while (System.nanoTime() - start < WINDOW_NANOS);
            boolean wasQuiet = backgroundNanos() - before < QUIET_SHARE * (System.nanoTime() - start);
            quiet = wasQuiet ? quiet + 1 : 0;
        }
    }

    /** Processor time of the compiler and the collector. CompilationMXBean would miss a compilation in progress. */
    private static long backgroundNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long javaThreads = Arrays.stream(threads.getAllThreadIds())
                .map(threads::getThreadCpuTime)
                .filter(nanos -> nanos > 0)
                .sum();
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() - javaThreads;
    }
}
