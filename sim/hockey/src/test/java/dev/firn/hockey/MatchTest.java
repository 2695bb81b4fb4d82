package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.rig.Pose;
import dev.firn.character.state.Count;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    @Tag("long")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 20})
    void botsOfAnyNumberPlayAndWatchingOrRewindingChangesNothing(int perTeam) {
        MatchSettings settings = MatchSettings.defaults().withPerTeam(perTeam).withSeed(perTeam);
        Match plain = Match.create(settings);
        Match watched = Match.create(settings);
        MatchSnapshot snapshot = new MatchSnapshot();
        for (int frame = 0; frame < 9000 / perTeam; frame++) {
            plain.step();
            if (frame % 7 == 0) {
                watched.skaters()
                        .forEach(skater ->
                                watched.pose(skater, new Pose(skater.humanoid().skeleton()), new Transform()));
                watched.snapshot(snapshot);
                watched.step();
                watched.step();
                watched.restore(snapshot);
            }
            watched.step();
            assertThat(watched.fingerprint()).as("frame %d", frame).isEqualTo(plain.fingerprint());
        }
        assertThat(plain.count(PlayType.FACEOFF, Side.HOME) + plain.count(PlayType.FACEOFF, Side.AWAY))
                .isPositive();
    }

    @Test
    void aBrainPlaysItsSkatersAndItsStateIsInTheSnapshot() {
        Brain.Factory zigzag = ledger -> {
            Count frames = ledger.count();
            return (match, self, intent) -> intent.move(0, ++frames.value / 40 % 2 - 0.5);
        };
        Match match = Match.create(Drill.THREE_A_SIDE
                .withBrain(Side.AWAY, zigzag)
                .withBrain(HOME, ledger -> (unused, self, intent) -> intent.stop(true)));
        MatchSnapshot start = match.snapshot();
        IntStream.range(0, 211).forEach(frame -> match.step());
        long first = match.fingerprint();
        assertThat(match.lastIntent(HOME).isStopping()).isTrue();
        assertThat(match.lastIntent(MATE)).isNull();
        assertThat(Math.abs(match.lastIntent(AWAY).readMove(new Vec3()).z)).isCloseTo(0.5, within(0.01));
        match.restore(start);
        IntStream.range(0, 211).forEach(frame -> match.step());
        assertThat(match.fingerprint()).isEqualTo(first);
    }

    @Test
    void eachSideObservesAMirroredSituationAlike() {
        Match home = new Drill(new Situation()
                        .skater(HOME, 10, 3, 2, 1)
                        .skater(AWAY + 1, 15, -2, 0, 0)
                        .carrier(HOME)
                        .score(2, 1)
                        .penalty(AWAY, 30))
                .match;
        Match away = new Drill(new Situation()
                        .skater(AWAY, -10, -3, -2, -1)
                        .skater(MATE, -15, 2, 0, 0)
                        .carrier(AWAY)
                        .score(1, 2)
                        .penalty(HOME, 30))
                .match;
        float[] seen = home.observe(Side.HOME, new float[home.observationSize()]);
        assertThat(away.observe(Side.AWAY, new float[seen.length])).containsExactly(seen, within(1e-5f));
        assertThat(Arrays.copyOfRange(seen, 19, 26)).containsExactly(1, 1, 1, 10, 3, 2, 1);
    }

    @Test
    void aBadSituationIsRefusedAndChangesNothing() {
        Match match = Match.create(Drill.THREE_A_SIDE);
        long before = match.fingerprint();
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        match.arrange(new Situation().skater(0, 1, 1, 0, 0).skater(8, 0, 0, 0, 0)))
                .withMessageContaining("from 0 to 7");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Situation().puck(40, 0, 0))
                .withMessageContaining("inside the boards");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tactics.HARD.with(Knob.PACE, 2))
                .withMessageContaining("pace");
        assertThat(match.fingerprint()).isEqualTo(before);
    }

    @Test
    void botsStayOnsideAndSpreadOutAsTheyAttack() {
        Drill drill = new Drill(
                MatchSettings.defaults(),
                new Situation()
                        .skater(0, -12, 0, 0, 0)
                        .skater(1, 0, -7, 0, 0)
                        .skater(2, 0, 7, 0, 0)
                        .skater(3, -18, -4, 0, 0)
                        .skater(4, -18, 4, 0, 0)
                        .carrier(0));
        Arrays.fill(drill.intents, null);
        drill.until(() -> drill.puck().x > 18);
        assertThat(drill.types()).doesNotContain(PlayType.OFFSIDE);
        assertThat(drill.at(3).x).isLessThan(drill.puck().x - 5);
    }

    @Test
    void aSnapshotRestoresIntoATwinAndNotIntoAnotherMatch() {
        Match first = Match.create(MatchSettings.defaults());
        Match twin = Match.create(MatchSettings.defaults());
        IntStream.range(0, 900).forEach(frame -> first.step());

        twin.restore(first.snapshot());
        for (int frame = 0; frame < 900; frame++) {
            first.step();
            twin.step();
            assertThat(twin.fingerprint()).isEqualTo(first.fingerprint());
        }

        Match other = Match.create(MatchSettings.defaults().withPerTeam(3));
        long before = other.fingerprint();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.restore(first.snapshot()))
                .withMessageContaining("another match");
        assertThat(other.fingerprint()).isEqualTo(before);
    }

    @Test
    void aDumpFromAnyMomentGoesOnAlikeInAnotherMatch() {
        MatchSettings settings = MatchSettings.defaults().withSeed(4);
        Match match = Match.create(settings);
        Match copy = Match.create(settings);
        for (int round = 0; round < 25; round++) {
            IntStream.range(0, 97).forEach(frame -> match.step());
            copy.load(match.dump());
            for (int frame = 0; frame < 60; frame++) {
                match.step();
                copy.step();
            }
            assertThat(copy.fingerprint()).isEqualTo(match.fingerprint());
        }
        byte[] smaller = Match.create(settings.withPerTeam(2)).dump();
        assertThatThrownBy(() -> copy.load(smaller)).hasMessageContaining("these teams");
        assertThatThrownBy(() -> copy.load(Arrays.copyOf(match.dump(), 999)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(copy.fingerprint()).isEqualTo(match.fingerprint());
    }

    @Test
    void aCalledFaceoffIsAtCentreIceAndKeepsTheScore() {
        Drill drill = new Drill(new Situation()
                        .skater(Drill.HOME, 20, 5, 3, 0)
                        .carrier(Drill.HOME)
                        .score(2, 1))
                .run(0.2);
        drill.match.callFaceoff();
        assertThat(drill.match.phase()).isEqualTo(Phase.FACEOFF);
        drill.until(Phase.PLAY);
        assertThat(Math.hypot(drill.puck().x, drill.puck().z)).isZero();
        assertThat(drill.match.score(Side.HOME)).isEqualTo(2);
    }
}
