package dev.firn.character;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Skeletons as other tools make them, and ways to compare poses. */
public final class Rigs {
    private Rigs() {}

    /** A short-legged body in a T pose that faces −X, under an armature, with every bone's axes turned another way. */
    public static Skeleton foreign() {
        Map<String, Transform> placed = new LinkedHashMap<>();
        Skeleton.Builder builder = Skeleton.builder();
        Random random = new Random(3);
        Quat facing = new Quat().setAxisAngle(0, 1, 0, -Math.PI / 2);
        List<String> rows = new ArrayList<>(List.of(
                "armature - 0 0 0",
                "b_hip armature 0 0.7 0",
                "b_back b_hip 0 0.85 0",
                "b_ribs b_back 0 1.05 0",
                "b_nape b_ribs 0 1.3 0",
                "b_skull b_nape 0 1.38 0",
                "b_top b_skull 0 1.6 0"));
        for (String row : List.of(
                "collar@ b_ribs #0.04 1.26 0",
                "humerus@ collar@ #0.18 1.26 0",
                "ulna@ humerus@ #0.48 1.26 0",
                "palm@ ulna@ #0.76 1.26 0",
                "finger@ palm@ #0.85 1.26 0",
                "femur@ b_hip #0.1 0.66 0",
                "tibia@ femur@ #0.12 0.38 0",
                "heel@ tibia@ #0.14 0.07 0",
                "ball@ heel@ #0.14 0.01 0.12",
                "ik@ armature #0.14 0.07 0")) {
            rows.add(row.replace("@", "1").replace("#", ""));
            rows.add(row.replace("@", "2").replace("#", "-"));
        }
        for (String row : rows) {
            String[] cells = row.split(" ", -1);
            Transform model = new Transform();
            model.position
                    .set(Double.parseDouble(cells[2]), Double.parseDouble(cells[3]), Double.parseDouble(cells[4]))
                    .rotate(facing);
            model.rotation.set(randomRotation(random));
            Transform parent = placed.get(cells[1]);
            builder.add(
                    cells[0],
                    parent == null ? null : cells[1],
                    parent == null ? model : new Transform().setRelative(parent, model));
            placed.put(cells[0], model);
        }
        return builder.build();
    }

    public static Quat randomRotation(Random random) {
        return new Quat()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    /** Any way up, with every joint bent within its range. */
    public static Pose randomPose(Humanoid humanoid, Random random) {
        Pose pose = new Pose(humanoid.skeleton());
        for (HumanBone bone : List.of(
                HumanBone.LOWER_SPINE, HumanBone.UPPER_SPINE, HumanBone.CHEST, HumanBone.NECK, HumanBone.HEAD)) {
            pose.local(bone)
                    .rotation
                    .setYawPitchRoll(
                            random.nextDouble(-0.2, 0.2), random.nextDouble(-0.1, 0.3), random.nextDouble(-0.2, 0.2));
        }
        for (BodySide side : BodySide.BOTH) {
            pose.local(side.upperArm())
                    .rotation
                    .setYawPitchRoll(0, random.nextDouble(-2, 0.3), side.sign() * random.nextDouble(0.2, 1.3));
            pose.local(side.forearm()).rotation.setAxisAngle(1, 0, 0, -random.nextDouble(2));
            pose.local(side.thigh())
                    .rotation
                    .setYawPitchRoll(0, random.nextDouble(-1.5, 0.3), side.sign() * random.nextDouble(0.5));
            pose.local(side.shin()).rotation.setAxisAngle(1, 0, 0, random.nextDouble(2));
        }
        pose.local(HumanBone.PELVIS).rotation.set(randomRotation(random));
        return pose.resolve();
    }

    public static double distance(Vec3 a, Vec3 b) {
        return Math.sqrt(a.distanceSquared(b));
    }

    /** How far the bone that differs most is from itself. */
    public static double furthest(Pose a, Pose b) {
        return HumanBone.ALL.stream()
                .skip(1)
                .mapToDouble(bone -> distance(a.world(bone).position, b.world(bone).position))
                .max()
                .orElseThrow();
    }

    public static Vec3 direction(Pose pose, int from, int to) {
        Vec3 direction = new Vec3().setDifference(pose.world(to).position, pose.world(from).position);
        direction.normalize();
        return direction;
    }
}
