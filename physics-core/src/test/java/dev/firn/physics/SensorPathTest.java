package dev.firn.physics;

import static dev.firn.physics.EventType.SENSOR_ENTER;
import static dev.firn.physics.EventType.SENSOR_LEAVE;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A sensor sees where a body went in a tick, and not only the line from where it was to where it is. */
class SensorPathTest {
    private static final double RADIUS = 0.04;
    private static final BodyDef BALL = ball(RADIUS).restitution(0.8).friction(0);

    /** Each meets the wall at another moment of a tick. */
    static DoubleStream speeds() {
        return DoubleStream.iterate(11, speed -> speed < 140, speed -> 1.17 * speed);
    }

    @ParameterizedTest
    @MethodSource("speeds")
    void aShotThatBouncesStraightOutOfTheNetIsAGoal(double speed) {
        World world = worldOf(
                SPACE, sheet(0.1), sheet(0).sensor(true), BALL.at(-2, 0, 0).velocity(speed, 0, 0));
        assertThat(sensorEvents(world)).startsWith(SENSOR_ENTER).endsWith(SENSOR_LEAVE);
    }

    @ParameterizedTest
    @MethodSource("speeds")
    void aBallThatIsBattedFromRestIsSeenOnItsWay(double speed) {
        BodyDef bat = BodyDef.kinematic(Shapes.box(0.1, 1, 1)).at(-2, 0, 0).velocity(speed, 0, 0);
        World world = worldOf(SPACE, bat.layer(2), sheet(0.15).sensor(true).mask(1), BALL);
        assertThat(sensorEvents(world)).containsExactly(SENSOR_ENTER, SENSOR_LEAVE);
    }

    @ParameterizedTest
    @MethodSource("speeds")
    void aBallThatRattlesBetweenWallsIsNotSeenBehindThem(double speed) {
        World world = worldOf(
                SPACE,
                sheet(-0.1),
                sheet(0.1),
                sheet(-0.15).sensor(true),
                sheet(0.15).sensor(true),
                BALL.velocity(speed, 0, 0));
        assertThat(sensorEvents(world)).isEmpty();
    }

    private static BodyDef sheet(double x) {
        return BodyDef.fixed(Shapes.box(0.01, 2, 2)).at(x, 0, 0);
    }

    private static List<EventType> sensorEvents(World world) {
        return eventsOver(world, 40).stream()
                .filter(type -> type == SENSOR_ENTER || type == SENSOR_LEAVE)
                .toList();
    }
}
