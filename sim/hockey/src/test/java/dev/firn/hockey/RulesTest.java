package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule, its near miss, and the same with the rule off. */
class RulesTest {
    private static final double LINE = Rink.GOAL_LINE;

    private static Drill with(Rule rule, boolean on, Situation situation) {
        return new Drill(Drill.THREE_A_SIDE.withRule(rule, on), situation);
    }

    @ParameterizedTest
    @CsvSource({"8.6, true, true", "8.1, true, false", "8.6, false, false"})
    void carryingThePuckInBehindATeammateIsOffside(double mateX, boolean on, boolean called) {
        Drill drill = with(
                        Rule.OFFSIDE,
                        on,
                        new Situation()
                                .skater(HOME, 4, -3, 5, 0)
                                .skater(MATE, mateX, 5, 0, 0)
                                .carrier(HOME))
                .run(1.2);
        assertThat(drill.types().contains(PlayType.OFFSIDE)).isEqualTo(called);
        if (called) {
            assertThat(drill.until(Phase.FACEOFF).puck().x).isCloseTo(Rink.NEUTRAL_DOT_X, within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource({"8.5, false", "14, true"})
    void aDumpInIsOffsideOnlyIfItIsPlayedBeforeAllHaveTaggedUp(double mateX, boolean called) {
        Drill drill = new Drill(new Situation()
                .skater(HOME, 6, -6, 0, 0)
                .skater(MATE, mateX, 5, -0.7, 0)
                .carrier(HOME));
        drill.intents[HOME].aim(1, 0).power(0);
        drill.act(HOME, Action.PASS).run(0.8).intents[MATE].stop(true);
        while (drill.match.count(PlayType.OFFSIDE, Side.HOME) == 0
                && drill.match.carrier() == null
                && drill.match.frame() < 900) {
            Vec3 way = drill.puck().sub(drill.at(HOME));
            drill.intents[HOME]
                    .move(drill.match.frame() > 70 ? way.x : 0, drill.match.frame() > 70 ? way.z : 0)
                    .hustle(1);
            drill.step();
        }
        assertThat(drill.match.frame()).isLessThan(900);
        assertThat(drill.types().contains(PlayType.OFFSIDE)).isEqualTo(called);
    }

    @ParameterizedTest
    @CsvSource({"-2, false, true, true", "0, false, true, false", "-2, true, true, false", "-2, false, false, false"})
    void sendingThePuckTheWholeWayFromOnesOwnHalfIsIcingUnlessShortHanded(
            double x, boolean shortHanded, boolean on, boolean called) {
        Situation situation = new Situation().skater(HOME, x, 6, 0, 0).carrier(HOME);
        Drill drill = with(Rule.ICING, on, shortHanded ? situation.penalty(MATE, 60) : situation);
        drill.intents[HOME].aim(1, 0).power(1);
        assertThat(drill.act(HOME, Action.PASS).run(2).types().contains(PlayType.ICING))
                .isEqualTo(called);
        if (called) {
            assertThat(drill.until(Phase.FACEOFF).puck().x).isCloseTo(-Rink.END_DOT_X, within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource({"5, true, true", "12, true, false", "5, false, false"})
    void aGoalieFreezesThePuckUnderPressureAndOtherwisePlaysIt(double attacker, boolean on, boolean frozen) {
        Drill drill = with(
                        Rule.FREEZES,
                        on,
                        new Situation().skater(HOME, LINE - attacker, 0, 0, 0).puck(LINE - 1.3, 0, 0))
                .run(1);
        assertThat(drill.types().contains(PlayType.FREEZE)).isEqualTo(frozen);
        assertThat(Math.abs(drill.puck().z) > 2).isEqualTo(!frozen);
    }

    @ParameterizedTest
    @CsvSource({"12, true, true", "10, true, false", "12, false, false"})
    void aHitFromBehindIntoTheBoardsIsBoarding(double z, boolean on, boolean called) {
        assertPenalty(
                with(
                        Rule.BOARDING,
                        on,
                        new Situation()
                                .skater(HOME, 0, z - 0.9, 0, 5)
                                .skater(AWAY, 0, z, 0, 0)
                                .facing(AWAY, 0, 1)
                                .puck(3, 0, z)),
                Rule.BOARDING,
                called);
    }

    @ParameterizedTest
    @CsvSource({"20, true, true", "12, true, false", "20, false, false"})
    void fellingASkaterAfterALongRunIsCharging(double run, boolean on, boolean called) {
        Drill drill = with(
                Rule.CHARGING,
                on,
                new Situation()
                        .skater(HOME, -run, 0, 0, 0)
                        .skater(AWAY, 0, 0, 0, 0)
                        .facing(AWAY, 0, 1)
                        .puck(0, 0, -3));
        drill.intents[HOME].move(1, 0).hustle(1);
        drill.until(PlayType.KNOCKDOWN).intents[HOME].clear().stop(true);
        assertPenalty(drill, Rule.CHARGING, called);
    }

    @ParameterizedTest
    @CsvSource({"6, true, true", "4, true, false", "6, false, false"})
    void hittingASkaterAwayFromThePuckIsInterference(double distance, boolean on, boolean called) {
        assertPenalty(
                with(
                        Rule.INTERFERENCE,
                        on,
                        new Situation()
                                .skater(HOME, -0.9, 0, 5, 0)
                                .skater(AWAY, 0, 0, 0, 0)
                                .facing(AWAY, 0, 1)
                                .puck(0, 0, -distance)),
                Rule.INTERFERENCE,
                called);
    }

    @ParameterizedTest
    @CsvSource({"0, true, true", "0.9, true, false", "0, false, false"})
    void aPokeThatTakesTheSkatesIsTripping(double aside, boolean on, boolean called) {
        Drill drill = with(
                Rule.TRIPPING,
                on,
                new Situation()
                        .skater(AWAY, 0, 0, 5, 0)
                        .skater(HOME, -0.75, aside - 0.06, 5, 0)
                        .carrier(AWAY));
        drill.intents[HOME].aim(1, 0);
        assertThat(drill.act(HOME, Action.POKE).skater(AWAY).footing() == Footing.DOWN)
                .isEqualTo(aside == 0);
        assertPenalty(drill, Rule.TRIPPING, called);
    }

    @Test
    void aPenaltyIsTwoMinutesOfPlayOrUntilAGoal() {
        Drill drill = new Drill(new Situation()
                        .skater(HOME, -0.9, 0, 5, 0)
                        .skater(AWAY, 0, 0, 0, 0)
                        .facing(AWAY, 0, 1)
                        .puck(0, 0, -8))
                .until(PlayType.PENALTY)
                .until(Phase.FACEOFF);
        assertThat(drill.skater(HOME).footing()).isEqualTo(Footing.OFF);
        assertThat(drill.match.penaltySeconds(drill.skater(HOME))).isCloseTo(120, within(1e-9));
        assertThat(drill.puck().x).isCloseTo(-Rink.END_DOT_X, within(1e-6));

        Drill served = new Drill(Drill.empty().penalty(HOME, 1));
        assertThat(served.run(0.98).skater(HOME).footing()).isEqualTo(Footing.OFF);
        assertThat(served.step().skater(HOME).footing()).isEqualTo(Footing.UPRIGHT);

        Drill scored = new Drill(goalFor(Side.AWAY).penalty(HOME, 60))
                .until(PlayType.GOAL)
                .until(Phase.FACEOFF);
        assertThat(scored.skater(HOME).footing()).isEqualTo(Footing.UPRIGHT);
        Drill shortHanded = new Drill(goalFor(Side.HOME).penalty(HOME, 60))
                .until(PlayType.GOAL)
                .until(Phase.FACEOFF);
        assertThat(shortHanded.skater(HOME).footing()).isEqualTo(Footing.OFF);
    }

    @ParameterizedTest
    @CsvSource({"80, 1, true, true", "100, 1, true, false", "80, 3, true, false", "80, 1, false, false"})
    void aSideThatTrailsLatePullsItsGoalie(double seconds, int behind, boolean on, boolean pulled) {
        Drill drill = with(
                        Rule.PULLED_GOALIE,
                        on,
                        new Situation()
                                .skater(HOME, 3, 0, 0, 0)
                                .carrier(HOME)
                                .score(0, behind)
                                .clock(3, seconds))
                .run(0.1);
        assertThat(drill.match.goalie(Side.HOME).footing() == Footing.OFF).isEqualTo(pulled);
        assertThat(drill.skater(3).footing() == Footing.UPRIGHT).isEqualTo(pulled);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 1, true, true, 3, FACEOFF, false",
        "3, 1, true, true, 3, OVER, false",
        "3, 0, true, true, 4, FACEOFF, false",
        "3, 0, false, true, 3, FACEOFF, true",
        "4, 0, true, true, 4, FACEOFF, true",
        "4, 0, true, false, 4, OVER, false"
    })
    void aTieGoesToOvertimeAndThenToAShootout(
            int period, int lead, boolean overtime, boolean shootout, int next, Phase phase, boolean shooting) {
        Drill drill = new Drill(
                        Drill.THREE_A_SIDE.withRule(Rule.OVERTIME, overtime).withRule(Rule.SHOOTOUT, shootout),
                        Drill.empty().score(lead, 0).clock(period, 0.1))
                .until(PlayType.PERIOD_END)
                .until(phase);
        assertThat(drill.match.period()).isEqualTo(next);
        assertThat(drill.match.isShootout()).isEqualTo(shooting);
    }

    @Test
    void anOvertimeGoalEndsTheGame() {
        assertThat(new Drill(goalFor(Side.AWAY).score(2, 2).clock(4, 100))
                        .until(Phase.OVER)
                        .match
                        .winner())
                .isEqualTo(Side.AWAY);
    }

    /** The frames are counted from the drop, and the puck lands about ten after it. One who pokes before the drop cannot poke again in time. */
    @Tag("long")
    @ParameterizedTest
    @CsvSource({"10, 10, 35, 65", "10, 15, 60, 95", "1, 10, 0, 25", "-3, 15, 0, 0"})
    void theBetterTimedCentreWinsMoreDrawsButNotAll(int home, int away, int least, int most) {
        Drill drill = new Drill(Drill.empty());
        int won = 0;
        for (int draw = 0; draw < 100; draw++) {
            drill.match.arrange(goalFor(Side.HOME));
            Stream.of(drill.intents).forEach(Intent::clear);
            MatchSnapshot linedUp = drill.until(Phase.FACEOFF).match.snapshot();
            long start = drill.match.frame();
            double clock = drill.match.secondsLeft();
            long wait = drill.until(Phase.PLAY).match.frame() - start;
            assertThat(drill.match.secondsLeft()).isEqualTo(clock);
            drill.match.restore(linedUp);
            for (long frame = -wait; frame < 25; frame++) {
                drill.intents[HOME].action(frame == home || (home < 0 && frame == 10) ? Action.POKE : Action.NONE);
                drill.intents[AWAY].action(frame == away ? Action.POKE : Action.NONE);
                drill.step();
            }
            assertThat(Math.abs(drill.puckVelocity().x)).isGreaterThan(3);
            won += drill.puckVelocity().x < 0 ? 1 : 0;
        }
        assertThat(won).isBetween(least, most);
    }

    @Test
    void aShootoutAlternatesFromCentreIceUntilItIsDecided() {
        Match match = Match.create(MatchSettings.defaults().withShootoutOf(0));
        assertThat(match.carrier()).isNull();
        assertThat(match.puck().x()).isZero();
        List<Side> shooters = new ArrayList<>();
        while (!match.isOver()) {
            match.step();
            IntStream.range(0, match.playCount())
                    .mapToObj(match::playAt)
                    .filter(play -> play.type() == PlayType.SHOOTOUT_GOAL || play.type() == PlayType.SHOOTOUT_MISS)
                    .forEach(play -> shooters.add(play.side()));
        }
        assertThat(shooters).hasSizeGreaterThan(3).startsWith(Side.HOME, Side.AWAY, Side.HOME, Side.AWAY);
        assertThat(match.count(PlayType.SHOOTOUT_GOAL, match.winner()))
                .isGreaterThan(
                        match.count(PlayType.SHOOTOUT_GOAL, match.winner().opponent()));
    }

    private static Situation goalFor(Side side) {
        return new Situation()
                .emptyNet(side.opponent())
                .puck(side.direction() * (LINE - 1), 0, 0)
                .puckVelocity(side.direction() * 10, 0, 0);
    }

    private static void assertPenalty(Drill drill, Rule rule, boolean called) {
        drill.run(9);
        assertThat(drill.plays.stream()
                        .filter(play -> play.infraction() == rule)
                        .map(Drill.Seen::side))
                .as("of %s", drill.plays)
                .isEqualTo(called ? List.of(Side.HOME) : List.of());
    }
}
