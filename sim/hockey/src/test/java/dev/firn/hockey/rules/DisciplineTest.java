package dev.firn.hockey.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.game.Game;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The calls that depend on which limbs met, from hits whose limbs are given. */
class DisciplineTest {
    @ParameterizedTest
    @CsvSource({
        "STAGGER, ARM, HEAD, ELBOWING",
        "KNOCKDOWN, ARM, CHEST, ELBOWING",
        "STAGGER, ARM, CHEST,",
        "KNOCKDOWN, ARM, PELVIS,",
        "KNOCKDOWN, SHOULDER, HEAD, CHECK_TO_THE_HEAD",
        "KNOCKDOWN, SHOULDER, CHEST,",
        "STAGGER, SHOULDER, HEAD,",
        "KNOCKDOWN, LEG, LEFT_SHIN, TRIPPING"
    })
    void highArmsHeadShotsAndLegChecksAreCalledUnlessTheirRuleIsOff(
            PlayType grade, HitKind kind, HumanBone struck, Rule expected) {
        EnumSet<Rule> rules = EnumSet.allOf(Rule.class);
        assertThat(callOn(rules, grade, kind, struck)).isEqualTo(expected);
        rules.remove(expected);
        assertThat(callOn(rules, grade, kind, struck)).isNull();
    }

    private static Rule callOn(Set<Rule> rules, PlayType grade, HitKind kind, HumanBone struck) {
        Game game = gameWith(rules);
        Skater hitter = game.sheet.roster().get(0);
        hitter.velocity.set(6, 0, 0);
        Entry hit = game.sheet.book().write(grade, hitter);
        hit.hitKind = kind;
        hit.struck = struck;
        Fouls fouls = game.referee.fouls;
        fouls.hit(hitter, game.sheet.roster().get(3), hit, new Vec3(1, 0, 0));
        if (fouls.delayedAgainst() == null) {
            return null;
        }
        fouls.impose();
        return game.sheet.book().get(1).infraction();
    }

    @Test
    void aThirdFoulIsAMajorThatNoGoalEndsAndASecondMajorEjects() {
        Game game = gameWith(EnumSet.allOf(Rule.class));
        Skater guilty = game.sheet.roster().get(0);
        Discipline box = game.referee.discipline;
        int number = guilty.number();
        List<Integer> seconds = new ArrayList<>();
        List<Integer> afterAGoal = new ArrayList<>();
        for (int foul = 0; foul < 4; foul++) {
            assertThat(game.sheet.book().tally(PlayType.EJECTION, Side.HOME).value)
                    .isZero();
            seconds.add(box.punish(guilty, false) / 60);
            box.releaseOne(Side.HOME);
            afterAGoal.add(box.framesLeft(guilty) / 60);
            box.sentence(guilty, 0);
        }
        assertThat(seconds).containsExactly(120, 120, 300, 300);
        assertThat(afterAGoal).containsExactly(0, 0, 300, 300);
        assertThat(game.sheet.book().tally(PlayType.EJECTION, Side.HOME).value).isOne();
        box.replaceEjected();
        for (int change = 0; change < 10; change++) {
            assertThat(guilty.number()).isNotEqualTo(number);
            IntStream.range(0, 1200).forEach(frame -> guilty.shift.play(true, 1));
            guilty.shift.change();
        }
    }

    @Test
    void anElbowThatIsAlsoABoardingMajorIsOneMajor() {
        Game game = gameWith(EnumSet.allOf(Rule.class));
        Skater hitter = game.sheet.roster().get(0);
        Skater struck = game.sheet.roster().get(3);
        hitter.velocity.set(0, 0, 9);
        struck.position.set(0, 0, Rink.HALF_WIDTH - 0.5);
        Entry hit = game.sheet.book().write(PlayType.KNOCKDOWN, hitter);
        hit.hitKind = HitKind.ARM;
        hit.struck = HumanBone.CHEST;
        hit.blindside = true;
        hit.speed = 9;
        game.referee.fouls.hit(hitter, struck, hit, new Vec3(0, 0, 1));
        game.referee.fouls.impose();

        assertThat(game.sheet.book().size()).isEqualTo(2);
        assertThat(game.sheet.book().get(1).infraction()).isEqualTo(Rule.BOARDING);
        assertThat(game.sheet.book().get(1).minutes()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void aSkaterWhoAwaitsAPenaltyMayNotChange(boolean guilty) {
        Game game = gameWith(EnumSet.allOf(Rule.class));
        Skater skater = game.sheet.roster().get(0);
        int number = skater.number();
        IntStream.range(0, 3000).forEach(frame -> skater.shift.play(true, 1));
        skater.place(-4, 1 - Rink.HALF_WIDTH, 1, 0);
        if (guilty) {
            game.referee.fouls.delayOfGame(skater);
        }
        game.referee.bench.play(new Intent[] {new Intent().action(Action.CHANGE)});

        assertThat(skater.number() == number).isEqualTo(guilty);
    }

    @Test
    void whoeverKnocksInATeammatesPassIsAssistedByThatTeammate() {
        Game game = gameWith(EnumSet.allOf(Rule.class));
        Possession possession = game.sheet.possession();
        Skater scorer = game.sheet.roster().get(0);
        Skater mate = game.sheet.roster().get(1);
        possession.give(scorer);
        possession.give(mate);
        possession.send(mate, new Vec3(5, 0, 0), Action.PASS);
        possession.send(scorer, new Vec3(20, 0, 0), Action.SHOOT);

        assertThat(possession.helper()).isEqualTo(mate);
    }

    private static Game gameWith(Set<Rule> rules) {
        return new Game(
                new Game.Terms(2, 1, 600, 0, rules, List.of(Tactics.NORMAL, Tactics.NORMAL)), new SerialExecutor());
    }
}
