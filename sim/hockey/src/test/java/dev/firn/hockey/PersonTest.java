package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.control.Handset;
import dev.firn.hockey.control.Handset.Button;
import dev.firn.hockey.control.Person;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a person's buttons do. Everyone else glides. */
class PersonTest {
    private static final double LINE = Rink.GOAL_LINE;

    private Drill drill;
    private Person person;
    private Player own;
    private boolean following = true;

    private void begin(int seed, int skater, Situation situation) {
        drill = new Drill(Drill.THREE_A_SIDE.withSeed(seed), situation);
        person = new Person(drill.skater(skater).side(), drill.skater(skater), 0);
    }

    private void hold(int frames, Handset hands) {
        for (int frame = 0; frame < frames; frame++) {
            Stream.of(drill.intents).forEach(Intent::clear);
            own = person.choose(drill.match, hands, following, skater -> true);
            person.intend(drill.match, own, hands, drill.intents[own.index()]);
            drill.step();
        }
    }

    private static Handset hands(double x, double z, Button... buttons) {
        return new Handset(x, z, 0, 0, 0, Set.of(buttons));
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "1, 0.7, 0.7, false, 0.45",
        "1, 0.7, -0.7, true, 0.92",
        "-1, -0.7, 0.7, true, 0.92",
        "-1, 0.7, -0.7, false, 0"
    })
    void aShotGoesWhereItIsAimedOnAverage(int direction, double x, double z, boolean raised, double height) {
        int shooter = direction > 0 ? HOME : AWAY;
        Vec3 mean = new Vec3();
        for (int seed = 0; seed < 12; seed++) {
            begin(
                    seed,
                    shooter,
                    new Situation()
                            .skater(shooter, direction * (LINE - 6), 0, 0, 0)
                            .carrier(shooter)
                            .emptyNet(direction > 0 ? Side.AWAY : Side.HOME));
            hold(30, Handset.IDLE);
            hold(8, hands(0, 0, Button.SHOOT));
            hold(1, raised ? hands(x, z, Button.RAISE) : hands(x, z));
            double seconds = (direction * LINE - drill.puck().x) / drill.puckVelocity().x;
            Vec3 atLine = drill.puck().addScaled(drill.puckVelocity(), seconds);
            atLine.y = Math.max(0, atLine.y - 9.81 * seconds * seconds / 2);
            mean.addScaled(atLine, 1 / 12.0);
        }
        assertThat(mean.z).isCloseTo(Math.copySign(Rink.GOAL_HALF_WIDTH - 0.2, z), within(0.15));
        assertThat(mean.y).isCloseTo(height, within(0.15));
    }

    @ParameterizedTest
    @CsvSource({"1, 23, 25, WRIST", "10, 29, 31, WRIST", "50, 41, 43, SLAP"})
    void aShotIsHarderTheLongerItIsHeld(int frames, double least, double most, ShotKind kind) {
        begin(1, HOME, new Situation().skater(HOME, 15, 0, 0, 0).carrier(HOME));
        hold(frames, hands(0, 0, Button.SHOOT));
        hold(1, Handset.IDLE);
        assertThat(drill.plays).singleElement().satisfies(shot -> {
            assertThat(shot.speed()).isBetween(least, most);
            assertThat(shot.shot()).isEqualTo(kind);
        });
    }

    @Test
    void theRightStickShootsOnlyAfterItWasPulledBack() {
        begin(1, HOME, new Situation().skater(HOME, 15, 0, 0, 0).carrier(HOME));
        hold(5, new Handset(0, 0, 0, 0, 1, Set.of()));
        hold(20, new Handset(0, 0, 0, 0, -1, Set.of()));
        hold(3, Handset.IDLE);
        assertThat(drill.plays).isEmpty();
        hold(1, new Handset(0, 0, 0, 0, 1, Set.of()));
        assertThat(drill.plays).extracting(Drill.Seen::shot).containsExactly(ShotKind.SLAP);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "-1, 2"})
    void aPassGoesToWhoeverIsPointedAtWhoCanShootItAtOnce(double z, int receiver) {
        begin(
                1,
                HOME,
                new Situation()
                        .skater(HOME, 15, 0, 0, 0)
                        .skater(1, 17, 6, 0, 0)
                        .skater(2, 17, -6, 0, 0)
                        .carrier(HOME));
        hold(2, hands(0, z, Button.PASS));
        assertThat(person.cursor().receiver()).isEqualTo(receiver);
        hold(1, hands(0, z));
        for (int frame = 0;
                frame < 45 && drill.plays.stream().allMatch(play -> play.type() != PlayType.ATTEMPT);
                frame++) {
            hold(1, hands(0, 0, Button.SHOOT));
        }
        assertThat(drill.plays).extracting(Drill.Seen::shot).contains(ShotKind.ONE_TIMER);
        assertThat(drill.match
                        .playedIntent(drill.skater(receiver), new Intent())
                        .action())
                .isEqualTo(Action.SHOOT);
    }

    @Test
    void withNobodyThereARaisedPassIsASaucerAtTheBoards() {
        begin(
                1,
                HOME,
                new Situation()
                        .skater(HOME, 0, 0, 0, 0)
                        .skater(MATE, -8, 0, 0, 0)
                        .carrier(HOME));
        hold(2, hands(0.7, 0.7, Button.PASS));
        hold(1, hands(0.7, 0.7, Button.RAISE));
        assertThat(Math.atan2(drill.puckVelocity().z, drill.puckVelocity().x)).isCloseTo(Math.PI / 4, within(0.27));
        assertThat(drill.puckVelocity().y).isGreaterThan(3);
    }

    @Test
    void switchingGoesThroughTheSkatersFromTheNearestToThePuck() {
        following = false;
        begin(
                1,
                2,
                new Situation()
                        .skater(0, -12, 0, 0, 0)
                        .skater(1, -5, 0, 0, 0)
                        .skater(2, -20, 0, 0, 0)
                        .puck(0, 0, 0));
        hold(100, Handset.IDLE);
        List<Integer> played = new ArrayList<>(List.of(own.index()));
        for (int press = 0; press < 3; press++) {
            hold(5, hands(0, 0, Button.SWITCH));
            hold(5, Handset.IDLE);
            played.add(own.index());
        }
        assertThat(played).containsExactly(2, 1, 0, 1);
    }

    @Test
    void followingThePuckSwitchesToOneWhoIsMuchNearer() {
        begin(
                1,
                2,
                new Situation().skater(1, -5, 0, 0, 0).skater(2, -20, 0, 0, 0).puck(0, 0, 0));
        hold(1, Handset.IDLE);
        assertThat(own.index()).isOne();
    }

    @Test
    void theShootingButtonChecksACarrierAndTheChangeButtonFindsTheBench() {
        begin(
                1,
                HOME,
                new Situation()
                        .skater(HOME, -6, 2, 0, 0)
                        .skater(AWAY, 0, 0, 0, 0)
                        .carrier(AWAY));
        hold(120, hands(0, 0, Button.SHOOT));
        assertThat(drill.types())
                .containsAnyOf(PlayType.STAGGER, PlayType.KNOCKDOWN)
                .doesNotContain(PlayType.DUMP);
        begin(1, HOME, Drill.empty().skater(HOME, 0, 0, 0, 0));
        for (int leg = 0; leg < 14; leg++) {
            hold(90, new Handset(leg % 2 * 2 - 1, 0, 1, 0, 0, Set.of()));
            drill.match.puck().setPosition(leg % 2 * 3, 0.02, 12);
        }
        hold(240, hands(0, 0, Button.CHANGE));
        assertThat(drill.types()).contains(PlayType.CHANGE);
    }
}
