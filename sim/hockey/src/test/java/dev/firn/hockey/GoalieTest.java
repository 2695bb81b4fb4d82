package dev.firn.hockey;

import static dev.firn.hockey.Drill.HOME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.GoalieMove;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalieTest {
    private static final double LINE = Rink.GOAL_LINE;

    /** A loose puck from straight out, that would cross the line at a point. */
    private static Situation shotAt(double range, double speed, double z, double height) {
        double seconds = range / speed;
        return new Situation()
                .puck(LINE - range, 0, 0)
                .puckVelocity(speed, height == 0 ? 0 : height / seconds + 9.81 * seconds / 2, z / seconds);
    }

    private static long goals(int tries, Situation situation) {
        return Drill.seeded(tries, situation)
                .filter(drill -> drill.run(0.8).saw(PlayType.GOAL))
                .count();
    }

    private static Drill withBrain(Brain brain, Situation situation) {
        return new Drill(Drill.THREE_A_SIDE.withGoalieBrain(Side.AWAY, ledger -> brain), situation);
    }

    private static Set<GoalieMove> movesIn(Drill drill, int frames) {
        Set<GoalieMove> moves = EnumSet.noneOf(GoalieMove.class);
        for (int frame = 0; frame < frames; frame++) {
            moves.add(drill.step().match.goalieMove(Side.AWAY));
        }
        return moves;
    }

    @Test
    void aGoaliePlaysTheAngleAfterALag() {
        Drill drill =
                new Drill(new Situation().skater(HOME, LINE - 10, -5, 0, 7).carrier(HOME));
        Vec3 goalie = drill.run(0.7).match.goalie(Side.AWAY).position(new Vec3());
        Vec3 puck = drill.puck();
        assertThat(Math.hypot(LINE - goalie.x, goalie.z)).isBetween(1.0, 1.31);
        assertThat(goalie.z / (LINE - goalie.x))
                .isBetween(puck.z / (LINE - puck.x) - 0.15, puck.z / (LINE - puck.x) - 0.02);
    }

    @Tag("long")
    @Test
    void aCornerShotScoresLessOftenTheFurtherItComesAndMoreThroughAScreen() {
        long near = goals(12, shotAt(5, 30, 0.84, 0.45));
        long middling = goals(12, shotAt(8, 30, 0.84, 0.45));
        long far = goals(12, shotAt(16, 30, 0.84, 0.45));
        assertThat(List.of(far, middling, near)).isSorted();
        assertThat(far).isLessThan(3);
        assertThat(near).isGreaterThan(9);
        Situation screened = shotAt(12, 30, 0.84, 1).skater(HOME, LINE - 2.4, -0.15, 0, 0);
        assertThat(goals(12, screened)).isGreaterThan(goals(12, shotAt(12, 30, 0.84, 1)) + 3);
    }

    @Test
    void theStickStopsAPuckBetweenThePadsOfAGoalieWhoDoesNothing() {
        Drill drill =
                withBrain((match, self, intent) -> {}, shotAt(8, 25, 0, 0)).run(0.6);
        assertThat(drill.saw(PlayType.GOAL)).isFalse();
        assertThat(drill.puckVelocity().x).isNegative();
    }

    @Test
    void aPadGivesALivelierReboundThanTheChest() {
        Brain down = (match, self, intent) -> intent.stop(true);
        // The median across the pads, since an edge sends it aside.
        double offPad = DoubleStream.of(-0.8, -0.7, -0.6, -0.5, -0.4)
                .map(z -> withBrain(down, shotAt(12, 30, z, 0)).run(0.45).puckVelocity().x)
                .sorted()
                .toArray()[2];
        double offChest = withBrain(down, shotAt(12, 30, 0, 0.85)).run(0.45).puckVelocity().x;
        assertThat(offPad).isLessThan(-4);
        assertThat(offChest).isBetween(-3.0, 0.5);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "0, false"})
    void theGloveCatchesOnlyAPuckThatItReachesFor(double reach, boolean caught) {
        Situation shot = shotAt(12, 30, 0.5, 0.75).skater(HOME, LINE - 4, -4, 0, 0);
        Drill drill = withBrain(
                        (match, self, intent) ->
                                intent.power(reach).handle(-0.44).lift(0.76 / 1.6),
                        shot)
                .run(0.5);
        assertThat(drill.saw(PlayType.GOAL)).isFalse();
        assertThat(drill.saw(PlayType.FREEZE)).isEqualTo(caught);
    }

    @Test
    void theyHugThePostSlideAcrossAndPoke() {
        Drill behind = new Drill(new Situation().puck(LINE + 1, 0, 3));
        assertThat(movesIn(behind, 30)).contains(GoalieMove.HUG_POST);
        assertThat(behind.match.goalie(Side.AWAY).position(new Vec3()).z).isGreaterThan(0.5);
        assertThat(movesIn(new Drill(new Situation().puck(LINE - 3, 0, -4).puckVelocity(0, 0, 20)), 30))
                .contains(GoalieMove.SLIDE);
        Drill walkIn =
                new Drill(new Situation().skater(HOME, LINE - 6, 0.5, 3, 0).carrier(HOME));
        assertThat(movesIn(walkIn, 100)).contains(GoalieMove.POKE);
        assertThat(walkIn.saw(PlayType.GOAL)).isFalse();
    }

    @Test
    void theyStopADumpBehindTheNetAndGoBack() {
        Drill drill = new Drill(new Situation().skater(HOME, 1, 11.5, 0, 0).carrier(HOME));
        drill.intents[HOME].aim(1, 0.08).power(0.8);
        drill.act(HOME, Action.PASS).until(() -> drill.match.goalie(Side.AWAY).position(new Vec3()).x > LINE + 2);
        assertThat(drill.run(3).puck().z).as("on the side that it came from").isPositive();
        assertThat(drill.match.goalie(Side.AWAY).position(new Vec3()).x).isBetween(LINE - 1.5, LINE);
    }

    @Test
    void anyIntentKeepsThemOnTheIceAndOutOfTheNet() {
        Random random = new Random(1);
        long[] bits = {0};
        Drill drill = withBrain((match, self, intent) -> intent.bits(bits[0]), Drill.empty());
        for (int frame = 0; frame < 4000; frame++) {
            bits[0] = frame % 40 == 0 ? random.nextLong() : bits[0];
            Vec3 at = drill.step().match.goalie(Side.AWAY).position(new Vec3());
            assertThat(Rink.clearance(at.x, at.z)).isGreaterThan(0.39);
            assertThat(at.x).isGreaterThanOrEqualTo(Rink.BLUE_LINE);
            assertThat(at.x > LINE && at.x < LINE + Rink.GOAL_DEPTH && Math.abs(at.z) < Rink.GOAL_HALF_WIDTH)
                    .isFalse();
        }
    }
}
