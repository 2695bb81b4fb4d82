package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Cue;
import dev.firn.viewer.sound.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;

/** A local match as a person meets it, short of the window. */
class PlayingTest {
    private final Seats seats = new Seats(TreeMap::new);
    private final List<Cue> cues = new ArrayList<>();

    private MatchShow attach(MatchShow show) {
        View view = new OrbitCamera(show.camera()).view(160, 90);
        show.attach(seats, () -> view);
        show.sendSoundsTo(cues::add);
        return show;
    }

    /** Ten minutes, with the goals that the person shot themself and those of the opponents. */
    private List<Integer> play(Side side, Tactics opponents, long seed) {
        Match match = Match.create(
                MatchSettings.defaults().withSeed(seed).withSeconds(600).withTactics(side.opponent(), opponents));
        MatchShow show = attach(new MatchShow(match, side));
        seats.setPlaying(0, true);
        Typist typist = new Typist(match, seats);
        boolean ownShot = false;
        int goals = 0;
        while (!match.isOver()) {
            typist.type();
            show.skip();
            show.step();
            for (int i = 0; i < match.playCount(); i++) {
                Play play = match.playAt(i);
                ownShot = play.type() == PlayType.ATTEMPT
                        ? match.lastIntent(play.player().index()) != null
                        : ownShot;
                goals += play.type() == PlayType.GOAL && play.side() == side && ownShot ? 1 : 0;
            }
        }
        return List.of(goals, match.score(side.opponent()));
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(Side.class)
    void aPersonAtTheKeysBeatsEasyAndScoresAgainstNormal(Side side) {
        List<List<Integer>> easy = LongStream.rangeClosed(1, 4)
                .mapToObj(seed -> play(side, Tactics.EASY, seed))
                .toList();
        assertThat(easy).filteredOn(goals -> goals.get(0) > goals.get(1)).hasSizeGreaterThanOrEqualTo(3);
        // A goal in every four games. Four alone are too few to show that.
        assertThat(LongStream.rangeClosed(1, 12)
                        .map(seed -> play(side, Tactics.NORMAL, seed).get(0))
                        .sum())
                .isGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGoalHasItsHornAndAReplayThatChangesNothing(boolean skipped) {
        List<Match> twins = Stream.generate(() -> Match.create(MatchSettings.defaults()))
                .limit(2)
                .toList();
        twins.forEach(match ->
                match.arrange(new Situation().emptyNet(Side.AWAY).puck(10, 0, 0).puckVelocity(20, 0, 0)));
        Match match = twins.get(0);
        MatchShow show = attach(new MatchShow(match));
        for (int step = 0; step < 200 && show.cutaway(1) == null; step++) {
            show.step();
        }
        long paused = match.frame();
        IntStream.range(0, 20).forEach(step -> show.step());
        assertThat(show.cutaway(1).targetX()).isBetween(15.0, 24.0);
        assertThat(match.frame()).isEqualTo(paused);
        assertThat(skipped && show.skip()).isEqualTo(skipped);
        IntStream.range(0, skipped ? 10 : 200).forEach(step -> show.step());
        assertThat(match.frame()).isGreaterThan(paused);
        LongStream.range(0, match.frame()).forEach(frame -> twins.get(1).step());
        assertThat(match.fingerprint()).isEqualTo(twins.get(1).fingerprint());
        assertThat(cues).filteredOn(cue -> cue.sound() == Sound.HORN).hasSize(1);
    }

    @Test
    void aFaceoffThatWasCalledIsThereAgainAfterScrubbing() {
        MatchShow show = attach(new MatchShow(Match.create(MatchSettings.defaults())));
        History history = new History(show);
        for (int frame = 0; frame < 300; frame++) {
            show.key(frame == 205 ? GLFW.GLFW_KEY_R : GLFW.GLFW_KEY_UNKNOWN);
            show.step();
            history.note();
            assertThat(frame != 205 || show.match().phase() == Phase.FACEOFF).isTrue();
        }
        long played = show.match().fingerprint();
        history.seek(190);
        LongStream.range(190, 300).forEach(frame -> show.step());
        assertThat(show.match().fingerprint()).isEqualTo(played);
    }

    @Test
    void theCameraFollowsEachSkaterInTurnAndThenThePuck() {
        Match match = Match.create(MatchSettings.defaults().withPerTeam(2));
        MatchShow show = new MatchShow(match);
        for (int skater : List.of(0, 1, 3, 4)) {
            show.key(GLFW.GLFW_KEY_C);
            Vec3 at = match.skaters().get(skater).position(new Vec3());
            assertThat(show.focus(1).distance(at.x, 0.85, at.z)).isLessThan(0.3);
        }
        show.key(GLFW.GLFW_KEY_C);
        assertThat(show.focus(1).length()).isZero();
    }

    @Test
    void aSoundIsWhereItHappenedAndLouderForAHarderKnock() {
        for (double speed : List.of(10.0, 25.0)) {
            Match match = Match.create(MatchSettings.defaults());
            match.arrange(new Situation().puck(-9, 0, 11).puckVelocity(0, 0, speed));
            MatchShow show = attach(new MatchShow(match));
            IntStream.range(0, 20).forEach(frame -> show.step());
        }
        List<Cue> knocks =
                cues.stream().filter(cue -> cue.sound() == Sound.BOARDS).toList();
        assertThat(knocks).hasSize(2).allMatch(cue -> cue.place().distance(-9, 0, Rink.HALF_WIDTH) < 0.6);
        assertThat(knocks.get(1).gain() / knocks.get(0).gain()).isCloseTo(2.5, within(0.15));
    }
}
