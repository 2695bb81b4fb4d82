package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BounceTest {
    /** The height of the next peak of the body's origin. */
    private static double nextPeak(World world, Body body) {
        for (int tick = 0; tick < 600; tick++) {
            double rise = velocity(body).y;
            double height = body.y();
            world.step();
            if (rise > 0 && velocity(body).y <= 0) {
                return Math.max(height, body.y());
            }
        }
        throw new AssertionError("it never bounced");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"4, 0.3", "4, 0.5", "4, 0.9", "8, 0.5", "8, 0.8", "16, 0.5", "16, 1"})
    void ballRisesToRestitutionSquaredOfItsDrop(int substeps, double restitution) {
        for (double drop = 0.5; drop <= 10; drop += 0.0731) {
            for (double radius : new double[] {0.02, 0.25, 2}) {
                World world = worldOf(EARTH.withSubsteps(substeps), FLOOR);
                Body ball = world.add(ball(radius).at(0, radius + drop, 0).restitution(restitution));
                assertThat(nextPeak(world, ball) - radius)
                        .as("from %s m, radius %s", drop, radius)
                        .isCloseTo(restitution * restitution * drop, withinPercentage(3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2, 7})
    void elasticBallNeitherClimbsNorFades(double drop) {
        World world = worldOf(EARTH, FLOOR);
        Body ball = world.add(ball(0.25).at(0, drop + 0.25, 0).restitution(1));
        for (int bounce = 0; bounce < 50; bounce++) {
            assertThat(nextPeak(world, ball) - 0.25).isCloseTo(drop, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.375, 0.5", "0.2, 0.5", "5, 0.5", "0.375, 0.8", "5, 0.3"})
    void cubeThatLandsFlatBouncesWithoutSpin(double pedestal, double restitution) {
        for (double drop = 1; drop < 10; drop += 0.37) {
            World world = worldOf(
                    EARTH, BodyDef.fixed(Shapes.box(pedestal, 0.25, pedestal)).at(0, -0.25, 0));
            Body cube = world.add(CUBE.at(0, drop + 0.5, 0).restitution(restitution));
            assertThat(nextPeak(world, cube) - 0.5).isCloseTo(restitution * restitution * drop, withinPercentage(3));
            assertThat(spin(cube).length()).as("from %s m", drop).isLessThan(0.05);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 30, 100, 400})
    void elasticBallKeepsItsSpeedWhereverInTheTickItHits(double speed) {
        for (int phase = 0; phase < 20; phase++) {
            World world = worldOf(SPACE, BodyDef.fixed(Shapes.box(0.01, 8, 8)));
            Body ball = world.add(ball(0.05)
                    .at(-0.06 - speed * (2 + phase / 20.0) / 60, 0, 0)
                    .velocity(speed, 0, 0)
                    .restitution(1));
            run(world, 6);
            assertThat(velocity(ball).x).isCloseTo(-speed, withinPercentage(1));
        }
    }

    @Test
    void equalElasticBallsPartAtRightAngles() {
        for (double aim = 0.005; aim < 0.05; aim += 0.004) {
            World world = worldOf(SPACE);
            BodyDef ball = ball(0.0286).restitution(1).friction(0);
            Body cue = world.add(ball.at(-0.5, 0, aim).velocity(4, 0, 0));
            Body struck = world.add(ball);
            run(world, 20);
            assertThat(velocity(cue).angle(velocity(struck))).isCloseTo(Math.PI / 2, within(0.01));
            assertThat(-velocity(struck).normalize().z).isCloseTo(aim / (2 * 0.0286), within(0.02));
        }
    }

    @Test
    void slowImpactDoesNotBounce() {
        World world = worldOf(SPACE.withRestitutionThreshold(2), FLOOR);
        Body ball = world.add(ball(0.25).at(0, 0.5, 0).velocity(0, -1.9, 0).restitution(1));
        run(world, 30);
        assertThat(velocity(ball).length()).isLessThan(0.01);
    }
}
