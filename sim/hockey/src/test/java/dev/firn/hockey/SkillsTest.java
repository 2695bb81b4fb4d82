package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static dev.firn.hockey.Drill.MATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What skaters can do with their feet, their sticks and their bodies. */
class SkillsTest {
    private static final double LINE = Rink.GOAL_LINE;

    private static ShotKind firstShot(Drill drill) {
        return drill.until(PlayType.ATTEMPT)
                .plays
                .get(drill.types().indexOf(PlayType.ATTEMPT))
                .shot();
    }

    @Test
    void aPivotKeepsMostOfTheSpeedAndBackwardIsSlower() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -26, 4, 7, 0));
        drill.intents[HOME].move(1, 0).hustle(1).backward(true);
        assertThat(Math.abs(drill.run(0.15).skater(HOME).heading(new Vec3()).x))
                .as("side on")
                .isLessThan(0.2);
        assertThat(drill.run(0.2).skater(HOME).heading(new Vec3()).x).isCloseTo(-1, within(1e-9));
        assertThat(drill.velocity(HOME).x).isBetween(5.8, 6.8);
        assertThat(drill.run(6).velocity(HOME).x).isBetween(0.75 * 7.4, 0.9 * 7.4);
    }

    @Test
    void fromAStandstillTheyBackAwayWithoutTurning() {
        Drill drill = new Drill(Drill.empty().skater(HOME, 0, 0, 0, 0));
        drill.intents[HOME].move(-1, 0).backward(true);
        for (int frame = 0; frame < 60; frame++) {
            assertThat(drill.step().skater(HOME).heading(new Vec3()).x).isCloseTo(1, within(1e-9));
        }
        assertThat(drill.velocity(HOME).x).isLessThan(-2);
    }

    @Test
    void inATurnTheOuterSkateCrossesOverTheInner() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -10, 5, 5, 0));
        double most = Double.NEGATIVE_INFINITY;
        for (int frame = 0; frame < 120; frame++) {
            Vec3 way = drill.velocity(HOME);
            drill.intents[HOME].move(way.z, -way.x);
            Pose pose = drill.step().pose(HOME);
            Vec3 apart = new Vec3()
                    .setDifference(pose.world(HumanBone.RIGHT_FOOT).position, pose.world(HumanBone.LEFT_FOOT).position);
            most = Math.max(most, apart.rotateBack(pose.placement().rotation).x);
        }
        assertThat(most).isGreaterThan(-0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.16, false, true", "0.45, false, false", "0.45, true, true", "1.2, true, false"})
    void aShotIsStoppedByTheLegsThatAreInItsWay(double aside, boolean kneeling, boolean stopped) {
        Drill drill = new Drill(Drill.empty().skater(AWAY, 15, aside, 0, 0));
        drill.intents[AWAY].action(kneeling ? Action.BLOCK : Action.NONE).handle(-1);
        drill.run(0.4).match.puck().setPosition(13, 0.12, 0);
        drill.match.puck().setVelocity(30, 0.4, 0);
        assertThat(drill.run(0.15).puckVelocity().x < 25).isEqualTo(stopped);
    }

    @Tag("long")
    @Test
    void aBladeCutsOffAFlatPassThatASaucerClears() {
        Situation lane = new Situation()
                .skater(HOME, -8, 0.57, 0, 0)
                .skater(AWAY, -2.5, -0.9, 0, 0)
                .skater(MATE, 5, 0, 0, 0)
                .facing(MATE, -1, 0)
                .carrier(HOME);
        long[] past = new long[2];
        for (int lift = 0; lift < 2; lift++) {
            for (Drill drill : Drill.seeded(20, lane).toList()) {
                drill.intents[HOME].aim(1, 0).power(0.5).lift(lift);
                past[lift] += drill.act(HOME, Action.PASS).run(0.7).puck().x > 0.5 ? 1 : 0;
            }
        }
        assertThat(past[0]).isLessThan(12);
        assertThat(past[1]).isGreaterThan(past[0] + 3);
    }

    @Test
    void aBackhandIsWeakerAndAOneTimerHarder() {
        Drill backhand = new Drill(new Situation().skater(HOME, 15, 0, 0, 0).carrier(HOME));
        backhand.intents[HOME].handle(1).aim(1, 0).power(1);
        assertThat(firstShot(backhand.run(0.5).act(HOME, Action.SHOOT))).isEqualTo(ShotKind.BACKHAND);
        assertThat(backhand.puckVelocity().length()).isBetween(18.0, 25.0);
        Drill fed = new Drill(new Situation()
                .skater(HOME, 15, 0, 0, 0)
                .skater(MATE, 15, -5, 0, 0)
                .carrier(MATE));
        fed.intents[HOME].aim(1, 0).power(1).action(Action.SHOOT);
        assertThat(firstShot(fed.act(MATE, Action.PASS))).isEqualTo(ShotKind.ONE_TIMER);
        assertThat(fed.puckVelocity().length()).isGreaterThan(31);
    }

    @Tag("long")
    @Test
    void someShotsPastAWaitingBladeAreTipped() {
        Situation screen = new Situation()
                .skater(HOME, LINE - 13, 0.57, 0, 0)
                .skater(MATE, LINE - 3.2, 0.55, 0, 0)
                .facing(MATE, -1, 0)
                .carrier(HOME);
        long tips = Drill.seeded(30, screen)
                .filter(drill -> {
                    drill.intents[MATE].action(Action.SHOOT);
                    drill.intents[HOME].aim(1, 0).power(1).lift(0.15);
                    return drill.run(0.5).act(HOME, Action.SHOOT).run(1.5).plays.stream()
                            .anyMatch(play -> play.shot() == ShotKind.TIP);
                })
                .count();
        assertThat(tips).isBetween(3L, 25L);
    }

    @Test
    void aRimGoesRoundBothCorners() {
        Drill drill =
                new Drill(new Situation().emptyNet(Side.AWAY).puck(10, 0, 12.7).puckVelocity(22, 0, 1));
        drill.until(() -> drill.puck().z < -12 && drill.puck().x < 20);
        assertThat(drill.puckVelocity().x).isLessThan(-5);
    }

    @Test
    void aPinnedCarrierGoesNowhereAndLosesThePuck() {
        Drill drill = new Drill(new Situation()
                .skater(HOME, 0, 12.55, 0, 0)
                .skater(AWAY, 0, 11.8, 0, 0)
                .facing(AWAY, 0, 1)
                .carrier(HOME));
        drill.intents[HOME].move(1, 0).hustle(1);
        while (drill.match.carrier() == drill.skater(HOME) && drill.match.frame() < 600) {
            Vec3 way = drill.at(HOME).sub(drill.at(AWAY)).addScaled(drill.velocity(HOME), 0.5);
            drill.intents[AWAY].move(2 * way.x, way.z);
            assertThat(drill.step().velocity(HOME).length()).isLessThan(1.5);
        }
        assertThat(drill.saw(PlayType.PIN)).isTrue();
        assertThat(drill.match.frame()).isLessThan(600);
    }

    @ParameterizedTest
    @CsvSource({"4, UPRIGHT", "6.5, STAGGERED", "10, DOWN"})
    void runningIntoTheBoardsHurts(double speed, Footing footing) {
        assertThat(new Drill(Drill.empty().skater(HOME, 10, -12, 0, -speed))
                        .run(0.3)
                        .skater(HOME)
                        .footing())
                .isEqualTo(footing);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLongShiftSlowsASkaterUntilTheyChange(boolean rule) {
        Drill drill = new Drill(
                Drill.THREE_A_SIDE.withRule(Rule.LINE_CHANGES, rule),
                new Situation().skater(HOME, 0, -9, 7, 0).carrier(HOME));
        int number = drill.skater(HOME).number();
        double early = 0;
        for (int frame = 0; frame < 3600; frame++) {
            Vec3 at = drill.at(HOME);
            double inward = 0.3 * (at.length() - 6);
            drill.intents[HOME]
                    .move(-at.z - inward * at.x, at.x - inward * at.z)
                    .hustle(1);
            early = frame == 600 ? drill.velocity(HOME).length() : early;
            drill.step();
        }
        assertThat(drill.velocity(HOME).length() < 0.9 * early).isEqualTo(rule);
        drill.intents[HOME].clear().action(Action.CHANGE);
        assertThat(drill.run(0.1).saw(PlayType.CHANGE)).as("far from the bench").isFalse();
        drill.match.arrange(Drill.empty().skater(HOME, -4, -11.5, 0, 0));
        assertThat(drill.run(0.1).skater(HOME).number() != number).isEqualTo(rule);
        assertThat(drill.skater(HOME).energy()).isGreaterThan(0.99);
    }
}
