package dev.firn.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One thing to time: the first {@code ticks} ticks of a scene, on an engine, with so many threads. */
record Row(String scene, int ticks, Engine engine, int threads) {
    /** Timed runs in each JVM. */
    static final int RUNS = 2;

    record Result(Row row, double msPerTick, Figures figures) {
        /** Interference only ever adds time, so the best run is the truest. */
        Result withRun(double otherMsPerTick) {
            return new Result(row, Math.min(msPerTick, otherMsPerTick), figures);
        }
    }

    /** Times the row in a JVM of its own, and takes its figures. */
    Result measure() throws IOException, RunnerException {
        Path figures = Files.createTempFile("firn-bench", ".figures");
        try {
            return new Result(this, time(figures.toString()), Figures.read(figures));
        } finally {
            Files.delete(figures);
        }
    }

    /** Times the row in a JVM of its own: the milliseconds a tick of its best run. */
    double time() throws RunnerException {
        return time("");
    }

    private double time(String figuresFile) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(TickBenchmark.class.getName())
                .param("scene", scene)
                .param("ticks", Integer.toString(ticks))
                .param("engine", engine.name())
                .param("threads", Integer.toString(threads))
                .param("figuresFile", figuresFile)
                .jvmArgsAppend(engine.jvmOptions().toArray(String[]::new))
                .forks(1)
                .warmupIterations(0)
                .measurementIterations(RUNS)
                .timeout(TimeValue.hours(24))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                        .runSingle()
                        .getPrimaryResult()
                        .getStatistics()
                        .getMin()
                / (ticks - 1);
    }

    @Override
    public String toString() {
        return scene + ", " + engine.label() + ", " + threads + (threads == 1 ? " thread" : " threads");
    }
}
