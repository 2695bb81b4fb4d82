package dev.firn.physics;

import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies that are made in one place. */
class OverlapTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 12, 40})
    void ballsEaseApart(int count) {
        World world = worldOf(SPACE);
        for (int i = 0; i < count; i++) {
            world.add(ball(0.25));
        }
        List<Body> balls = world.bodies();
        for (int tick = 0; tick < 200; tick++) {
            world.step();
            assertThat(balls).allMatch(ball -> velocity(ball).length() < 6);
        }
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                assertThat(position(balls.get(i)).distance(position(balls.get(j))))
                        .isGreaterThan(0.49);
            }
        }
    }

    @Test
    void thousandsOfSpheresInsideOneAnotherCanBeQueried() {
        World world = worldOf(SPACE);
        for (int i = 0; i < 8000; i++) {
            world.add(BodyDef.fixed(Shapes.sphere(1 + i * 0.01)).sensor(true));
        }
        assertThat(new Queries(world).overlapSphere(new Vector3d(), 1e5, QueryFilter.SOLIDS.sensors(true), new Hits()))
                .isEqualTo(8000);
    }
}
