package dev.firn.bench;

import dev.firn.physics.WarmUp;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

/** The first ticks that a fresh JVM runs of a scene, as a game would meet them after its loading screen. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ColdBenchmark {
    @Param("large-pyramid")
    public String scene;

    @Param("false")
    public boolean warmedUp;

    /** Where to leave the {@link ColdStart}; empty if it is not wanted. */
    @Param("")
    public String answerFile;

    private Scene built;
    private long warmUpNanos;
    private long totalNanos;
    private long worstNanos;

    static ColdStart measure(String scene, boolean warmedUp) throws IOException {
        return Fork.run(
                ColdBenchmark.class, Map.of("scene", scene, "warmedUp", warmedUp), List.of(), 1, ColdStart.class);
    }

    @Setup(Level.Trial)
    public void load() {
        SceneDef def = Scenes.open(scene);
        if (warmedUp) {
            long start = System.nanoTime();
            WarmUp.run(def.settings());
            warmUpNanos = System.nanoTime() - start;
        }
        built = def.build();
    }

    @Benchmark
    public void run() {
        for (int tick = 0; tick < ColdStart.TICKS; tick++) {
            long start = System.nanoTime();
            built.step();
            long nanos = System.nanoTime() - start;
            totalNanos += nanos;
            worstNanos = Math.max(worstNanos, nanos);
        }
    }

    @TearDown(Level.Trial)
    public void finish() {
        if (!answerFile.isEmpty()) {
            double msPerTick = totalNanos / 1e6 / ColdStart.TICKS;
            RecordFile.write(
                    Path.of(answerFile),
                    new ColdStart(scene, warmedUp, warmUpNanos / 1e6, ColdStart.TICKS, msPerTick, worstNanos / 1e6));
        }
    }
}
