package dev.firn.formats.gltf;

import static dev.firn.formats.gltf.Sample.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.World;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.DoubleStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as Blender, Godot and others write them. */
class ExportersTest {
    private static final String FLOOR = "'translation': [0, -0.5, 0], 'scale': [40, 1, 40], ";
    private static final String COLLIDER = "'collider': {'geometry': {'shape': 0}, 'physicsMaterial': ";

    private static SceneDef godots(String shape, String motion) {
        return Sample.read(utf8(new Sample(
                        "'name': 'body', 'children': [1], 'extensions': {'OMI_physics_body': {'motion': {" + motion
                                + "}}}",
                        "'extensions': {'OMI_physics_body': {'collider': {'shape': 0, 'physicsMaterial': -1}}}")
                .boxMesh(1, 2, 3)
                .json()
                .replace(
                        "\"KHR_implicit_shapes\":",
                        ("'OMI_physics_shape': {'shapes': [{" + shape + "}]}, 'KHR_implicit_shapes':")
                                .replace('\'', '"'))));
    }

    private static boolean isSolidAt(Scene scene, double x) {
        return new Queries(scene.world()).castRayAny(new Vec3(x, 9, 0.1), new Vec3(0, -1, 0), 20, QueryFilter.SOLIDS);
    }

    @Test
    void rulesThatAreLeftOutAverageWhateverABystanderNames() {
        Scene scene = new Sample(
                        FLOOR + "@{" + COLLIDER + "0}}",
                        "'translation': [0, 0.5, 0], @{" + COLLIDER + "1}, 'motion': {'linearVelocity': [5, 0, 0]}}",
                        "'translation': [0, 1, 5], @{" + COLLIDER
                                + "2}, 'motion': {'linearVelocity': [0, -4, 0], 'gravityFactor': 0}}")
                .physics(
                        "'physicsMaterials': [{'dynamicFriction': 0}, {'dynamicFriction': 0.8}, {'restitution': 0.9, 'frictionCombine': 'minimum'}]")
                .after(0.5);
        assertThat((double) scene.body("node1").velocity(new Vector3f()).x)
                .isCloseTo(5 - 0.4 * Sample.GRAVITY / 2, within(0.05));
        assertThat((double) scene.body("node2").velocity(new Vector3f()).y).isCloseTo(0.45 * 4, within(0.05));
        assertThat(World.load(scene.world().save()).save())
                .isEqualTo(scene.world().save());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'box', 'box': {'size': [1, 3, 1]}                   | 1.5
            'type': 'capsule', 'capsule': {'radius': 0.2, 'height': 3}  | 1.5
            'type': 'capsule', 'capsule': {'height': 3}                 | 2
            'type': 'cylinder'                                          | 1
            'type': 'convex', 'convex': {'mesh': 0}                     | 2
            """)
    void godotsShapesHaveTheirHeightsAndItsBodiesWeighAKilogram(String shape, double top) {
        SceneDef def = godots(shape, "'type': 'dynamic', 'inertiaDiagonal': [0, 0, 0], 'angularVelocity': [0, 0, 1]");
        Scene scene = def.build();
        Hit hit = new Hit();
        new Queries(scene.world()).castRay(new Vec3(0, 9, 0), new Vec3(0, -1, 0), 20, QueryFilter.SOLIDS, hit);
        assertThat(9 - hit.distance()).isCloseTo(top, within(1e-3));
        assertThat(def.warnings()).isEmpty();
        assertThat(scene.body("body").mass()).isEqualTo(1);
        assertThat(Sample.run(scene, 1).body("body").y()).isCloseTo(-Sample.GRAVITY / 2, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"static, STATIC", "kinematic, KINEMATIC", "character, KINEMATIC", "rigid, DYNAMIC"})
    void godotsKindsOfBody(String kind, BodyType type) {
        assertThat(godots("'type': 'box'", "'type': '" + kind + "'")
                        .build()
                        .world()
                        .bodies())
                .extracting(Body::type)
                .containsExactly(type);
    }

    @Test
    void eachInstanceOfALevelsMeshIsSolidAndAHiddenOneIsNot() {
        SceneDef def = new Sample(
                        "'mesh': 0, 'translation': [1, 0, 0], 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 2, 'SCALE': 3}}}",
                        "'children': [2], 'extensions': {'KHR_node_visibility': {'visible': false}}",
                        "'mesh': 0")
                .square()
                .floats("VEC3", 2, 10, 0, 0, 20, 0, 0)
                .floats("VEC3", 2, 1, 1, 1, 2, 1, 1)
                .read();
        Scene scene = def.build();
        assertThat(DoubleStream.of(0, 12.9, 13.1, 17.1, 24.9).mapToObj(x -> isSolidAt(scene, x)))
                .containsExactly(false, true, false, true, true);
        assertThat(def.warnings()).singleElement().asString().contains("node 2 is hidden");
    }

    @Test
    void aLevelThatLosesItsCollidersToOneBodyIsWarnedOf() {
        assertThat(new Sample("'mesh': 0", "'mesh': 0, @{" + Sample.CUBE + ", 'motion': {}}")
                        .square()
                        .read()
                        .warnings())
                .singleElement()
                .asString()
                .contains("node 0 has a mesh but no collider");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'version': '2.1', 'minVersion': '2.1'}                    | Firn reads glTF 2.0
            'version': '2.0'}, 'extensionsRequired': ['EXT_folding']  | cannot do without
            """)
    void whatAFileRequiresIsHonouredOrItIsRefused(String asset, String cause) {
        String json =
                new Sample("'mesh': 0").square().json().replace("\"version\": \"2.0\"}", asset.replace('\'', '"'));
        assertThatThrownBy(() -> Sample.read(utf8(json)))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void deepExtrasAndALargeEmbeddedBufferLoad() {
        Sample sample = new Sample("'mesh': 0, 'extras': " + "[".repeat(200) + "]".repeat(200)).square();
        String uri = "'uri': 'data:;base64,"
                + Base64.getEncoder().encodeToString(Arrays.copyOf(sample.buffer(), 17 << 20)) + "'";
        assertThat(isSolidAt(Sample.read(utf8(sample.json(uri))).build(), 1)).isTrue();
    }
}
