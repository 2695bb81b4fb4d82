package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Ellipsoid;
import dev.firn.physics.shape.SampleSolids;
import dev.firn.physics.shape.SupportOnly;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shapes that have only the general path, in whole worlds. */
class GeneralShapeTest {
    private static final Shape CUBE = general(Shapes.box(0.5, 0.5, 0.5));
    private static final Shape DRUM = general(Shapes.cylinder(0.5, 0.5));
    private static final Shape PEBBLE = Shape.of(new Ellipsoid(0.6, 0.25, 0.4));

    /** Level ground at y = 0, from −10 to 10 m each way. */
    enum Ground {
        BOX,
        GENERAL_BOX,
        GENERAL_TILES,
        HEIGHTFIELD,
        MESH;

        World world(WorldSettings settings) {
            Shape grid = Shapes.heightfield(new double[51][51], 0.4);
            return switch (this) {
                case BOX -> worldOf(settings, FLOOR);
                case GENERAL_BOX ->
                    worldOf(
                            settings,
                            BodyDef.fixed(general(Shapes.box(10, 0.5, 10))).at(0, -0.5, 0));
                case GENERAL_TILES -> {
                    World world = worldOf(settings);
                    for (int x = -9; x < 10; x += 2) {
                        world.add(BodyDef.fixed(general(Shapes.box(1, 0.5, 10))).at(x, -0.5, 0));
                    }
                    yield world;
                }
                case HEIGHTFIELD -> worldOf(settings, BodyDef.fixed(grid).at(-10, 0, -10));
                case MESH ->
                    worldOf(settings, BodyDef.fixed(grid.scaled(-1, 1, 1)).at(10, 0, -10));
            };
        }
    }

    private static Shape general(Shape shape) {
        return Shape.of(new SupportOnly((Convex) shape.geometry()));
    }

    @ParameterizedTest
    @EnumSource
    void aStackStandsAndFallsAsleep(Ground ground) {
        World world = ground.world(EARTH);
        List<Body> stack = new ArrayList<>();
        for (Shape shape : List.of(DRUM, CUBE, CUBE, DRUM, DRUM)) {
            stack.add(world.add(BodyDef.dynamic(shape)
                    .at(0.1, 0.51 + 1.01 * stack.size(), 0.1)
                    .rotated(0, stack.size(), 0, 3)));
        }
        run(world, 180);

        for (int i = 0; i < stack.size(); i++) {
            assertThat(Lab.position(stack.get(i)).distance(0.1, 0.5 + i, 0.1)).isLessThan(0.01);
            assertThat(tilt(stack.get(i))).isLessThan(0.002);
        }
        assertThat(world.awakeCount()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aSlidingShapeFeelsNoSeamAndStopsWhereFrictionSays(Ground ground) {
        Shape rounded = general(Shapes.hull(new Box(0.45, 0.15, 0.45).vertices, 0.05));
        for (Shape shape : List.of(general(Shapes.box(0.5, 0.2, 0.5)), general(Shapes.cylinder(0.5, 0.2)), rounded)) {
            World world = ground.world(EARTH);
            Body body = world.add(BodyDef.dynamic(shape)
                    .at(-5, 0.2, 0.13)
                    .velocity(5, 0, 0)
                    .friction(0.2)
                    .frictionCombine(Combine.MINIMUM));
            for (int tick = 0; tick < 180; tick++) {
                world.step();
                assertThat(body.y()).isCloseTo(0.2, within(0.002));
            }
            assertThat(body.x() + 5).isCloseTo(5 * 5 / (2 * 0.2 * G), within(0.05));
        }
    }

    /** A solid cylinder rolls down a slope at two thirds of g sin θ. */
    @ParameterizedTest
    @EnumSource
    void aCylinderRollsDownASlope(Ground ground) {
        World world = ground.world(Lab.slope(0.2));
        Body drum = world.add(BodyDef.dynamic(DRUM).at(-5, 0.5, 0).rotated(QUARTER_TURN, 0, 0, QUARTER_TURN));
        run(world, 120);

        double expected = 2 * (2.0 / 3) * G * Math.sin(0.2);
        assertThat(velocity(drum).x).isCloseTo(expected, within(0.01 * expected));
        assertThat(drum.z()).isCloseTo(0, within(0.001));
    }

    @ParameterizedTest
    @EnumSource
    void aPebbleThrownHardStaysAboveGroundAndEndsOnItsFlattestSide(Ground ground) {
        World world = ground.world(EARTH);
        Body pebble = world.add(BodyDef.dynamic(PEBBLE)
                .at(0.3, 5, 0.2)
                .rotated(0.05, 0.2, 0.1, 1)
                .velocity(0, -100, 0)
                .rollingResistance(0.02)
                // It rolls over its end and leaps at 20 m/s, which must not take it off the ground's edge.
                .linearDamping(3)
                .angularDamping(2));
        for (int tick = 0; tick < 600; tick++) {
            world.step();
            // CCD leaves a quarter of the inner radius to the solver.
            assertThat(pebble.y()).isGreaterThan(0.75 * 0.25);
        }
        assertThat(pebble.y()).isCloseTo(0.25, within(0.003));
    }

    /** No corner of the shape touches a triangle, so only the ridges' edges can hold it. */
    @Test
    void aShapeRestsAcrossTwoRidgesOfAMesh() {
        double[] row = {0, 1, 0, 1, 0};
        for (Shape shape : List.of(CUBE, DRUM)) {
            World world = worldOf(EARTH, BodyDef.fixed(Shapes.heightfield(new double[][] {row, row}, 0.3, 4)));
            Body body = world.add(BodyDef.dynamic(shape).at(0.6, 1.55, 2).rotated(0.01, 0, 0.01, 1));
            run(world, 180);

            assertThat(body.y()).isCloseTo(1.5, within(0.002));
            assertThat(body.isAsleep()).isTrue();
        }
    }

    /** An ellipsoid that is under water up to a share s of its height displaces s² (3 − 2s) of its volume. */
    @Test
    void aPebbleFloatsAtTheDraughtThatArchimedesGives() {
        double share = 0.3;
        World world = worldOf(
                EARTH, BodyDef.fixed(general(Shapes.box(5, 2, 5))).at(0, -2, 0).water(1000, 3));
        Body pebble = world.add(BodyDef.dynamic(PEBBLE)
                .density(1000 * share * share * (3 - 2 * share))
                .at(0, 0.2, 0));
        run(world, 900);

        // Facets 15° apart lie up to 1 − cos 7.5°, or 1%, inside the surface.
        assertThat(pebble.y()).isCloseTo(0.25 - 0.5 * share, within(0.01 * 0.25));
    }

    @Test
    void aBlastPushesInProportionToTheProjectedArea() {
        World world = worldOf(SPACE);
        Body pebble = world.add(BodyDef.dynamic(PEBBLE).at(0, 5.25, 0).mass(1));
        world.explode(0, 0, 0, 10, 2, -1);

        // Half way out, the impulse is halved. The outline is a polygon of 24 sides, which lacks 1.1% of its ellipse.
        double expected = Math.PI * 0.6 * 0.4;
        assertThat(velocity(pebble).y).isCloseTo(expected, within(0.02 * expected));
    }

    @Test
    void aWireframeLiesOnTheSurfaceAndAScaledHullJustInsideIt() {
        List<Double> radii = new ArrayList<>();
        worldOf(SPACE, BodyDef.fixed(PEBBLE))
                .debugDraw(
                        DebugDraw.Overlay.COLLIDERS,
                        (from, to, rgb) -> radii.add(new Vec3(to.x / 0.6, to.y / 0.25, to.z / 0.4).length()));

        assertThat(radii).hasSizeGreaterThan(100).allMatch(radius -> Math.abs(radius - 1) < 1e-12);
        // A prism of 20 sides has sin 18° / (π / 10) = 98.4% of its cylinder's volume.
        assertThat(DRUM.scaled(1, 2, -3).volume() / (6 * DRUM.volume()))
                .isCloseTo(Math.sin(Math.PI / 10) / (Math.PI / 10), within(1e-9));
    }

    @Property(tries = 100, seed = "36", shrinking = ShrinkingMode.OFF)
    void queriesGiveTheSameAnswersOnBothPaths(
            @ForAll SampleSolids kindA, @ForAll SampleSolids kindB, @ForAll long seed) {
        Random random = new Random(seed);
        Shape obstacle = kindA == SampleSolids.TRIANGLE
                ? Levels.hills(random).scaled(0.3, 1, 0.3)
                : Shape.of(kindA.make(random, 1));
        Shape probe = Shape.of((kindB == SampleSolids.TRIANGLE ? SampleSolids.BOX : kindB).make(random, 0.5));
        Queries fast = new Queries(worldOf(SPACE, BodyDef.fixed(obstacle)));
        Queries general = new Queries(
                worldOf(SPACE, BodyDef.fixed(kindA == SampleSolids.TRIANGLE ? obstacle : general(obstacle))));
        Hit expected = new Hit();
        Hit actual = new Hit();
        for (int i = 0; i < 10; i++) {
            Vector3d from = randomVector(random, 3 * random.nextDouble());
            Vector3d way = randomVector(random, 0.7).sub(from);
            Quat turn = SampleSolids.rotation(random);
            Quaternionf rotation = new Quaternionf(turn.x, turn.y, turn.z, turn.w);

            fast.castRay(from, way, 10, QueryFilter.SOLIDS, expected);
            general.castRay(from, way, 10, QueryFilter.SOLIDS, actual);
            assertSame(actual, expected, 1e-8);

            // A cast ends within a micrometre of the surface, which a slope of 1% stretches a hundredfold.
            fast.castShape(probe, from, rotation, way, 10, QueryFilter.SOLIDS, expected);
            general.castShape(general(probe), from, rotation, way, 10, QueryFilter.SOLIDS, actual);
            assertSame(actual, expected, 1e-4);

            // An overlap's depth may be a slop, 0.5 mm at most, more than the least.
            fast.closestPoints(probe, from, rotation, 10, QueryFilter.SOLIDS, expected);
            general.closestPoints(general(probe), from, rotation, 10, QueryFilter.SOLIDS, actual);
            assertSame(actual, expected, expected.startedInside() ? 5e-4 : 1e-8);
        }
    }

    private static void assertSame(Hit actual, Hit expected, double error) {
        assertThat(actual.exists()).isEqualTo(expected.exists());
        if (expected.exists()) {
            assertThat(actual.distance()).isCloseTo(expected.distance(), within(error));
            assertThat(actual.startedInside()).isEqualTo(expected.startedInside());
            if (!expected.startedInside()) {
                assertThat(actual.normal(new Vector3f()).distance(expected.normal(new Vector3f())))
                        .isLessThan(1e-3f);
            }
        }
    }

    private static Vector3d randomVector(Random random, double length) {
        Vec3 direction = SampleSolids.direction(random);
        return new Vector3d(direction.x, direction.y, direction.z).mul(length);
    }
}
