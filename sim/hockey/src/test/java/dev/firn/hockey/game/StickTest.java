package dev.firn.hockey.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Stick;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StickTest {
    private final Stage stage = new Stage().carryingAt(0, 0);
    private final Possession possession = stage.game.possession;

    @Test
    void moreMagnetismKeepsThePuckCloserThroughATurnAndNoneLeavesItBehind() {
        assertThat(strayInATurn(1)).isLessThan(0.05);
        assertThat(strayInATurn(0.72)).isGreaterThan(strayInATurn(1)).isLessThan(strayInATurn(0.4));
        assertThat(strayInATurn(0)).isGreaterThan(Stick.BREAK_DISTANCE);
    }

    @ParameterizedTest
    @CsvSource({"SHOOT, 1, 1, 38", "SHOOT, 0, 1, 15", "SHOOT, 1, -1, 15.2", "PASS, 1, 1, 20", "PASS, 0, -1, 6"})
    void thePuckLeavesAtTheSpeedAskedForAndClearsItsSender(Action action, double power, double aimX, double speed) {
        stage.homeIntent.action(action).power(power).aim(aimX, -0.1);

        stage.play(0.3);

        assertThat(possession.carrier()).isNull();
        assertThat(stage.game.puck.velocity.x).isCloseTo(aimX * speed, withinPercentage(4));
    }

    @ParameterizedTest
    @CsvSource({"12, true", "30, false"})
    void aPassCanBeCaughtAndAShotCannot(double speed, boolean caught) {
        stage.away.place(8, 5);
        possession.release();

        stage.fire(3, 0, 4.7, speed, 0, 0).play(0.6);

        assertThat(possession.isCarrier(stage.away)).isEqualTo(caught);
    }

    @ParameterizedTest
    @CsvSource({"1, true, 0", "3, false, 0", "7, false, 1"})
    void aJoltKnocksThePuckLooseAndAHardOneIsAHit(double speed, boolean kept, int hits) {
        stage.away.place(-0.8, 0);
        stage.away.body().setVelocity(speed, 0, 0);

        stage.play(0.3);

        assertThat(stage.home.velocity.x).isPositive();
        assertThat(possession.isCarrier(stage.home)).isEqualTo(kept);
        assertThat(stage.game.hits.landedBy(Side.AWAY)).isEqualTo(hits);
        assertThat(stage.game.hits.landedBy(Side.HOME)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.35, false", "2.2, true"})
    void aPokeFreesThePuckOnlyWithinReach(double distance, boolean kept) {
        stage.away.place(Stick.CARRY_AHEAD + distance, Stick.CARRY_RIGHT);
        stage.awayIntent.action(Action.POKE);

        stage.play(0.1);

        assertThat(possession.isCarrier(stage.home)).isEqualTo(kept);
    }

    /** The furthest that the puck gets from the blade. */
    private static double strayInATurn(double magnetism) {
        Stage turn = new Stage(1, magnetism).carryingAt(0, 0);
        turn.homeIntent.move(0, 1).hustle(1);
        double furthest = 0;
        for (int frame = 0; frame < 90; frame++) {
            Skater skater = turn.play(Tuning.FRAME_SECONDS).home;
            Vec2 blade = new Vec2().set(skater.position).addScaled(skater.heading, Stick.CARRY_AHEAD);
            furthest = Math.max(
                    furthest,
                    blade.addRightOf(skater.heading, Stick.CARRY_RIGHT).distance(turn.game.puck.position));
        }
        return furthest;
    }
}
