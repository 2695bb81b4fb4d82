package dev.firn.viewer.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.viewer.mesh.MeshBuilder.Vertex;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormTest {
    private static final String SHAPES = "dev.firn.viewer.mesh.SampleShapes#all";

    private record Triangle(List<Vertex> corners) {
        Vector3dc at(int corner) {
            return corners.get(corner % 3).position();
        }

        Vector3d area() {
            return at(1).sub(at(0), new Vector3d())
                    .cross(at(2).sub(at(0), new Vector3d()))
                    .div(2);
        }
    }

    private static List<Triangle> triangles(Shape shape) {
        return triangles(Form.of(shape));
    }

    private static List<Triangle> triangles(Form form) {
        Vector3d scale = new Vector3d(form.scaleX(), form.scaleY(), form.scaleZ());
        float[] floats = form.mesh().vertices();
        // Adding zero turns -0 into 0, so that equal places are equal keys.
        List<Vertex> corners = Arrays.stream(form.mesh().indices())
                .map(index -> index * Mesh.FLOATS_PER_VERTEX)
                .mapToObj(at -> new Vertex(
                        new Vector3d(floats[at], floats[at + 1], floats[at + 2])
                                .mul(scale)
                                .add(0, 0, 0),
                        new Vector3d(floats[at + 3], floats[at + 4], floats[at + 5])
                                .div(scale)
                                .normalize()))
                .toList();
        return IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> new Triangle(corners.subList(3 * i, 3 * i + 3)))
                .toList();
    }

    @Test
    void theSamplesCoverEveryConvexKindOfShape() {
        assertThat(SampleShapes.all())
                .extracting(Shape::type)
                .containsAll(EnumSet.complementOf(
                        EnumSet.of(ShapeType.MESH, ShapeType.HEIGHTFIELD, ShapeType.GRID, ShapeType.PLANE)));
    }

    @ParameterizedTest
    @MethodSource(SHAPES)
    void everyEdgeIsRunOnceInEachDirection(Shape shape) {
        Set<List<Vector3dc>> edges = new HashSet<>();
        for (Triangle triangle : triangles(shape)) {
            for (int i = 0; i < 3; i++) {
                assertThat(edges.add(List.of(triangle.at(i), triangle.at(i + 1))))
                        .isTrue();
            }
        }

        assertThat(edges).isNotEmpty().allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
    }

    @ParameterizedTest
    @MethodSource(SHAPES)
    void trianglesFaceTheWayOfTheirNormals(Shape shape) {
        assertThat(triangles(shape))
                .allMatch(triangle -> triangle.corners().stream()
                        .allMatch(corner -> triangle.area().dot(corner.normal()) > 0));
    }

    @ParameterizedTest
    @MethodSource(SHAPES)
    void eachVertexIsAsFarAlongItsNormalAsTheShapeReaches(Shape shape) {
        assertThat(triangles(shape).stream()
                        .flatMap(triangle -> triangle.corners().stream())
                        .distinct())
                .allMatch(vertex ->
                        Math.abs(vertex.position().dot(vertex.normal()) - SampleShapes.reach(shape, vertex.normal()))
                                < 1e-5);
    }

    @ParameterizedTest
    @MethodSource(SHAPES)
    void theMeshFillsTheShapeFromInside(Shape shape) {
        double volume = triangles(shape).stream()
                .mapToDouble(triangle -> triangle.area().dot(triangle.at(0)) / 3)
                .sum();

        assertThat(volume / shape.volume()).isBetween(0.98, 1 + 1e-5);
    }

    @Test
    void aGridsMeshesEncloseItsBlocksWithoutTheFacesBetweenCubes() {
        List<Block> blocks = List.of(Block.CUBE, Block.of(0, 0, 0, 1, 0.5, 1));
        BlockGrid grid = World.create(WorldSettings.defaults())
                .add(BodyDef.fixed(Shapes.grid(1, blocks)))
                .grid();
        grid.fill(-1, -1, -1, 2, 3, 4, 0);
        grid.set(7, 0, 0, 1);
        List<Triangle> all = GridMesher.byBlock(grid, blocks).values().stream()
                .flatMap(mesh -> triangles(Form.of(mesh)).stream())
                .toList();

        assertThat(all.stream()
                        .mapToDouble(triangle -> triangle.area().dot(triangle.at(0)) / 3)
                        .sum())
                .isBetween(24.499, 24.501);
        assertThat(all.stream()
                        .mapToDouble(triangle -> triangle.area().length())
                        .sum())
                .isEqualTo(2 * (6 + 8 + 12) + 4);
    }
}
