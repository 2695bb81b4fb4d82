package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.formats.Formats;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What the keys for meshes, heightfields, materials, scale and surfaces mean. */
class LevelKeysTest {
    private static final String TETRAHEDRON =
            "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nusemtl ice\nf 1 2 4\nusemtl mud\nf 1 4 3\nf 2 3 4\n";

    @Test
    void anInlineMeshTakesItsMaterialsByNameOrByPlace() {
        Shape mesh = fixed("""
                {'mesh': {'vertices': [[0,0,0], [1,0,0], [0,1,0], [0,0,1]], 'triangles': [[0,2,1], [0,1,3], [0,3,2]],
                 'materials': [{'friction': 0.1}, {'name': 'mud', 'restitution': 0.2}], 'triangleMaterials': ['mud', null, 0]}}
                """);

        assertThat(IntStream.range(0, 3).map(mesh::materialIndex)).containsExactly(1, -1, 0);
        assertThat(mesh.materials().get(0).friction()).isCloseTo(0.1, within(1e-6));
        assertThat(mesh.materials().get(1).friction()).isCloseTo(0.6, within(1e-6));
        assertThat(mesh.vertex(mesh.triangleVertex(0, 1), new Vector3d())).isEqualTo(new Vector3d(0, 1, 0));
    }

    @Test
    void aFilesFacesTakeTheMaterialOfTheirNameAndKeepItWhenScaled() {
        Shape mesh = fixed("{'mesh': {'file': 't.obj', 'materials': [{'name': 'mud'}]}, 'scale': [2, 4, 6]}");

        assertThat(IntStream.range(0, 4).map(mesh::materialIndex)).containsExactly(-1, -1, 0, 0);
        assertThat(mesh.halfExtents(new Vector3d())).isEqualTo(new Vector3d(1, 2, 3));
    }

    @Test
    void aHeightfieldsRowsRunAlongZAndItsHolesAreXThenZ() {
        Shape field =
                fixed("{'heightfield': {'heights': [[0, 1, 2], [3, 4, 5]], 'spacing': [2, 7], 'holes': [[1, 0]]}}");

        assertThat(field.vertex(5, new Vector3d())).isEqualTo(new Vector3d(4, 5, 7));
        assertThat(IntStream.range(0, 4).filter(field::hasTriangle)).containsExactly(0, 1);
    }

    @Test
    void aMeshOnADynamicBodyBecomesHullsWithItsMass() {
        Body body = body("'shape': {'mesh': {'file': 't.obj', 'decompose': {'resolution': 8}}, 'scale': 2}");

        assertThat(body.parts()).allMatch(part -> part.shape().type() == ShapeType.HULL);
        assertThat((double) body.mass()).isCloseTo(1000 * 8 / 6.0, withinPercentage(1));
    }

    @Test
    void anObjFileIsALevelByItself() {
        Body level =
                Formats.read(Samples.YARD.resolveSibling("chute.obj")).build().body("level");

        assertThat(level.type()).isEqualTo(BodyType.STATIC);
        assertThat(level.parts().get(0).shape().triangleCount()).isEqualTo(4);
    }

    @Test
    void everyFileIsOpenedThroughTheSeamBeforeTheSceneIsBuilt() {
        List<Path> opened = new ArrayList<>();
        SceneDef yard = Formats.read(Samples.YARD, file -> {
            opened.add(file);
            return SceneFiles.DISK.open(file);
        });
        assertThat(opened).containsExactly(Samples.YARD, Samples.YARD.resolveSibling("chute.obj"));

        yard.build();
        assertThat(opened).hasSize(2);
    }

    @Test
    void aBoxRidesAConveyor() {
        Scene scene = Samples.run(Samples.read("""
                {'bodies': [
                  {'type': 'static', 'shape': {'box': [9, 0.1, 9]}, 'surfaceVelocity': [2, 0, 0]},
                  {'name': 'box', 'shape': {'box': [0.2, 0.2, 0.2]}, 'position': [0, 0.3, 0]}]}
                """).build(), 90);

        assertThat(scene.body("box").velocity(new Vector3f()).x).isCloseTo(2, within(0.01f));
    }

    @Test
    void anExplosionPushesAwayFromItsCentre() {
        Scene scene = Samples.run(
                Samples.cube(
                        "", "{'tick': 0, 'explode': {'position': [-2, 0, 0], 'radius': 1e6, 'impulsePerArea': 6}}"),
                1);

        assertThat(scene.body("b").velocity(new Vector3f()).x).isCloseTo(6f / 2, within(0.01f));
    }

    private static Shape fixed(String shape) {
        return body("'type': 'static', 'shape': " + shape).parts().get(0).shape();
    }

    private static Body body(String keys) {
        return Samples.read("{'bodies': [{'name': 'b', " + keys + "}]}", TETRAHEDRON)
                .build()
                .body("b");
    }
}
