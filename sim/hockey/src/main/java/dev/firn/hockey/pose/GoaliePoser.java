package dev.firn.hockey.pose;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.goalie.GoalieStance;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Poses a goalie, for drawing and for the {@link Gear} that makes their saves. It holds only scratch. */
public final class GoaliePoser {
    /** How much further out a kick takes a skate, in metres. */
    private static final double KICK = 0.08;

    /** How far down the shaft the blocker holds the stick, and the yaw of its toe. */
    private static final double HOLD = 0.35;

    private static final double BLADE_YAW = 1.25;

    /** The height of the middle of a goalie's taller blade, on the ice. */
    private static final double BLADE_HEIGHT = Gear.BLADE_SCALE * Stick.HALF_HEIGHT;

    private final Legs legs;
    private final Grip grip;
    private final Vec3 point = new Vec3();

    public GoaliePoser(Humanoid humanoid) {
        legs = new Legs(humanoid);
        grip = new Grip(humanoid);
    }

    /** Writes and resolves the pose, and where the stick is. */
    public Pose pose(Goalie goalie, Pose out, Transform stick) {
        GoalieStance crouch = goalie.crouch;
        double drop = crouch.drop.value;
        double cover = crouch.cover.value;
        double lean = Scalars.lerp(0.6, 0.2, drop) + 0.85 * cover;
        double reach = (crouch.glove.x + crouch.blocker.x) / Keeping.HAND_REACH;
        goalie.frame(out.reset().placement());
        Transform pelvis = out.local(HumanBone.PELVIS);
        pelvis.position.set(0, Scalars.lerp(0.8, 0.51, drop), Scalars.lerp(-0.26, -0.16, drop));
        pelvis.rotation.setYawPitchRoll(0, lean, -0.3 * reach);
        out.local(HumanBone.NECK).rotation.setAxisAngle(1, 0, 0, -0.45 * lean);
        out.local(HumanBone.HEAD).rotation.setAxisAngle(1, 0, 0, -0.45 * lean);
        out.resolve();
        double shuffle = 0.05 * Flat.leftward(goalie.heading, goalie.velocity);
        for (int i = 0; i < 2; i++) {
            BodySide side = BodySide.BOTH.get(i);
            point.set(
                    side.sign() * (Scalars.lerp(0.38, 0.55, drop) + KICK * Math.max(0, side.sign() * crouch.kick.value))
                            - shuffle * (1 - drop),
                    -0.02 * drop,
                    Scalars.lerp(-0.1, -0.14, drop));
            legs.place(
                    out,
                    side,
                    point,
                    side.sign() * 0.9 * drop,
                    -side.sign() * Scalars.lerp(0.35, 1.1, drop),
                    side.sign() * Scalars.lerp(0.3, 1.2, drop));
            grip.reach(
                    out,
                    side,
                    point.set(side == BodySide.LEFT ? crouch.glove : crouch.blocker)
                            .transform(out.placement()));
        }
        holdPaddle(crouch, out, stick);
        return out;
    }

    /** The blade lies on the ice across the gap between the pads, unless the blocker is too high for that. In a poke the hand slides to the top of the shaft. */
    private void holdPaddle(GoalieStance crouch, Pose pose, Transform stick) {
        Vec3 hand = pose.world(HumanBone.RIGHT_HAND).position;
        Vec3 held = Stick.onShaft(HOLD * (1 - crouch.poke.value), stick.position);
        double length = held.length();
        double drop = Scalars.clamp(hand.y - BLADE_HEIGHT, 0, 0.85 * length);
        double pitch = Trig.atan2(drop, Math.sqrt(length * length - drop * drop)) - Trig.atan2(held.y, -held.z);
        stick.rotation.setYawPitchRoll(Scalars.lerp(BLADE_YAW, crouch.pokeBearing.value, crouch.poke.value), pitch, 0);
        stick.rotation.setProduct(pose.placement().rotation, stick.rotation);
        held.rotate(stick.rotation).negate().add(hand);
    }
}
