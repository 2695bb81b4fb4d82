package dev.firn.character.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.character.Rigs;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RigTest {
    private final Humanoid human = Humanoid.of(1.8, 80);
    private final Skeleton skeleton = human.skeleton();

    @Test
    void aHumanoidHas23BonesWhoseMassesAddUp() {
        assertThat(skeleton.size()).isEqualTo(23);
        assertThat(HumanBone.ALL.stream().mapToDouble(human::mass).sum()).isCloseTo(80, within(1e-9));
        assertThat(human.mass(HumanBone.LEFT_THIGH)).isCloseTo(0.14 * 80, withinPercentage(2));
        assertThat(human.joint(HumanBone.LEFT_SHIN).y).isCloseTo(0.285 * 1.8, within(1e-9));
    }

    @Test
    void aBadBoneIsRefusedByName() {
        Skeleton.Builder builder = Skeleton.builder().add("hip", null, 0, 1, 0);
        Transform squashed = new Transform();
        squashed.rotation.w = 0;
        assertThatThrownBy(() -> builder.add("hip", null, 0, 0, 0))
                .hasMessageContaining("\"hip\" is in the skeleton twice");
        assertThatThrownBy(() -> builder.add("toe", "foot", 0, 0, 0)).hasMessageContainingAll("\"toe\"", "\"foot\"");
        assertThatThrownBy(() -> builder.add("knee", "hip", Double.NaN, 0, 0)).hasMessageContaining("\"knee\"");
        assertThatThrownBy(() -> builder.add("shin", "hip", squashed)).hasMessageContaining("\"shin\"");
        assertThat(builder.build().size()).isEqualTo(1);
        assertThatThrownBy(() -> BoneMap.detect(builder.build())).hasMessageContainingAll("\"hip\"", "no legs");
    }

    @Test
    void anOverrideReplacesTheMaskedBonesAndAnAdditiveLayerAddsToThem() {
        Pose base = pitched(0.4);
        Pose layer = pitched(0.2);
        BoneMask arm = BoneMask.none(skeleton).withBranch("leftUpperArm", 1).withBone("leftHand", 0);

        Pose overridden = pitched(0.4).override(layer, arm, 1);
        Pose added = pitched(0.4).add(layer, arm, 0.5);

        assertThat(pitch(overridden, HumanBone.LEFT_FOREARM)).isCloseTo(0.2, within(1e-9));
        assertThat(pitch(added, HumanBone.LEFT_FOREARM)).isCloseTo(0.5, within(1e-9));
        assertThat(pitch(overridden, HumanBone.LEFT_HAND)).isCloseTo(0.4, within(1e-9));
        assertThat(pitch(added, HumanBone.RIGHT_FOREARM)).isCloseTo(0.4, within(1e-9));
        assertThat(pitch(base.blend(layer, 0.5), HumanBone.HEAD)).isCloseTo(0.3, within(1e-9));
    }

    @Test
    void aLimbReachesWhatItCanAndPointsAtWhatItCannot() {
        Random random = new Random(1);
        Skeleton foreign = Rigs.foreign();
        TwoBoneIk arm = new TwoBoneIk(foreign, "palm1", new Vec3(1, 0, 0));
        Pose pose = new Pose(foreign);
        Vec3 shoulder = new Vec3().set(pose.world(foreign.bone("humerus1")).position);
        for (int i = 0; i < 200; i++) {
            double distance = random.nextDouble(0.1, 1);
            Vec3 way = new Vec3(1, 0, 0).rotate(Rigs.randomRotation(random));
            Vec3 pole = new Vec3().setPerpendicular(way);

            double lack = arm.solve(pose, new Vec3().set(shoulder).addScaled(way, distance), pole);

            Vec3 reached = new Vec3().set(shoulder).addScaled(way, Math.min(distance, 0.58));
            assertThat(Rigs.distance(pose.world(foreign.bone("palm1")).position, reached))
                    .isLessThan(1e-6);
            assertThat(lack).isCloseTo(Math.max(0, distance - 0.58), within(1e-6));
            assertThat(Rigs.direction(pose, foreign.bone("humerus1"), foreign.bone("ulna1"))
                            .dot(pole))
                    .isGreaterThan(-1e-6);
        }
    }

    @Test
    void aKneeBendsAsAHinge() {
        Pose pose = new Pose(skeleton);
        human.leg(BodySide.LEFT).solve(pose, new Vec3(0.4, 0.4, 0.2), new Vec3(0.5, 0, 1));
        Vec3 turn = pose.local(HumanBone.LEFT_SHIN).rotation.toRotationVector(new Vec3());
        assertThat(turn.x).isPositive().isCloseTo(turn.length(), within(1e-9));
    }

    @Test
    void limbsAreFoundByTheirShapeWhateverTheyAreCalled() {
        BoneMap map = BoneMap.detect(Rigs.foreign());
        assertThat(Stream.of(
                                HumanBone.PELVIS,
                                HumanBone.CHEST,
                                HumanBone.HEAD,
                                HumanBone.LEFT_CLAVICLE,
                                HumanBone.LEFT_HAND,
                                HumanBone.RIGHT_FOREARM,
                                HumanBone.LEFT_FOOT,
                                HumanBone.RIGHT_TOES)
                        .map(role -> map.skeleton().name(map.bone(role))))
                .containsExactly("b_hip", "b_ribs", "b_skull", "collar1", "palm1", "ulna2", "heel1", "ball2");
    }

    @Test
    void limbsAreFoundByTheirCommonNames() {
        BoneMap own = BoneMap.detect(skeleton);
        assertThat(HumanBone.ALL.stream().skip(1)).allMatch(role -> own.bone(role) == role.index());
    }

    @Test
    void retargetedLimbsPointTheSameWayAndTheHipsScaleWithTheLegs() {
        BoneMap map = BoneMap.detect(Rigs.foreign());
        Pose source = Rigs.randomPose(human, new Random(5));
        Pose target = new Pose(map.skeleton());
        Retargeter retargeter = new Retargeter(BoneMap.of(human), map);

        retargeter.apply(source, target);

        for (HumanBone end :
                List.of(HumanBone.LEFT_FOREARM, HumanBone.RIGHT_HAND, HumanBone.LEFT_SHIN, HumanBone.RIGHT_FOOT)) {
            Vec3 wanted = Rigs.direction(source, end.parent().index(), end.index());
            assertThat(Rigs.direction(target, map.bone(end.parent()), map.bone(end))
                            .dot(wanted))
                    .isCloseTo(1, within(1e-9));
        }
        retargeter.apply(new Pose(skeleton), target);
        assertThat(target.world(map.bone(HumanBone.LEFT_FOOT)).position.y).isCloseTo(0.06, within(0.02));
    }

    @Test
    void aFittedHumanoidHasTheModelsJoints() {
        BoneMap map = BoneMap.detect(Rigs.foreign());
        Humanoid fitted = Humanoid.fittedTo(map, 60);
        Pose pose = new Pose(fitted.skeleton());
        pose.local(HumanBone.LEFT_FOREARM).rotation.setAxisAngle(1, 0, 0, -1);
        pose.local(HumanBone.RIGHT_THIGH).rotation.setAxisAngle(1, 0, 0, -0.7);
        Pose model = new Pose(map.skeleton());

        new Retargeter(BoneMap.of(fitted), map).apply(pose.resolve(), model);

        for (HumanBone bone : List.of(HumanBone.HEAD, HumanBone.LEFT_HAND, HumanBone.RIGHT_FOOT)) {
            assertThat(Rigs.distance(pose.world(bone).position, model.world(map.bone(bone)).position))
                    .isLessThan(1e-6);
        }
    }

    private Pose pitched(double angle) {
        Pose pose = new Pose(skeleton);
        HumanBone.ALL.forEach(bone -> pose.local(bone).rotation.setAxisAngle(1, 0, 0, angle));
        return pose;
    }

    private static double pitch(Pose pose, HumanBone bone) {
        return pose.local(bone).rotation.toRotationVector(new Vec3()).x;
    }
}
