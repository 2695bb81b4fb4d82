package dev.firn.physics;

import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A body that rebounds goes far in the rest of its step, along a path that no contact was made for. */
class ProjectileTest {
    private static final double RADIUS = 0.1;

    private static BodyDef elastic(BodyDef body) {
        return body.restitution(1).friction(0);
    }

    /** It meets the floor at the origin, at 45°, after this share of a tick. */
    private static BodyDef shot(double speed, double share, double direction) {
        double way = speed * share / 60;
        return elastic(ball(RADIUS)).at(-direction * way, RADIUS + way, 0).velocity(direction * speed, -speed, 0);
    }

    @Test
    void aBounceInTheOpenTakesOneStep() {
        World world = worldOf(SPACE, FLOOR);
        Body ball = world.add(shot(240, 0.4, 1));

        world.step();

        assertThat(ball.steps()).isOne();
        assertThat(position(ball).distance(2.4, RADIUS + 2.4, 0)).isLessThan(1e-4);
    }

    /** The target is clear of the way in, of where that would have led, and of the chord of the tick. */
    @ParameterizedTest
    @CsvSource({"60, 0.4, true", "240, 0.4, true", "240, 0.6, true", "240, 0.4, false", "340, 0.1, false"})
    void theWayOutOfABounceIsSwept(double speed, double share, boolean dynamic) {
        World world = worldOf(SPACE, FLOOR);
        Body ball = world.add(shot(speed, share, 1));
        double along = Math.max(3 * RADIUS, 0.3 * speed * (1 - share) / 60);
        BodyDef target = dynamic ? ball(RADIUS) : BodyDef.fixed(Shapes.sphere(RADIUS));
        world.add(elastic(target).at(along, RADIUS + along, 0));

        world.step();

        // Head on, an equal ball takes all of its speed, and a fixed one sends it back.
        assertThat(velocity(ball).x).isCloseTo(dynamic ? 0 : -speed, within(0.01 * speed));
    }

    @Test
    void twoBallsThatHaveBothBouncedInATickStillMeet() {
        World world = worldOf(SPACE, FLOOR, FLOOR.at(0, 4.5, 0));
        Body lower = world.add(elastic(ball(RADIUS)).at(0, 0.7, 0).velocity(0, -200, 0));
        Body upper = world.add(elastic(ball(RADIUS)).at(0, 3.3, 0).velocity(0, 200, 0));

        world.step();

        assertThat(lower.y()).isLessThan(upper.y() - 2 * RADIUS);
        assertThat(velocity(lower).y).isCloseTo(-200, within(1.0));
    }

    /** Islands are taken back into steps in which their bodies rebounded at different times. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aCloudOfFastBodiesKeepsItsMomentum(int seed) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = worldOf(SPACE);
        for (int i = 0; i < 27; i++) {
            Body body = world.add(random.inCell(i).restitution(0.9));
            body.setVelocity(
                    body.position(new Vector3f()).sub(0, 3.15f, 0).mul(-25).add(random.vector(5)));
        }
        Vector3d before = momentum(world);
        double scale = world.bodies().stream()
                .mapToDouble(body -> body.mass() * velocity(body).length())
                .sum();

        assertThat(eventsOver(world, 20)).contains(EventType.CONTACT_HIT);

        assertThat(momentum(world).distance(before)).isLessThan(1e-5 * scale);
    }

    private static Vector3d momentum(World world) {
        Vector3d sum = new Vector3d();
        world.bodies().forEach(body -> sum.fma(body.mass(), velocity(body)));
        return sum;
    }

    /** A pair that is passed over while it is apart must be looked at again in time, however slowly it closes and whatever turns it. */
    @ParameterizedTest
    @CsvSource({"0.002, true", "0.02, true", "0.2, true", "0.002, false", "0.02, false", "0.2, false"})
    void theFarEndOfALongBodyThatTurnsIsStoppedAtTheSurface(double spin, boolean mesh) {
        Shape ground = mesh
                ? Shapes.mesh(new double[] {-40, 0, -40, 0, 0, 40, 40, 0, -40}, new int[] {0, 1, 2})
                : Shapes.box(40, 0.001, 40);
        World world = worldOf(SPACE.withAllowSleep(false), BodyDef.fixed(ground));
        Part cube = Part.of(Shapes.box(0.1, 0.1, 0.1));
        Body dumbbell = world.add(BodyDef.dynamic(cube.at(-10, 0, 0), cube.at(10, 0, 0))
                .at(0, 0.2, 0)
                .angularVelocity(1, 0, spin));
        boolean touched = false;

        for (int tick = 0; tick < 600; tick++) {
            world.step();
            touched |= world.touchingCount() > 0;
            assertThat(dumbbell.y() - 10 * Math.abs(rotation(dumbbell).transform(new Vector3d(1, 0, 0)).y))
                    .isGreaterThan(0.1 - 0.002);
        }

        assertThat(touched).isTrue();
    }
}
