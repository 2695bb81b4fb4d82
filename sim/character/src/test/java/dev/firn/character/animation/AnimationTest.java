package dev.firn.character.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.Rigs;
import dev.firn.character.rig.BoneMap;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Retargeter;
import dev.firn.character.rig.Skeleton;
import dev.firn.character.state.Ledger;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    private final Skeleton skeleton = Skeleton.builder()
            .add("hip", null, 0, 1, 0)
            .add("tail", "hip", 0, 0, -1)
            .build();
    private final Pose pose = new Pose(skeleton);

    @Test
    void aClipBlendsBetweenItsKeysAndHoldsItsEnds() {
        BoundClip clip = Clip.builder("rise")
                .positions("tail", new double[] {1, 2, 4}, new double[] {0, 0, 0, 0, 2, 0, 0, 3, 0})
                .build()
                .bind(skeleton);
        assertThat(DoubleStream.of(0, 1.5, 3, 9)
                        .map(time -> clip.sample(time, pose).local(1).position.y))
                .containsExactly(0.0, 1.0, 2.5, 3.0);
        assertThat(pose.local(0).position.y).isEqualTo(1);
    }

    @Test
    void aBadClipIsRefusedWithItsBonesName() {
        Clip.Builder builder = Clip.builder("bad");
        assertThatThrownBy(() -> builder.positions("tail", new double[] {1, 0}, new double[6]))
                .hasMessageContaining("\"tail\" must have finite times");
        assertThatThrownBy(() -> builder.rotations("hip", new double[1], new double[4]))
                .hasMessageContaining("\"hip\" has a rotation that is zero");
        assertThatThrownBy(() -> builder.positions("hip", new double[2], new double[3]))
                .hasMessageContaining("\"hip\" needs");
        Clip winged = builder.positions("wing", new double[1], new double[3]).build();
        assertThatThrownBy(() -> winged.bind(skeleton)).hasMessageContaining("\"wing\" is not in the skeleton");
        assertThat(winged.restrictedTo(skeleton).bones()).isEmpty();
    }

    @Test
    void aCrossfadeThatIsInterruptedGoesOnFromWhereItWas() {
        Animator animator = new Animator(
                new Ledger(),
                skeleton,
                AliasTable.empty()
                        .loop("idle", held(0), 1)
                        .loop("run", held(4), 1)
                        .once("jump", held(10), 0.5));
        animator.play("run.uphill");
        animator.advance(0.25);
        assertThat(height(animator)).isCloseTo(1, within(1e-9));
        animator.play("jump");
        assertThat(height(animator)).isCloseTo(1, within(1e-9));
        animator.advance(0.25);
        assertThat(height(animator)).isCloseTo(5.5, within(1e-9));
        animator.advance(1);
        assertThat(height(animator)).isEqualTo(10);
        animator.play("runway");
        assertThat(animator.playing()).isEqualTo("idle");
    }

    @Test
    void aRetargetedClipMovesTheOtherSkeletonsLimbs() {
        Humanoid human = Humanoid.of(1.8, 80);
        BoneMap map = BoneMap.detect(Rigs.foreign());
        Clip kick = Clip.record(
                "kick",
                human.skeleton(),
                1,
                (out, time) -> out.local(HumanBone.LEFT_THIGH).rotation.setAxisAngle(1, 0, 0, -time * Math.PI / 2));
        Pose model = kick.retargeted(new Retargeter(BoneMap.of(human), map))
                .bind(map.skeleton())
                .sample(1, new Pose(map.skeleton()))
                .resolve();
        assertThat(Rigs.direction(model, map.bone(HumanBone.LEFT_THIGH), map.bone(HumanBone.LEFT_FOOT)).z)
                .isCloseTo(1, within(1e-6));
    }

    @Test
    void theBuiltInTableHasEveryName() {
        AliasTable table = HumanoidClips.of(Humanoid.of(1.6, 50));
        assertThat(
                        "idle idle.stop walk walk.start walk.uphill run run.downhill sprint jump jump.walk jump.run jump.sprint fall land.soft land.medium land.hard slide glide climb climbIdle swim swimIdle crouch crouch.walk ride"
                                .split(" ", -1))
                .allMatch(name -> table.resolve(name).equals(name));
    }

    @ParameterizedTest
    @CsvSource({"0.49, jump", "0.5, jump.walk", "2.19, jump.walk", "2.2, jump.run", "5.69, jump.run", "5.7, jump.sprint"
    })
    void aJumpIsPickedByItsSpeed(double speed, String clip) {
        assertThat(ClipPicker.jump(speed)).isEqualTo(clip);
    }

    @ParameterizedTest
    @CsvSource({"7.4, land.soft", "7.5, land.medium", "10.9, land.medium", "11, land.hard"})
    void aLandingIsPickedByItsImpact(double speed, String clip) {
        assertThat(ClipPicker.landing(speed)).isEqualTo(clip);
    }

    @ParameterizedTest
    @CsvSource({
        "6.9, 1, 0, run",
        "7.1, 1, 0, run.uphill",
        "7.1, -1, 0, run.downhill",
        "6.9, -1, 0, run",
        "30, 0, 1, run"
    })
    void aSlopeCountsAlongTheWayAndPastSevenDegrees(double degrees, double x, double z, String clip) {
        Vec3 normal = new Vec3(-Math.sin(Math.toRadians(degrees)), Math.cos(Math.toRadians(degrees)), 0);
        assertThat(ClipPicker.moving("run", ClipPicker.slope(normal, new Vec3(x, 0, z)), 1))
                .isEqualTo(clip);
    }

    @Test
    void startsStopsAndFallsHaveTheirTimes() {
        assertThat(ClipPicker.moving("sprint", -0.5, 0.19)).isEqualTo("walk.start");
        assertThat(List.of(
                        ClipPicker.standing(0.79, 0), ClipPicker.standing(0.8, 0.34), ClipPicker.standing(0.8, 0.35)))
                .containsExactly("idle", "idle.stop", "idle");
        assertThat(List.of(
                        ClipPicker.debounced("fall", "run", 0.11),
                        ClipPicker.debounced("fall", "run", 0.12),
                        ClipPicker.debounced("fall", "jump", 0)))
                .containsExactly("run", "fall", "fall");
    }

    @Test
    void aSampleOwesNothingToWhatThePoseHeld() {
        Clip lift = Clip.builder("lift")
                .positions("tail", new double[1], new double[] {0, 0.1, 0})
                .build();
        Animator animator =
                new Animator(new Ledger(), skeleton, AliasTable.empty().loop("idle", lift, 0));
        pose.local(1).position.y = 1e6;
        assertThat(animator.sample(pose).local(1).position.y).isEqualTo(0.1);
    }

    private static Clip held(double height) {
        return Clip.builder("held")
                .positions("hip", new double[1], new double[] {0, height, 0})
                .build();
    }

    private double height(Animator animator) {
        return animator.sample(pose).local(0).position.y;
    }
}
