package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a file calls things, it stays text. */
class UsersTextTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"=1", " =1", "\\n=1", "a;=1", "a; @x", "a,+1", "a;\\\"-1", "\\u00a0=1", "a\\ud800;=1"})
    void noCellOfATraceStartsAFormulaWithCommasOrSemicolons(String name) throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.json"), "{\"bodies\": [{\"name\": \"" + name + "\", \"shape\": {\"sphere\": 1}}]}");
        Path trace = folder.resolve("a.csv");
        assertThat(firn("run", scene, "--ticks", 1, "--trace", trace).exitCode())
                .isZero();
        String row = Files.readString(trace).substring(Trace.HEADER.length());
        assertThat(row.substring(0, row.indexOf(",0.0,"))).doesNotContainPattern("[,;\n][\\h\"]*[-=+@]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"name\": \"\\u001b[2J\\u009b\\u202e\", \"shape\": {\"sphere\": 1}",
                "\"shape\": {\"mesh\": {\"file\": \"\\u001b[31m\\rx.obj\"}}"
            })
    void noEscapeCodeReachesTheTerminal(String body) throws IOException {
        Invocation run = firn(
                "run", Files.writeString(folder.resolve("a.json"), "{\"bodies\": [{" + body + "}]}"), "--ticks", 1);
        assertThat((run.out() + run.err()).lines())
                .isNotEmpty()
                .noneMatch(line -> line.matches("(?s).*[\\p{Cc}\\u202e].*"));
    }

    @Test
    void aBinaryFileUnderAnotherEndingIsCalledThat() throws IOException {
        Path saved = folder.resolve("saved.bin");
        firn("run", "crates", "--ticks", 1, "--save", saved);
        firn("run", saved).assertRefused("the file is not text");
    }
}
