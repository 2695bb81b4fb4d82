package dev.firn.character.balance;

import dev.firn.character.ragdoll.Sole;
import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.TwoBoneIk;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/** The pose at ease: knees a little bent, soles flat on the ground, and the weight over their middles. */
final class Stance {
    private final Pose level;
    private final Sole leftSole;
    private final Sole rightSole;
    private final double halfWidth;
    private final TwoBoneIk leftLeg;
    private final TwoBoneIk rightLeg;
    private final Quat flat = new Quat();
    private final Vec3 ankle = new Vec3();
    private final Vec3 forward = new Vec3();
    private final Vec3 offset = new Vec3();

    Stance(Humanoid humanoid) {
        leftSole = Sole.of(humanoid, HumanBone.LEFT_FOOT);
        rightSole = Sole.of(humanoid, HumanBone.RIGHT_FOOT);
        halfWidth = Gains.HALF_STANCE * humanoid.height();
        leftLeg = humanoid.leg(BodySide.LEFT);
        rightLeg = humanoid.leg(BodySide.RIGHT);
        level = new Pose(humanoid.skeleton());
        level.local(HumanBone.PELVIS).position.y -= (1 - Gains.HIP_HEIGHT) * leftLeg.reach();
        for (BodySide side : BodySide.BOTH) {
            level.local(side.upperArm()).rotation.setAxisAngle(0, 0, 1, 0.15 * side.sign());
            level.local(side.forearm()).rotation.setAxisAngle(1, 0, 0, -0.3);
        }
    }

    /** Writes the resolved pose at a spot on the ground, and returns {@code out}. */
    Pose write(Pose out, Vec3 spot, double yaw, Ground ground) {
        out.set(level).placement().position.set(spot);
        Quat facing = out.placement().rotation.setAxisAngle(0, 1, 0, yaw);
        ground.tilt(flat.set(facing));
        forward.set(0, 0, 1).rotate(facing);
        // The hips sink so that the downhill leg reaches.
        out.local(HumanBone.PELVIS).position.y -=
                Math.abs(offset.set(halfWidth, 0, 0).rotate(flat).y);
        out.resolve();
        plant(out, BodySide.LEFT, leftLeg, leftSole, spot);
        plant(out, BodySide.RIGHT, rightLeg, rightSole, spot);
        return out.resolve();
    }

    private void plant(Pose pose, BodySide side, TwoBoneIk leg, Sole sole, Vec3 spot) {
        ankle.set(side.sign() * halfWidth, sole.depth(), -0.5 * sole.middle())
                .rotate(flat)
                .add(spot);
        leg.solve(pose, ankle, forward);
        pose.turnTo(side.foot().index(), flat);
    }
}
