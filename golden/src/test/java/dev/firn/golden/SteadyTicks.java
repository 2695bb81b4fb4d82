package dev.firn.golden;

import com.sun.management.ThreadMXBean;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.workers.ForkJoinExecutor;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Semaphore;

/**
 * Prints {@code name=bytes} for runs of ticks in which no array has to grow. A run is repeated from a snapshot, so that it is steady
 * even while bodies collide, break, sleep and wake.
 */
final class SteadyTicks {
    /** The next two runs allocate this many bytes, to show that the count sees every thread. */
    static final int WASTE = 100_000;

    static final String WASTEFUL_CALLER = "a wasteful caller";

    static final String WASTEFUL_WORKER = "a wasteful worker";

    /** A worker's scratch grows when it first gets a large item, and which worker that is varies. */
    private static final int MOST_REPEATS = 8;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private SteadyTicks() {}

    public static void main(String[] args) {
        countWorld("every shape and joint", Exhibits.build());
        countRollback();
        countMatch();
        for (String name :
                List.of("crates", "joints", "car", "level", "surfaces", "active-ragdoll", "balance", "playground")) {
            countScene(name, 200, new SerialExecutor());
        }
        try (ForkJoinExecutor threads = new ForkJoinExecutor(3)) {
            countScene("box-pyramid", 20, threads);
            countScene("joint-grid", 2, threads);
            countScene("crates", 200, threads);
        }
        countWaste();
    }

    private static void countWorld(String name, World world) {
        Snapshot start = world.snapshot();
        count(name, 150, world::step, () -> world.restore(start));
    }

    private static void countRollback() {
        World world = Exhibits.build();
        Snapshot start = world.snapshot();
        Snapshot last = new Snapshot();
        Runnable tick = () -> {
            world.snapshot(last);
            world.step();
            world.restore(last);
            world.step();
        };
        count("a snapshot and a restore in every tick", 100, tick, () -> world.restore(start));
    }

    private static void countMatch() {
        Match match = Match.create(MatchSettings.defaults());
        MatchSnapshot start = match.snapshot();
        count("hockey", 1200, match::step, () -> match.restore(start));
    }

    private static void countScene(String name, int ticks, TickExecutor executor) {
        Scene scene = Scenes.open(name).build(settings -> settings.withExecutor(executor));
        count(name + " on " + executor.workers(), ticks, scene::step, scene.snapshot());
    }

    private static void countWaste() {
        Object[] kept = new Object[1];
        Runnable waste = () -> kept[0] = new byte[WASTE];
        count(WASTEFUL_CALLER, 1, waste, () -> {});
        ForkJoinPool pool = new ForkJoinPool(1);
        Semaphore done = new Semaphore(0);
        Runnable onWorker = () -> {
            pool.execute(() -> {
                waste.run();
                done.release();
            });
            done.acquireUninterruptibly();
        };
        count(WASTEFUL_WORKER, 1, onWorker, () -> {});
    }

    private static void count(String name, int ticks, Runnable tick, Runnable rewind) {
        long bytes = Long.MAX_VALUE;
        for (int repeat = 0; repeat <= MOST_REPEATS && bytes > 0; repeat++) {
            rewind.run();
            long workersBefore = workerBytes();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < ticks; i++) {
                tick.run();
            }
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
            bytes += workerBytes() - workersBefore;
        }
        System.out.println(name + "=" + bytes);
    }

    @SuppressWarnings("deprecation") // Thread.threadId() is newer than Java 17.
    private static long workerBytes() {
        long[] ids = Thread.getAllStackTraces().keySet().stream()
                .filter(ForkJoinWorkerThread.class::isInstance)
                .mapToLong(Thread::getId)
                .toArray();
        return Arrays.stream(THREADS.getThreadAllocatedBytes(ids)).sum();
    }
}
