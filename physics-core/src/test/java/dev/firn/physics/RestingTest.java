package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.executor.CheckingExecutor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestingTest {
    private static final WorldSettings SLEEPLESS = EARTH.withAllowSleep(false);

    private static Body stack(World world, BodyDef def, int count, double half, double offset) {
        Body top = world.add(def.at(offset, half, offset));
        for (int i = 1; i < count; i++) {
            top = world.add(def.at(offset, half * (2 * i + 1), offset));
        }
        return top;
    }

    @ParameterizedTest
    @CsvSource({"10, 0.5", "5, 0.25", "10, 2"})
    void substepsDoNotChangeAStacksHeight(int count, double half) {
        double[] heights = new double[3];
        for (int i = 0; i < heights.length; i++) {
            World world = worldOf(SLEEPLESS.withSubsteps(4 << i), FLOOR);
            Body top = stack(world, BodyDef.dynamic(Shapes.box(half, half, half)), count, half, 0);
            run(world, 400);
            heights[i] = top.y();
            assertThat(heights[i])
                    .isCloseTo(half * (2 * count - 1), within(0.03))
                    .isCloseTo(heights[0], within(0.002));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.5", "0.2, 0.1", "1, 2"})
    void stackedCylindersStayStill(double radius, double half) {
        World world = worldOf(SLEEPLESS, FLOOR);
        Body top = stack(world, BodyDef.dynamic(Shapes.cylinder(radius, half)), 3, half, 0);
        run(world, 1200);
        assertThat(Math.hypot(top.x(), top.z())).isLessThan(0.001);
        assertThat(velocity(top).length()).isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.01, 20", "0.5, 0.01, 60", "0.1, 0.005, 35", "1, 0.05, 5"})
    void droppedDiscEndsFlatAndNeverDipsIn(double radius, double half, double degrees) {
        World world = worldOf(EARTH, FLOOR);
        Body disc = world.add(BodyDef.dynamic(Shapes.cylinder(radius, half))
                .at(0, 1.2 * radius, 0)
                .rotated(new Quaternionf().rotateZ((float) Math.toRadians(degrees))));
        for (int tick = 0; tick < 600; tick++) {
            world.step();
            assertThat(disc.y() - half * Math.cos(tilt(disc)) - radius * Math.sin(tilt(disc)))
                    .isGreaterThan(-0.01);
        }
        assertThat(disc.y()).isCloseTo(half, within(0.002));
        assertThat(disc.isAsleep()).isTrue();
    }

    @Test
    void restingBallDoesNotWander() {
        World world = worldOf(SLEEPLESS, FLOOR);
        Body ball = world.add(ball(0.0286).at(3.7, 0.0286, -2.3).rotated(0.1, 0.2, 0.3, 0.9));
        run(world, 3600);
        assertThat(Math.hypot(ball.x() - 3.7, ball.z() + 2.3)).isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1.9})
    void overlappingBodiesPartWithoutGainingSpeed(double apart) {
        World world = worldOf(SPACE);
        Body first = world.add(ball(1));
        Body second = world.add(ball(1).at(apart, 0, 0));
        run(world, 300);
        assertThat(position(first).distance(position(second))).isBetween(1.99, 2.05);
        assertThat(velocity(first).length()).isLessThan(0.01);
    }

    /** The push out is at up to 3 m/s. */
    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.15, 0.3})
    void aTiltedBoxThatIsPutIntoTheFloorComesOutWithoutSpeed(double depth) {
        RandomBodies random = new RandomBodies(new Random(1));
        for (int trial = 0; trial < 40; trial++) {
            World world = worldOf(SPACE.withAllowSleep(false), FLOOR);
            Vector3d half = new Vector3d(random.between(0.3, 1.3), random.between(0.3, 1.3), random.between(0.3, 1.3));
            Quaternionf rotation = random.rotation();
            double lowest = new Vector3d(0, 1, 0)
                    .rotate(new Quaterniond(rotation).invert())
                    .absolute()
                    .dot(half);
            Body box = world.add(BodyDef.dynamic(Shapes.box(half.x, half.y, half.z))
                    .rotated(rotation)
                    .at(0, lowest - depth, 0));
            run(world, 60);
            assertThat(world.deepestOverlap()).isLessThan(1e-3f);
            assertThat(velocity(box).length()).as("trial %d", trial).isLessThan(0.1);
        }
    }

    @Test
    void aPyramidThatIsBuiltInOrderSpreadsNoMoreThanOneThatIsNot() {
        List<Vector3d> places = new ArrayList<>();
        for (int side = 11; side > 0; side--) {
            for (int i = 0; i < side * side; i++) {
                places.add(new Vector3d(
                        i % side - side / 2.0, 0.5 + 1.5 * (11 - side), Math.floorDiv(i, side) - side / 2.0));
            }
        }
        double inOrder = spreadAfterLanding(places);
        Collections.shuffle(places, new Random(1));
        assertThat(inOrder).isLessThan(1.25 * spreadAfterLanding(places));
    }

    /** The root mean square of how far cubes that are dropped from these places move sideways. */
    private static double spreadAfterLanding(List<Vector3d> places) {
        World world = worldOf(SLEEPLESS, FLOOR);
        List<Body> cubes =
                places.stream().map(place -> world.add(CUBE.at(place))).toList();
        run(world, 100);
        double sum = 0;
        for (int i = 0; i < cubes.size(); i++) {
            sum += position(cubes.get(i)).sub(places.get(i)).mul(1, 0, 1).lengthSquared();
        }
        return Math.sqrt(sum / cubes.size());
    }

    @Test
    void worldIsAsExactFarFromItsOrigin() {
        Vector3d[] tops = new Vector3d[2];
        for (int i = 0; i < 2; i++) {
            double offset = i * 3e7;
            World world = worldOf(SLEEPLESS, FLOOR.at(offset, -0.5, offset));
            Body top = stack(world, CUBE, 5, 0.5, offset);
            Body ball = world.add(
                    ball(0.25).at(offset + 3, 0.25, offset).friction(0).velocity(0.07, 0, 0));
            run(world, 600);
            assertThat(ball.x() - offset - 3).isCloseTo(0.7, within(1e-4));
            tops[i] = position(top).sub(offset, 0, offset);
        }
        assertThat(tops[1].distance(tops[0])).isLessThan(1e-4);
    }

    @Test
    void trayCarriesMoreContactsThanThereAreColours() {
        World world = worldOf(EARTH.withExecutor(new CheckingExecutor()), FLOOR);
        world.add(BodyDef.dynamic(Shapes.box(6, 0.25, 6)).at(0, 0.25, 0));
        List<Body> load = new ArrayList<>();
        for (int i = 0; i < 81; i++) {
            load.add(world.add(CUBE.at(1.2 * (i % 9 - 4), 1.1, 1.2 * Math.floorDiv(i, 9) - 4.8)));
        }
        run(world, 120);
        assertThat(load).allSatisfy(cube -> assertThat(cube.y()).isCloseTo(1, within(0.005)));
        assertThat(world.awakeCount()).isZero();
    }
}
