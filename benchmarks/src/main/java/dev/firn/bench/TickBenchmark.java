package dev.firn.bench;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.workers.ForkJoinExecutor;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
 * so JMH's usual endless loop would end up timing a heap at rest. The shots go through the thread counts in turn.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class TickBenchmark {
    @Param("large-pyramid")
    public String scene;

    @Param("FIRN")
    public TimedEngine engine;

    /** Thread counts, separated by commas. */
    @Param("1")
    public String threads;

    @Param("200")
    public int ticks;

    /** The time limit of a run. */
    @Param("3600")
    public int runSeconds;

    /** Where to leave a {@link Timing} for each shot; empty if they are not wanted. */
    @Param("")
    public String answerFile;

    private final List<TickExecutor> executors = new ArrayList<>();
    private final List<Timing> timings = new ArrayList<>();
    private SceneDef def;
    private Contender contender;
    private long[] nanos;
    private int timed;

    @Setup(Level.Trial)
    public void warmUp() {
        def = Scenes.open(scene);
        nanos = new long[ticks - 1];
        for (String count : threads.split(",", -1)) {
            executors.add(count.equals("1") ? new SerialExecutor() : new ForkJoinExecutor(Integer.parseInt(count)));
        }
        if (engine == TimedEngine.BULLET) {
            // Bullet is native code, so it needs no JIT warm-up.
            return;
        }
        FirnContender.warmUp(def, executors, ticks);
    }

    @Setup(Level.Iteration)
    public void startAfresh() {
        contender = engine == TimedEngine.BULLET ? new BulletContender(def, ticks) : new FirnContender(def, executor());
        // Collect the garbage of building before the clock starts.
        System.gc();
    }

    @Benchmark
    public void run() {
        long limit = TimeUnit.SECONDS.toNanos(runSeconds);
        long start = System.nanoTime();
        long before = start;
        for (timed = 0; timed < nanos.length && before - start <= limit; timed++) {
            contender.step();
            long after = System.nanoTime();
            nanos[timed] = after - before;
            before = after;
        }
    }

    @TearDown(Level.Iteration)
    public void note() {
        List<Double> tickMs =
                Arrays.stream(nanos, 0, timed).mapToObj(time -> time / 1e6).toList();
        // Firn ends every run in the same state, so once at each thread count is enough.
        boolean known = engine != TimedEngine.BULLET && timings.size() >= executors.size();
        timings.add(
                new Timing(scene, engine, executor().workers(), 1, tickMs, known ? Figures.NONE : contender.finish()));
        contender.close();
    }

    @TearDown(Level.Trial)
    public void finish() {
        for (TickExecutor executor : executors) {
            if (executor instanceof ForkJoinExecutor pool) {
                pool.close();
            }
        }
        if (!answerFile.isEmpty()) {
            RecordFile.write(Path.of(answerFile), timings);
        }
    }

    private TickExecutor executor() {
        return executors.get(timings.size() % executors.size());
    }
}
