package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes, heightfields and tiles behave as the plain floor that they stand for. */
class LevelTest {
    private static final int CELLS = 24;
    private static final double HALF = CELLS / 2.0;

    /** A level floor at y = 0 around the origin, in cells of a metre. */
    enum Floor {
        MESH,
        HEIGHTFIELD,
        COMPOUND,
        TILES,
        /** Separate meshes, each with sides of its own. */
        CLOSED_TILES;

        World world(double friction) {
            World world = worldOf(EARTH.withAllowSleep(false));
            List<Part> tiles = new ArrayList<>();
            for (int cell = 0; cell < CELLS * CELLS; cell++) {
                tiles.add(Part.of(Shapes.box(0.5, 0.5, 0.5))
                        .at(cell % CELLS - HALF + 0.5, -0.5, Math.floorDiv(cell, CELLS) - HALF + 0.5));
            }
            List<BodyDef> bodies = switch (this) {
                case MESH -> List.of(BodyDef.fixed(grid()));
                case HEIGHTFIELD -> List.of(BodyDef.fixed(flatField()).at(-HALF, 0, -HALF));
                case COMPOUND -> List.of(BodyDef.fixed(tiles));
                case TILES -> tiles.stream().map(BodyDef::fixed).toList();
                case CLOSED_TILES ->
                    IntStream.range(0, CELLS * CELLS / 9)
                            .mapToObj(tile -> BodyDef.fixed(closedTile(3))
                                    .at(3 * (tile % (CELLS / 3)) - HALF, 0, 3 * Math.floorDiv(tile, CELLS / 3) - HALF))
                            .toList();
            };
            bodies.forEach(body -> world.add(body.friction(friction)));
            return world;
        }
    }

    private static Shape flatField() {
        return Shapes.heightfield(new double[CELLS + 1][CELLS + 1], 1);
    }

    private static Shape closedTile(double side) {
        double[] xyz = new double[24];
        for (int corner = 0; corner < 8; corner++) {
            xyz[3 * corner] = (corner & 1) * side;
            xyz[3 * corner + 1] = -(corner >> 2);
            xyz[3 * corner + 2] = (corner >> 1 & 1) * side;
        }
        int[][] faces = {{0, 2, 3, 1}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}};
        return Shapes.mesh(
                xyz,
                Arrays.stream(faces)
                        .flatMapToInt(f -> IntStream.of(f[0], f[1], f[2], f[0], f[2], f[3]))
                        .toArray());
    }

    @Test
    void theEndsOfARingMeetThoughTheyDifferByRounding() {
        int facets = 96;
        double[] xyz = IntStream.rangeClosed(0, facets)
                .mapToDouble(k -> (k - 0.5) * 2 * Math.PI / facets)
                .flatMap(a -> DoubleStream.of(Math.sin(a), -Math.cos(a), -1, Math.sin(a), -Math.cos(a), 1))
                .toArray();
        int[] indices = IntStream.range(0, facets)
                .flatMap(k -> IntStream.of(0, 1, 2, 2, 1, 3).map(i -> 2 * k + i))
                .toArray();
        World world =
                worldOf(Lab.SPACE, BodyDef.fixed(Shapes.mesh(xyz, indices)).friction(0));
        Body ball = world.add(ball(0.05).at(0, -0.949, 0).velocity(10, 0, 0));
        for (int tick = 0; tick < 150; tick++) {
            world.step();
            // An open edge at the seam would kick it inward. CCD lets it sink by a quarter of its radius.
            assertThat(Math.hypot(ball.x(), ball.y())).isBetween(0.945, 0.95 + 0.05 / 4);
        }
    }

    private static Shape grid() {
        int side = CELLS + 1;
        double[] xyz = new double[3 * side * side];
        for (int vertex = 0; vertex < side * side; vertex++) {
            xyz[3 * vertex] = vertex % side - HALF;
            xyz[3 * vertex + 2] = Math.floorDiv(vertex, side) - HALF;
        }
        return Shapes.mesh(
                xyz,
                IntStream.range(0, CELLS * CELLS)
                        .map(cell -> cell + cell / CELLS)
                        .flatMap(v -> IntStream.of(v, v + side, v + 1, v + 1, v + side, v + side + 1))
                        .toArray());
    }

    /** One of every kind of shape, each resting on y = 0. */
    private static List<BodyDef> sliders() {
        double[] wedge = {-0.4, -0.3, -0.3, 0.4, -0.3, -0.3, 0, -0.3, 0.5, 0, 0.1, 0};
        return List.of(
                BodyDef.dynamic(Shapes.box(0.4, 0.3, 0.7)).at(0, 0.3, 0),
                ball(0.3).at(0, 0.3, 0),
                BodyDef.dynamic(Shapes.capsule(0.3, 0.6))
                        .rotated(0, 0, QUARTER_TURN, QUARTER_TURN)
                        .at(0, 0.3, 0),
                BodyDef.dynamic(Shapes.cylinder(0.6, 0.3)).at(0, 0.3, 0),
                BodyDef.dynamic(Shapes.cylinder(0.3, 0.2))
                        .rotated(QUARTER_TURN, 0, 0, QUARTER_TURN)
                        .at(0, 0.3, 0),
                BodyDef.dynamic(Shapes.hull(wedge)).at(0, 0.3, 0));
    }

    @ParameterizedTest
    @EnumSource
    void noShapeFeelsASeamAtAnySpeedOrHeading(Floor floor) {
        World world = floor.world(0);
        for (int shape = 0; shape < sliders().size(); shape++) {
            for (double speed : new double[] {1, 6, 30}) {
                for (double heading : new double[] {0, 0.4, Math.PI / 4, 2}) {
                    Vector3d along = new Vector3d(speed, 0, 0).rotateY(heading);
                    Body body = world.add(sliders().get(shape).velocity(along.x, 0, along.z));
                    for (int tick = 0; tick < Math.min(120, 600 / speed); tick++) {
                        world.step();
                        String what = "shape " + shape + " at " + speed + " m/s, heading " + heading;
                        assertThat(velocity(body).distance(along)).as(what).isLessThan(0.02 + 0.005 * speed);
                        assertThat(body.y()).as(what).isCloseTo(0.3, within(0.002));
                    }
                    world.remove(body);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void frictionStopsABoxInItsDistance(Floor floor) {
        World world = floor.world(0.5);
        Body box = world.add(BodyDef.dynamic(Shapes.box(0.7, 0.2, 0.7))
                .friction(0.5)
                .at(0, 0.2, 0)
                .velocity(6, 0, 3));
        run(world, 150);
        assertThat(Math.hypot(box.x(), box.z())).isCloseTo(45 / (2 * 0.5 * G), withinPercentage(2));
    }

    @ParameterizedTest
    @EnumSource
    void aBallBouncesStraightUpFromAVertex(Floor floor) {
        World world = floor.world(0.5);
        Body ball = world.add(ball(0.2).restitution(0.8).at(0, 3.2, 0));
        run(world, 55);
        double peak = 0;
        for (int tick = 0; tick < 50; tick++) {
            world.step();
            peak = Math.max(peak, ball.y() - 0.2);
        }
        assertThat(peak).isCloseTo(0.64 * 3, withinPercentage(3));
        assertThat(Math.hypot(ball.x(), ball.z())).isLessThan(1e-3);
    }

    @Test
    void aMeshStopsWhatComesFromItsFrontAndPassesWhatComesFromBehind() {
        World world = worldOf(SPACE, BodyDef.fixed(grid()));
        Body above = world.add(CUBE.at(0.3, 2, 0.2).velocity(0, -5, 0));
        Body below = world.add(CUBE.at(4.3, -2, 0.2).velocity(0, 5, 0));
        run(world, 60);
        assertThat(above.y()).isGreaterThan(0.49);
        assertThat(below.y()).isGreaterThan(2.9);
    }

    @Test
    void noFastBodyPassesRoughGround() {
        assertNonePassRoughGround(500, make -> make.shape().scaled(0.3, 0.3, 0.3));
    }

    /** Each triangle follows another point of a curved shape, and all of those can land beside their triangles. */
    @Tag("long")
    @Test
    void noFastConePassesRoughGround() {
        assertNonePassRoughGround(8000, make -> Shapes.cone(0.1, 0.1));
    }

    private static void assertNonePassRoughGround(int shots, Function<RandomBodies, Shape> shapes) {
        Random random = new Random(3);
        RandomBodies make = new RandomBodies(random);
        double[][] heights = new double[41][41];
        for (double[] row : heights) {
            Arrays.setAll(row, x -> 0.3 * random.nextDouble());
        }
        World world =
                worldOf(EARTH, BodyDef.fixed(Shapes.heightfield(heights, 1)).at(-20, 0, -20));
        for (int shot = 0; shot < shots; shot++) {
            Body body = world.add(BodyDef.dynamic(shapes.apply(make))
                    .at(make.between(-2, 2), make.between(1, 3), make.between(-2, 2))
                    .rotated(make.rotation())
                    .angularVelocity(make.vector(30))
                    .velocity(make.between(-10, 10), -make.between(5, 150), make.between(-10, 10)));
            run(world, 6);
            assertThat(body.y()).as("shot %s", shot).isPositive();
            world.remove(body);
        }
    }

    @Test
    void aBallFallsThroughAHoleAndRestsBesideIt() {
        boolean[][] holes = new boolean[CELLS][CELLS];
        holes[2][5] = true;
        World world = worldOf(EARTH, BodyDef.fixed(flatField().withHoles(holes)));
        Body over = world.add(ball(0.3).at(5.5, 1, 2.5));
        Body beside = world.add(ball(0.3).at(2.5, 1, 5.5));
        Body tooWide = world.add(CUBE.at(5.5, 9, 2.5).rotated(0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)));
        run(world, 180);
        assertThat(over.y()).isLessThan(-5);
        assertThat(beside.y()).isCloseTo(0.3, within(0.002));
        assertThat(tooWide.y()).isCloseTo(0.5, within(0.005));
    }

    @Test
    void eachTriangleHasItsOwnMaterial() {
        int[] icyFarHalf = IntStream.range(0, 2 * CELLS * CELLS)
                .map(t -> t < CELLS * CELLS ? -1 : 0)
                .toArray();
        World world = worldOf(
                EARTH,
                BodyDef.fixed(grid().withMaterials(List.of(Material.of(0, 0)), icyFarHalf))
                        .friction(0.5));
        Body onRock = world.add(CUBE.friction(0.5).at(-5, 0.5, -5).velocity(4, 0, 0));
        Body onIce = world.add(CUBE.friction(0.5).at(-5, 0.5, 5).velocity(4, 0, 0));
        run(world, 90);
        assertThat(onRock.x() + 5).isCloseTo(16 / (2 * 0.5 * G), withinPercentage(3));
        assertThat(velocity(onIce).x).isCloseTo(4, withinPercentage(0.5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 10})
    void aBallComesToRestOnBothSidesOfAValley(double size) {
        double[][] heights = {{2, 0, 2}, {2, 0, 2}};
        World world =
                worldOf(EARTH, BodyDef.fixed(Shapes.heightfield(heights, 2).scaled(size, size, size)));
        Body ball = world.add(ball(0.5 * size).at(2 * size, size, size));
        run(world, 240);
        assertThat(position(ball).distance(2 * size, 0.5 * size * Math.sqrt(2), size))
                .isLessThan(0.003);
        assertThat(ball.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {7, 12, 40})
    void aBodyJumpsThroughAOneWayPlatformUnslowedAndLandsOnIt(double speed) {
        World world = worldOf(
                EARTH, BodyDef.fixed(Shapes.box(3, 0.1, 3)).at(0, 1.4, 0).oneWay(0, 1, 0));
        Body jumper = world.add(CUBE.velocity(0, speed, 0));
        run(world, 36);
        assertThat(velocity(jumper).y).isCloseTo(speed - 0.6 * G, within(1e-3));
        run(world, 600);
        assertThat(jumper.y()).isCloseTo(2, within(0.002));
    }

    @Test
    void aKinematicMeshCarriesWhatRestsOnIt() {
        World world = worldOf(EARTH);
        world.add(BodyDef.kinematic(grid()).velocity(1, 0.5, 0));
        Body rider = world.add(CUBE.at(0, 0.5, 0));
        run(world, 120);
        assertThat(velocity(rider).distance(1, 0.5, 0)).isLessThan(0.01);
        assertThat(rider.y()).isCloseTo(1.5, within(0.005));
        assertThat(spin(rider).length()).isLessThan(0.01);
    }

    @Test
    void interleavedVerticesAndShortIndicesMakeTheSameMesh() {
        Shape plain = Shapes.mesh(new double[] {0, 0, 0, 0, 0, 2, 2, 0, 0}, new int[] {0, 1, 2});
        float[] withUv = {9, 9, 0, 0, 0, 9, 9, 0, 0, 2, 9, 9, 2, 0, 0};
        Shape interleaved = Shapes.mesh(withUv, 2, 5, new short[] {0, 1, 2});
        assertThat(worldOf(EARTH, BodyDef.fixed(interleaved)).colliderFingerprint())
                .isEqualTo(worldOf(EARTH, BodyDef.fixed(plain)).colliderFingerprint());
    }

    @Test
    void unweldedRepeatedAndFlatTrianglesChangeNothing() {
        Shape hills = Levels.hills(new Random(1));
        DoubleStream.Builder soup = DoubleStream.builder();
        IntStream.Builder shared = IntStream.builder();
        for (int triangle = 0; triangle < hills.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                shared.add(hills.triangleVertex(triangle, corner));
                Vector3d vertex = hills.vertex(hills.triangleVertex(triangle, corner), new Vector3d());
                soup.add(vertex.x).add(vertex.y).add(vertex.z);
            }
        }
        double[] vertices = IntStream.range(0, 3 * hills.vertexCount())
                .mapToDouble(i -> hills.vertex(i / 3, new Vector3d()).get(i % 3))
                .toArray();
        int corners = 3 * hills.triangleCount();
        int[] dirty = IntStream.concat(
                        IntStream.range(0, 2 * corners).map(i -> i % corners), IntStream.of(0, 0, 1, 5, 5, 5))
                .toArray();

        List<Body> crates = Stream.of(
                        Shapes.mesh(vertices, shared.build().toArray()),
                        Shapes.mesh(soup.build().toArray(), dirty))
                .map(mesh -> {
                    World world = worldOf(EARTH, BodyDef.fixed(mesh));
                    Body crate =
                            world.add(Lab.CUBE.at(1, 1, 3).velocity(4, 0, 0).friction(0.3));
                    run(world, 90);
                    return crate;
                })
                .toList();

        assertThat(crates.get(0).y()).isPositive();
        assertThat(position(crates.get(1)).distance(position(crates.get(0)))).isLessThan(1e-4);
    }

    @Test
    void aDynamicMeshIsRefusedWithTheWayOut() {
        World world = worldOf(EARTH);
        assertThatThrownBy(() -> world.add(BodyDef.dynamic(grid()))).hasMessageContaining("decomposeConvex");
        assertThat(world.bodyCount()).isZero();
    }
}
