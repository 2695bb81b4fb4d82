package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuckTest {
    private static final double LINE = Rink.GOAL_LINE;

    private static Drill shot(double x, double y, double z, double vx, double vy, double vz) {
        return new Drill(new Situation().emptyNet(Side.AWAY).puck(x, y, z).puckVelocity(vx, vy, vz));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 20, 45, 90})
    void aPuckThroughTheMouthIsAGoalAtAnySpeedAndTheNettingDeadensIt(double speed) {
        Drill drill = shot(LINE - 1, 0.2, 0.4, speed, 0, 0).run(1.2);
        assertThat(drill.match.score(Side.HOME)).isEqualTo(1);
        assertThat(drill.puck().x).isLessThan(LINE + Rink.GOAL_DEPTH);
        assertThat(drill.puckVelocity().length()).isLessThan(Math.max(2, 0.15 * speed));
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0", "0.08, 1"})
    void aGoalIsTheWholePuckOverTheWholeLine(double past, int goals) {
        double speed = Math.sqrt(2 * 0.04 * 9.81 * (0.3 + past));
        assertThat(shot(LINE - 0.3, 0, 0, speed, 0, 0).run(3).match.score(Side.HOME))
                .isEqualTo(goals);
    }

    @ParameterizedTest
    @CsvSource({"2.5, 0.1, 0, -45, 0, 0", "0.4, 0.1, 3, 0, 0, -45", "0.25, 4, 0, 0, -45, 0"})
    void nothingGoesInFromBehindBesideOrAbove(double depth, double y, double z, double vx, double vy, double vz) {
        assertThat(shot(LINE + depth, y, z, vx, vy, vz).run(0.5).types()).doesNotContain(PlayType.GOAL);
    }

    @Test
    void aPostRings() {
        Drill drill = shot(LINE - 2, 0.3, Rink.GOAL_HALF_WIDTH + Rink.POST_RADIUS, 35, 0, 0)
                .until(PlayType.POST)
                .step();
        assertThat(drill.puckVelocity().x).isLessThan(-15);
    }

    @ParameterizedTest
    @CsvSource({"2.2, false", "2.9, true"})
    void theGlassKeepsAPuckInUpToItsTop(double height, boolean out) {
        assertThat(shot(0, height, 11, 0, 0, 40).run(0.5).types().contains(PlayType.OUT_OF_PLAY))
                .isEqualTo(out);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0.72, true", "1, true"})
    void magnetismKeepsThePuckThroughAHardTurn(double magnetism, boolean kept) {
        Drill drill = new Drill(
                Drill.THREE_A_SIDE.withMagnetism(magnetism),
                new Situation().skater(HOME, -10, -5, 6, 0).carrier(HOME));
        drill.intents[HOME].move(-1, 0.2);
        assertThat(drill.run(2).match.carrier() != null).isEqualTo(kept);
    }

    @Test
    void withNoMagnetismTheBladeAlonePushesThePuck() {
        Drill drill = new Drill(
                Drill.THREE_A_SIDE.withMagnetism(0),
                new Situation().skater(HOME, 0, 0, 0, 0).puck(1.05, 0, -0.57));
        drill.intents[HOME].move(0.4, 0);
        assertThat(drill.run(1).puckVelocity().length()).isGreaterThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"0, 30", "0.6, 42"})
    void aWindUpMakesAShotHarderAndNoShotHitsItsOwnBlade(double windUp, double speed) {
        for (double handle = -1; handle <= 0.5; handle += 0.5) {
            Drill drill = new Drill(new Situation().skater(HOME, -15, 0, 3, 0).carrier(HOME));
            drill.intents[HOME].handle(handle).aim(1, 0).power(1);
            drill.run(0.3).intents[HOME].action(Action.WIND_UP);
            drill.run(windUp).act(HOME, Action.SHOOT).run(0.2);
            assertThat(drill.puckVelocity().x).isCloseTo(speed, withinPercentage(2));
        }
    }

    @Test
    void anUnaimedPassFindsAMovingTeammate() {
        Drill drill = new Drill(new Situation()
                        .skater(HOME, -10, -4, 0, 0)
                        .skater(MATE, -9, 4, 4, 0)
                        .carrier(HOME))
                .act(HOME, Action.PASS)
                .run(1.5);
        assertThat(drill.types()).containsExactly(PlayType.PASS, PlayType.RECEPTION);
        assertThat(drill.match.carrier()).isEqualTo(drill.skater(MATE));
    }

    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void aPokeTakesAPuckThatIsInReach(double distance, boolean taken) {
        Drill drill = new Drill(new Situation()
                        .skater(HOME, 0, 0, 0, 0)
                        .skater(AWAY, distance, -0.55, 0, 0)
                        .carrier(HOME))
                .act(AWAY, Action.POKE);
        assertThat(drill.types().contains(PlayType.POKE)).isEqualTo(taken);
    }

    @Test
    void aStaggerKnocksThePuckLoose() {
        Drill drill = new Drill(new Situation()
                        .skater(HOME, 0, 0, 0, 0)
                        .skater(AWAY, 0, 1, 0, -4.5)
                        .carrier(HOME))
                .until(PlayType.STAGGER);
        assertThat(drill.match.carrier()).isNull();
    }
}
