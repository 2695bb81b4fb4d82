package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.PlayType;
import dev.firn.physics.Body;
import dev.firn.physics.math.Vec3;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HitsTest {
    /** The victim stands side on at centre ice, beside the puck. */
    private static Drill hitAt(double speed) {
        return new Drill(new Situation()
                .skater(HOME, -0.85, 0, speed, 0)
                .skater(AWAY, 0, 0, 0, 0)
                .facing(AWAY, 0, 1)
                .puck(0, 0, -3));
    }

    @ParameterizedTest
    @CsvSource({"2.5, BUMP, UPRIGHT", "4.5, STAGGER, STAGGERED", "7, KNOCKDOWN, DOWN"})
    void closingSpeedGradesAHit(double speed, PlayType grade, Footing footing) {
        Drill drill = hitAt(speed).until(grade);
        assertThat(drill.skater(AWAY).footing()).isEqualTo(footing);
        assertThat(drill.skater(AWAY).body().isEnabled()).isEqualTo(footing != Footing.DOWN);
        assertThat(drill.plays.get(0).speed()).isCloseTo(speed, withinPercentage(2));
    }

    @Test
    void aHeavierSkaterHitsHarder() {
        Situation byDefender = new Situation()
                .skater(2, -0.85, 0, 5.45, 0)
                .skater(AWAY, 0, 0, 0, 0)
                .facing(AWAY, 0, 1)
                .puck(0, 0, -3);
        assertThat(hitAt(5.45).run(0.2).types()).containsExactly(PlayType.STAGGER);
        assertThat(new Drill(byDefender).run(0.2).types()).containsExactly(PlayType.KNOCKDOWN);
    }

    @Test
    void aLongerRunUpHitsHarderAndOneFromBehindIsABlindside() {
        List<Drill.Seen> hits = DoubleStream.of(2, 5, 15)
                .mapToObj(run -> {
                    Drill drill = new Drill(Drill.empty()
                            .skater(HOME, -run, 0, 0, 0)
                            .skater(AWAY, 0, 0, 0, 0)
                            .facing(AWAY, run == 5 ? 1 : -1, 0));
                    drill.intents[HOME].move(1, 0).hustle(1);
                    return drill.until(() -> !drill.plays.isEmpty()).plays.get(0);
                })
                .toList();
        assertThat(hits).extracting(Drill.Seen::speed).isSorted();
        assertThat(hits).extracting(Drill.Seen::blindside).containsExactly(false, true, false);
    }

    @Test
    void theKindFollowsThePoses() {
        Set<HitKind> kinds = EnumSet.noneOf(HitKind.class);
        Drill drill = hitAt(0);
        for (int degrees = 0; degrees < 360; degrees += 30) {
            for (double offset = -0.6; offset < 0.7; offset += 0.2) {
                drill.match.arrange(Drill.empty()
                        .skater(HOME, -0.9, offset, 4, 0)
                        .skater(AWAY, 0, 0, 0, 0)
                        .facing(AWAY, Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees))));
                drill.run(0.3).plays.forEach(play -> kinds.add(play.kind()));
            }
        }
        assertThat(kinds).contains(HitKind.SHOULDER, HitKind.HIP, HitKind.ARM);
    }

    @Test
    void aStaggerDeflectsTheTrunkWhichThenRecovers() {
        Drill drill = hitAt(4.8).until(PlayType.STAGGER);
        Vec3 composed = headOf(drill);
        double deflection = 0;
        while (drill.step().skater(AWAY).footing() == Footing.STAGGERED) {
            deflection = Math.max(deflection, Math.sqrt(headOf(drill).distanceSquared(composed)));
        }
        assertThat(deflection).isBetween(0.12, 0.6);
        assertThat(drill.match.frame() / 60.0).isLessThan(1);
        assertThat(Math.sqrt(headOf(drill).distanceSquared(composed))).isLessThan(deflection / 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 7.4, 12})
    void aKnockdownDrivesTheVictimDownAndOnAndTheyRiseWhereTheyLay(double speed) {
        Drill drill = hitAt(speed).until(PlayType.KNOCKDOWN);
        Pose lying = drill.pose(AWAY);
        while (drill.skater(AWAY).footing() == Footing.DOWN) {
            lying = drill.pose(AWAY);
            assertThat(lying.world(HumanBone.PELVIS).position.y).isLessThan(0.55 * 1.84);
            drill.step();
        }
        Pose handedOver = drill.pose(AWAY);
        for (Body limb : drill.match.world().bodies()) {
            if (limb.parts().get(0).userObject() instanceof HumanBone bone && limb.x() > 0.3) {
                assertThat(Math.sqrt(limb.position(new Vec3()).distanceSquared(handedOver.world(bone).position)))
                        .as("%s", bone)
                        .isLessThan(0.003);
            }
        }
        Vec3 pelvis = handedOver.world(HumanBone.PELVIS).position;
        assertThat(pelvis.x).isGreaterThan(1);
        assertThat(pelvis.y).isLessThan(0.3);
        Vec3 lay =
                new Vec3().setDifference(lying.world(HumanBone.NECK).position, lying.world(HumanBone.PELVIS).position);
        lay.set(lay.x, 0, lay.z).normalize();
        drill.intents[AWAY].move(0, 1);
        while (drill.step().skater(AWAY).footing() == Footing.RISING) {
            Vec3 now = drill.pose(AWAY).world(HumanBone.PELVIS).position;
            assertThat(Math.hypot(now.x - pelvis.x, now.z - pelvis.z)).isLessThan(0.1);
        }
        assertThat(drill.skater(AWAY).heading(new Vec3()).dot(lay)).isGreaterThan(0.99);
        assertThat(drill.skater(AWAY).body().isEnabled()).isTrue();
    }

    private static Vec3 headOf(Drill drill) {
        Pose pose = drill.pose(AWAY);
        return new Vec3().set(pose.world(HumanBone.HEAD).position).transformBack(pose.placement());
    }
}
