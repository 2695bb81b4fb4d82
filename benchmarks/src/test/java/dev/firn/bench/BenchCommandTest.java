package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.ExitCode;
import dev.firn.cli.Firn;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bench large-pyramid crate | did you mean \"crates\"?",
                "bench --threads 1,0 | --threads must be from 1 to 64, but was 0",
                "bench crates --bullet | --bullet",
                "bench --no-scenes | add --cold, --extras, --games, --blocks, --project or --vectors",
                "bench --project 1 | --project must be from 2 to 64, but was 1",
                "bench --from nowhere.json | nowhere.json",
                "bench --from nowhere.json --threads 2 | --from measures nothing",
                "bench --box3d nowhere | --box3d needs the path of a program",
                "bench --page nowhere.md | --page needs a Markdown file"
            })
    void badInputIsRefusedBeforeAnythingIsTimed(String line, String message) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        int exitCode = Firn.run(new PrintWriter(out), new PrintWriter(err), line.split(" ", -1));

        assertThat(exitCode).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }
}
