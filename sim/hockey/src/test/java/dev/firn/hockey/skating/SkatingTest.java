package dev.firn.hockey.skating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.World;
import dev.firn.physics.executor.SerialExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkatingTest {
    private static final double TOP_SPEED = 7.4;

    private final World world = Arena.create(new SerialExecutor());
    private final Ledger ledger = new Ledger();
    private final Skater skater = new Skater(world, ledger, Side.HOME, 0);

    @ParameterizedTest
    @CsvSource({"1, 7.4", "0.5, 6.5", "0, 5.6"})
    void hustleSetsTheSpeedThatAStrideSettlesAt(double hustle, double speed) {
        skater.place(-28, 3);

        skate(new Intent().move(1, 0).hustle(hustle), 8);

        assertThat(skater.velocity.length()).isCloseTo(speed, within(0.05));
    }

    @Test
    void aGlideLosesThirteenPercentASecond() {
        launch(-10, 0, TOP_SPEED, 0);

        skate(new Intent(), 2);

        assertThat(skater.velocity.x).isCloseTo(TOP_SPEED * 0.87 * 0.87, withinPercentage(0.5));
    }

    @Test
    void aStopFromFullSpeedTakesMostOfASecond() {
        launch(0, 0, TOP_SPEED, 0);

        skate(new Intent().stop(true), 0.5);
        assertThat(skater.velocity.x).isGreaterThan(1);
        skate(new Intent().stop(true), 0.5);
        assertThat(skater.velocity.length()).isZero();
    }

    @Test
    void aHardCarveScrubsSpeedAndALazyOneIsNearlyFree() {
        double lazy = speedAfterTurning(0.3);
        double hard = speedAfterTurning(1.5);

        assertThat(lazy).isGreaterThan(0.98 * TOP_SPEED);
        assertThat(hard).isBetween(0.6 * TOP_SPEED, 0.9 * TOP_SPEED);
        assertThat(skater.velocity.z).as("the momentum has come round").isGreaterThan(0.9 * hard);
    }

    @Test
    void nobodyReversesOnTheSpot() {
        launch(0, 0, TOP_SPEED, 0);
        Intent back = new Intent().move(-1, 0).hustle(1);

        skate(back, 0.5);
        assertThat(skater.velocity.x).isGreaterThan(TOP_SPEED / 2);
        skate(back, 3);
        assertThat(skater.velocity.x).isLessThan(-TOP_SPEED / 2);
    }

    @Test
    void aBumpSurvivesAsMomentum() {
        Skater struck = new Skater(world, ledger, Side.AWAY, 0);
        struck.place(1, 0);
        launch(0, 0, 6, 0);

        play(List.of(skater, struck), each -> new Intent(), 1);

        assertThat(struck.velocity.x).isGreaterThan(skater.velocity.x);
        assertThat(struck.velocity.x + skater.velocity.x).isCloseTo(6 * 0.87, withinPercentage(1));
    }

    @Test
    void theBoardsHoldASkaterAtFullSpeedAllRoundEveryCorner() {
        for (int degrees = 0; degrees < 360; degrees += 3) {
            Vec2 way = new Vec2().set(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
            double x = Math.copySign(Rink.HALF_LENGTH - Rink.CORNER_RADIUS, way.x) + 6 * way.x;
            double z = Math.copySign(Rink.HALF_WIDTH - Rink.CORNER_RADIUS, way.z) + 6 * way.z;
            way.turn(0.5 * (degrees / 3 % 3 - 1));
            launch(x, z, TOP_SPEED * way.x, TOP_SPEED * way.z);
            skater.heading.set(way);
            double nearest = Double.POSITIVE_INFINITY;
            for (int frame = 0; frame < 60; frame++) {
                skate(new Intent().move(way.x, way.z).hustle(1), Tuning.FRAME_SECONDS);
                nearest = Math.min(nearest, Rink.clearance(skater.position.x, skater.position.z));
            }
            assertThat(nearest).as("at %d°", degrees).isCloseTo(Skating.RADIUS, within(0.03));
        }
    }

    @Test
    void aPileUpOfSixNeverMergesAndComesApart() {
        List<Skater> six = new ArrayList<>(List.of(skater));
        while (six.size() < 6) {
            six.add(new Skater(world, ledger, Side.AWAY, six.size()));
        }
        for (int i = 0; i < 6; i++) {
            six.get(i).place(8 * Math.cos(i * Math.PI / 3), 8 * Math.sin(i * Math.PI / 3));
        }

        double nearest = Double.POSITIVE_INFINITY;
        for (int frame = 0; frame < 300; frame++) {
            play(
                    six,
                    each -> new Intent()
                            .move(-9 * each.position.x, -9 * each.position.z)
                            .hustle(1),
                    Tuning.FRAME_SECONDS);
            nearest = Math.min(nearest, nearestPair(six));
        }
        assertThat(nearest).isCloseTo(2 * Skating.RADIUS, within(0.05));
        assertThat(six).allMatch(each -> each.position.length() < 2.5);

        play(six, each -> new Intent().move(9 * each.position.x, 9 * each.position.z), 3);
        assertThat(six).allMatch(each -> each.position.length() > 4);
        assertThat(nearestPair(six)).isGreaterThan(2 * Skating.RADIUS);
    }

    private double speedAfterTurning(double radiansPerSecond) {
        launch(-10, -5, TOP_SPEED, 0);
        for (int frame = 1; frame <= Tuning.FRAME_RATE; frame++) {
            double angle = radiansPerSecond * frame * Tuning.FRAME_SECONDS;
            skate(new Intent().move(Math.cos(angle), Math.sin(angle)).hustle(1), Tuning.FRAME_SECONDS);
        }
        return skater.velocity.length();
    }

    private void launch(double x, double z, double speedX, double speedZ) {
        skater.place(x, z);
        skater.body().setVelocity(speedX, 0, speedZ);
    }

    private void skate(Intent intent, double seconds) {
        play(List.of(skater), each -> intent, seconds);
    }

    private void play(List<Skater> skaters, Function<Skater, Intent> brain, double seconds) {
        for (long frame = Math.round(seconds * Tuning.FRAME_RATE); frame > 0; frame--) {
            skaters.forEach(each -> each.skate(brain.apply(each)));
            world.step();
            skaters.forEach(Skater::sense);
        }
    }

    private static double nearestPair(List<Skater> skaters) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int a = 0; a < skaters.size(); a++) {
            for (int b = 0; b < a; b++) {
                nearest = Math.min(nearest, skaters.get(a).position.distance(skaters.get(b).position));
            }
        }
        return nearest;
    }
}
