package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.ExitCode;
import dev.firn.cli.Firn;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bench large-pyramid crate | did you mean \"crates\"?",
                "bench --threads 1,0 | --threads must be from 1 to 64, but was 0",
                "bench box-pyramid crates --bullet | --bullet"
            })
    void badInputIsRefusedBeforeAnythingIsTimed(String line, String message) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        int exitCode = Firn.run(new PrintWriter(out), new PrintWriter(err), line.split(" ", -1));

        assertThat(exitCode).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }

    @Test
    void theTableGivesEachRowsBestTimeAsARatioWithinItsScene() {
        Figures clean = new Figures(7, 0.002, 1.5, 0);
        Figures leaking = new Figures(7, 0.002, Double.NaN, 0.1);
        List<Row.Result> results = List.of(
                new Row.Result(new Row("a", 10, Engine.FIRN, 1), 3, clean)
                        .withRun(2)
                        .withRun(4),
                new Row.Result(new Row("a", 10, Engine.BULLET, 1), 5, clean),
                new Row.Result(new Row("b", 10, Engine.FIRN, 2), 8, leaking));

        assertThat(new Results(results, 6).summary().lines().map(line -> line.replaceAll(" +", " ")))
                .containsSequence(
                        "a firn 1 10 2.000 1.00 0 7 2.0 1.50",
                        "a bullet 1 10 5.000 2.50 0 7 2.0 1.50",
                        "b firn 2 10 8.000 1.00 1 7 2.0 -");
    }
}
