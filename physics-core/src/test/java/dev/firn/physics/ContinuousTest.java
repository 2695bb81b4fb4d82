package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.PUCK;
import static dev.firn.physics.Lab.PUCK_HALF_HEIGHT;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContinuousTest {
    private static final BodyDef WALL = BodyDef.fixed(Shapes.box(0.01, 60, 60));

    private static Vector3f randomVector(Random random, double size) {
        return new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .mul((float) size);
    }

    private static Quaternionf randomRotation(Random random) {
        Vector3f axis = randomVector(random, 1);
        return new Quaternionf(axis.x, axis.y, axis.z, (float) random.nextGaussian());
    }

    private static void assertStaysLeftOfTheWall(World world, Body body, int ticks, String shot) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            if (!(body.x() < 0)) {
                throw new AssertionError(shot + " is at x = " + body.x() + " after " + (tick + 1) + " ticks");
            }
        }
    }

    @Tag("long")
    @Test
    void puckAtFiftyMetresASecondNeverPassesATwoCentimetreWall() {
        Random random = new Random(1);
        World world = worldOf(EARTH, FLOOR, WALL);
        for (int shot = 0; shot < 10_000; shot++) {
            double heading = (random.nextDouble() - 0.5) * 3;
            boolean lifted = shot % 2 == 0;
            Body puck = world.add(PUCK.at(
                            -0.06 - 2 * random.nextDouble() * Math.cos(heading),
                            lifted ? 0.04 + random.nextDouble() : PUCK_HALF_HEIGHT,
                            0)
                    .rotated(lifted ? randomRotation(random) : new Quaternionf())
                    .angularVelocity(randomVector(random, lifted ? 100 : 0))
                    .velocity(new Vector3f((float) Math.cos(heading), lifted ? random.nextFloat() - 0.5f : 0, (float)
                                    Math.sin(heading))
                            .normalize(50))
                    .restitution(random.nextDouble()));
            assertStaysLeftOfTheWall(world, puck, 8, "shot " + shot);
            world.remove(puck);
        }
    }

    @Test
    void noShapeAtAnySpeedOrSpinPassesTheWall() {
        Random random = new Random(2);
        List<Shape> shapes = List.of(
                Shapes.sphere(0.005),
                Shapes.box(0.3, 0.005, 0.2),
                Shapes.capsule(0.01, 0.4),
                Shapes.cylinder(0.3, 0.004),
                Shapes.box(0.02, 0.02, 0.02));
        World world = worldOf(SPACE, WALL);
        for (int shot = 0; shot < 2000; shot++) {
            Body body = world.add(BodyDef.dynamic(shapes.get(shot % shapes.size()))
                    .at(-0.5 - random.nextDouble(), 0, 0)
                    .rotated(randomRotation(random))
                    .angularVelocity(randomVector(random, 60))
                    .velocity(10 + 300 * random.nextDouble(), 10 * random.nextGaussian(), 0));
            assertStaysLeftOfTheWall(world, body, 12, "shot " + shot);
            world.remove(body);
        }
    }

    @Test
    void ballThatIsStruckTowardAWallDoesNotPassIt() {
        for (double gap = 0.001; gap < 1; gap *= 1.3) {
            World world = worldOf(SPACE, WALL);
            Body struck = world.add(ball(0.02).at(-0.03 - gap, 0, 0));
            world.add(ball(0.02).at(-3 - gap, 0, 0).velocity(200, 0, 0));
            assertStaysLeftOfTheWall(world, struck, 10, "the ball " + gap + " m off");
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 100, 300})
    void whirlingRodCannotSweepThroughAPost(double spin) {
        World world = worldOf(SPACE, BodyDef.fixed(Shapes.box(0.01, 1, 0.01)).at(0.45, 0, -0.45));
        Body rod = world.add(BodyDef.dynamic(Shapes.box(1, 0.01, 0.01))
                .lock(AxisLock.MOVE_X, AxisLock.MOVE_Y, AxisLock.MOVE_Z)
                .angularVelocity(0, spin, 0));
        run(world, 3);
        assertThat(spin(rod).y).isLessThan(0.05 * spin);
        assertThat(rotation(rod).angle()).isLessThan(Math.PI / 4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 100, 450})
    void bulletsNeverSwapSides(double speed) {
        World world = worldOf(SPACE);
        Body left = world.add(ball(0.05).at(-5.3, 0, 0).velocity(speed, 0, 0).bullet(true));
        Body right = world.add(ball(0.05).at(5.3, 0, 0).velocity(-speed, 0, 0).bullet(true));
        for (int tick = 0; tick < 30; tick++) {
            world.step();
            assertThat(right.x() - left.x()).isGreaterThan(0.05);
        }
        assertThat(velocity(left).length()).isLessThan(0.01 * speed);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 64})
    void aMovingPlateStopsWhatTheSolverHasSpedUpIfThatIsABulletOrMayTakeFinerSteps(int maxSteps) {
        for (boolean bullet : new boolean[] {false, true}) {
            World world = worldOf(SPACE.withMaxSteps(maxSteps));
            Body plate = world.add(BodyDef.kinematic(Shapes.box(0.01, 2, 2)).velocity(0, 1, 0));
            Body struck = world.add(ball(0.02).at(-0.5, 0, 0).bullet(bullet));
            struck.applyForce(struck.mass() * 10_000, 0, 0);
            run(world, 3);
            assertThat(struck.x() < plate.x()).isEqualTo(bullet || maxSteps > 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 0.002", "1, 0.001", "50, 0.002", "200, 0.02"})
    void nearMissIsAMiss(double speed, double gap) {
        for (int phase = 0; phase < 40; phase++) {
            World world = worldOf(SPACE, BodyDef.fixed(Shapes.box(0.05, 0.05, 0.05)));
            Body ball = world.add(
                    ball(0.0135).at(0.0635 + gap, 0.2 + speed * phase / 2400, 0).velocity(0, -speed, 0));
            run(world, 30);
            assertThat(velocity(ball).distance(0, -speed, 0)).isLessThan(0.001 * speed);
        }
    }

    @ParameterizedTest
    @CsvSource({"30, 24", "10, 24", "50, 24", "80, 24", "30, 12", "45, 48", "30, 48"})
    void puckFollowsACurveOfPanelsWithoutLosingTime(double speed, int panels) {
        double radius = 8.53;
        double step = Math.PI / 2 / panels;
        List<Part> parts = new ArrayList<>();
        for (int k = 0; k <= panels; k++) {
            double length = k == 0 ? 5 : k == panels ? 25 : radius * step;
            Vector3d center = new Vector3d(radius + 0.05, 0.5, k == 0 ? -4 : k == panels ? 24 : 0).rotateY(-k * step);
            parts.add(Part.of(Shapes.box(0.05, 0.6, length)).at(center).rotated(new Quaternionf().rotateY((float)
                            (-k * step))));
        }
        World world = worldOf(EARTH, FLOOR, BodyDef.fixed(parts));
        Body puck = world.add(
                PUCK.at(radius - 0.04, PUCK_HALF_HEIGHT, -3).friction(0).velocity(0, 0, speed));
        for (int tick = 0; tick < 60 * (3 + 1.6 * radius + 5) / speed; tick++) {
            world.step();
            assertThat(puck.z()).isLessThan(radius);
            assertThat(puck.y()).isLessThan(0.02);
        }
        assertThat(-velocity(puck).x).isGreaterThan(0.95 * speed * Math.pow(Math.cos(step), panels));
    }
}
