package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventsTest {
    private static final BodyDef GATE = BodyDef.fixed(Shapes.box(0.05, 1, 1)).sensor(true);

    @Test
    void landingBeginsAndHitsOnceAndLeavingEnds() {
        World world = worldOf(SPACE);
        Body wall = world.add(BodyDef.fixed(Part.of(Shapes.sphere(1)).at(0, 9, 0), Part.of(Shapes.box(0.5, 2, 2))));
        Body ball =
                world.add(ball(0.25).mass(2).at(-2, 0.3, 0).velocity(5, 0, 0).restitution(0.5));
        for (int tick = 0; tick < 30 && world.events().count() == 0; tick++) {
            world.step();
        }
        Events events = world.events();
        assertThat(eventTypes(world)).containsExactly(EventType.CONTACT_BEGIN, EventType.CONTACT_HIT);
        assertThat(List.of(events.bodyA(1), events.bodyB(1))).containsExactly(wall, ball);
        assertThat(events.partA(1)).isEqualTo(1);
        assertThat(events.point(1, new Vector3d()).distance(-0.5, 0.3, 0)).isLessThan(1e-5);
        assertThat(events.normal(1, new Vector3f()).x).isEqualTo(-1);
        assertThat(events.speed(1)).isCloseTo(5, within(1e-4f));
        assertThat(events.impulse(1)).isCloseTo(2 * 7.5f, within(0.01f));
        assertThat(eventsOver(world, 30)).containsExactly(EventType.CONTACT_END);
    }

    @Test
    void restingContactIsSilentUntilItsBodyIsRemoved() {
        World world = worldOf(EARTH, FLOOR);
        Body cube = world.add(CUBE.at(0, 0.5, 0));
        assertThat(eventsOver(world, 90)).containsExactly(EventType.CONTACT_BEGIN, EventType.SLEEP);
        assertThat(world.touchingCount()).isEqualTo(1);
        world.remove(cube);
        assertThat(world.events().count()).isZero();
        assertThat(eventsOver(world, 1)).containsExactly(EventType.WAKE, EventType.CONTACT_END);
        assertThat(world.events().bodyB(1)).isSameAs(cube);
    }

    @Test
    void nearnessIsNotTouching() {
        World world =
                worldOf(SPACE.withAllowSleep(false), FLOOR, CUBE.at(0, 0.51, 0).velocity(1, 0, 0));
        assertThat(eventsOver(world, 60)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"DYNAMIC, 2", "DYNAMIC, 300", "KINEMATIC, 2", "KINEMATIC, 300"})
    void sensorReportsACrossingAtAnySpeedAndNeverPushes(BodyType type, double speed) {
        World world = worldOf(SPACE);
        Body gate = world.add(GATE);
        Body ball = world.add(BodyDef.of(type, List.of(Part.of(Shapes.sphere(0.1))))
                .at(-1.01, 0, 0)
                .velocity(speed, 0, 0));
        while (ball.x() < -0.15) {
            assertThat(world.events().count()).isZero();
            world.step();
        }
        assertThat(world.events().bodyA(0)).isSameAs(gate);
        List<EventType> seen = eventTypes(world);
        seen.addAll(eventsOver(world, 30));
        assertThat(seen).containsExactly(EventType.SENSOR_ENTER, EventType.SENSOR_LEAVE);
        assertThat(velocity(ball).x).isEqualTo(speed);
    }

    @Test
    void sleeperStaysInASensorUntilTheSensorMoves() {
        World world = worldOf(SPACE);
        Body gate = world.add(GATE);
        world.add(CUBE);
        assertThat(eventsOver(world, 90)).containsExactly(EventType.SENSOR_ENTER, EventType.SLEEP);
        gate.setPosition(5, 0, 0);
        assertThat(eventsOver(world, 2)).containsExactly(EventType.SENSOR_LEAVE);
        gate.setPosition(0, 0, 0);
        assertThat(eventsOver(world, 2)).containsExactly(EventType.SENSOR_ENTER);
    }
}
