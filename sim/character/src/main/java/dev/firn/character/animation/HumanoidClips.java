package dev.firn.character.animation;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.function.ObjDoubleConsumer;

/** Procedural clips for a built-in humanoid: one for every name that the supplied controllers and picker give, and {@code ride}. */
public final class HumanoidClips {
    private static final double FADE = 0.18;
    private static final double QUICK_FADE = 0.07;

    private final Humanoid humanoid;
    private final double height;
    private AliasTable table = AliasTable.empty();

    private HumanoidClips(Humanoid humanoid) {
        this.humanoid = humanoid;
        height = humanoid.height();
        addStrides("idle", 3.2, 0, 0.005, 0.02);
        addGait("walk", 0.9, 0.2, 0.035, 0.06);
        addGait("run", 0.66, 0.23, 0.05, 0.2);
        addGait("sprint", 0.52, 0.27, 0.065, 0.38);
        addStrides("walk.start", 0.8, 0.14, 0.03, 0.25);
        addStrides("crouch", 3.2, 0, 0.26, 0.85);
        addStrides("crouch.walk", 0.8, 0.15, 0.25, 0.85);
        addDip("idle.stop", 0.04, -0.12);
        addDip("land.soft", 0.07, 0.25);
        addDip("land.medium", 0.15, 0.5);
        addDip("land.hard", 0.27, 0.9);
        addJump("jump", 0);
        addJump("jump.walk", 0.08);
        addJump("jump.run", 0.17);
        addJump("jump.sprint", 0.25);
        addOffTheGround();
    }

    /** The table for one body. */
    public static AliasTable of(Humanoid humanoid) {
        return new HumanoidClips(humanoid).table;
    }

    private void addGait(String name, double period, double reach, double drop, double lean) {
        addStrides(name, period, reach, drop, lean);
        addStrides(name + ".uphill", period, 0.9 * reach, drop + 0.02, lean + 0.22);
        addStrides(name + ".downhill", period, 0.9 * reach, drop + 0.015, lean - 0.15);
    }

    /** Lengths are shares of the height. */
    private void addStrides(String name, double period, double reach, double drop, double lean) {
        loop(name, period, (pose, phase) -> {
            trunk(pose, drop + (0.05 * reach + 0.002) * Trig.cos(2 * phase), lean, 0.5 * reach * Trig.sin(phase));
            for (BodySide side : BodySide.BOTH) {
                double swing = side.sign() * Trig.sin(phase);
                double lift =
                        Math.max(0, side.sign() * Trig.cos(phase + 0.4)) * reach * (0.25 + 3 * Math.min(drop, 0.06));
                leg(pose, side, 0.058, lift, reach * swing - 0.1 * reach, 3 * lift);
                arm(
                        pose,
                        side,
                        3 * reach * swing - lean * 0.6,
                        0.1,
                        0.25 + 22 * reach * Math.min(drop, 0.05) + Math.max(0, lean));
            }
        });
    }

    private void addDip(String name, double depth, double lean) {
        once(name, 0.35, (pose, progress) -> {
            double dip = Trig.sin(Math.PI * Math.sqrt(progress));
            trunk(pose, 0.005 + depth * dip, lean * dip, 0);
            for (BodySide side : BodySide.BOTH) {
                leg(pose, side, 0.065, 0, 0.03 * side.sign(), 0);
                arm(pose, side, -0.7 * dip, 0.1 + 0.3 * dip, 0.3 + 0.5 * dip);
            }
        });
    }

    private void addJump(String name, double split) {
        once(name, 0.35, (pose, progress) -> {
            trunk(pose, 0, 0.1 + split, 0);
            for (BodySide side : BodySide.BOTH) {
                leg(pose, side, 0.058, (0.13 + 0.2 * split * side.sign()) * progress, split * side.sign(), 0.6);
                arm(pose, side, -0.8 + 4 * split * side.sign(), 0.3, 1);
            }
        });
    }

    private void addOffTheGround() {
        addLimbs("fall", 0.9, 0, 0.05, (pose, side, wave) -> {
            leg(pose, side, 0.08, 0.06 + 0.02 * wave, 0.05 * wave, 0.4);
            arm(pose, side, -0.3 + 0.2 * wave, 1.2, 0.6);
        });
        addLimbs("slide", 0.8, 0.14, -0.25, (pose, side, wave) -> {
            leg(pose, side, 0.07, 0, 0.1 + 0.12 * side.sign(), 0);
            arm(pose, side, 0.2, 0.9 + 0.15 * wave, 0.4);
        });
        addLimbs("glide", 2, 0, 0.9, (pose, side, wave) -> {
            leg(pose, side, 0.08, 0.2, -0.38 + 0.01 * wave, 1.6);
            arm(pose, side, 0, 1.55 + 0.06 * wave, 0.1);
        });
        for (double effort : new double[] {0, 1}) {
            addLimbs(effort == 0 ? "climbIdle" : "climb", 0.8, 0, 0.05, (pose, side, wave) -> {
                leg(pose, side, 0.11, 0.12 + 0.1 * wave * effort, 0.06, 0.2);
                arm(pose, side, -2.3 + 0.5 * wave * effort, -0.3, 0.9 + 0.6 * wave * effort);
            });
            addLimbs(
                    effort == 0 ? "swimIdle" : "swim",
                    1.3,
                    -0.08 * effort,
                    0.15 + 1.05 * effort,
                    (pose, side, wave) -> {
                        leg(
                                pose,
                                side,
                                0.07,
                                0.07 + 0.3 * effort + 0.05 * wave,
                                -0.42 * effort + 0.04 * wave,
                                0.7 + effort);
                        arm(pose, side, -0.7 - effort * (0.9 + 1.2 * wave), 0.6 + 0.2 * wave, 0.6);
                    });
        }
        addLimbs("ride", 0.6, 0, 0.12, (pose, side, wave) -> {
            leg(pose, side, 0.2, 0.2, 0.08, 0);
            arm(pose, side, -0.5 + 0.03 * wave, 0.05, 1.1);
        });
    }

    private interface Limbs {
        /** The wave runs from −1 to 1, and is opposite on the two sides. */
        void pose(Pose pose, BodySide side, double wave);
    }

    private void addLimbs(String name, double period, double drop, double lean, Limbs limbs) {
        loop(name, period, (pose, phase) -> {
            trunk(pose, drop, lean, 0);
            BodySide.BOTH.forEach(side -> limbs.pose(pose, side, side.sign() * Trig.sin(phase)));
        });
    }

    private void loop(String name, double period, ObjDoubleConsumer<Pose> byPhase) {
        table = table.loop(
                name,
                Clip.record(
                        name,
                        humanoid.skeleton(),
                        period,
                        (pose, time) -> byPhase.accept(pose, 2 * Math.PI * time / period)),
                FADE);
    }

    private void once(String name, double seconds, ObjDoubleConsumer<Pose> byProgress) {
        table = table.once(
                name,
                Clip.record(
                        name, humanoid.skeleton(), seconds, (pose, time) -> byProgress.accept(pose, time / seconds)),
                QUICK_FADE);
    }

    private void trunk(Pose pose, double drop, double lean, double twist) {
        pose.local(HumanBone.PELVIS).position.addScaled(new Vec3(0, -drop, -0.4 * Math.max(0, drop) * lean), height);
        pose.local(HumanBone.PELVIS).rotation.setYawPitchRoll(-twist, 0.7 * lean, 0);
        pose.local(HumanBone.UPPER_SPINE).rotation.setYawPitchRoll(2 * twist, 0.3 * lean, 0);
        pose.local(HumanBone.NECK).rotation.setYawPitchRoll(-twist, -0.6 * lean, 0);
        pose.resolve();
    }

    private void leg(Pose pose, BodySide side, double out, double lift, double ahead, double pitch) {
        Vec3 ankle = new Vec3(side.sign() * out, lift, ahead).scale(height);
        ankle.y += humanoid.joint(side.foot()).y;
        humanoid.leg(side).solve(pose, ankle, new Vec3(side.sign() * 2 * (out - 0.05), -0.3, 1));
        pose.turnTo(side.foot().index(), new Quat().setAxisAngle(1, 0, 0, pitch));
    }

    private static void arm(Pose pose, BodySide side, double back, double out, double elbow) {
        pose.local(side.upperArm()).rotation.setYawPitchRoll(0, back, side.sign() * out);
        pose.local(side.forearm()).rotation.setAxisAngle(1, 0, 0, -elbow);
    }
}
