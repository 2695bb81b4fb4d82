package dev.firn.formats.gltf;

import static dev.firn.formats.gltf.Near.assertBounds;
import static dev.firn.formats.gltf.Near.assertNear;
import static dev.firn.formats.gltf.Sample.ABOUT_X;
import static dev.firn.formats.gltf.Sample.ABOUT_Z;
import static dev.firn.formats.gltf.Sample.CUBE;
import static dev.firn.formats.gltf.Sample.SQUARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Model;
import dev.firn.scenes.Scene;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shapes and meshes have the size and the kind that their nodes give them. */
class GltfGeometryTest {
    private static final String MESH = "'collider': {'geometry': {'node': 1}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            box      | 'size': [1, 2, 3]                   | 1, -2, 3   | BOX      | 0.5  | 2    | 4.5
            sphere   | ``                                  | 2, 2, 2    | SPHERE   | 1    | 1    | 1
            sphere   | ``                                  | 2, 2.00001, 2 | SPHERE | 1   | 1    | 1
            sphere   | 'radius': 1                         | 1, 2, 3    | HULL     | 1    | 2    | 3
            cylinder | ``                                  | 2, 8, 2    | CYLINDER | 0.5  | 2    | 0.5
            cylinder | ``                                  | 2, 8, 4    | HULL     | 0.5  | 2    | 1
            capsule  | 'height': 2                         | -2, -2, -2 | CAPSULE  | 0.5  | 2.5  | 0.5
            capsule  | 'height': 0                         | 2, 2, 2    | CAPSULE  | 0.5  | 0.5  | 0.5
            capsule  | 'height': 2                         | 2, 4, 2    | HULL     | 0.5  | 5    | 0.5
            plane    | 'sizeX': 2, 'sizeZ': 6              | 2, 1, 3    | MESH     | 2    | 0    | 9
            """)
    void aShapeKeepsItsKindWhereItsScaleAllows(
            String type, String size, String scale, ShapeType kind, double x, double y, double z) {
        Shape shape = implicit(type, size, scale);

        assertThat(shape.type()).isEqualTo(kind);
        assertBounds(shape, -x, -y, -z, x, y, z);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1", "0.5, 1"})
    void aTaperedCylinderHasTheVolumeOfItsFrustum(double bottom, double top) {
        Shape shape =
                implicit("cylinder", "'height': 3, 'radiusBottom': " + bottom + ", 'radiusTop': " + top, "1, -1, 1");

        assertThat(shape.volume())
                .isCloseTo(Math.PI * (bottom * bottom + bottom * top + top * top), withinPercentage(0.5));
        // A negative scale counts as its size, so the wide end stays where it was.
        assertThat(Math.signum(shape.massProperties(1).centerOfMass(new Vector3d()).y))
                .isEqualTo(Math.signum(top - bottom));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.25, 0.4", "1, 0.5, 0", "0.1, 1, 0.2", "1, 0.3, 0.3001", "10, 0.02, 0.03"})
    void aTaperedCapsuleIsTheHullOfItsTwoBalls(double height, double bottom, double top) {
        Shape shape = implicit(
                "capsule", "'height': " + height + ", 'radiusBottom': " + bottom + ", 'radiusTop': " + top, "1, 1, 1");

        double radius = Math.max(bottom, top);
        // The facets of a ball, or the thousandth of its size within which any hull merges faces.
        double tolerance = Math.max(0.02 * radius, 1e-3 * height);
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        shape.bounds(low, high);
        assertThat(new double[] {low.y, high.y, high.x})
                .containsExactly(
                        new double[] {-height / 2 - bottom, Math.max(height / 2 + top, bottom - height / 2), radius},
                        within(tolerance));
    }

    @Test
    void aBoxTurnedUnderAStretchedParentIsSheared() {
        Body body = new Sample(
                        "'children': [1], 'scale': [2, 1, 1]",
                        "'rotation': [0, 0, 0.3826834, 0.9238795], @{" + CUBE + "}")
                .build()
                .body("node1");

        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        Shape shape = body.parts().get(0).shape();
        shape.bounds(new Vector3d(), body.rotation(new Quaternionf()), low, high);
        assertNear(high, Math.sqrt(2), Math.sqrt(0.5), 0.5);
        assertThat(shape.volume()).isCloseTo(2, within(1e-5));
    }

    @Test
    void aScaleOfZeroSwitchesAColliderOff() {
        Scene scene = new Sample("'scale': [0, 0, 0], @{" + CUBE + "}", "@{" + CUBE + "}").build();

        assertThat(scene.namedBodies().keySet()).containsExactly("node1");
    }

    @Test
    void aMeshIsASurfaceAHullOrASolidAsItsUserNeeds() {
        // An L of two bars. The place of the node that holds them does not count, but that of its child does.
        Scene scene = new Sample(
                        "'name': 'static', @{" + MESH + "}",
                        "'mesh': 0, 'children': [2], 'translation': [50, 0, 0]",
                        "'mesh': 0, 'translation': [1.5, 2.5, 0], 'rotation': " + ABOUT_Z,
                        "'name': 'kinematic', @{'motion': {'isKinematic': true}, " + MESH + "}",
                        "'name': 'dynamic', @{'motion': {}, " + MESH + "}",
                        "'name': 'twin', 'rotation': [0.1, 0.2, 0.3, 0.9], @{'motion': {}, " + MESH + "}",
                        "'name': 'hull', @{'collider': {'geometry': {'node': 1, 'convexHull': true}}}")
                .boxMesh(2, 0.5, 0.5)
                .build();

        assertBounds(shapeOf(scene, "static"), -2, -0.5, -0.5, 2, 4.5, 0.5);
        assertThat(shapeOf(scene, "kinematic").triangleCount()).isEqualTo(24);
        assertThat(shapeOf(scene, "hull").volume()).isCloseTo(8 + 3 * 4 / 2.0, within(1e-4));
        assertThat((double) scene.body("dynamic").mass()).isCloseTo(8000, withinPercentage(3));
        assertThat(shapeOf(scene, "twin")).isSameAs(shapeOf(scene, "dynamic"));
    }

    @Test
    void aHullThatIsFlatOrHasTooManyVerticesStillLoads() {
        Random random = new Random(1);
        double[] ball = new double[3 * 900];
        for (int at = 0; at < ball.length; at += 3) {
            Vec3 point = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            point.normalize();
            point.store(ball, at);
        }
        Scene scene = new Sample(
                        "'mesh': 0, @{'collider': {'geometry': {'node': 0, 'convexHull': true}}}",
                        "@{'collider': {'geometry': {'mesh': 1, 'convexHull': true}}}")
                .mesh("", ball, IntStream.range(0, 900).toArray())
                .square()
                .build();

        assertThat(shapeOf(scene, "node0").volume()).isCloseTo(4 * Math.PI / 3, withinPercentage(10));
        Vector3d half = shapeOf(scene, "node1").halfExtents(new Vector3d());
        assertThat(new double[] {half.x, half.y, half.z}).containsExactly(new double[] {2, 0, 2}, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1, 1, 1  | 'mode': 4 | 0 1 2 0 2 3
            -1, 1, 1 | 'mode': 4 | 0 1 2 0 2 3
            1, 1, 1  | 'mode': 5 | 0 1 3 2
            1, 1, 1  | 'mode': 6 | 0 1 2 3
            """)
    void aFileWithoutPhysicsIsALevelWhoseFloorFacesUp(String scale, String mode, String indices) {
        Scene scene = new Sample("'name': 'floor', 'mesh': 0, 'scale': [" + scale + "]")
                .mesh(
                        mode,
                        SQUARE,
                        Arrays.stream(indices.split(" "))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                .build();

        assertThat(scene.body("floor").type()).isEqualTo(BodyType.STATIC);
        assertThat(scene.body("floor").parts()).hasSize(1);
        assertThat(upwardArea(shapeOf(scene, "floor"))).isEqualTo(16);
    }

    @Test
    void whatIsDoubleSidedIsSolidFromBothSides() {
        Scene scene = new Sample(
                        "'mesh': 0, @{'collider': {'geometry': {'node': 0}}}",
                        "@{'collider': {'geometry': {'shape': 1}}}")
                .mesh("'material': 0", SQUARE, 0, 1, 2, 0, 2, 3)
                .add("materials", "'doubleSided': true")
                .shape("plane", "'sizeX': 4, 'sizeZ': 4, 'doubleSided': true")
                .build();

        for (Body body : scene.world().bodies()) {
            assertThat(body.parts().stream().map(part -> upwardArea(part.shape())))
                    .containsExactly(16.0, -16.0);
        }
    }

    @Test
    void morphWeightsAndSkinsDeformAMesh() {
        Scene scene = new Sample(
                        "'mesh': 0",
                        "'mesh': 0, 'weights': [1]",
                        "'mesh': 0, 'skin': 0, 'translation': [0, 10, 0]",
                        "'translation': [3, 0, 0]")
                .floats("VEC3", 3, 0, 0, 0, 0, 0, 1, 1, 0, 0)
                .floats("VEC3", 3, 0, 4, 0, 0, 0, 0, 0, 0, 0)
                .shorts("VEC4", 3, new int[12])
                .floats("VEC4", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .add(
                        "meshes",
                        "'weights': [0.5], 'primitives': [{'targets': [{'POSITION': 1}],"
                                + "'attributes': {'POSITION': 0, 'JOINTS_0': 2, 'WEIGHTS_0': 3}}]")
                .add("skins", "'joints': [3]")
                .build();

        assertBounds(shapeOf(scene, "node0"), 0, 0, 0, 1, 2, 1);
        assertBounds(shapeOf(scene, "node1"), 0, 0, 0, 1, 4, 1);
        // A skinned mesh goes where its bones are, wherever its node is.
        assertBounds(shapeOf(scene, "node2"), 3, -10, 0, 4, -8, 1);
    }

    @Test
    void aVertexWithoutWeightsStaysWhereItIs() {
        Scene scene = new Sample("'mesh': 0, 'skin': 0", "'translation': [3, 0, 0]")
                .floats("VEC3", 3, 1, 2, 1, 1, 2, 2, 2, 2, 1)
                .shorts("VEC4", 3, new int[12])
                .floats("VEC4", 3, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .add("meshes", "'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]")
                .add("skins", "'joints': [1]")
                .build();

        assertBounds(shapeOf(scene, "node0"), 1, 2, 1, 5, 2, 2);
    }

    @Test
    void aDracoMeshIsReadFromItsUncompressedCopy() {
        Scene scene = new Sample("'mesh': 0")
                .mesh("'extensions': {'KHR_draco_mesh_compression': {}}", SQUARE, 0, 1, 2, 0, 2, 3)
                .build();

        assertBounds(shapeOf(scene, "node0"), -2, 0, -2, 2, 0, 2);
    }

    @Test
    void positionsMayBeInterleavedQuantisedAndSparse() {
        Scene scene = new Sample("'mesh': 0")
                .shorts("SCALAR", 12, 0, 0, 0, 7, 0, 0, 65_535, 7, 9, 9, 9, 7)
                .shorts("SCALAR", 1, 2)
                .shorts("VEC3", 1, 13_107, 0, 0)
                .add("bufferViews", "'buffer': 0, 'byteLength': 24, 'byteStride': 8")
                .add(
                        "accessors",
                        "'bufferView': 3, 'componentType': 5123, 'normalized': true, 'type': 'VEC3', 'count': 3,"
                                + "'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5123}, 'values': {'bufferView': 2}}")
                .add("meshes", "'primitives': [{'attributes': {'POSITION': 3}}]")
                .build();

        assertBounds(shapeOf(scene, "node0"), 0, 0, 0, 0.2, 0, 1);
    }

    @Test
    void aModelHasEveryMeshOfTheSceneInOneFrame() {
        Sample sample = new Sample("'mesh': 0, 'translation': [0, 5, 0]", "'mesh': 0", "'mesh': 0, 'scale': [9, 9, 9]")
                .square()
                .add("scenes", "'nodes': [0, 1]");

        Model model = GltfReader.model(Path.of("m.glb"), Sample.files(Map.of("m.glb", sample.glb())));

        assertBounds(Shapes.mesh(model.vertices(), model.indices()), -2, 0, -2, 2, 5, 2);
    }

    private static Shape implicit(String type, String size, String scale) {
        Sample sample = new Sample(
                "'scale': [" + scale + "], 'rotation': " + ABOUT_X + ", @{'collider': {'geometry': {'shape': 1}}}");
        return shapeOf(sample.shape(type, size).build(), "node0");
    }

    private static Shape shapeOf(Scene scene, String body) {
        return scene.body(body).parts().get(0).shape();
    }

    private static double upwardArea(Shape mesh) {
        double area = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vector3d a = mesh.vertex(mesh.triangleVertex(triangle, 0), new Vector3d());
            Vector3d b = mesh.vertex(mesh.triangleVertex(triangle, 1), new Vector3d());
            Vector3d c = mesh.vertex(mesh.triangleVertex(triangle, 2), new Vector3d());
            area += b.sub(a).cross(c.sub(a)).y / 2;
        }
        return area;
    }
}
