package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.World;
import dev.firn.physics.workers.ForkJoinExecutor;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    private static final Pattern JAVA_FENCE = Pattern.compile("(?ms)^```java\\R(.*?)^```");

    @Test
    void everyJavaExampleCompilesAndRunsWithTheEngineAlone(@TempDir Path scratch) throws Exception {
        List<String> examples = examples();
        assertThat(examples).as("the README's Java examples").isNotEmpty();

        for (String example : examples) {
            // Given a source file, java compiles it and calls the main method of its first class.
            Path source = Files.writeString(scratch.resolve("Example.java"), example);
            assertThat(ChildJvm.run(scratch, engineClassPath(), List.of(source.toString())))
                    .isNotBlank();
        }
    }

    private static List<String> examples() throws IOException {
        return JAVA_FENCE
                .matcher(Files.readString(Path.of("..", "README.md")))
                .results()
                .map(fence -> fence.group(1))
                .toList();
    }

    private static String engineClassPath() throws URISyntaxException {
        List<String> entries = new ArrayList<>();
        for (Class<?> type : List.of(World.class, ForkJoinExecutor.class, Vector3d.class)) {
            entries.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        return String.join(File.pathSeparator, entries);
    }
}
