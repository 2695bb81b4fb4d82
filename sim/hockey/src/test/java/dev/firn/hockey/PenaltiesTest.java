package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fouls of the stick and the crease, and what happens while a penalty is delayed. */
class PenaltiesTest {
    private static final double LINE = Rink.GOAL_LINE;

    /** Home's first skater is about to hit away's, far from the puck. */
    private static Situation interference() {
        return new Situation()
                .skater(HOME, -0.9, 0, 5, 0)
                .skater(AWAY, 0, 0, 0, 0)
                .facing(AWAY, 0, 1)
                .puck(0, 0, -8);
    }

    private static List<Rule> callsOnStickChecks(Situation situation) {
        return Drill.seeded(60, situation)
                .map(drill -> drill.act(HOME, Action.STICK_CHECK))
                .filter(drill -> drill.match.delayedPenalty() != null)
                .flatMap(drill -> drill.until(Phase.STOPPAGE).penalties().stream())
                .toList();
    }

    @Test
    @Tag("long")
    void aStickCheckFromBehindHooksAndOneFromInFrontNowAndThenSlashes() {
        List<Rule> behind = callsOnStickChecks(new Situation()
                .skater(AWAY, 0, 0, -5, 0)
                .skater(HOME, 0.8, -0.3, -5, 0)
                .carrier(AWAY));
        assertThat(behind).hasSizeGreaterThan(40).contains(Rule.HOOKING);
        List<Rule> ahead = callsOnStickChecks(new Situation()
                .skater(AWAY, 0, 0, 0, 0)
                .skater(HOME, -1.6, 0, 0, 0)
                .carrier(AWAY));
        assertThat(ahead).hasSizeBetween(1, 12).containsOnly(Rule.SLASHING);
    }

    @ParameterizedTest
    @CsvSource({"6, true, true", "2.5, true, false", "6, false, false"})
    void runningIntoTheGoalieIsInterference(double speed, boolean on, boolean called) {
        Drill drill = new Drill(
                Drill.THREE_A_SIDE.withRule(Rule.GOALIE_INTERFERENCE, on),
                new Situation().skater(HOME, LINE - 2.5, 0, speed, 0).puck(10, 0, 0));
        assertThat(drill.run(9).penalties()).isEqualTo(called ? List.of(Rule.GOALIE_INTERFERENCE) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"-20, true, true", "0, true, false", "-20, false, false"})
    void overTheGlassFromOnesOwnZoneIsDelayOfGame(double x, boolean on, boolean called) {
        Drill drill = new Drill(
                Drill.THREE_A_SIDE.withRule(Rule.DELAY_OF_GAME, on),
                new Situation().skater(HOME, x, 0, 0, 0).facing(HOME, 0, 1).carrier(HOME));
        drill.intents[HOME].aim(0, 1).power(1).lift(1);
        assertThat(drill.act(HOME, Action.SHOOT).until(PlayType.OUT_OF_PLAY).penalties())
                .isEqualTo(called ? List.of(Rule.DELAY_OF_GAME) : List.of());
    }

    @Test
    void aDelayedPenaltyEndsWhenThePuckMerelyHitsAnOffender() {
        Drill drill = new Drill(interference().skater(MATE, -10, -8, 0, 0)).run(0.5);
        assertThat(drill.match.delayedPenalty()).isEqualTo(Side.HOME);
        drill.match.puck().setPosition(-8, 0.9, -8);
        drill.match.puck().setVelocity(-30, 0, 0);
        assertThat(drill.run(0.1).match.lastWhistle()).isEqualTo(PlayType.PENALTY);
        assertThat(drill.match.carrier()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"true, OFF", "false, UPRIGHT"})
    void theFouledSidePullsItsGoalieUntilTheWhistle(boolean on, Footing inDelay) {
        Drill drill = new Drill(
                        Drill.THREE_A_SIDE.withRule(Rule.PULLED_GOALIE, on),
                        interference().skater(AWAY + 1, -3, -8, 0, 0).carrier(AWAY + 1))
                .run(0.5);
        assertThat(drill.match.goalie(Side.AWAY).footing()).isEqualTo(inDelay);
        drill.match.puck().setPosition(0, 5, 20);
        drill.until(Phase.FACEOFF);
        assertThat(drill.match.goalie(Side.AWAY).footing()).isEqualTo(Footing.UPRIGHT);
    }

    @Test
    void aSecondFoulInTheDelayIsCalledToo() {
        Drill drill = new Drill(interference()
                .skater(MATE, -8, 8, 6, 0)
                .skater(AWAY + 1, -1, 8, 0, 0)
                .facing(AWAY + 1, 0, 1));
        assertThat(drill.until(Phase.FACEOFF).penalties()).containsExactly(Rule.INTERFERENCE, Rule.INTERFERENCE);
        assertThat(List.of(drill.skater(HOME).footing(), drill.skater(MATE).footing()))
                .containsOnly(Footing.OFF);
    }

    @ParameterizedTest
    @CsvSource({"9, OFFSIDE", "7, GOAL"})
    void aShotThatEntersOffsideIsNoGoalThoughAllHaveTaggedUp(double mateX, PlayType call) {
        Drill drill = new Drill(new Situation()
                .emptyNet(Side.AWAY)
                .skater(HOME, 6, 0.57, 0, 0)
                .skater(MATE, mateX, 8, -3, 0)
                .carrier(HOME));
        drill.intents[HOME].aim(1, 0).power(0);
        drill.act(HOME, Action.SHOOT).match.puck().setVelocity(15, 0, -drill.puck().z);
        assertThat(drill.until(Phase.STOPPAGE).match.lastWhistle()).isEqualTo(call);
        assertThat(drill.saw(PlayType.ATTEMPT)).as("from outside the zone").isFalse();
        assertThat(drill.saw(PlayType.DUMP)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"false, 3, 3", "true, 3, 4"})
    void overtimeIsThreeASideAndAPenaltyAddsASkater(boolean penalty, int home, int away) {
        Situation end = Drill.empty().score(0, 0).clock(3, 0.1);
        Drill drill = new Drill(MatchSettings.defaults(), penalty ? end.penalty(HOME, 60) : end).until(Phase.FACEOFF);
        assertThat(Stream.of(Side.values()).map(side -> (int) drill.match.skaters().stream()
                        .filter(skater -> skater.side() == side && skater.footing() != Footing.OFF)
                        .count()))
                .containsExactly(home, away);
    }
}
