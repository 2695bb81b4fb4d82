package dev.firn.hockey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.physics.Body;
import dev.firn.physics.executor.CheckingExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final MatchSettings SETTINGS = MatchSettings.defaults().withSeed(3);

    @Test
    void everyExecutorPlaysTheSameMatchAndAnotherSeedDoesNot() {
        long[] serial = play(Match.create(SETTINGS), 2400);

        for (TickExecutor executor :
                List.of(new ShuffledExecutor(5), new ShuffledExecutor(6, 4), new CheckingExecutor())) {
            assertThat(play(Match.create(SETTINGS.withExecutor(executor)), 2400))
                    .isEqualTo(serial);
        }
        Match same = Match.create(SETTINGS);
        Match other = Match.create(SETTINGS.withSeed(4));
        play(same, 300);
        play(other, 300);
        assertThat(other.world().fingerprint()).isNotEqualTo(same.world().fingerprint());
    }

    @Test
    void restoringThenSteppingEqualsNeverHavingStopped() {
        Match steady = Match.create(SETTINGS);
        Match rewound = Match.create(SETTINGS);
        MatchSnapshot snapshot = new MatchSnapshot();
        Random random = new Random(1);
        Intent[] detour = new Intent[rewound.skaters().size()];

        for (int round = 0; round < 120; round++) {
            if (round % 20 == 10) {
                tapIn(steady);
                tapIn(rewound);
            }
            rewound.snapshot(snapshot);
            Arrays.setAll(detour, i -> wild(random));
            for (int frame = 0; frame < 15; frame++) {
                rewound.step(detour);
            }
            rewound.restore(snapshot);

            assertThat(rewound.fingerprint()).isEqualTo(steady.fingerprint());
            assertThat(play(rewound, 23)).isEqualTo(play(steady, 23));
        }
        assertThat(steady.score(Side.HOME)).as("goals rewound across").isGreaterThan(2);
    }

    @Test
    void aSnapshotOfAnotherMatchIsRefusedAndChangesNothing() {
        Match match = Match.create(SETTINGS);
        long before = play(match, 100)[99];

        assertThatIllegalArgumentException()
                .isThrownBy(() -> match.restore(Match.create(SETTINGS).snapshot()));
        assertThatIllegalArgumentException().isThrownBy(() -> match.restore(new MatchSnapshot()));
        assertThat(match.fingerprint()).isEqualTo(before);
    }

    @Test
    void anIntentOverridesOneBot() {
        Match match = Match.create(SETTINGS.withPerTeam(2));
        Intent[] intents = {null, new Intent().move(-1, 0), null, null};

        for (int frame = 0; frame < 180; frame++) {
            match.step(intents);
        }

        assertThat(match.skaters().get(1).headingX()).isEqualTo(-1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> match.step(new Intent[3]))
                .withMessageContainingAll("4", "3");
    }

    @Test
    void theClockEndsTheMatch() {
        Match match = Match.create(SETTINGS.withSeconds(2));

        play(match, 90);
        assertThat(match.secondsLeft()).isEqualTo(0.5);
        long[] rest = play(match, 60);

        assertThat(match.isOver()).isTrue();
        assertThat(match.frame()).isEqualTo(120);
        assertThat(rest[59]).isEqualTo(rest[29]).isNotEqualTo(rest[28]);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 10, MatchSettings.MAX_PER_TEAM})
    void anyRosterLinesUpApartAndStaysOnTheIce(int perTeam) {
        Match match = Match.create(SETTINGS.withPerTeam(perTeam).withSeconds(30));
        play(match, 1);
        assertThat(match.skaters())
                .hasSize(2 * perTeam)
                .allMatch(skater -> skater.body().x() * skater.side().direction() < 0);
        assertThat(match.world().deepestOverlap()).isLessThan(0.001f);

        while (!match.isOver()) {
            play(match, 10);
            assertThat(match.skaters())
                    .allMatch(skater ->
                            Rink.clearance(skater.body().x(), skater.body().z()) > 0.3);
        }
    }

    /** Fifteen minutes hold about six goals, so the bounds are far from what chance does. */
    @Test
    void botsSpreadOutPassHitShootAndScore() {
        Match match = Match.create(SETTINGS.withSeconds(900));
        int passes = 0;
        double apart = 0;
        Player last = match.goalie(Side.HOME);
        while (!match.isOver()) {
            match.step();
            Player carrier = match.carrier();
            if (carrier != null && !carrier.equals(last)) {
                passes += carrier.side() == last.side() ? 1 : 0;
                last = carrier;
            }
            Body one = match.skaters().get((int) (match.frame() % 10)).body();
            Body other = match.skaters()
                    .get((int) ((match.frame() + 1 + match.frame() % 9) % 10))
                    .body();
            apart += Math.hypot(one.x() - other.x(), one.z() - other.z());
        }

        assertThat(apart / match.frame()).isGreaterThan(7);
        assertThat(passes).isGreaterThan(100);
        int goals = match.score(Side.HOME) + match.score(Side.AWAY);
        assertThat(goals).isBetween(1, (match.shots(Side.HOME) + match.shots(Side.AWAY)) / 3);
        for (Side side : Side.values()) {
            assertThat(match.shots(side)).isGreaterThan(10);
            assertThat(match.hits(side)).isGreaterThan(3);
        }
    }

    @Test
    void badSettingsAreRefusedByNameAndValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SETTINGS.withPerTeam(0))
                .withMessage("perTeam must be from 1 to 20, but was 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SETTINGS.withSeconds(Double.NaN))
                .withMessageContainingAll("seconds", "NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SETTINGS.withMagnetism(1.5))
                .withMessageContainingAll("magnetism", "1.5");
    }

    private static void tapIn(Match match) {
        match.puck().setPosition(Rink.GOAL_LINE - 0.05, 0.8, 0);
        match.puck().setVelocity(3, 0, 0);
    }

    private static Intent wild(Random random) {
        return new Intent()
                .move(random.nextDouble(-2, 2), random.nextDouble(-2, 2))
                .action(List.of(Action.values()).get(random.nextInt(Action.values().length)))
                .power(random.nextDouble());
    }

    /** The fingerprint after each frame. */
    private static long[] play(Match match, int frames) {
        long[] fingerprints = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            match.step();
            fingerprints[frame] = match.fingerprint();
        }
        return fingerprints;
    }
}
