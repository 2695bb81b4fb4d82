package dev.firn.formats.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.animation.Clip;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.formats.Formats;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Rig;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.Skin;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigReaderTest {
    private static final String NODES = """
"nodes": [{"name": "Armature", "scale": [0.01, 0.01, 0.01], "children": [1]},
{"name": "Hüfte", "translation": [0, 100, 0], "children": [2]},
{"name": "tail", "translation": [0, 0, -50]}""";

    @TempDir
    private Path folder;

    @Test
    void scaleIsWorkedIntoTheBonesAndTheSkin() throws IOException {
        Rig rig = read(
                NODES + """
, {"mesh": 0, "skin": 0}], "skins": [{"joints": [1, 2]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}]""",
                Map.entry("VEC3", new float[] {0, 0, 0, 10, 0, 0, 0, 10, 0}),
                Map.entry("VEC4", new float[] {1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}),
                Map.entry("VEC4", new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
        Skeleton skeleton = rig.skeleton();
        assertThat(skeleton.size()).isEqualTo(3);
        assertThat(skeleton.restModel(skeleton.bone("tail"), new Transform())
                        .position
                        .distanceSquared(new Vec3(0, 1, -0.5)))
                .isLessThan(1e-12);
        Skin skin = rig.skins().get(0);
        assertThat(skin.vertices()).containsExactly(new double[] {0, 1, -0.5, 0.1, 1, -0.5, 0, 1.1, 0}, within(1e-6));
        assertThat(List.of(skin.bones()[0], skin.bones()[8]))
                .containsExactly(skeleton.bone("tail"), skeleton.bone("Hüfte"));
    }

    @ParameterizedTest
    @CsvSource({"'data:image/png;base64,AQID', true", "skin%20é.png, true", "lost.png, false"})
    void aTextureComesWithItsPlacesOrCostsOnlyAWarning(String uri, boolean found) throws IOException {
        Files.write(folder.resolve("skin é.png"), new byte[] {1, 2, 3});
        Rig rig = read(
                NODES + """
, {"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_1": 1}, "material": 0}]}],
"materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1,
"extensions": {"KHR_texture_transform": {"offset": [0, 1], "scale": [2, 2]}}}}}],
"textures": [{"source": 0}], "images": [{"uri": "%s"}]""".formatted(uri),
                Map.entry("VEC3", new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}),
                Map.entry("VEC2", new float[] {0, 0, 1, 0, 0, 0.5f}));
        Skin skin = rig.skins().get(0);
        if (found) {
            assertThat(skin.image().encoded()).containsExactly(1, 2, 3);
            assertThat(skin.image().cutOff()).isEqualTo(0.5);
            assertThat(skin.imagePlaces()).containsExactly(0, 1, 2, 1, 0, 2);
        } else {
            assertThat(skin.image()).isNull();
            assertThat(rig.warnings()).singleElement().asString().contains("without its texture", "lost.png");
        }
    }

    /** In glTF 10497 repeats, 33071 clamps and 33648 mirrors. They differ only outside the image. */
    @ParameterizedTest
    @CsvSource({"33071, 10497, 2, true", "10497, 33648, -1, true", "10497, 10497, 2, false", "33071, 33648, 1, false"})
    void aTextureThatDoesNotRepeatCostsAWarningWhereThatShows(int wrapS, int wrapT, float reach, boolean warns)
            throws IOException {
        Rig rig = read(
                NODES + """
, {"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "samplers": [{"wrapS": %d, "wrapT": %d}],
"textures": [{"source": 0, "sampler": 0}], "images": [{"uri": "data:image/png;base64,AQID"}]""".formatted(wrapS, wrapT),
                Map.entry("VEC3", new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}),
                Map.entry("VEC2", new float[] {0, 0, reach, 0, 0, reach}));
        assertThat(rig.skins().get(0).image()).isNotNull();
        assertThat(rig.warnings()).hasSize(warns ? 1 : 0).allMatch(warning -> warning.contains("is shown repeated"));
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 1.5", "STEP, 1", "CUBICSPLINE, 1.75"})
    void aClipFromAFileOfItsOwnBindsByName(String interpolation, double halfway) throws IOException {
        float[] values = interpolation.equals("CUBICSPLINE")
                ? new float[] {0, 0, 0, 0, 100, 0, 0, 100, 0, 0, 0, 0, 0, 200, 0, 0, 0, 0}
                : new float[] {0, 100, 0, 0, 200, 0};
        Clip clip = read(
                        animated(interpolation, "translation"),
                        Map.entry("SCALAR", new float[] {0, 2}),
                        Map.entry("VEC3", values))
                .clip("RISE")
                .orElseThrow();
        Skeleton other = Skeleton.builder()
                .add("root", null, 0, 0, 0)
                .add("Hüfte", "root", 0, 0, 0)
                .build();
        assertThat(clip.bind(other).sample(1, new Pose(other)).local(1).position.y)
                .isCloseTo(halfway, within(1e-6));
    }

    @Test
    void aWideTurnGoesAtAnEvenRate() throws IOException {
        double half = Math.toRadians(170) / 2;
        Rig rig = read(
                animated("LINEAR", "rotation"),
                Map.entry("SCALAR", new float[] {0, 1}),
                Map.entry("VEC4", new float[] {0, 0, 0, -1, 0, (float) Math.sin(half), 0, (float) Math.cos(half)}));
        Pose pose = rig.clips().get(0).bind(rig.skeleton()).sample(0.27, new Pose(rig.skeleton()));
        assertThat(Math.toDegrees(pose.local(1).rotation.toRotationVector(new Vec3()).y))
                .isCloseTo(0.27 * 170, within(0.01));
    }

    @Test
    void aSkinHasItsMorphsAndItsStrongestWeightsWhateverItsNodesScale() throws IOException {
        float[] fourTimes = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
        Rig rig = read(
                """
"nodes": [{"children": [1]}, {}, {"mesh": 0, "skin": 0, "scale": [0, 0, 0]}], "skins": [{"joints": [0, 1]}],
"meshes": [{"weights": [0.5], "primitives": [{"targets": [{"POSITION": 0}],
"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2, "JOINTS_1": 3, "WEIGHTS_1": 4}}]}]""",
                Map.entry("VEC3", new float[] {2, 0, 0, 0, 2, 0, 0, 0, 2}),
                Map.entry("VEC4", new float[12]),
                Map.entry("VEC4", new float[] {0.2f, 0.2f, 0.1f, 0.2f, 1, 0, 0, 0, 1, 0, 0, 0}),
                Map.entry("VEC4", fourTimes),
                Map.entry("VEC4", new float[] {0.3f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
        Skin skin = rig.skins().get(0);
        assertThat(skin.vertices()).containsExactly(new double[] {3, 0, 0, 0, 3, 0, 0, 0, 3}, within(1e-6));
        assertThat(Arrays.copyOf(skin.weights(), 4))
                .containsExactly(new double[] {2 / 9.0, 2 / 9.0, 3 / 9.0, 2 / 9.0}, within(1e-6));
        assertThat(Arrays.copyOf(skin.bones(), 4)).containsExactly(0, 0, 1, 0);
        assertThat(rig.warnings()).singleElement().asString().contains("the strongest are kept");
    }

    @Test
    void badKeysAreRefusedWithTheBonesName() {
        assertThatThrownBy(() -> read(
                        animated("LINEAR", "rotation"),
                        Map.entry("SCALAR", new float[] {0}),
                        Map.entry("VEC4", new float[4])))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining("Hüfte");
        assertThatThrownBy(() -> read(
                        animated("LINEAR", "translation"),
                        Map.entry("SCALAR", new float[] {0}),
                        Map.entry("VEC3", new float[] {0, Float.NaN, 0})))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("Hüfte", "NaN");
    }

    private static String animated(String interpolation, String path) {
        return NODES + """
], "animations": [{"name": "rise", "samplers": [{"input": 0, "output": 1, "interpolation": "%s"}],
"channels": [{"sampler": 0, "target": {"node": 1, "path": "%s"}}]}]""".formatted(interpolation, path);
    }

    @SafeVarargs
    private Rig read(String members, Map.Entry<String, float[]>... arrays) throws IOException {
        List<String> buffers = new ArrayList<>();
        List<String> views = new ArrayList<>();
        List<String> accessors = new ArrayList<>();
        for (Map.Entry<String, float[]> array : arrays) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * array.getValue().length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(array.getValue());
            int count = array.getValue().length / Accessors.Type.valueOf(array.getKey()).width;
            accessors.add("{\"bufferView\": %d, \"componentType\": 5126, \"count\": %d, \"type\": \"%s\"}"
                    .formatted(views.size(), count, array.getKey()));
            views.add("{\"buffer\": %d, \"byteLength\": %d}".formatted(buffers.size(), bytes.capacity()));
            buffers.add("{\"uri\": \"data:;base64,%s\"}"
                    .formatted(Base64.getEncoder().encodeToString(bytes.array())));
        }
        String json = "{\"asset\": {\"version\": \"2.0\"}, %s, \"buffers\": %s, \"bufferViews\": %s, \"accessors\": %s}"
                .formatted(members, buffers, views, accessors);
        return Formats.rig(Files.writeString(folder.resolve("rig.gltf"), json));
    }

    /** The tail starts 0.5 m behind the hip. A quarter turn about Y takes it to −x, and a mirror across x to +x. */
    @ParameterizedTest
    @CsvSource({"'0.01, 0.01, 0.01', -0.5", "'-0.01, 0.01, 0.01', 0.5", "'0.01, -0.01, 0.01', -0.5"})
    void aClipTurnsAMirroredRigAsItsNodesWouldTurn(String scale, double tailX) throws IOException {
        float half = (float) Math.sqrt(0.5);
        Rig rig = read(
                animated("LINEAR", "rotation").replace("0.01, 0.01, 0.01", scale),
                Map.entry("SCALAR", new float[] {0, 1}),
                Map.entry("VEC4", new float[] {0, half, 0, half, 0, half, 0, half}));
        Pose pose = rig.clips().get(0).bind(rig.skeleton()).sample(0.5, new Pose(rig.skeleton()));
        assertThat(pose.resolve().world(rig.skeleton().bone("tail")).position.x).isCloseTo(tailX, within(1e-6));
    }
}
