package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.BlockLevel.Form;
import dev.firn.physics.BlockLevel.Slab;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A tip or a sharp rim can get behind a surface where the rest of its shape is not. A level must hold it, however it is built. */
class PointedShapesTest {
    private static final int KINDS = 5;

    /** Each is twice this long. */
    private static Shape pointed(int kind, double half, double wide) {
        return switch (kind) {
            case 0 -> Shapes.cone(wide, half);
            case 1 -> Shapes.taperedCapsule(wide, 0, half);
            case 2 -> Shapes.hull(new double[] {wide, -half, 0, -wide, -half, wide, -wide, -half, -wide, 0, half, 0});
            case 3 ->
                Shapes.hull(new double[] {
                    half, 0, half / 2, half, 0, -half / 2, -half, wide, half / 2, -half, wide, -half / 2, -half, -wide,
                    half / 2, -half, -wide, -half / 2
                });
            default -> Shapes.cylinder(wide, half);
        };
    }

    private static BodyDef thrown(Shape shape, double half, RandomBodies random) {
        double speed = Math.sqrt(G * half);
        return BodyDef.dynamic(shape)
                .rotated(random.rotation())
                .velocity(random.vector(speed / 2))
                .angularVelocity(random.vector(speed / half));
    }

    @ParameterizedTest
    @EnumSource
    @Tag("long")
    void aFlatFloorWithoutFrictionOnlyPushesUp(Form form) {
        RandomBodies random = new RandomBodies(new Random(5));
        for (int trial = 0; trial < 40 * KINDS; trial++) {
            double half = Math.exp(random.between(-3, 0));
            BlockLevel level = new BlockLevel(half * random.between(1, 3), List.of(new Slab(-7, -1, -7, 7, 0, 7)));
            World world = worldOf(EARTH);
            level.addTo(world, form);
            Shape shape = pointed(trial % KINDS, half, half * random.between(0.1, 0.5));
            Body body = world.add(thrown(shape, half, random)
                    .at(0, half * random.between(2, 8), 0)
                    .friction(0));
            Vector3d start = velocity(body);
            for (int tick = 0; tick < 100 && Math.hypot(body.x(), body.z()) < 7 * level.cell() - 2 * half; tick++) {
                world.step();
                assertThat(level.depthOf(body, shape)).as("trial %d", trial).isLessThan(0.2 * half);
                assertThat(velocity(body).sub(start).mul(1, 0, 1).length())
                        .as("trial %d", trial)
                        .isLessThan(0.05 * Math.sqrt(G * half));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("long")
    void aRoomWithAStepInItsCornerHoldsWhatIsThrownAbout(Form form) {
        RandomBodies random = new RandomBodies(new Random(6));
        for (int trial = 0; trial < 30 * KINDS; trial++) {
            double half = Math.exp(random.between(-3, 0));
            BlockLevel level = room(half * random.between(1.2, 2));
            World world = worldOf(EARTH);
            level.addTo(world, form);
            Shape shape = pointed(trial % KINDS, half, half * random.between(0.1, 0.5));
            Body body = world.add(thrown(shape, half, random)
                    .at(0, level.cell() + 2 * half, 0)
                    .velocity(random.vector(1.5 * Math.sqrt(G * half)))
                    .friction(trial % 2 * random.between(0.1, 1)));
            for (int tick = 0; tick < 150; tick++) {
                world.step();
                assertThat(level.depthOf(body, shape)).as("trial %d", trial).isLessThan(0.2 * half);
            }
        }
    }

    /** Its rim sags into the floor, and so is lower than the step's edge begins. */
    @ParameterizedTest
    @EnumSource
    void aStandingConeThatSlidesIntoTheCornerOfAStepIsStopped(Form form) {
        BlockLevel level = room(1);
        World world = worldOf(EARTH);
        level.addTo(world, form);
        Shape shape = Shapes.cone(0.4, 0.3);
        Body cone = world.add(BodyDef.dynamic(shape).at(-1, 0.3, 1.02).friction(0));
        run(world, 10);
        cone.setVelocity(0.5, 0, -0.5);
        for (int tick = 0; tick < 150; tick++) {
            world.step();
            assertThat(level.depthOf(cone, shape)).isLessThan(0.01);
        }
        assertThat(velocity(cone).distance(0.5, 0, -0.5)).isGreaterThan(0.5);
    }

    private static BlockLevel room(double cell) {
        return new BlockLevel(
                cell,
                List.of(
                        new Slab(-3, -1, -3, 3, 0, 3),
                        new Slab(-3, 0, -3, -2, 6, 3),
                        new Slab(2, 0, -3, 3, 6, 3),
                        new Slab(-2, 0, -3, 2, 6, -2),
                        new Slab(-2, 0, 2, 2, 6, 3),
                        new Slab(0, 0, -2, 2, 1, 0)));
    }
}
