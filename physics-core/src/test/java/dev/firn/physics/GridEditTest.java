package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridEditTest {
    private static Shape randomCells(Random random, int side) {
        return Grids.EMPTY.withCells(
                -5,
                -3,
                -9,
                side,
                side,
                side,
                random.ints((long) side * side * side, -7, Grids.BLOCKS.size())
                        .map(block -> Math.max(Block.NONE, block))
                        .toArray());
    }

    @Test
    void cellsAndMassFollowAnyEditsAndGoBackWithASnapshot() {
        Random random = new Random(1);
        World world = worldOf(SPACE);
        Body body = world.add(BodyDef.dynamic(randomCells(random, 10)));
        BlockGrid grid = body.grid();
        Snapshot start = world.snapshot();
        long level = world.colliderFingerprint();
        Map<Vector3i, Integer> expected = new HashMap<>();
        grid.forEachCell((x, y, z, block) -> expected.put(new Vector3i(x, y, z), block));
        for (int edit = 0; edit < 3000; edit++) {
            Vector3i cell = new Vector3i(random.nextInt(20) - 10, random.nextInt(12) - 6, random.nextInt(20) - 10);
            int block = Math.max(Block.NONE, random.nextInt(10) - 5);
            grid.set(cell.x, cell.y, cell.z, block);
            expected.put(cell, block);
        }
        expected.forEach(
                (cell, block) -> assertThat(grid.get(cell.x, cell.y, cell.z)).isEqualTo(block));
        assertThat((long) grid.cellCount())
                .isEqualTo(expected.values().stream()
                        .filter(block -> block != Block.NONE)
                        .count());
        Grids.assertSameMass(body, worldOf(SPACE).add(BodyDef.dynamic(Grids.asParts(grid.toShape()))));
        assertThat(World.load(world.save()).colliderFingerprint())
                .isEqualTo(world.colliderFingerprint())
                .isNotEqualTo(level);
        world.restore(start);
        assertThat(world.colliderFingerprint()).isEqualTo(level);
    }

    @Test
    void bodiesOfOneShapeHaveCellsOfTheirOwn() {
        World world = worldOf(SPACE);
        BodyDef chunk = BodyDef.fixed(Grids.solid(2, 2, 2, Grids.STONE));
        world.add(chunk).grid().fill(0, 0, 0, 2, 2, 2, Block.NONE);
        assertThat(world.add(chunk).grid().cellCount()).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void queriesFindInAGridWhatTheyFindInTheSameBoxesAsParts(int seed) {
        Random random = new Random(seed);
        RandomBodies make = new RandomBodies(random);
        Shape cells = randomCells(random, 12);
        Quaternionf turn = make.rotation();
        Queries ofGrid =
                new Queries(worldOf(SPACE, BodyDef.fixed(cells).at(3, 1, 2).rotated(turn)));
        Queries ofParts = new Queries(
                worldOf(SPACE, BodyDef.fixed(Grids.asParts(cells)).at(3, 1, 2).rotated(turn)));
        Hit hit = new Hit();
        for (int i = 0; i < 300; i++) {
            Vector3d from = new Vector3d(make.vector(15));
            Vector3d way = new Vector3d(make.vector(5)).sub(from);
            Shape shape = make.shape();
            Function<Queries, double[]> ask = queries -> new double[] {
                queries.castRay(from, way, 50, QueryFilter.SOLIDS, hit) ? hit.distance() : -1,
                queries.castShape(shape, from, turn, way, 50, QueryFilter.SOLIDS, hit) ? hit.distance() : -1,
                queries.closestPoint(from, Double.POSITIVE_INFINITY, QueryFilter.SOLIDS, hit) ? hit.distance() : -1
            };
            assertThat(ask.apply(ofGrid)).containsExactly(ask.apply(ofParts), within(1e-4));
        }
    }

    @Test
    void aRayAndAContactNameTheCellAndTheFace() {
        World world = worldOf(EARTH);
        world.add(BodyDef.fixed(Grids.solid(20, 3, 3, Grids.ICE))
                .at(100, 0, 0)
                .rotated(new Quaternionf().rotateY((float) Math.PI / 2)));
        Body ball = world.add(ball(0.2).at(101.5, 3.2, -17.5));
        run(world, 5);
        Queries queries = new Queries(world);
        Hit hit = new Hit();
        Vector3i vector = new Vector3i();
        assertThat(queries.castRay(90, 1.5, -9.5, 1, 0, 0, 50, QueryFilter.SOLIDS, hit))
                .isTrue();
        assertThat(hit.cell(vector) ? vector : null).isEqualTo(new Vector3i(9, 1, 0));
        assertThat(hit.face(vector) ? vector : null).isEqualTo(new Vector3i(0, 0, -1));
        assertThat(hit.block()).isEqualTo(Grids.ICE);
        assertThat(hit.material()).isSameAs(Grids.SLIPPERY);
        Hits hits = new Hits();
        assertThat(queries.contacts(ball, QueryFilter.SOLIDS, hits)).isEqualTo(1);
        assertThat(hits.get(0).cell(vector) ? vector : null).isEqualTo(new Vector3i(17, 2, 1));
        assertThat(hits.get(0).face(vector) ? vector : null).isEqualTo(new Vector3i(0, 1, 0));
    }

    @Test
    void diggingWakesOnlyWhatIsOverTheHole() {
        World world = worldOf(EARTH);
        Body ground = world.add(BodyDef.fixed(Grids.filled(Grids.EMPTY, 0, -2, 0, 16, 2, 16, Grids.STONE)));
        Body over = world.add(ball(0.3).at(3.5, 0.3, 3.5));
        Body aside = world.add(ball(0.3).at(6.5, 0.3, 3.5));
        run(world, 60);
        ground.grid().set(3, -1, 3, Block.NONE);
        for (int tick = 0; tick < 90; tick++) {
            world.step();
            assertThat(aside.isAsleep()).isTrue();
        }
        assertThat(over.y()).isCloseTo(-0.7, within(0.005));
    }

    @Test
    void aLandedShipThatIsEditedInEveryTickStaysStillAndInTouch() {
        World world = worldOf(EARTH, FLOOR);
        Body ship = world.add(BodyDef.dynamic(Grids.solid(12, 3, 9, Grids.WOOD)));
        run(world, 20);
        for (int tick = 0; tick < 100; tick++) {
            ship.grid().set(tick % 12, tick % 2 == 0 ? 3 : 0, tick % 7 + 1, tick % 2 == 0 ? Grids.STONE : Block.NONE);
            world.step();
            assertThat(eventTypes(world)).isEmpty();
        }
        assertThat(position(ship).length()).isLessThan(0.005);
    }

    @Test
    void onlyTheEditThatPartsARingIsACut() {
        Shape ring = Grids.filled(Grids.solid(30, 1, 20, Grids.STONE), 1, 0, 1, 28, 1, 18, Block.NONE);
        BlockGrid grid = worldOf(SPACE).add(BodyDef.dynamic(ring)).grid();
        assertThat(grid.set(5, 0, 0, Block.NONE)).isFalse();
        assertThat(grid.set(6, 0, 0, Block.NONE)).isFalse();
        assertThat(grid.splitLoosePieces()).isEmpty();
        assertThat(grid.set(5, 0, 19, Block.NONE)).isTrue();
        assertThat(grid.splitLoosePieces())
                .singleElement()
                .matches(piece -> piece.grid().cellCount() == 5 + 18 + 5);
    }

    @Test
    void aPieceThatIsSplitOffKeepsItsPlaceAndTheMomentumIsShared() {
        World world = worldOf(SPACE);
        Body ship = world.add(BodyDef.dynamic(Grids.solid(20, 2, 3, Grids.WOOD))
                .at(5, 6, 7)
                .rotated(1, 2, 3, 4)
                .velocity(3, 0, 1)
                .angularVelocity(0.2, 0.5, 0)
                .friction(0.3));
        assertThat(ship.grid().fill(6, 0, 0, 1, 2, 3, Block.NONE)).isTrue();
        Vector3d momentum = velocity(ship).mul(ship.mass());
        double energy = world.energy();
        Vector3d atBow = ship.velocityAt(position(ship), new Vector3d());
        Body bow = ship.grid().splitOff(0, 0, 0);
        assertThat(bow.grid().cellCount()).isEqualTo(36);
        assertThat(ship.grid().cellCount()).isEqualTo(78);
        assertThat(bow.friction()).isEqualTo(0.3f);
        assertThat(bow.velocityAt(position(bow), new Vector3d()).distance(atBow))
                .isLessThan(1e-5);
        assertThat(velocity(ship)
                        .mul(ship.mass())
                        .fma(bow.mass(), velocity(bow))
                        .distance(momentum))
                .isLessThan(1e-5 * momentum.length());
        assertThat(world.energy()).isCloseTo(energy, withinPercentage(1e-3));
    }

    @Test
    void theTopOfAStaticTowerFallsOnItsStump() {
        World world = worldOf(EARTH);
        BlockGrid tower =
                world.add(BodyDef.fixed(Grids.solid(3, 12, 3, Grids.STONE))).grid();
        tower.fill(0, 7, 0, 3, 1, 3, Block.NONE);
        Body top = tower.splitLoosePieces().get(0);
        run(world, 120);
        assertThat(position(top).distance(0, -1, 0)).isLessThan(0.01);
    }

    @Test
    void badCellsAreRefusedByNameAndChangeNothing() {
        World world = worldOf(SPACE);
        BlockGrid grid =
                world.add(BodyDef.dynamic(Grids.solid(2, 2, 2, Grids.STONE))).grid();
        Snapshot before = world.snapshot();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.set(0, 0, 0, 5))
                .withMessage("block must be from -1 to 4, but was 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.set(0, 0, 0, 2, 1, 1, new int[] {1, 9}))
                .withMessageStartingWith("block");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.set(1 << 20, 0, 0, 0))
                .withMessageStartingWith("x must");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.fill(0, 0, 0, 9999, 9999, 9999, 0))
                .withMessageStartingWith("the number of cells");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.splitOff(7, 7, 7))
                .withMessageContaining("filled");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Block.of(0, 0, 0, 1, 16, 1))
                .withMessageContaining("box 0");
        assertThat(world.snapshot().firstDifference(before)).isEmpty();
    }
}
