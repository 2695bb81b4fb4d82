package dev.firn.hockey.pose;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.TwoBoneIk;
import dev.firn.hockey.model.Stick;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Aims a stick from where its blade must be, and puts two hands on it. */
final class Grip {
    /** How far down the shaft the lower hand would like to be, and the nearest that it comes to the top one, as shares. */
    private static final double LOWER_HAND = 0.33;

    private static final double NEAREST_HAND = 0.07;
    private static final double SLIDE = 0.02;
    private static final double LENGTH = Math.sqrt(Stick.GRIP_RISE * Stick.GRIP_RISE + Stick.GRIP_RUN * Stick.GRIP_RUN);
    static final double LIE = Trig.atan2(Stick.GRIP_RISE, Stick.GRIP_RUN);

    private final TwoBoneIk leftArm;
    private final TwoBoneIk rightArm;
    private final Vec3 target = new Vec3();
    private final Vec3 pole = new Vec3();

    Grip(Humanoid humanoid) {
        leftArm = humanoid.arm(BodySide.LEFT);
        rightArm = humanoid.arm(BodySide.RIGHT);
    }

    /**
     * The height of the blade is exact. On the ice its edge is level; to raise it, the stick tips about the top hand.
     *
     * @param reach from the pivot to the blade, were it on the ice
     */
    void aim(Vec3 pivot, double yaw, double reach, double height, Transform stick) {
        double drop = Stick.GRIP_RISE - 0.8 * (height - Stick.HALF_HEIGHT);
        double run = Math.sqrt(LENGTH * LENGTH - drop * drop);
        double out = reach + run - Stick.GRIP_RUN;
        stick.position.set(pivot.x + out * Trig.sin(yaw), height, pivot.z + out * Trig.cos(yaw));
        stick.rotation.setYawPitchRoll(yaw, Trig.atan2(drop, run) - LIE, 0);
    }

    void topHand(Pose pose, Transform stick) {
        reach(pose, BodySide.RIGHT, Stick.onShaft(0, target).transform(stick));
    }

    /**
     * The lower hand slides up the shaft until the arm can reach it. {@code release}, from 0 to 1, then moves it toward
     * a free point in the world.
     */
    void lowerHand(Pose pose, Transform stick, double release, Vec3 free) {
        Vec3 shoulder = pose.world(HumanBone.LEFT_UPPER_ARM).position;
        double longest = 0.97 * leftArm.reach();
        double share = LOWER_HAND;
        while (share > NEAREST_HAND
                && Stick.onShaft(share, target).transform(stick).distanceSquared(shoulder) > longest * longest) {
            share -= SLIDE;
        }
        reach(pose, BodySide.LEFT, target.setLerp(Stick.onShaft(share, target).transform(stick), free, release));
    }

    /** Puts a wrist at a point in the world, with the elbow out and back. */
    void reach(Pose pose, BodySide side, Vec3 point) {
        pole.set(side.sign(), -0.3, -0.7).rotate(pose.world(HumanBone.CHEST).rotation);
        (side == BodySide.LEFT ? leftArm : rightArm).solve(pose, point, pole);
    }
}
