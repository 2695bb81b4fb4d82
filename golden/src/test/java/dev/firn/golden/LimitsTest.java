package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.cli.Firn;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused by name, in a JVM whose heap could not hold it. */
class LimitsTest {
    private static final int MIB = 1 << 20;
    private static final String GLTF = "{\"asset\": {\"version\": \"2.0\"}, ";

    @TempDir
    private Path folder;

    private final List<String> arguments = new ArrayList<>(List.of("-Xmx256m", Runner.class.getName()));
    private final List<String> causes = new ArrayList<>();

    @Tag("long")
    @Test
    void everyLimitHoldsInASmallHeap() throws IOException, InterruptedException {
        sparse("big.json", 32 * MIB + 1, "limit of 32 MiB");
        sparse("big.obj", 128 * MIB + 1, "limit of 128 MiB");
        sparse("big.glb", 512 * MIB + 1, "limit of 512 MiB");
        sparse("big.world", 1024 * MIB + 1, "limit of 1024 MiB");
        sparse("wordy.gltf", 64 * MIB + 1, "limit of 64 MiB");
        sparse("within-limits.glb", 400 * MIB, "JAVA_OPTS=-Xmx");
        text("deep.json", "[".repeat(100_000), "limit of 32");
        text("far.json", scene("{\"sphere\": 1}, \"position\": [1e19, 0, 0]"), "at most 1.0E18");
        text("cloud.json", scene("{\"hull\": {\"points\": [" + "[0, 0, 0],".repeat(65_537) + "]}}"), "65536");
        text("fan.obj", "v 0 0 0\nf" + " 1".repeat(4097), "4096 corners");
        text("crowd.gltf", GLTF + "\"nodes\": [" + "{},".repeat(100_001) + "]}", "limit of 100000");
        text("hollow.gltf", GLTF + """
                "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                "accessors": [{"type": "VEC3", "componentType": 5126, "count": 3999999}]}
                """, "buffers hold only 0 bytes");
        terrain("terrain.obj", 1002, "limit of 2000000");
        ByteBuffer header = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
        header.put("FIRNRCRD".getBytes(StandardCharsets.US_ASCII)).putInt(1).putInt(1024 * MIB);
        expect("replay", Files.write(folder.resolve("boast.rec"), header.array()), "cut short, after 64");

        List<String> lines = ChildJvm.run(folder, System.getProperty("java.class.path"), arguments)
                .lines()
                .toList();

        assertThat(lines)
                .zipSatisfy(
                        causes,
                        (line, cause) -> assertThat(line).startsWith("2 ").contains(cause));
    }

    @Test
    void theEngineRefusesBeforeItAllocates() {
        double[][] heights = new double[4098][];
        Arrays.fill(heights, new double[4098]);
        assertThatThrownBy(() -> Shapes.heightfield(heights, 1)).hasMessageContaining("16777216");
        assertThatThrownBy(() -> World.create(WorldSettings.defaults()).reserve(4_194_305, 0))
                .hasMessageContaining("bodies must be from 0 to 4194304");
    }

    private static String scene(String shape) {
        return "{\"bodies\": [{\"shape\": " + shape + "}]}";
    }

    private void expect(String command, Path file, String cause) {
        arguments.addAll(List.of(command, file.toString()));
        causes.add(cause);
    }

    private void text(String name, String text, String cause) throws IOException {
        expect("run", Files.writeString(folder.resolve(name), text), cause);
    }

    private void sparse(String name, long bytes, String cause) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(bytes);
        }
        expect("run", folder.resolve(name), cause);
    }

    /** A square grid as an exporter would write it: about 80 MB for two million triangles. */
    private void terrain(String name, int side, String cause) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            for (int i = 0; i < side * side; i++) {
                out.write("v " + i % side + ".000000 0.000000 " + i / side + ".000000\n");
            }
            for (int i = 1; i <= side * (side - 1); i++) {
                if (i % side != 0) {
                    out.write("f " + i + " " + (i + side) + " " + (i + 1) + "\n");
                    out.write("f " + (i + 1) + " " + (i + side) + " " + (i + side + 1) + "\n");
                }
            }
        }
        expect("run", folder.resolve(name), cause);
    }

    /** Takes pairs of a command and a file, and prints the exit code and the message of each. */
    public static final class Runner {
        private Runner() {}

        public static void main(String[] pairs) {
            for (int i = 0; i < pairs.length; i += 2) {
                StringWriter said = new StringWriter();
                int code = Firn.run(new PrintWriter(said), new PrintWriter(said), pairs[i], pairs[i + 1]);
                System.out.println(code + " " + said.toString().replaceAll("\\R", " "));
            }
        }
    }
}
