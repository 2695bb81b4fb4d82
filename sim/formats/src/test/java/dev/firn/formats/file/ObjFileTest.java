package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.scenes.Model;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjFileTest {
    private static final String SQUARE = "v 0 0 0\nv 0 0 1.5\nv 1.5 0 1.5\nv 1.5 0 0\n";
    private static final String CLEAN = SQUARE + "f 1 2 3\nf 1 3 4\n";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f 1 2 3 4",
                "f -4 -3 -2 -1",
                "vt 0 0\nvn 0 1 0\nf 1/1 2//1 3/1/1 4/",
                "f\t1  2\u00a03\t4 # a comment \\\ns off",
                "f 1 2 \\\n 3\\  \n4",
                "mtllib not there.mtl\no Cube\ng a b\nusemtl missing\nF 1 2 3 4\n\u001a"
            })
    void everyWayOfWritingAFaceGivesTheSameTriangles(String face) {
        assertIsClean(obj(SQUARE + face).model());
    }

    @Test
    void coloursWeightsDecimalCommasAndLateVerticesReadAsClean() {
        String text = "f 1 2 3 4\nv 0 0 0 0.2 0.4 1\nv 0. +0 15E-1 1.0\nv 1,5 0,0 1,500\n  v 1.5 0 .0";

        assertIsClean(obj(text).model());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "ISO-8859-1"})
    void anyEncodingAndLineEndReadsAsClean(String encoding) throws IOException {
        for (String start : encoding.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
            for (String end : List.of("\n", "\r\n", "\r")) {
                // The first character outside ASCII comes after several buffers of text.
                String text =
                        (start + "# note\n".repeat(5000) + "# © Café\nusemtl Glätte\n" + CLEAN).replace("\n", end);
                Path file = Files.writeString(folder.resolve("mon étage.obj"), text, Charset.forName(encoding));
                ObjFile obj = ObjFile.read(file, SceneFiles.DISK);

                assertIsClean(obj.model());
                assertThat(obj.materialNames()).containsExactly("Glätte");
            }
        }
    }

    @Test
    void utf16ThatIsCutShortIsNotTakenForLatin1() throws IOException {
        byte[] whole = CLEAN.getBytes(StandardCharsets.UTF_16LE);
        Path file = Files.write(folder.resolve("cut.obj"), Arrays.copyOf(whole, whole.length - 1));

        assertThatThrownBy(() -> ObjFile.read(file, SceneFiles.DISK))
                .hasMessage(file + ": the text is not valid UTF-16LE");
    }

    @Property(seed = "3", tries = 200)
    void aConcaveFaceIsCoveredExactlyOnce(
            @ForAll @Size(min = 4, max = 30) List<@DoubleRange(min = 0.1, max = 5) Double> radii,
            @ForAll @IntRange(max = 29) int first) {
        int count = radii.size();
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        double area = 0;
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            text.append("v " + radii.get(i) * Math.sin(angle) + " 7 " + radii.get(i) * Math.cos(angle) + "\n");
            face.append(" ").append((first + i) % count + 1);
            area += radii.get(i) * radii.get((i + 1) % count) * Math.sin(2 * Math.PI / count) / 2;
        }

        assertCovers(obj(text.append(face).toString()).model(), area);
    }

    @ParameterizedTest
    @CsvSource({"f 1 2 3 4 1 5 8 7 6 5, 8", "f 1 2 2 3 4 4 1, 9", "f 1 9 2 3 7 6 5, 4"})
    void slitRepeatedAndStraightCornersLeaveNoGapOrOverlap(String face, double area) {
        String vertices = "v 0 0 0\nv 0 0 3\nv 3 0 3\nv 3 0 0\nv 1 0 1\nv 1 0 2\nv 2 0 2\nv 2 0 1\nv 0 0 1\n";

        assertCovers(obj(vertices + face).model(), area);
    }

    @Test
    void whatIsLeftOutIsNamedOnceWithItsFirstLine() {
        String text = CLEAN + "l 1 2\ncstype bezier\ncurv 0 1 1 2 3 4\nend\nl 2 3\ncall other.obj\nf 1 3 2 4";

        assertThat(obj(text).model().warnings())
                .containsExactly(
                        "m.obj:7: lines (\"l\") are not supported, and are left out (2 times)",
                        "m.obj:9: curves (\"curv\") are not supported, and are left out",
                        "m.obj:12: \"call\" is not supported, and is left out",
                        "m.obj:13: a face crosses itself, so its triangles are a guess");
    }

    @Test
    void eachTriangleKeepsItsMaterialsName() {
        ObjFile obj = obj(SQUARE + "f 1 2 3\nusemtl Material #25\nf 1 2 3 4\nusemtl ice # slippery\nf 1 2 3");

        assertThat(obj.materialNames()).containsExactly("Material #25", "ice");
        assertThat(obj.triangleMaterials()).containsExactly(-1, 0, 0, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v 1 2       | a vertex needs x, y and z, but has 2 of them
            v 1 1e999 2 | a vertex needs finite numbers, but has "1e999"
            v 1 2f 2    | a vertex needs finite numbers, but has "2f"
            f 0 1 2     | a face uses vertex 0, but vertices count from 1
            f 1 2 5     | a face uses vertex 5, but the file has only 4
            f 1 2 -5    | a face uses vertex -5, but only 4 come before it
            f 1 2 /3    | a corner must be written like 7, 7/2, 7//3 or 7/2/3, but was "/3"
            """)
    void aBadStatementIsToldWithItsLine(String statement, String message) {
        assertThatThrownBy(() -> obj(CLEAN + "\n" + statement))
                .isInstanceOf(SceneException.class)
                .hasMessage("m.obj:8: " + message);
    }

    @Test
    void aVertexThatIsNotFiniteIsRefusedIfAFaceUsesIt() {
        assertThatThrownBy(() -> obj(CLEAN + "\nv 1 nan 2\nf 1 2 5"))
                .isInstanceOf(SceneException.class)
                .hasMessage("m.obj:8: a vertex needs finite numbers, but has \"nan\"");
    }

    @Test
    void aFileWithoutFacesOrPastALimitIsRefused() throws IOException {
        Path huge = folder.resolve("huge.obj");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((ObjFile.MAX_MEGABYTES << 20) + 1);
        }
        String fans = ("f" + " 1".repeat(4002) + "\n").repeat(501);

        assertThatThrownBy(() -> ObjFile.read(huge, SceneFiles.DISK))
                .hasMessageEndingWith("larger than the limit of 128 MiB");
        assertThatThrownBy(() -> obj(fans)).hasMessage("m.obj:501: there are more triangles than the limit of 2000000");
        assertThatThrownBy(() -> obj(SQUARE + "l 1 2"))
                .hasMessageStartingWith("m.obj: the file has no faces (\"f\"); lines");
    }

    private static void assertIsClean(Model model) {
        assertThat(model.vertices()).containsExactly(0, 0, 0, 0, 0, 1.5, 1.5, 0, 1.5, 1.5, 0, 0);
        assertThat(model.indices()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(model.warnings()).isEmpty();
    }

    /** Triangles that all face up and add up to the outline's area neither overlap nor leave it. */
    private static void assertCovers(Model model, double area) {
        double[] xyz = model.vertices();
        int[] indices = model.indices();
        double sum = 0;
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d a = new Vector3d(Arrays.copyOfRange(xyz, 3 * indices[i], 3 * indices[i] + 3));
            Vector3d b = new Vector3d(Arrays.copyOfRange(xyz, 3 * indices[i + 1], 3 * indices[i + 1] + 3));
            Vector3d c = new Vector3d(Arrays.copyOfRange(xyz, 3 * indices[i + 2], 3 * indices[i + 2] + 3));
            double upward = b.sub(a).cross(c.sub(a)).y / 2;
            assertThat(upward).isGreaterThan(-1e-12);
            sum += upward;
        }
        assertThat(sum).isCloseTo(area, within(1e-9));
        assertThat(model.warnings()).isEmpty();
    }

    private static ObjFile obj(String text) {
        return new ObjFile("m.obj", text.lines());
    }
}
