package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Kinematic bodies that get a new velocity in each tick. */
class MovingPlatformTest {
    private static final double FRICTION = 0.6;
    private static final double TICK = 1.0 / 60;
    private static final Shape DECK = Shapes.box(2, 0.1, 2);
    private static final BodyDef CRATE =
            BodyDef.dynamic(Shapes.box(0.1, 0.05, 0.1)).friction(FRICTION);

    private static Vector3d placeOn(Body platform, Body load) {
        return rotation(platform).transformInverse(position(load).sub(position(platform)));
    }

    /** Under μg it stays. Over that it gathers speed at μg. */
    @ParameterizedTest
    @CsvSource({"0.4, false", "0.9, false", "1.2, false", "0.4, true", "0.9, true", "1.2, true"})
    void aLoadSlidesOnlyIfItsPlatformOutrunsFriction(double shareOfLimit, boolean onWeldedTray) {
        World world = worldOf(EARTH);
        Body platform = world.add(
                BodyDef.kinematic(DECK).at(0, onWeldedTray ? -1 : -0.1, 0).friction(FRICTION));
        if (onWeldedTray) {
            Body tray = world.add(BodyDef.dynamic(DECK).at(0, -0.1, 0).friction(FRICTION));
            world.add(JointDef.weld(platform, tray).at(0, -0.5, 0));
        }
        Body crate = world.add(CRATE.at(0, 0.05, 0));
        run(world, 20);
        double acceleration = shareOfLimit * FRICTION * G;
        for (int tick = 1; tick <= 60; tick++) {
            platform.moveTo(acceleration * tick * TICK * tick * TICK / 2, platform.y(), 0, 0, 0, 0, 1);
            world.step();
        }
        if (shareOfLimit < 1) {
            assertThat(platform.x() - crate.x()).isBetween(-0.002, 0.002);
        } else {
            assertThat(velocity(crate).x).isCloseTo(FRICTION * G, withinPercentage(1));
        }
    }

    /** At 4 g, its weight is at most a third of what presses it to the floor. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 10})
    void aLoadStaysInABucketThatIsSwungRoundALoop(double radius) {
        double spin = Math.sqrt(4 * G / radius);
        World world = worldOf(EARTH);
        Body bucket = world.add(BodyDef.kinematic(DECK).at(0, -radius, 0).friction(FRICTION));
        Body crate = world.add(CRATE.at(0, 0.15 - radius, 0)
                .velocity(spin * (radius - 0.15), 0, 0)
                .angularVelocity(0, 0, spin));
        for (int tick = 1; tick <= 600; tick++) {
            double angle = spin * tick * TICK;
            bucket.moveTo(
                    radius * Math.sin(angle),
                    -radius * Math.cos(angle),
                    0,
                    0,
                    0,
                    Math.sin(angle / 2),
                    Math.cos(angle / 2));
            world.step();
        }
        assertThat(placeOn(bucket, crate).distance(0, 0.15, 0)).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 2, 20})
    void aLiftThatStartsSuddenlyDoesNotThrowItsLoad(double speed) {
        World world = worldOf(EARTH);
        Body lift = world.add(BodyDef.kinematic(DECK).at(0, -0.1, 0));
        Body crate = world.add(CRATE.at(0, 0.05, 0));
        run(world, 20);
        lift.setVelocity(0, speed, 0);
        for (int tick = 0; tick < 30; tick++) {
            world.step();
            assertThat(velocity(crate).y).isLessThan(1.03 * speed);
        }
    }

    /** After a distance d it moves at √(2 a d), and the ball leaves at twice that, wherever in the tick they meet. */
    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.54, 0.58, 0.62, 0.66, 0.7})
    void aBatThatGathersSpeedStrikesWithTheSpeedOfThatMoment(double distance) {
        double acceleration = 100;
        World world = worldOf(SPACE);
        Body bat = world.add(BodyDef.kinematic(DECK).at(0, -0.1, 0));
        Body ball = world.add(ball(0.1).at(0, distance + 0.1, 0).restitution(1));
        for (int tick = 1; tick <= 9; tick++) {
            bat.moveTo(0, acceleration * tick * TICK * tick * TICK / 2 - 0.1, 0, 0, 0, 0, 1);
            world.step();
        }
        assertThat(velocity(ball).y).isCloseTo(2 * Math.sqrt(2 * acceleration * distance), withinPercentage(2.5));
    }
}
