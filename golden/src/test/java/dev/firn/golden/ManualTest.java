package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every Java example of the manual and of the main classes' Javadoc, as the body of a method, a method of its own or a whole file. */
class ManualTest {
    private static final Pattern JAVA_FENCE = Pattern.compile("(?ms)^```java\\R(.*?)^```");
    private static final Pattern JAVADOC_EXAMPLE = Pattern.compile("(?s)<pre>\\{@code\\R(.*?)}</pre>");
    private static final Path ENGINE = Path.of("../physics-core/src/main/java/dev/firn/physics");
    private static final Pattern WHOLE_FILE = Pattern.compile("(?m)^public class (\\w+)");
    private static final String IMPORTS = Stream.of(
                    "java.net",
                    "java.nio.file",
                    "java.util",
                    "java.util.function",
                    "org.joml",
                    "dev.firn.physics",
                    "dev.firn.physics.math",
                    "dev.firn.testing",
                    "dev.firn.hockey",
                    "dev.firn.hockey.model",
                    "dev.firn.net",
                    "dev.firn.formats",
                    "dev.firn.scenes",
                    "dev.firn.scenes.catalog",
                    "dev.firn.character.actor",
                    "dev.firn.character.animation",
                    "dev.firn.character.balance",
                    "dev.firn.character.controller",
                    "dev.firn.character.ragdoll",
                    "dev.firn.character.rig",
                    "dev.firn.character.state")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    /** What the examples take as given. */
    private static final String GIVEN = """
World world; Body frame, door, crate, ship; World server, client; List<Body> nearby; java.nio.ByteBuffer message; Shape windows;
 Ledger ledger; Humanoid human; Pose pose; Path file; Queries queries; QueryFilter walls;
float[] vertices; int[] indices, materialOfTriangle; int offset, stride, WALLS; double[][] heights; boolean[][] holes;
Material ice, sand, glass; Vector3d eye, direction, position, displacement, velocity; Map<Integer, Object> entities;
dev.firn.physics.executor.TickExecutor executor;
""";

    @Test
    void everyJavaExampleCompiles(@TempDir Path scratch) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
        int options = arguments.size();
        try (Stream<Path> files = Files.list(Path.of("..", "docs"))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                for (MatchResult fence :
                        JAVA_FENCE.matcher(Files.readString(page)).results().toList()) {
                    String name = page.getFileName().toString().replaceAll("\\W", "_") + arguments.size();
                    Matcher whole = WHOLE_FILE.matcher(fence.group(1));
                    Path file = whole.find()
                            ? Files.writeString(scratch.resolve(whole.group(1) + ".java"), fence.group(1))
                            : Files.writeString(scratch.resolve(name + ".java"), source(name, fence.group(1)));
                    arguments.add(file.toString());
                }
            }
        }
        assertThat(arguments.size()).isGreaterThan(options);
        for (String name : List.of("World", "Body", "Joint", "Queries")) {
            Matcher example = JAVADOC_EXAMPLE.matcher(Files.readString(ENGINE.resolve(name + ".java")));
            assertThat(example.find())
                    .as("an example in the Javadoc of " + name)
                    .isTrue();
            String code = source(name + "Example", example.group(1).replaceAll("(?m)^ \\*", ""));
            arguments.add(Files.writeString(scratch.resolve(name + "Example.java"), code)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
        assertThat(exitCode).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    private static String source(String name, String example) {
        String player = name.startsWith("characters") ? "Actor player;" : "Body player;";
        String member = example.startsWith("static ") ? example : "void run() throws Exception {\n" + example + "}";
        return IMPORTS + "class " + name + " {" + GIVEN + player + member + "}";
    }
}
