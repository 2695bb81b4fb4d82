package dev.firn.physics;

import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A body is deflected by what it meets, and by nothing that it passes. A shape cast says which is which. */
@Tag("long")
class NearMissTest {
    private static final double START = -3;

    enum Obstacle {
        STATIC,
        KINEMATIC,
        DYNAMIC,
        COMPOUND,
        MESH,
        GRID
    }

    /** A body that begins a tick within the margin is not swept, so a few are still touched. */
    @ParameterizedTest
    @EnumSource
    void whatPassesWithinCentimetresFliesOn(Obstacle obstacle) {
        assertThat(IntStream.range(0, 600).filter(seed -> isDeflected(obstacle, seed, 0.003, 0.03)))
                .hasSizeLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void whatOverlapsByCentimetresIsDeflected(Obstacle obstacle) {
        assertThat(IntStream.range(0, 200).filter(seed -> !isDeflected(obstacle, seed, -0.05, -0.01)))
                .isEmpty();
    }

    /** Over a tick it falls a millimetre further than its velocity says. The heights put every moment of a tick at the rim. */
    @Test
    void aBoxThatIsDroppedIntoAHoleThatItFitsFallsFreely() {
        for (double height = 0.1; height < 0.4; height += 0.002) {
            World world = worldOf(Lab.EARTH);
            for (int side = -1; side < 2; side += 2) {
                world.add(BodyDef.fixed(Shapes.box(0.5, 0.5, 0.5)).at(side * 0.531, -0.5, 0));
            }
            Body box = world.add(BodyDef.dynamic(Shapes.box(0.03, 0.03, 0.03)).at(0, height, 0));
            run(world, 30);
            assertThat(velocity(box).distance(0, -G / 2, 0))
                    .as("from %s", height)
                    .isLessThan(1e-3);
        }
    }

    /** Gravity is along the path, which stays straight. */
    private static boolean isDeflected(Obstacle obstacle, int seed, double leastClearance, double mostClearance) {
        Random random = new Random(7919L * seed);
        RandomBodies draw = new RandomBodies(random);
        World world = worldOf(SPACE.withGravity(seed % 2 * G, 0, 0));
        world.add(define(obstacle, draw).rotated(draw.rotation()).gravityScale(0));
        Shape shape = draw.shape();
        Quaternionf rotation = draw.rotation().normalize();
        Queries queries = new Queries(world);
        double graze = highestWhere(y -> queries.castShapeAny(
                shape, new Vector3d(START, y, 0), rotation, new Vector3d(1, 0, 0), -2 * START, QueryFilter.SOLIDS));
        double speed = draw.between(3, 50);
        Body body = world.add(BodyDef.dynamic(shape)
                .at(START + draw.between(0, 1), graze + draw.between(leastClearance, mostClearance), 0)
                .rotated(rotation)
                .velocity(speed, 0, 0)
                .restitution(random.nextBoolean() ? 0 : 0.7));
        run(world, (int) (-2 * START / speed * 60) + 1);
        return Math.hypot(velocity(body).y, velocity(body).z) > 1e-4 * speed;
    }

    private static BodyDef define(Obstacle obstacle, RandomBodies draw) {
        return switch (obstacle) {
            case STATIC -> BodyDef.fixed(draw.shape());
            case KINEMATIC -> BodyDef.kinematic(draw.shape());
            case DYNAMIC -> BodyDef.dynamic(draw.shape());
            case COMPOUND ->
                BodyDef.fixed(
                        Part.of(draw.shape()),
                        Part.of(draw.shape()).at(0.2, 0, 0),
                        Part.of(draw.shape()).at(0, 0.2, 0));
            case MESH ->
                BodyDef.fixed(Shapes.mesh(
                        SampleMesh.lathe(5, 0, -0.4, 0.5, -0.3, 0.5, 0.3, 0, 0.4)
                                .vertices(),
                        IntStream.range(0, 90).toArray()));
            case GRID ->
                BodyDef.fixed(Grids.filled(
                        Grids.filled(Grids.EMPTY_SMALL, -1, -1, -1, 2, 2, 2, Grids.STONE),
                        -2,
                        0,
                        0,
                        4,
                        1,
                        1,
                        Grids.STONE));
        };
    }

    private static double highestWhere(DoublePredicate holds) {
        double low = 0;
        double high = 2;
        while (high - low > 1e-6) {
            double middle = (low + high) / 2;
            low = holds.test(middle) ? middle : low;
            high = low == middle ? high : middle;
        }
        return high;
    }
}
