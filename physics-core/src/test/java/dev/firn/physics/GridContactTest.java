package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridContactTest {
    static List<Shape> shapes() {
        return List.of(
                Shapes.box(0.4, 0.3, 0.7),
                Shapes.sphere(0.3),
                Shapes.capsule(0.3, 0),
                Shapes.cylinder(0.5, 0.3),
                Shapes.hull(new double[] {-0.5, -0.3, -0.5, 0.5, -0.3, -0.5, 0, -0.3, 0.6, 0, 0.2, 0}),
                Shapes.cone(0.6, 0.3),
                Grids.filled(Shapes.grid(0.3, Grids.BLOCKS), -5, -1, -2, 10, 1, 4, Grids.WOOD));
    }

    /** The bottom of each is at −0.3. */
    @ParameterizedTest
    @MethodSource("shapes")
    void nothingFeelsTheSeamsOfCellsOrOfChunks(Shape shape) {
        for (double speed : new double[] {0.5, 4, 25}) {
            World world = worldOf(EARTH);
            Grids.addChunks(world, 1, Grids.ICE);
            Body body = world.add(
                    BodyDef.dynamic(shape).at(-2, 0.3, -0.9).rotated(new Quaternionf().rotateY(speed > 1 ? 0.4f : 0)));
            run(world, 10);
            body.setVelocity(speed, 0, speed / 5);
            for (int tick = 0; tick < Math.min(300, 60 * 20 / speed); tick++) {
                world.step();
                assertThat(velocity(body).distance(speed, 0, speed / 5))
                        .as("at %s m/s, tick %d", speed, tick)
                        .isLessThan(0.02);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void whatIsBuriedComesUpThroughTheChunksAndRests(Shape shape) {
        World world = worldOf(EARTH);
        Grids.addChunks(world, 3, Grids.STONE);
        Body body = world.add(BodyDef.dynamic(shape).at(7.9, -5.2, 0.1).rollingResistance(0.2));
        run(world, 400);
        assertThat(body.y()).isBetween(0.0, 0.7);
        assertThat(body.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSmallGridLeavesALargeOneWhicheverWasMadeFirst(boolean smallFirst) {
        BodyDef small = BodyDef.dynamic(Grids.filled(Grids.EMPTY_SMALL, -2, -2, -2, 4, 4, 4, Grids.WOOD))
                .at(1.2, 0.3, -0.4);
        BodyDef large = BodyDef.dynamic(Grids.solid(8, 8, 8, Grids.STONE)).at(-4, -4, -4);
        World world = smallFirst ? worldOf(SPACE, small, large) : worldOf(SPACE, large, small);
        run(world, 180);
        Vector3d end = world.bodies().get(smallFirst ? 0 : 1).position(new Vector3d());
        assertThat(Math.abs(end.get(end.maxComponent()))).isBetween(4.45, 4.7);
    }

    static List<Shape> chunks() {
        return List.of(
                Shapes.heightfield(new double[3][3], 0.5),
                Grids.filled(Shapes.grid(0.5, Grids.BLOCKS), 0, -2, 0, 2, 2, 2, Grids.STONE));
    }

    /** While the next chunk's edge is only a ghost the pair has no points, but it is not apart. */
    @ParameterizedTest
    @MethodSource("chunks")
    void aSlowBallDoesNotSinkWhereTwoChunksMeet(Shape chunk) {
        for (double speed = 0.02; speed < 0.3; speed *= 1.2) {
            World world =
                    worldOf(EARTH.withAllowSleep(false), BodyDef.fixed(chunk).at(-1, 0, 0), BodyDef.fixed(chunk));
            Body ball = world.add(
                    ball(0.05).at(-0.1, 0.05, 0.3).velocity(speed, 0, 0).angularVelocity(0, 0, -speed / 0.05));
            for (int tick = 0; tick < 60 * 0.2 / speed; tick++) {
                world.step();
                assertThat(ball.y()).as("at %s m/s", speed).isCloseTo(0.05, within(5e-4));
            }
            assertThat(velocity(ball).x).isCloseTo(speed, withinPercentage(5));
        }
    }

    @Test
    void aCrateThatIsWalledInLeavesByTheNearestSide() {
        World world = worldOf(EARTH, FLOOR);
        Body crate = world.add(CUBE.at(0.3, 0.5, 4));
        Body wall = world.add(BodyDef.fixed(Grids.EMPTY));
        run(world, 60);
        wall.grid().fill(0, 0, 0, 8, 8, 8, Grids.STONE);
        run(world, 90);
        assertThat(crate.x()).isBetween(-1.5, -0.49);
        assertThat(crate.y()).isCloseTo(0.5, within(0.01));
    }

    static List<BodyDef> grounds() {
        return List.of(
                FLOOR,
                BodyDef.fixed(Shapes.plane()),
                BodyDef.fixed(Shapes.heightfield(new double[21][21], 3)).at(-30, 0, -30),
                BodyDef.fixed(Grids.filled(Grids.EMPTY, -30, -2, -30, 60, 2, 60, Grids.STONE)),
                BodyDef.kinematic(Grids.filled(Grids.EMPTY, -30, -2, -30, 60, 2, 60, Grids.STONE)),
                BodyDef.fixed(
                        Grids.asParts(Grids.filled(Shapes.grid(4, Grids.BLOCKS), -8, -1, -8, 16, 1, 16, Grids.STONE))));
    }

    static Stream<BodyDef> groundsAndASheet() {
        return Stream.concat(
                grounds().stream(),
                Stream.of(BodyDef.fixed(Shapes.box(30, 0.02, 30)).at(0, -0.02, 0)));
    }

    /** The ground is not buried in the ship, so the way out is up, and no longer than the depth. */
    @ParameterizedTest
    @MethodSource("groundsAndASheet")
    void aShipThatIsPressedIntoTheGroundComesStraightOut(BodyDef ground) {
        Random random = new Random(3);
        for (int trial = 0; trial < 60; trial++) {
            double cell = 0.05 + random.nextDouble();
            Shape hull = Shapes.grid(cell, Grids.BLOCKS);
            for (int lump = 0; lump < 4; lump++) {
                hull = Grids.filled(
                        hull,
                        -random.nextInt(3),
                        -random.nextInt(2),
                        -random.nextInt(3),
                        1 + random.nextInt(5),
                        1 + random.nextInt(2),
                        1 + random.nextInt(5),
                        random.nextBoolean() ? Grids.WOOD : Grids.SLAB);
            }
            float most = trial % 2 == 0 ? 0.03f : 3;
            Quaternionf rotation = new Quaternionf()
                    .rotateXYZ(most * random.nextFloat(), 3 * random.nextFloat(), most * random.nextFloat());
            double depth = 0.2 * cell * random.nextDouble();
            World world = worldOf(SPACE, ground);
            Body ship = world.add(BodyDef.dynamic(hull)
                    .friction(0)
                    .rotated(rotation)
                    .at(0.3, -lowestOf(hull, rotation) - depth, 0.2));
            Vector3d start = ship.centerOfMass(new Vector3d());
            run(world, 30);
            assertThat(ship.centerOfMass(new Vector3d()).distance(start))
                    .as("trial %d, %.3f deep", trial, depth)
                    .isLessThan(2 * depth + 0.005);
            assertThat(world.deepestOverlap()).as("trial %d", trial).isLessThan(0.002f);
        }
    }

    @ParameterizedTest
    @MethodSource("grounds")
    void aShipThatTumblesWithoutFrictionIsOnlyPushedUp(BodyDef ground) {
        RandomBodies random = new RandomBodies(new Random(4));
        for (int trial = 0; trial < 40; trial++) {
            double cell = random.between(0.05, 0.4);
            Shape hull = Grids.filled(
                    Grids.filled(Shapes.grid(cell, Grids.BLOCKS), -3, 0, 0, 6, 1, 1, Grids.SLAB),
                    0,
                    -1,
                    -1,
                    1,
                    3,
                    2,
                    Grids.WOOD);
            World world = worldOf(EARTH, ground);
            Body ship = world.add(BodyDef.dynamic(hull)
                    .at(0, 15 * cell, 0)
                    .rotated(random.rotation())
                    .angularVelocity(random.vector(4))
                    .friction(0));
            run(world, 120);
            assertThat(velocity(ship).mul(1, 0, 1).length())
                    .as("trial %d", trial)
                    .isLessThan(0.05);
        }
    }

    private static double lowestOf(Shape grid, Quaternionf rotation) {
        double[] lowest = {Double.POSITIVE_INFINITY};
        grid.forEachCell((x, y, z, block) -> {
            double[] box = grid.blocks().get(block).boxes();
            for (int corner = 0; corner < 8; corner++) {
                Vector3d point = new Vector3d(
                        x + box[corner % 2 * 3], y + box[1 + corner / 2 % 2 * 3], z + box[2 + corner / 4 * 3]);
                lowest[0] = Math.min(lowest[0], point.mul(grid.cellSize()).rotate(new Quaterniond(rotation)).y);
            }
        });
        return lowest[0];
    }

    @ParameterizedTest
    @MethodSource("grounds")
    void anIrregularShipLandsTiltedAndSleepsFlat(BodyDef ground) {
        World world = worldOf(EARTH, ground);
        Shape hull = Grids.filled(
                Grids.filled(Grids.solid(19, 2, 4, Grids.WOOD), 0, 0, 4, 3, 3, 11, Grids.WOOD),
                7,
                0,
                -6,
                2,
                1,
                6,
                Grids.STONE);
        Body ship =
                world.add(BodyDef.dynamic(hull).at(-9, 4, -5).rotated(new Quaternionf().rotateXYZ(0.1f, 0.5f, 0.15f)));
        double start = world.energy();
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(world.energy()).isLessThan(start * 1.001);
        }
        assertThat(ship.isAsleep()).isTrue();
        assertThat(ship.y()).isCloseTo(0, within(0.01));
        assertThat(tilt(ship)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @MethodSource("grounds")
    void aSlidingGridStopsWhereFrictionSaysItShould(BodyDef ground) {
        World world = worldOf(EARTH, ground);
        Body ship = world.add(BodyDef.dynamic(Grids.solid(11, 2, 9, Grids.WOOD))
                .at(-12.3, 0, -4.4)
                .velocity(9, 0, 0));
        double start = ship.centerOfMass(new Vector3d()).x;
        run(world, 150);
        assertThat(ship.centerOfMass(new Vector3d()).x - start).isCloseTo(81 / (2 * 0.6 * G), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 100, 400})
    void nothingFastPassesAWallOneCellThick(double speed) {
        for (Shape shape : shapes()) {
            World world = worldOf(
                    SPACE, BodyDef.fixed(Grids.filled(Grids.EMPTY_SMALL, 0, -60, -60, 1, 120, 120, Grids.STONE)));
            Body body = world.add(BodyDef.dynamic(shape)
                    .at(-9.1, -2, 0.1)
                    .velocity(speed, speed / 5, 0)
                    .angularVelocity(3, 5, 7));
            for (int tick = 0; tick < 40 && Math.abs(body.y()) < 12; tick++) {
                world.step();
                assertThat(body.x()).as("%s", shape).isNegative();
            }
        }
    }

    @Test
    void aBallReboundsAtTheRestitutionOfTheCellThatItStrikes() {
        Shape floor = Shapes.grid(1, List.of(Block.CUBE, Block.CUBE.material(Material.of(0.6, 0.8))));
        World world = worldOf(SPACE, BodyDef.fixed(floor.withCells(0, -1, 0, 3, 1, 1, new int[] {0, 1, 1})));
        Body dead = world.add(ball(0.2).at(0.5, 1, 0.5).velocity(0, -10, 0));
        Body lively = world.add(ball(0.2).at(2, 1, 0.5).velocity(0, -10, 0));
        run(world, 20);
        assertThat(velocity(dead).length()).isLessThan(0.01);
        assertThat(velocity(lively).distance(0, 8, 0)).isLessThan(0.05);
    }

    @Test
    void twoGridsThatCollideKeepTheirMomentumAndGainNoEnergy() {
        World world = worldOf(SPACE);
        Body ram = world.add(BodyDef.dynamic(Grids.solid(12, 3, 3, Grids.STONE))
                .at(-20, 1, 4)
                .velocity(15, 0, 0));
        Body target = world.add(BodyDef.dynamic(Grids.solid(5, 6, 20, Grids.WOOD))
                .rotated(new Quaternionf().rotateXYZ(0.2f, 0.3f, 0.1f)));
        double energy = world.energy();
        Vector3d momentum = velocity(ram).mul(ram.mass());
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            assertThat(world.deepestOverlap()).isLessThan(0.1f);
        }
        assertThat(velocity(target).x).isGreaterThan(2);
        assertThat(velocity(ram)
                        .mul(ram.mass())
                        .fma(target.mass(), velocity(target))
                        .distance(momentum))
                .isLessThan(1e-4 * momentum.length());
        assertThat(world.energy()).isLessThan(energy);
    }

    @Test
    void cratesRestOnSlabsAndOnBothTreadsOfAStair() {
        World world = worldOf(
                EARTH, BodyDef.fixed(Grids.filled(Grids.solid(1, 1, 3, Grids.SLAB), 2, 0, 0, 1, 1, 3, Grids.STAIR)));
        BodyDef crate = BodyDef.dynamic(Shapes.box(0.2, 0.1, 0.4));
        List<Body> crates = Stream.of(0.5, 2.25, 2.75)
                .map(x -> world.add(crate.at(x, 2, 1)))
                .toList();
        run(world, 120);
        assertThat(crates.stream().mapToDouble(Body::y).toArray())
                .containsExactly(new double[] {0.6, 0.6, 1.1}, within(0.003));
    }

    @Test
    void eventsAreOfThePairOfPartsAndNameTheCell() {
        World world = worldOf(EARTH, BodyDef.fixed(Grids.filled(Grids.EMPTY, 0, -1, -2, 30, 1, 4, Grids.ICE)));
        world.add(ball(0.3).at(3.5, 0.32, -1.5).velocity(5, -3, 0));
        world.step();
        assertThat(eventTypes(world)).containsExactly(EventType.CONTACT_BEGIN, EventType.CONTACT_HIT);
        for (int event = 0; event < 2; event++) {
            Vector3i cell = new Vector3i();
            assertThat(world.events().cellA(event, cell)).isTrue();
            assertThat(cell).isEqualTo(new Vector3i(3, -1, -2));
            assertThat(world.events().materialA(event)).isSameAs(Grids.SLIPPERY);
            assertThat(world.events().point(event, new Vector3d()).distance(3.5, 0, -1.5))
                    .isLessThan(0.1);
            assertThat(world.events().normal(event, new Vector3f()).y).isCloseTo(1, within(1e-6f));
        }
        assertThat(eventsOver(world, 200)).isEmpty();
    }

    @Test
    void aSensorAndAGridSenseOnlyFilledCells() {
        World world = worldOf(SPACE);
        Shape ring = Grids.filled(Grids.solid(3, 1, 3, Grids.STONE), 1, 0, 1, 1, 1, 1, Block.NONE);
        Body sensor = world.add(BodyDef.fixed(ring).sensor(true));
        world.add(ball(0.3).at(1.5, 0.5, 1.5).allowSleep(false));
        assertThat(eventsOver(world, 3)).isEmpty();
        sensor.grid().set(1, 0, 1, Grids.STONE);
        assertThat(eventsOver(world, 3)).containsExactly(EventType.SENSOR_ENTER);
    }

    private static Body launch(World world, Shape hull) {
        world.add(BodyDef.fixed(Shapes.plane()).water(1000, 2));
        return world.add(BodyDef.dynamic(hull).at(0, -1, 0).rotated(new Quaternionf().rotateX(0.03f)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStoneHullFloatsAtTheDraughtThatArchimedesGivesAndSinksOnceHoled(boolean decked) {
        World world = worldOf(EARTH);
        Shape hull = Grids.filled(Grids.solid(70, 12, 24, Grids.STONE), 1, 1, 1, 68, decked ? 10 : 11, 22, Block.NONE);
        Body ship = launch(world, hull);
        run(world, 900);
        assertThat(ship.y()).isCloseTo(-ship.mass() / (1000.0 * 70 * 24), within(0.05));
        ship.grid().set(66, 0, 5, Block.NONE);
        run(world, 300);
        assertThat(ship.y()).isLessThan(-15);
    }

    @Test
    void aRaftOfSlabsFloatsAtItsShareOfTheirHeight() {
        World world = worldOf(EARTH);
        world.add(BodyDef.fixed(Shapes.plane()).water(1000, 2));
        Body raft = world.add(BodyDef.dynamic(Grids.solid(4, 1, 1, Grids.SLAB))
                .density(200)
                .rotated(new Quaternionf().rotateX(0.2f)));
        run(world, 1200);
        assertThat(raft.y()).isCloseTo(-0.1, within(0.01));
        assertThat(tilt(raft)).isLessThan(0.01);
    }

    @Test
    void aBlastPushesAGridAsItWouldTheBoxThatItFills() {
        World world = worldOf(SPACE);
        Body grid = world.add(BodyDef.dynamic(Grids.filled(Grids.EMPTY, 0, -2, -2, 2, 4, 4, Grids.ICE))
                .at(100, 0, 0));
        Body box = world.add(BodyDef.dynamic(Shapes.box(1, 2, 2)).at(-101, 0, 0));
        world.explode(0, 0, 0, 200, 1e4, -1);
        assertThat(velocity(grid).x).isCloseTo(-velocity(box).x, withinPercentage(0.5));
    }
}
