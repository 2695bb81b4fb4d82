package dev.firn.hockey.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Whistle;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Keeping;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {
    private static final double LINE = Rink.GOAL_LINE;
    private static final double POST = Rink.GOAL_HALF_WIDTH + Rink.POST_RADIUS;

    private final Stage stage = new Stage();
    private final Referee referee = stage.game.referee;

    @ParameterizedTest
    @EnumSource(Side.class)
    void aPuckThroughTheMouthIsOneGoalAndStaysInTheNetAtAnySpeed(Side side) {
        Random random = new Random(2);
        stage.withEmptyNets();
        for (int shot = 1; shot <= 40; shot++) {
            double speed = 2 * shot;
            double height = shot % 2 * random.nextDouble(1.1);
            double x = side.direction() * (LINE - random.nextDouble(0.2, 1));

            stage.fire(x, height, random.nextDouble(-0.8, 0.8), side.direction() * speed, 0, 0)
                    .play(2);

            assertThat(referee.goals(side)).as("at %s m/s", speed).isEqualTo(shot);
            assertThat(side.direction() * stage.game.puck.position.x).isBetween(LINE, LINE + Rink.GOAL_DEPTH);
            stage.awaitTheDrop();
            assertThat(stage.game.puck.position.length())
                    .as("back at centre ice")
                    .isLessThan(0.01);
        }
        assertThat(referee.shots(side)).isEqualTo(40);
        assertThat(referee.goals(side.opponent())).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-0.01, 0", "0.01, 1"})
    void theWholePuckMustCrossTheWholeLine(double spare, int goals) {
        double rest = LINE + Rink.GOAL_LINE_WIDTH / 2 + Rink.PUCK_RADIUS + spare;
        double slide = 0.2;
        double speed = Math.sqrt(2 * Math.sqrt(Surfaces.ICE_FRICTION) * Tuning.GRAVITY * slide);
        stage.withEmptyNets().fire(rest - slide, 0, -0.8, speed, 0, 0);

        stage.play(1.5);

        assertThat(stage.goals()).isEqualTo(goals);
        assertThat(stage.game.puck.position.x).isCloseTo(rest, within(0.012));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 20, 50})
    void nothingScoresFromBehindThroughTheSideOrFromAbove(double speed) {
        stage.withEmptyNets();
        for (double height : new double[] {0, 0.5, 1}) {
            assertStaysOut(LINE + 1.5, height, 0.3, -speed, 0, 0);
            assertStaysOut(LINE + 0.3, height, 1.3, 0, 0, -speed);
            assertStaysOut(LINE - 0.2, height, -1.5, 0.7 * speed, 0, 0.7 * speed);
        }
        assertStaysOut(LINE + 0.3, 1.8, 0, 0, -speed, 0);
        assertStaysOut(LINE - 0.2, 0, POST + 0.1, speed, 0, 0);
        assertStaysOut(LINE - 0.1, Rink.GOAL_HEIGHT + 0.15, 0, speed, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30, 50})
    void aPostHitSquareSendsThePuckBackAndItsInsideSendsItIn(double speed) {
        stage.withEmptyNets().fire(LINE - 1, 0, POST, speed, 0, 0).play(0.3);
        assertThat(stage.game.puck.velocity.x).isCloseTo(-Surfaces.FRAME_BOUNCE * speed, withinPercentage(10));
        assertThat(referee.shots(Side.HOME)).isZero();

        stage.fire(LINE - 1, 0, POST - 0.062, speed, 0, 0).play(0.3);
        assertThat(stage.goals()).isOne();
    }

    @Test
    void aShotAtTheGoalieIsSavedAndCountedOnce() {
        stage.fire(LINE - 10, 0, 0, 30, 0, 0).play(1);

        assertThat(stage.goals()).isZero();
        assertThat(stage.game.puck.position.x).isLessThan(LINE - Keeping.DEPTH);
        assertThat(referee.shots(Side.HOME)).isOne();
        assertThat(referee.shots(Side.AWAY)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "18, 0"})
    void aCornerBeatsTheGoalieOnlyWithoutTimeToReact(double range, int goals) {
        double time = range / 30;
        stage.fire(LINE - range, 0.8, 0, 30, Tuning.GRAVITY * time / 2, 0.8 / time)
                .play(1);

        assertThat(stage.goals()).isEqualTo(goals);
        assertThat(referee.shots(Side.HOME)).isOne();
    }

    @Test
    void aPuckAtTheGoaliesFeetIsCovered() {
        stage.fire(LINE - 1.7, 0, 0.2, 0, 0, 0).play(1);

        assertRestart(Whistle.COVERED, Rink.END_DOT_X, Rink.DOT_Z);
    }

    @Test
    void aPuckOverTheGlassIsOutOfPlayAndOneUnderItsTopIsNot() {
        double top = Rink.BOARD_HEIGHT + Rink.SIDE_GLASS;
        stage.fire(-3, top - 0.1, 12, 0, 0, 20).play(0.5);
        assertThat(referee.phase()).isEqualTo(Phase.PLAY);

        stage.fire(-3, top + 0.1, 12, 0, 0, 20).play(0.5);
        assertRestart(Whistle.OUT_OF_PLAY, -Rink.NEUTRAL_DOT_X, Rink.DOT_Z);
    }

    @Test
    void aPuckLeftOnTheRoofOfTheNetGetsAFaceoff() {
        stage.fire(-LINE - 0.25, 1.4, -0.2, 0, 0, 0).play(5);
        assertThat(referee.phase()).isEqualTo(Phase.PLAY);

        stage.play(2);
        assertRestart(Whistle.STUCK, -Rink.END_DOT_X, -Rink.DOT_Z);
    }

    private void assertStaysOut(double x, double height, double z, double speedX, double speedY, double speedZ) {
        stage.fire(x, height, z, speedX, speedY, speedZ);
        for (int frame = 0; frame < 14; frame++) {
            Puck puck = stage.play(Tuning.FRAME_SECONDS).game.puck;
            double depth = puck.position.x - LINE;
            boolean inside =
                    depth > 0 && depth < 0.45 && Math.abs(puck.position.z) < POST && puck.height() < Rink.GOAL_HEIGHT;
            assertThat(inside)
                    .as("inside the net, from %s, %s, %s", x, height, z)
                    .isFalse();
        }
        assertThat(referee.whistle()).isEqualTo(Whistle.NONE);
        assertThat(referee.shots(Side.HOME)).isZero();
    }

    private void assertRestart(Whistle whistle, double dotX, double dotZ) {
        assertThat(referee.whistle()).isEqualTo(whistle);
        stage.awaitTheDrop();
        assertThat(stage.game.puck.position.distance(dotX, dotZ)).isLessThan(0.01);
        assertThat(stage.home.position.x).isLessThan(dotX);
        assertThat(stage.away.position.x).isGreaterThan(dotX);
        assertThat(stage.goals()).isZero();
    }
}
