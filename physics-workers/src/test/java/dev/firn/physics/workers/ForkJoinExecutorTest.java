package dev.firn.physics.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ForkJoinExecutorTest {
    private static World heap(WorldSettings settings) {
        World world = World.create(settings);
        world.add(BodyDef.fixed(Shapes.box(50, 1, 50)).at(0, -1, 0));
        BodyDef cube = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5));
        Random random = new Random(1);
        for (int i = 0; i < 1200; i++) {
            double jog = 0.4 * random.nextDouble();
            world.add(cube.at(
                    1.5 * (i % 20) + jog, 0.5 + 1.1 * Math.floorDiv(i, 400), 1.5 * (Math.floorDiv(i, 20) % 20) - jog));
        }
        return world;
    }

    private static long play(TickExecutor executor) {
        World world = heap(WorldSettings.defaults().withExecutor(executor));
        for (int tick = 0; tick < 20; tick++) {
            world.step();
        }
        return world.fingerprint();
    }

    @Test
    void everyThreadCountGivesTheSerialBits() {
        long expected = play(new SerialExecutor());
        for (int threads = 1; threads <= 8; threads++) {
            try (ForkJoinExecutor executor = new ForkJoinExecutor(threads)) {
                assertThat(play(executor)).isEqualTo(expected);
            }
        }
    }

    @Test
    void eachItemRunsOnceAndNoWorkerNumberIsInUseTwice() {
        try (ForkJoinExecutor executor = new ForkJoinExecutor(4)) {
            AtomicIntegerArray inUse = new AtomicIntegerArray(executor.workers());
            int[] runs = new int[37];
            executor.beginTick();
            for (int batch = 0; batch < 20_000; batch++) {
                executor.run(
                        (item, worker) -> runs[item] += inUse.incrementAndGet(worker) + inUse.decrementAndGet(worker),
                        runs.length);
            }
            executor.endTick();
            assertThat(runs).containsOnly(20_000);
        }
    }

    @Test
    void busyPoolDoesNotStallATick() {
        ForkJoinPool pool = new ForkJoinPool(1);
        Semaphore gate = new Semaphore(0);
        pool.execute(() -> gate.acquireUninterruptibly());
        try (ForkJoinExecutor executor = new ForkJoinExecutor(pool, 8)) {
            assertThat(play(executor)).isEqualTo(play(new SerialExecutor()));
        } finally {
            gate.release();
        }
        assertThat(pool.isShutdown()).isFalse();
        pool.shutdown();
    }

    @Test
    void saysWhyItStaysSerialAndCarriesOn() {
        org.junit.jupiter.api.Assumptions.assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
        try (ForkJoinExecutor alone = new ForkJoinExecutor(1)) {
            assertThat(alone.serialReason()).contains("one thread was asked for");
        }
        ForkJoinPool pool = new ForkJoinPool(2);
        try (ForkJoinExecutor executor = new ForkJoinExecutor(pool, 2)) {
            assertThat(executor.serialReason()).isEmpty();
            pool.shutdownNow();
            assertThat(play(executor)).isEqualTo(play(new SerialExecutor()));
            assertThat(executor.serialReason()).contains("the pool is shut down");
        }
    }

    @Test
    void exceptionOnAnyThreadReachesTheCallerAndLeavesNoneSpinning() {
        ForkJoinPool pool = new ForkJoinPool(2);
        try (ForkJoinExecutor executor = new ForkJoinExecutor(pool, 3)) {
            executor.beginTick();
            assertThatThrownBy(() -> executor.run((item, worker) -> Objects.checkIndex(item, 99), 100))
                    .isInstanceOf(IndexOutOfBoundsException.class);
            executor.run((item, worker) -> {}, 100);
            executor.endTick();
            assertThat(pool.awaitQuiescence(30, TimeUnit.SECONDS)).isTrue();
        }
        pool.shutdown();
    }

    @Test
    void worldsSteppedSideBySideEqualWorldsSteppedAlone() {
        List<World> worlds = List.of(heap(WorldSettings.defaults()), heap(WorldSettings.defaults()));
        try (ForkJoinExecutor executor = new ForkJoinExecutor(2)) {
            for (int tick = 0; tick < 20; tick++) {
                executor.stepAll(worlds);
            }
        }
        assertThat(worlds).extracting(World::fingerprint).containsOnly(play(new SerialExecutor()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCheckedExceptionReachesTheCallerOnceEveryItemHasRun(int threads) {
        try (ForkJoinExecutor executor = new ForkJoinExecutor(threads)) {
            AtomicIntegerArray runs = new AtomicIntegerArray(1);
            executor.beginTick();
            assertThatThrownBy(() -> executor.run(
                            (item, worker) -> {
                                runs.incrementAndGet(0);
                                ForkJoinExecutorTest.<RuntimeException>sneak(new IOException("from Kotlin"));
                            },
                            5000))
                    .isInstanceOf(IOException.class);
            executor.endTick();
            assertThat(runs.get(0)).isEqualTo(5000);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void sneak(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
