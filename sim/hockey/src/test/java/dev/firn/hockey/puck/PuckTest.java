package dev.firn.hockey.puck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.Body;
import dev.firn.physics.World;
import dev.firn.physics.executor.SerialExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuckTest {
    private static final double SPEED = 50;
    private static final int SHOTS = 10_000;

    /** The corner panels stand up to 11 mm outside the true arc; a puck's centre stays about 13 mm inside them. */
    private static final double PANEL_GAP = 0.011;

    private final World world = Arena.create(new SerialExecutor());
    private final Puck puck = new Puck(world);
    private final Body body = puck.body();

    @Test
    void tenThousandShotsAtFiftyMetresASecondNeverPassTheBoardsOrGlass() {
        Random random = new Random(1);
        int inCorners = 0;
        int rebounds = 0;
        List<String> leaks = new ArrayList<>();
        for (int shot = 0; shot < SHOTS; shot++) {
            Vec2 target = pointOnTheBoards(random);
            inCorners += Math.abs(target.x) > Rink.HALF_LENGTH - Rink.CORNER_RADIUS
                            && Math.abs(target.z) > Rink.HALF_WIDTH - Rink.CORNER_RADIUS
                    ? 1
                    : 0;
            shootAt(target, shot % 3 > 0, shot % 3 == 2, random);
            boolean touched = false;
            // Above the lowest glass it may leave fairly.
            for (int tick = 0; tick < 14 && body.y() < Rink.BOARD_HEIGHT + Rink.SIDE_GLASS; tick++) {
                if (!(Rink.clearance(body.x(), body.z()) > -PANEL_GAP && body.y() > 0)) {
                    leaks.add("shot " + shot + ", tick " + tick + ": " + body.x() + ", " + body.y() + ", " + body.z());
                    break;
                }
                world.step();
                puck.sense();
                touched |= puck.velocity.length() < 0.97 * SPEED;
            }
            rebounds += touched ? 1 : 0;
        }
        assertThat(leaks).isEmpty();
        assertThat(inCorners).isGreaterThan(SHOTS / 4);
        assertThat(rebounds).as("shots that met something").isGreaterThan(SHOTS * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "10, 0", "10, 60", "45, 0", "45, 200"})
    void itSlidesFlatWithoutRockingAndSlowsAsFrictionSays(double speed, double spin) {
        puck.place(-25, 3);
        body.setVelocity(speed, 0, 0);
        body.setAngularVelocity(0, spin, 0);

        for (int tick = 0; tick < Tuning.FRAME_RATE; tick++) {
            world.step();
            Quaternionf rotation = body.rotation(new Quaternionf());
            Vector3f turning = body.angularVelocity(new Vector3f());
            assertThat(2 * Math.hypot(rotation.x, rotation.z)).as("tilt").isLessThan(Math.toRadians(0.5));
            assertThat(Math.hypot(turning.x, turning.z)).as("rocking, in rad/s").isLessThan(0.2);
            assertThat(body.y()).isCloseTo(Rink.PUCK_HALF_HEIGHT, within(0.0005));
        }
        puck.sense();
        double friction = Math.sqrt(Surfaces.ICE_FRICTION * Surfaces.PUCK_FRICTION);
        assertThat(speed - puck.velocity.x).isCloseTo(friction * Tuning.GRAVITY, withinPercentage(5));
    }

    private static Vec2 pointOnTheBoards(Random random) {
        Vec2 point = new Vec2();
        do {
            point.set(
                    random.nextDouble(-1, 1) * (Rink.HALF_LENGTH + 1),
                    random.nextDouble(-1, 1) * (Rink.HALF_WIDTH + 1));
        } while (Math.abs(Rink.clearance(point.x, point.z) + 0.5) > 0.5);
        return Arena.keepInside(point, 0);
    }

    /** From up to 3 m away, at any angle from square on to a graze. */
    private void shootAt(Vec2 target, boolean lifted, boolean tumbling, Random random) {
        Vec2 start = new Vec2();
        do {
            start.set(target.x + random.nextDouble(-3, 3), target.z + random.nextDouble(-3, 3));
        } while (Rink.clearance(start.x, start.z) < 0.05
                || start.distance(Math.copySign(Rink.GOAL_LINE + 0.5, start.x), 0) < 1.3);
        puck.place(start.x, start.z);
        double rise = 0;
        if (lifted) {
            body.setPosition(start.x, random.nextDouble(0.05, 2), start.z);
            rise = random.nextDouble(-0.15, 0.15);
        }
        if (tumbling) {
            body.setRotation(
                    random.nextDouble(-1, 1),
                    random.nextDouble(-1, 1),
                    random.nextDouble(-1, 1),
                    random.nextDouble(-1, 1));
            body.setAngularVelocity(
                    random.nextDouble(-150, 150), random.nextDouble(-150, 150), random.nextDouble(-150, 150));
        }
        Vec2 way = new Vec2().between(start, target);
        puck.setVelocity(way.scale(SPEED * Math.sqrt(1 - rise * rise) / way.length()), SPEED * rise);
    }
}
