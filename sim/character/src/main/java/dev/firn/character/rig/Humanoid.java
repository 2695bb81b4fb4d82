package dev.firn.character.rig;

import static dev.firn.character.rig.HumanBone.CHEST;
import static dev.firn.character.rig.HumanBone.HEAD;
import static dev.firn.character.rig.HumanBone.LOWER_SPINE;
import static dev.firn.character.rig.HumanBone.NECK;
import static dev.firn.character.rig.HumanBone.PELVIS;
import static dev.firn.character.rig.HumanBone.ROOT;
import static dev.firn.character.rig.HumanBone.UPPER_SPINE;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Vec3;

/**
 * A body's size, mass and skeleton of {@link HumanBone}s. At rest it stands on the origin with its limbs straight down, and no
 * bone is turned. Immutable.
 */
public final class Humanoid {
    /** How high the head's joint is, as a share of the height. */
    private static final double HEAD_JOINT = 0.875;

    private final double height;
    private final double mass;
    private final Skeleton skeleton;

    private Humanoid(double height, double mass, Vec3[] joints) {
        this.height = Check.within("height", height, 0.2, 20);
        this.mass = Check.within("mass", mass, 0.1, 100_000);
        Skeleton.Builder builder = Skeleton.builder();
        for (HumanBone bone : HumanBone.ALL) {
            Vec3 offset = new Vec3()
                    .setDifference(joints[bone.index()], joints[bone.parent().index()]);
            builder.add(bone.boneName(), bone == ROOT ? null : bone.parent().boneName(), offset.x, offset.y, offset.z);
        }
        skeleton = builder.build();
    }

    /** One of average proportions (Drillis and Contini, 1966), from 0.2 to 20 m tall. The mass is in kilograms. */
    public static Humanoid of(double height, double mass) {
        return new Humanoid(height, mass, averageJoints(height));
    }

    /**
     * One with the joints and limb lengths of another skeleton, such as a loaded one. Make a ragdoll of it, and pass poses between
     * the two with a {@link Retargeter}.
     */
    public static Humanoid fittedTo(BoneMap model, double mass) {
        double height = model.canonicalJoint(HEAD).y / HEAD_JOINT;
        Vec3[] joints = averageJoints(height);
        joints[PELVIS.index()] = model.canonicalJoint(PELVIS);
        joints[HEAD.index()] = model.canonicalJoint(HEAD);
        place(joints, model, NECK, PELVIS, HEAD, 0.88);
        place(joints, model, CHEST, PELVIS, NECK, 0.65);
        place(joints, model, LOWER_SPINE, PELVIS, CHEST, 0.3);
        place(joints, model, UPPER_SPINE, LOWER_SPINE, CHEST, 0.5);
        for (BodySide side : BodySide.BOTH) {
            hang(joints, model, side.upperArm(), side.forearm(), side.hand());
            hang(joints, model, side.thigh(), side.shin(), side.foot());
            place(joints, model, side.clavicle(), NECK, side.upperArm(), 0.15);
            Vec3 ankle = joints[side.foot().index()];
            joints[side.toes().index()].set(ankle.x, ankle.y - 0.026 * height, ankle.z + 0.07 * height);
        }
        return new Humanoid(height, mass, joints);
    }

    /** In metres. */
    public double height() {
        return height;
    }

    /** In kilograms. */
    public double mass() {
        return mass;
    }

    /** The mass that a bone carries, in kilograms. The root, clavicles and toes have none of their own. */
    public double mass(HumanBone bone) {
        return mass * bone.massShare;
    }

    /** Its skeleton, in which a bone's number is its {@link HumanBone#index}. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** A new vector: where a bone starts at rest. */
    public Vec3 joint(HumanBone bone) {
        return new Vec3().set(skeleton.rest(bone.index()).position);
    }

    /** A new solver for a leg. */
    public TwoBoneIk leg(BodySide side) {
        return new TwoBoneIk(skeleton, side.foot().boneName(), new Vec3(0, 0, 1));
    }

    /** A new solver for an arm. */
    public TwoBoneIk arm(BodySide side) {
        return new TwoBoneIk(skeleton, side.hand().boneName(), new Vec3(0, 0, -1));
    }

    private static Vec3[] averageJoints(double height) {
        Vec3[] joints = new Vec3[HumanBone.ALL.size()];
        double[] trunk = {0, 0.55, 0.6, 0.665, 0.735, 0.835, HEAD_JOINT};
        for (int bone = 0; bone < trunk.length; bone++) {
            joints[bone] = new Vec3(0, trunk[bone], 0);
        }
        for (BodySide side : BodySide.BOTH) {
            double shoulder = 0.118 * side.sign();
            double hip = 0.052 * side.sign();
            joints[side.clavicle().index()] = new Vec3(0.015 * side.sign(), 0.815, 0);
            joints[side.upperArm().index()] = new Vec3(shoulder, 0.81, 0);
            joints[side.forearm().index()] = new Vec3(shoulder, 0.628, 0);
            joints[side.hand().index()] = new Vec3(shoulder, 0.478, 0);
            joints[side.thigh().index()] = new Vec3(hip, 0.53, 0);
            joints[side.shin().index()] = new Vec3(hip, 0.285, 0);
            joints[side.foot().index()] = new Vec3(hip, 0.039, 0);
            joints[side.toes().index()] = new Vec3(hip, 0.013, 0.07);
        }
        for (Vec3 joint : joints) {
            joint.scale(height);
        }
        return joints;
    }

    /** Puts a joint where the model has it or, if it has none, between two others. */
    private static void place(
            Vec3[] joints, BoneMap model, HumanBone bone, HumanBone from, HumanBone to, double share) {
        joints[bone.index()] = model.has(bone)
                ? model.canonicalJoint(bone)
                : new Vec3().setLerp(joints[from.index()], joints[to.index()], share);
    }

    /** A limb of the model's lengths, hanging straight down. */
    private static void hang(Vec3[] joints, BoneMap model, HumanBone... limb) {
        joints[limb[0].index()] = model.canonicalJoint(limb[0]);
        for (int i = 1; i < limb.length; i++) {
            double length = model.canonicalJoint(limb[i])
                    .sub(model.canonicalJoint(limb[i - 1]))
                    .length();
            joints[limb[i].index()] = new Vec3(0, -length, 0).add(joints[limb[i - 1].index()]);
        }
    }
}
