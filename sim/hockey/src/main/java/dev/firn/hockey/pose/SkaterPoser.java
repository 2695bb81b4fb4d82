package dev.firn.hockey.pose;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.BoneMask;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.skating.Stride;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Poses skaters of one build: the stride first, and the stickwork as a layer over it. It holds only scratch. */
public final class SkaterPoser {
    /** From the middle of the capsule, in metres. */
    public static final double HIPS_BEHIND = 0.1;

    private static final double KNEELING_HIPS = 0.52;
    private static final double SHOT_HEIGHT = 0.5;
    private static final double PASS_HEIGHT = 0.1;
    private static final double WIND_UP_BEARING = 2.2;

    /** The lower hand starts to leave the stick at this much hustle. */
    private static final double LETTING_GO = 0.3;

    /** Of the shaft of a stick that lies on the ice. */
    private static final double LYING_HEIGHT = 0.015;

    /** Turns a stick so that its top hand is straight behind its blade. */
    private static final Quat SHAFT_LEVEL = new Quat().setAxisAngle(1, 0, 0, -Grip.LIE);

    private final Legs legs;
    private final Grip grip;
    private final Pose layer;
    private final BoneMask trunk;
    private final Vec3 point = new Vec3();

    public SkaterPoser(Humanoid humanoid) {
        legs = new Legs(humanoid);
        grip = new Grip(humanoid);
        layer = new Pose(humanoid.skeleton());
        trunk = BoneMask.none(humanoid.skeleton()).withBranch(HumanBone.LOWER_SPINE.boneName(), 1);
    }

    /** Writes and resolves the pose that a skater on their feet has, and where their stick is. */
    public Pose pose(Skater skater, Pose out, Transform stick) {
        Blade blade = skater.blade;
        double draw = Scalars.smoothStep(blade.draw.value);
        double shot = blade.followThrough(Action.SHOOT);
        double pass = blade.followThrough(Action.PASS);
        double bearing = Scalars.lerp(blade.bearing.value, WIND_UP_BEARING, draw);
        bearing = Scalars.lerp(bearing, -0.2, Math.max(shot, 0.6 * pass));
        double reach = Scalars.lerp(blade.reach(), Handling.CARRY_REACH, Math.max(draw, shot));
        double height = Scalars.lerp(
                Stick.HALF_HEIGHT + blade.height.value + SHOT_HEIGHT * shot + PASS_HEIGHT * pass,
                Stick.WIND_UP_HEIGHT,
                draw);

        skate(skater, out);
        out.add(stickwork(bearing, reach, skater.stride), trunk, 1).resolve();
        for (int i = 0; i < 2; i++) {
            placeSkate(skater.stride, BodySide.BOTH.get(i), out);
        }
        grip.aim(Blade.pivot(skater, point), Flat.yaw(skater.heading) + bearing, reach, height, stick);
        grip.topHand(out, stick);
        double release = Scalars.smoothStep(Scalars.ramp(skater.stride.hustle.value, LETTING_GO, 1))
                * (1 - Math.max(draw, Math.max(shot, pass)));
        double pump = Trig.sin(skater.stride.phase.value);
        grip.lowerHand(
                out,
                stick,
                release,
                point.set(0.32, 1 + 0.1 * Math.abs(pump), 0.2 + 0.3 * pump).transform(out.placement()));
        return out;
    }

    /** Writes where the stick is in the hand of a skater who has lost control of it. As their hips go down, it comes to lie flat on the ice. */
    public void dangle(Pose pose, Transform stick) {
        Vec3 hand = pose.world(HumanBone.RIGHT_HAND).position;
        double fallen = Scalars.smoothStep(Scalars.ramp(pose.world(HumanBone.PELVIS).position.y, 0.75, 0.45));
        double height = Scalars.lerp(hand.y, LYING_HEIGHT, fallen);
        Flat.way(
                point.setLerp(
                        pose.world(HumanBone.RIGHT_FOREARM).position, pose.world(HumanBone.CHEST).position, fallen),
                hand,
                point);
        double length = Stick.onShaft(0, stick.position).length();
        double drop = Scalars.clamp(height - Stick.HALF_HEIGHT, 0, Stick.GRIP_RISE);
        stick.rotation.setYawPitchRoll(
                Flat.yaw(point), Trig.atan2(drop, Math.sqrt(length * length - drop * drop)), fallen * Math.PI / 2);
        stick.rotation.setProduct(stick.rotation, SHAFT_LEVEL);
        stick.position.rotate(stick.rotation).negate().add(point.set(hand.x, height, hand.z));
    }

    private void skate(Skater skater, Pose out) {
        Stride stride = skater.stride;
        double pace = Math.min(1, Flat.length(skater.velocity) / Skating.TOP_SPEED);
        double sway = stride.swing.value * Trig.sin(stride.phase.value);
        double stop = stride.stop.value;
        double sitting = stride.backward.value;
        double lean = 0.42
                + (0.2 * pace + 0.12 * stride.hustle.value) * (1 - sitting)
                - 0.25 * stop
                - 0.2 * stride.kneel.value;
        out.reset().placement().position.set(skater.position);
        out.placement().rotation.setAxisAngle(0, 1, 0, Flat.yaw(skater.heading));
        Transform pelvis = out.local(HumanBone.PELVIS);
        pelvis.position.set(
                -0.04 * sway,
                Scalars.lerp(
                        0.95
                                - 0.05 * pace
                                - 0.04 * stride.swing.value
                                - 0.04 * stop
                                - 0.16 * Math.abs(stride.bank.value)
                                - 0.05 * sitting,
                        KNEELING_HIPS,
                        stride.kneel.value),
                -HIPS_BEHIND);
        pelvis.rotation.setYawPitchRoll(0.5 * stop + 0.12 * sway, lean, -0.6 * stride.bank.value);
        out.local(HumanBone.LOWER_SPINE)
                .rotation
                .setYawPitchRoll(-0.3 * stop - 0.12 * sway, 0.1, 0.3 * stride.bank.value);
        out.local(HumanBone.UPPER_SPINE)
                .rotation
                .setYawPitchRoll(-0.2 * stop, 0.08 + 0.15 * stop, 0.2 * stride.bank.value);
        out.local(HumanBone.NECK).rotation.setAxisAngle(1, 0, 0, -0.45 * lean);
        out.local(HumanBone.HEAD).rotation.setAxisAngle(1, 0, 0, -0.55 * lean);
    }

    /** The trunk turns and bends after the blade. It is added, so that the lean and the bank show through. */
    private Pose stickwork(double bearing, double reach, Stride stride) {
        double stretch = Math.max(0, reach - Handling.CARRY_REACH) * (1 - 0.5 * stride.hustle.value);
        double twist = 0.2 * bearing - 0.1;
        double bend = -0.45 * stretch * Trig.sin(bearing);
        double bow = 0.4 * stretch * Trig.cos(bearing);
        layer.local(HumanBone.LOWER_SPINE).rotation.setYawPitchRoll(0, bow, bend);
        layer.local(HumanBone.UPPER_SPINE).rotation.setYawPitchRoll(twist, bow, bend);
        layer.local(HumanBone.CHEST).rotation.setYawPitchRoll(twist, 0, 0);
        layer.local(HumanBone.NECK).rotation.setYawPitchRoll(-twist, -bow, -bend);
        return layer;
    }

    private void placeSkate(Stride stride, BodySide side, Pose out) {
        double yaw = stride.skate(side.sign(), point);
        double kneel = stride.kneel.value;
        double edge = Scalars.clamp(1.2 * (point.x + 0.45 * stride.bank.value - 0.1 * side.sign()), -0.4, 0.4);
        legs.place(
                out,
                side,
                point,
                yaw,
                Scalars.lerp(0.7 * yaw, -side.sign() * 0.8, kneel),
                edge - 0.7 * stride.bank.value + 0.8 * side.sign() * kneel);
    }
}
