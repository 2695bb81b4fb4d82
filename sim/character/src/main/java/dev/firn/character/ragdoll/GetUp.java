package dev.firn.character.ragdoll;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * The poses by which a fallen ragdoll rises where it lies: on to all fours, on to one knee, and up. The pelvis stays above one
 * spot. It holds only scratch.
 */
public final class GetUp {
    /** How long the crossfade on to all fours lasts, as a share of the whole. */
    public static final double FADE_SHARE = 0.4;

    private static final double KNEELING = 0.68;

    private final Pose allFours;
    private final Pose kneeling;
    private final Pose key;
    private final double clearance;
    private final Vec3 chest = new Vec3();

    /** For one body. */
    public GetUp(Humanoid humanoid) {
        allFours = crouched(humanoid, 1.25, 0.27, -0.23, -0.23);
        kneeling = crouched(humanoid, 0.45, 0.29, 0.17, -0.24);
        key = new Pose(humanoid.skeleton());
        clearance = humanoid.joint(HumanBone.LEFT_TOES).y / 2;
    }

    /** Writes where a fallen ragdoll is to stand: under its pelvis, facing from the pelvis toward the chest. */
    public Transform spot(Ragdoll ragdoll, double floorHeight, Transform out) {
        ragdoll.segment(HumanBone.PELVIS).body().position(out.position);
        ragdoll.segment(HumanBone.NECK).body().position(chest).sub(out.position);
        out.position.y = floorHeight;
        out.rotation.setAxisAngle(0, 1, 0, Trig.atan2(chest.x, chest.z));
        return out;
    }

    /** Changes a standing pose into the pose at this stage of getting up, from 0 to 1, and resolves it. */
    public Pose apply(Pose standing, double progress) {
        key.set(allFours).blend(kneeling, Scalars.smoothStep(Scalars.ramp(progress, FADE_SHARE, KNEELING)));
        standing.blend(key, 1 - Scalars.smoothStep(Scalars.ramp(progress, KNEELING, 1)))
                .resolve();
        return Handoff.liftOnTo(standing.placement().position.y + clearance, standing, chest);
    }

    /** Lengths are shares of the height. A foot behind the body is on its toes. */
    private static Pose crouched(Humanoid humanoid, double lean, double hips, double leftFoot, double rightFoot) {
        double height = humanoid.height();
        Pose pose = new Pose(humanoid.skeleton());
        pose.local(HumanBone.PELVIS).position.set(0, hips * height, 0);
        pose.local(HumanBone.PELVIS).rotation.setAxisAngle(1, 0, 0, lean);
        pose.local(HumanBone.NECK).rotation.setAxisAngle(1, 0, 0, -0.3 * lean);
        pose.resolve();
        for (BodySide side : BodySide.BOTH) {
            double ahead = side == BodySide.LEFT ? leftFoot : rightFoot;
            Vec3 ankle = new Vec3(0.07 * side.sign(), ahead < 0 ? 0.09 : 0.04, ahead).scale(height);
            humanoid.leg(side).solve(pose, ankle, new Vec3(0, 0, 1));
            pose.turnTo(side.foot().index(), new Quat().setAxisAngle(1, 0, 0, ahead < 0 ? 1.3 : 0))
                    .resolve();
            Vec3 hand = new Vec3(0.13 * side.sign(), lean > 1 ? 0.06 : 0.29, lean > 1 ? 0.28 : 0.2).scale(height);
            humanoid.arm(side).solve(pose, hand, new Vec3(side.sign(), 0, -1));
        }
        return pose;
    }
}
