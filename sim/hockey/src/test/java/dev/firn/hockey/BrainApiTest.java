package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.firn.character.state.Count;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What those who write bots can read and give. */
class BrainApiTest {
    @Test
    void oneIntentInTheMirroredFramePlaysEitherSideAlike() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -10, 3, 0, 0).skater(AWAY, 10, -3, 0, 0));
        Intent own = new Intent().move(0.6, -0.3).aim(1, 2).backward(true);
        drill.intents[HOME].bits(own.bits()).mirrorFor(Side.HOME);
        drill.intents[AWAY].bits(own.bits()).mirrorFor(Side.AWAY);
        assertThat(drill.run(1).at(HOME).add(drill.at(AWAY)).length()).isLessThan(1e-6);
        assertThat(drill.intents[AWAY]
                        .readAim(new Vec3())
                        .add(own.readAim(new Vec3()))
                        .length())
                .isLessThan(1e-9);
        assertThat(drill.intents[AWAY].mirrorFor(Side.AWAY).bits()).isEqualTo(own.bits());
    }

    @Test
    void aSkatersObservationHasThemFirst() {
        Drill drill = new Drill(Drill.empty().skater(AWAY, 1, 2, 0, 0).skater(AWAY + 2, 5, 6, 0, 0));
        float[] seen = drill.match.observeAs(drill.skater(AWAY + 2), new float[drill.match.skaterObservationSize()]);
        assertThat(Arrays.copyOfRange(seen, 19, 24)).containsExactly(1, 1, 0, -5, -6);
        assertThat(Arrays.copyOfRange(seen, 41, 46)).containsExactly(1, 1, 0, -1, -2);
        assertThat(Arrays.copyOfRange(seen, drill.match.observationSize(), seen.length - 2))
                .containsExactly(1, 1, 0, 0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> drill.match.observeAs(drill.match.goalie(Side.HOME), seen))
                .withMessageContaining("goalie");
    }

    @Test
    void theIntentsThatBotsPlayedTakeASkaterTheSameWay() {
        Situation chase = new Situation().skater(HOME, -20, 5, 0, 0).puck(5, 0, -8);
        Drill bot = new Drill(chase);
        Drill copy = new Drill(chase);
        bot.intents[HOME] = null;
        for (int frame = 0; frame < 150; frame++) {
            bot.step().match.playedIntent(bot.skater(HOME), copy.intents[HOME]);
            assertThat(copy.step().at(HOME).distanceSquared(bot.at(HOME))).isZero();
        }
        assertThat(copy.velocity(HOME).length()).isGreaterThan(4);
    }

    @Tag("long")
    @Test
    void everyAttemptHasOneOutcome() {
        Match match = Match.create(MatchSettings.defaults().withSeconds(900).withRule(Rule.SHOOTOUT, false));
        int outcomes = 0;
        while (!match.isOver()) {
            match.step();
            for (int i = 0; i < match.playCount(); i++) {
                outcomes +=
                        match.playAt(i).shotKind() != null && match.playAt(i).type() != PlayType.ATTEMPT ? 1 : 0;
            }
            assertThat(match.count(PlayType.ATTEMPT, Side.HOME) + match.count(PlayType.ATTEMPT, Side.AWAY) - outcomes)
                    .isBetween(0, match.phase() == Phase.PLAY ? 1 : 0);
        }
        assertThat(outcomes).isGreaterThan(10);
    }

    @Test
    void aRestoreBringsBackWhatWasPlayed() {
        Match match = Match.create(MatchSettings.defaults());
        match.arrange(new Situation().skater(HOME, -20, 5, 0, 0).puck(5, 0, -8));
        IntStream.range(0, 20).forEach(frame -> match.step());
        MatchSnapshot snapshot = match.snapshot();
        List<Long> played = playedBits(match);
        IntStream.range(0, 400).forEach(frame -> match.step());
        assertThat(playedBits(match)).isNotEqualTo(played);
        match.restore(snapshot);
        assertThat(playedBits(match)).isEqualTo(played);
    }

    @Test
    void aBrainsStateStillRollsBackAfterATwinWithoutBrainsWasRestored() {
        Count[] thoughts = new Count[1];
        Match match = Match.create(MatchSettings.defaults().withBrain(0, ledger -> {
            thoughts[0] = ledger.count();
            return (game, self, out) -> thoughts[0].value++;
        }));
        match.restore(Match.create(MatchSettings.defaults()).snapshot());
        MatchSnapshot start = match.snapshot();
        match.step();
        assertThat(thoughts[0].value).isOne();
        match.restore(start);
        assertThat(thoughts[0].value).isZero();
    }

    private static List<Long> playedBits(Match match) {
        return match.skaters().stream()
                .map(skater -> match.playedIntent(skater, new Intent()).bits())
                .toList();
    }
}
