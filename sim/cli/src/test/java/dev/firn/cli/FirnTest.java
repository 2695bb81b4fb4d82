package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FirnTest {
    @Test
    void theHelpListsEveryCommandEvenThoseOfOtherModules() {
        Invocation help = firn("--help");

        assertThat(help.exitCode()).isZero();
        assertThat(help.out())
                .contains("  run ", "  scenes ", "  match ", "  golden ", "  view ", "  capture ", "  bench ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run",
                "scenes",
                "match",
                "golden",
                "replay",
                "diff",
                "decompose",
                "shootout",
                "host",
                "join",
                "classpath",
                "releases"
            })
    void theManualHasEveryOptionOfACommand(String command) throws IOException {
        List<String> options = Pattern.compile("--[a-z-]+")
                .matcher(firn(command, "--help").out())
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(options).contains("--json");
        assertThat(Files.readString(Path.of("..", "..", "docs", "command-line.md")))
                .contains(options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnu crates                   | Unmatched argument
            run                          | Missing required parameter: 'SCENE'
            run crates --tick 3          | Did you mean --ticks?
            run crates --ticks many      | 'many' is not an int
            run crates --ticks -1        | --ticks must be at least 0, but was -1
            run crates --threads 0       | --threads must be from 1 to 64, but was 0
            run crates --executor fast   | but was 'fast'
            run crate --json             | no built-in scene or file is called "crate"; did you mean "crates"?
            run missing.json             | missing.json: no such file
            run src                      | src: this is a folder, not a file
            golden                       | Missing required parameter
            golden verify crate          | there is no golden called "crate"
            golden verify --dir nowhere  | nowhere does not exist
            releases --edition viewer    | --edition needs --build
            view crates --width 3        | needs the viewer module
            """)
    void badInputIsToldInALineOrTwo(String line, String cause) {
        firn((Object[]) line.split(" ", -1)).assertRefused(cause);
    }

    @Test
    void theClassPathHasTheLibrariesAndNotThePrograms() {
        String lib = Path.of("lib").toAbsolutePath() + File.separator;
        String all = Stream.of("viewer-1", "physics-core-1", "lwjgl-glfw-3", "joml-1", "cli-1", "picocli-4", "hockey-1")
                .map(name -> Path.of("bin", "..", "lib", name + ".jar").toString())
                .collect(Collectors.joining(File.pathSeparator));

        assertThat(ClasspathCommand.libraries(all))
                .containsExactly(lib + "hockey-1.jar", lib + "joml-1.jar", lib + "physics-core-1.jar");
    }

    @Test
    void scenesListsTheBuiltInScenes() throws IOException {
        assertThat(firn("scenes", "--json").json().get("scenes"))
                .extracting(JsonNode::asText)
                .contains("crates", "car", "large-pyramid", "many-pyramids", "box-pyramid", "convex-pile");
        assertThat(firn("scenes").out()).containsPattern("(?m)^box-pyramid .* 500$");
    }
}
