package dev.firn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command line, and all that came of it. */
record Invocation(int exitCode, String out, String err) {
    static Invocation firn(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        int exitCode = Firn.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Invocation(exitCode, out.toString(), err.toString());
    }

    /** Standard output, which must be one JSON value and nothing else. */
    JsonNode json() throws IOException {
        assertThat(out).as("the output, after this on standard error: %s", err).startsWith("{");
        return new ObjectMapper()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(out);
    }

    void assertRefused(String cause) {
        assertThat(err).contains(cause).doesNotContain("Exception");
        assertThat(err.lines()).hasSizeBetween(1, 2);
        assertThat(exitCode).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(out).isEmpty();
    }
}
