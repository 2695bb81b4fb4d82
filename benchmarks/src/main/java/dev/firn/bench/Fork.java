package dev.firn.bench;

import dev.firn.cli.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run a benchmark in a fresh JVM. JMH brings back only totals, so the answer travels in a file. */
final class Fork {
    private Fork() {}

    static <T> T run(
            Class<?> benchmark, Map<String, Object> parameters, List<String> jvmOptions, int shots, Class<T> answer)
            throws IOException {
        Path file = Files.createTempFile("firn-bench", ".json");
        try {
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .include(benchmark.getName())
                    .param("answerFile", file.toString())
                    .jvmArgsAppend(jvmOptions.toArray(String[]::new))
                    .forks(1)
                    .warmupIterations(0)
                    .measurementIterations(shots)
                    .timeout(TimeValue.hours(24))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT);
            parameters.forEach((name, value) -> options.param(name, value.toString()));
            new Runner(options.build()).runSingle();
            return RecordFile.read(file, answer);
        } catch (RunnerException e) {
            if (String.valueOf(e.getMessage()).contains("jmh.lock")) {
                throw new BadInputException(
                        "another JMH benchmark is running, and would spoil the times; wait for it to end", e);
            }
            throw new IllegalStateException("the benchmark failed with " + parameters, e);
        } finally {
            Files.deleteIfExists(file);
        }
    }
}
