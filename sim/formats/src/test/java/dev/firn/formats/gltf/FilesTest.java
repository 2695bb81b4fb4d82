package dev.firn.formats.gltf;

import static dev.firn.formats.gltf.Near.assertBounds;
import static dev.firn.formats.gltf.Sample.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.firn.formats.Formats;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every form of a file gives one scene, what is left out is named, and a broken file is refused in one line. */
class FilesTest {
    private static Sample rich() {
        return new Sample(
                        "'name': 'Größe', 'mesh': 0, 'children': [2], @{'collider': {'geometry': {'node': 0}, 'collisionFilter': 0}}",
                        "'translation': [0, 3, 0], 'rotation': [0, 0, 0, 1], 'scale': [1, 1, 1], @{'collider': {'geometry': {'shape': 1},"
                                + " 'physicsMaterial': 0}, 'motion': {'mass': 2, 'inertiaDiagonal': [1, 1, 1]}}",
                        "@{'joint': {'connectedNode': 1, 'joint': 0}}")
                .square()
                .shape("sphere", "'radius': 0.5")
                .physics(
                        "'physicsMaterials': [{'restitution': 0.5}], 'collisionFilters': [{'collisionSystems': ['a']}],"
                                + " 'physicsJoints': [{'limits': [{'linearAxes': [1], 'min': 1, 'max': 4}], 'drives': [{'type': 'linear',"
                                + " 'mode': 'force', 'axis': 0, 'damping': 1}]}]");
    }

    @Test
    void binaryAndTextInAnyEncodingGiveTheSameScene() {
        String text = rich().json();
        List<byte[]> forms = List.of(
                rich().glb(),
                utf8("\uFEFF" + text.replace("\n", "\r\n")),
                text.getBytes(StandardCharsets.UTF_16),
                text.getBytes(StandardCharsets.UTF_16LE),
                text.getBytes(Charset.forName("UTF-32BE")),
                text.getBytes(Charset.forName("UTF-32LE")));

        forms.forEach(form -> assertIsRich(Sample.read(form)));
    }

    @Test
    void anEmbeddedBufferMayBeAsLongAsTheJson() {
        String data = Base64.getEncoder().encodeToString(Arrays.copyOf(rich().buffer(), 16 << 20));

        assertIsRich(Sample.read(utf8(rich().json("'uri': 'data:;base64," + data + "'"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/a%20b%2B1.bin", "data/a b+1.bin", "data\\\\a b+1.bin"})
    void aBufferIsFoundBesideItsFileHoweverItsNameIsWritten(String uri) {
        Map<String, byte[]> files = Map.of(
                "my level/x.GLTF",
                utf8(rich().json("'uri': '" + uri + "'")),
                "my level/data/a b+1.bin",
                rich().buffer());

        assertIsRich(Formats.read(Path.of("my level/x.GLTF"), Sample.files(files)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.invalid/a.bin",
                "//example.invalid/a.bin",
                "file://example.invalid/a.bin",
                "%5C%5Cexample.invalid/a.bin"
            })
    void aRemoteBufferIsRefusedWithoutBeingOpened(String uri) {
        List<Path> opened = new ArrayList<>();
        byte[] json = utf8(rich().json("'uri': '" + uri + "'"));

        assertThatThrownBy(() -> Formats.read(Path.of("x.gltf"), file -> {
                    opened.add(file);
                    return Sample.files(Map.of("x.gltf", json)).open(file);
                }))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("x.gltf:", "uri in buffer 0", "never downloaded");
        assertThat(opened).containsExactly(Path.of("x.gltf"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '2.0'              | '1.0'                 | asset.version in the file must be '2.0'
            'mass': 2          | 'mass': -2            | motion.mass in node 1 must be zero or more, but was -2
            'mass': 2          | 'mass': 1e16          | motion in node 1: mass must be
            'radius': 0.5      | 'radius': 0           | sphere.radius in shape 1 must be positive, but was 0
            'shape': 1         | 'shape': 7            | collider.geometry.shape in node 1 is 7, but the number of shapes is 2
            'shape': 1         | 'convexHull': true    | collider.geometry in node 1 needs either 'shape' or 'node'
            [0, 0, 0, 1]       | [0, 0, 0, 0]          | rotation in node 1 must be a quaternion of length 1
            'children': [2]    | 'children': [0]       | node 0 'Größe' is its own ancestor
            'connectedNode': 1 | 'connectedNode': 1.5  | joint.connectedNode in node 2 must be a whole number
            'linearAxes': [1]  | 'linearAxes': [3]     | limits[0].linearAxes[0] in physics joint 0 must be a whole number from 0 to 2
            'count': 4         | 'count': 3            | primitives[0].indices in mesh 0 holds the index 3, but the number of vertices is 3
            'count': 4         | 'count': 5            | accessor 0 needs 60 bytes, but its buffer view has 48
            'count': 6         | 'count': 2000000000   | more than the limit of 2000000
            data:application   | missing               | uri in buffer 0 is 'missing/
            'indices': 1       | 'extensions': {'KHR_draco_mesh_compression': {}} | is compressed with Draco
            """)
    void aBrokenFileIsRefusedByItsLineAndPath(String right, String wrong, String message) {
        assertThatThrownBy(() -> changed(right, wrong))
                .isInstanceOf(SceneException.class)
                .hasMessageMatching("test.gltf:\\d+: .*")
                .hasMessageContaining(message.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'asset'            | 'extensionsUsed': ['OMI_physics_body'], 'asset' | 'OMI_physics_body', an extension that is not supported
            'asset'            | 'extensionsUsed': ['EXT_new'], 'asset'          | 'EXT_new', an extension that is not supported
            'asset'            | 'animations': [{}], 'asset'             | animations in the file are not played
            'asset'            | 'scenes': [{'nodes': [0]}], 'asset'     | node 1 is not in the scene, so its physics is left out
            'asset'            | 'scenes': [{'nodes': [0, 1]}, {}], 'asset' | scene 0 is the only one of the file
            'mass': 2          | 'masss': 2                              | motion in node 1 has the unknown key 'masss', which is ignored; did you mean 'mass'?
            'mass': 2          | 'isKinematic': true                     | joint in node 2 is left out, as neither end is on a dynamic body
            'type': 'sphere'   | 'type': 'torus'                         | shape 1 is left out, as its type 'torus' is not supported
            [1, 1, 1], 'ext    | [1, 0, 1], 'ext                         | is left out, as the scale of its node flattens it
            'restitution': 0.5 | 'staticFriction': 0.9                   | physics material 0 has two frictions
            'restitution': 0.5 | 'restitution': 1.5                      | has a restitution over 1
            'max': 4           | 'max': -4                               | limits[0] in physics joint 0 is left out, as its range is empty
            'max': 4           | 'stiffness': 5}, {'linearAxes': [1], 'max': 9 | limits[1] in physics joint 0 is at odds with another limit
            'force'            | 'magic'                                 | drives[0] in physics joint 0 is left out
            'indices': 1       | 'mode': 1                               | primitives[0] in mesh 0 is left out, as it has no triangles
            """)
    void whatIsLeftOutIsNamed(String right, String wrong, String message) {
        assertThat(changed(right, wrong).warnings())
                .anySatisfy(
                        warning -> assertThat(warning).startsWith("test.gltf:").contains(message.replace('\'', '"')));
    }

    @Test
    void noValueInAnyPlaceEscapesAsAnotherException() {
        String json = rich().json();
        List<MatchResult> values = Pattern.compile("(?<=[ \\[])[\\d.]+|\\[[^\\[\\]]*]|\\{[^{}]*}")
                .matcher(json)
                .results()
                .toList();
        List<MatchResult> numbers =
                Pattern.compile("(?<=[ \\[])[\\d.]+").matcher(json).results().toList();

        for (MatchResult value :
                Stream.concat(values.stream(), numbers.stream()).toList()) {
            for (String other : List.of("-1", "0", "1e-300", "1e300", "2147483647", "null", "[]", "{}")) {
                assertLoadsOrIsRefused(utf8(json.substring(0, value.start()) + other + json.substring(value.end())));
            }
        }
    }

    @Test
    void aBinaryFileThatIsCutShortOrHasABadHeaderIsRefused() {
        byte[] glb = rich().glb();

        for (int length = 0; length < glb.length; length += length < 30 ? 1 : 37) {
            byte[] cut = Arrays.copyOf(glb, length);
            assertThatThrownBy(() -> Sample.read(cut))
                    .isInstanceOf(SceneException.class)
                    .hasMessageStartingWith("test.gltf");
        }
        for (int at = 0; at < 20; at++) {
            byte[] altered = glb.clone();
            altered[at] ^= (byte) 0x80;
            assertThatThrownBy(() -> Sample.read(altered))
                    .isInstanceOf(SceneException.class)
                    .hasMessageStartingWith("test.gltf");
        }
    }

    @Test
    void chunksOfUnknownTypesAndBytesAfterTheDeclaredLengthAreIgnored() {
        byte[] glb = rich().glb();
        ByteBuffer longer = ByteBuffer.allocate(glb.length + 15).order(ByteOrder.LITTLE_ENDIAN);
        longer.put(glb).putInt(4).put(utf8("XTRAdata")).putInt(8, glb.length + 12);

        assertIsRich(Sample.read(longer.array()));
    }

    @Test
    void noChunkLengthEscapesAsAnotherException() {
        byte[] glb = rich().glb();
        ByteBuffer fields = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN);

        for (int at : new int[] {8, 12, 20 + fields.getInt(12)}) {
            int right = fields.getInt(at);
            for (int wrong : new int[] {0, 4, 12, right - 4, right + 4, -8, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
                fields.putInt(at, wrong);
                assertThatThrownBy(() -> Sample.read(glb))
                        .isInstanceOf(SceneException.class)
                        .hasMessageStartingWith("test.gltf: the file cannot be read: ");
            }
            fields.putInt(at, right);
        }
    }

    private static void assertLoadsOrIsRefused(byte[] file) {
        Throwable refusal = catchThrowable(() -> Sample.read(file));
        if (refusal != null) {
            assertThat(refusal).isInstanceOf(SceneException.class).hasMessageMatching("test.gltf:.*");
        }
    }

    private static void assertIsRich(SceneDef def) {
        Scene scene = def.build();
        assertThat(scene.world().fingerprint()).isEqualTo(rich().build().world().fingerprint());
        assertBounds(scene.body("Größe").parts().get(0).shape(), -2, 0, -2, 2, 0, 2);
    }

    private static SceneDef changed(String right, String wrong) {
        String json = rich().json();
        assertThat(json).contains(right.replace('\'', '"'));
        return Sample.read(utf8(json.replace(right.replace('\'', '"'), wrong.replace('\'', '"'))));
    }
}
