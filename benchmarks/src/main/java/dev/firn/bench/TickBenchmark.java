package dev.firn.bench;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.workers.ForkJoinExecutor;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One shot is one run of a freshly built scene, without its building and its first tick. A scene changes as it runs,
 * so JMH's usual endless loop would end up timing a heap at rest.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TickBenchmark {
    @Param("large-pyramid")
    public String scene;

    @Param("FIRN")
    public Engine engine;

    @Param("1")
    public int threads;

    @Param("200")
    public int ticks;

    /** Where to leave the last run's {@link Figures}; empty if they are not wanted. */
    @Param("")
    public String figuresFile;

    private SceneDef def;
    private TickExecutor executor;
    private Contender contender;

    @Setup(Level.Trial)
    public void warmUp() {
        def = Scenes.open(scene);
        executor = threads == 1 ? new SerialExecutor() : new ForkJoinExecutor(threads);
        contender = build();
        AtomicInteger ticksRun = new AtomicInteger();
        WarmUp.run(() -> {
            if (ticksRun.incrementAndGet() % ticks == 0) {
                rebuild();
            }
            contender.step();
        });
    }

    @Setup(Level.Iteration)
    public void startAfresh() {
        rebuild();
        // What building left behind is not to be collected on the clock.
        System.gc();
    }

    @Benchmark
    public void run() {
        for (int tick = 1; tick < ticks; tick++) {
            contender.step();
        }
    }

    @TearDown(Level.Trial)
    public void finish() throws IOException {
        if (!figuresFile.isEmpty()) {
            contender.finish().write(Path.of(figuresFile));
        }
        contender.close();
        if (executor instanceof ForkJoinExecutor pool) {
            pool.close();
        }
    }

    private void rebuild() {
        contender.close();
        contender = build();
    }

    private Contender build() {
        return engine == Engine.BULLET ? new BulletContender(def) : new FirnContender(def, executor);
    }
}
