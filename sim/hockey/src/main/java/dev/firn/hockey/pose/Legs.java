package dev.firn.hockey.pose;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.TwoBoneIk;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Puts skates where a stance wants them. They are given in the player's frame, as a skate glides and is never planted. */
final class Legs {
    private final TwoBoneIk left;
    private final TwoBoneIk right;
    private final double ankleHeight;
    private final Vec3 target = new Vec3();
    private final Vec3 pole = new Vec3();
    private final Quat turn = new Quat();

    Legs(Humanoid humanoid) {
        left = humanoid.leg(BodySide.LEFT);
        right = humanoid.leg(BodySide.RIGHT);
        ankleHeight = humanoid.joint(HumanBone.LEFT_FOOT).y + Skating.SKATE_HEIGHT;
    }

    /**
     * @param skate under the ankle, at the bottom of the blade
     * @param yaw of the toe
     * @param kneeYaw of the way that the knee points
     */
    void place(Pose pose, BodySide side, Vec3 skate, double yaw, double kneeYaw, double roll) {
        target.set(skate.x, skate.y + ankleHeight, skate.z).transform(pose.placement());
        pole.set(Trig.sin(kneeYaw), 0, Trig.cos(kneeYaw)).rotate(pose.placement().rotation);
        (side == BodySide.LEFT ? left : right).solve(pose, target, pole);
        pose.turnTo(side.foot().index(), turn.setProduct(pose.placement().rotation, turn.setYawPitchRoll(yaw, 0, roll)))
                .resolve(side.toes().index());
    }
}
