package dev.firn.hockey.pose;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Kinematics;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The kinematic colliders that make a goalie's saves: one on each part of their pose, and the stick. They take part only while the puck is near enough to meet them. */
public final class Gear {
    /** A goalie's blade is this many times as long and as tall as a skater's. */
    static final double BLADE_SCALE = 1.5;

    /** From the goalie's place to the furthest that any of it can be. */
    private static final double REACH = 2;

    private static final double POCKET_DROP = 0.05;

    private record Worn(HumanBone bone, Body body) {}

    private final Goalie goalie;
    private final Puck puck;
    private final GoaliePoser poser;
    private final Pose pose;
    private final List<Worn> worn = new ArrayList<>();
    private final Body glove;
    private final Body stick;
    private final Transform stickPose = new Transform();
    private final Vec3 point = new Vec3();

    public Gear(World world, Goalie goalie, Puck puck) {
        this.goalie = goalie;
        this.puck = puck;
        poser = new GoaliePoser(goalie.humanoid());
        pose = new Pose(goalie.humanoid().skeleton());
        stick = add(world, Finishes.PAD_BOUNCE, stickParts());
        wear(
                world,
                HumanBone.PELVIS,
                Finishes.CHEST_BOUNCE,
                padded(0.26, 0.3, 0.18).at(0, 0.12, 0));
        wear(
                world,
                HumanBone.CHEST,
                Finishes.CHEST_BOUNCE,
                padded(0.28, 0.15, 0.185).at(0, 0.04, 0));
        wear(world, HumanBone.HEAD, Finishes.BLOCKER_BOUNCE, limb(0.125, 0.13, 0.06));
        for (BodySide side : BodySide.BOTH) {
            wear(world, side.upperArm(), Finishes.CHEST_BOUNCE, limb(0.105, -0.01, -0.26));
            wear(world, side.forearm(), Finishes.CHEST_BOUNCE, limb(0.08, 0, -0.24));
            wear(world, side.thigh(), Finishes.CHEST_BOUNCE, limb(0.122, -0.03, -0.38));
            wear(
                    world,
                    side.shin(),
                    Finishes.PAD_BOUNCE,
                    padded(0.14, 0.365, 0.11).at(0, -0.155, 0.05));
            wear(
                    world,
                    side.foot(),
                    Finishes.BLOCKER_BOUNCE,
                    padded(0.055, 0.115, 0.15).at(0, -0.018, 0.06));
        }
        wear(
                world,
                HumanBone.RIGHT_HAND,
                Finishes.BLOCKER_BOUNCE,
                padded(0.105, 0.19, 0.07).at(0, 0.03, 0.02));
        glove = wear(world, HumanBone.LEFT_HAND, 0, Part.of(Shapes.sphere(0.14)).at(0, -POCKET_DROP, 0));
    }

    /** Call it before each tick, once the goalie has acted. */
    public void follow() {
        double speed = point.set(puck.velocity.x, 0, puck.velocity.z).normalize();
        if (goalie.footing() != Footing.OFF
                && !goalie.isPassing()
                && Flat.distanceToSegment(goalie.position, puck.position, point, 2 * Tuning.FRAME_SECONDS * speed)
                        < REACH) {
            poser.pose(goalie, pose, stickPose);
            Kinematics.move(stick, stickPose);
            for (int i = 0; i < worn.size(); i++) {
                Kinematics.move(worn.get(i).body(), pose.world(worn.get(i).bone()));
            }
        } else {
            putAway();
        }
    }

    /** Call it when the goalie has been moved by hand, or it would sweep the ice on its way after them. */
    public void putAway() {
        if (stick.isEnabled()) {
            stick.setEnabled(false);
            for (int i = 0; i < worn.size(); i++) {
                worn.get(i).body().setEnabled(false);
            }
        }
    }

    /** The puck has hit one of its bodies. */
    public void meet(Body body) {
        if (body.equals(glove)) {
            goalie.meetGlove();
        }
    }

    private Body wear(World world, HumanBone bone, double bounce, Part part) {
        Body body = add(world, bounce, part);
        worn.add(new Worn(bone, body));
        return body;
    }

    private Body add(World world, double bounce, Part... parts) {
        return world.add(BodyDef.kinematic(parts)
                .friction(Finishes.PAD_FRICTION)
                .restitution(bounce)
                .layer(Layers.PLAYERS)
                .mask(Layers.PUCK)
                .enabled(false)
                .userObject(goalie));
    }

    private static Part padded(double halfWidth, double halfHeight, double halfDepth) {
        return Part.of(Shapes.box(halfWidth, halfHeight, halfDepth));
    }

    /** A capsule along its bone, whose core runs between two heights. */
    private static Part limb(double radius, double top, double bottom) {
        return Part.of(Shapes.capsule(radius, (top - bottom) / 2)).at(0, (top + bottom) / 2, 0);
    }

    private static Part[] stickParts() {
        return new Part[] {
            padded(Stick.HALF_THICKNESS, BLADE_SCALE * Stick.HALF_HEIGHT, BLADE_SCALE * Stick.HALF_LENGTH),
            shaft(0.5, 1, 0.04),
            shaft(-0.08, 0.5, 0.015)
        };
    }

    /** Between two shares of the way down to the heel. */
    private static Part shaft(double from, double to, double halfWidth) {
        Vec3 top = Stick.onShaft(from, new Vec3());
        Vec3 along = Stick.onShaft(to, new Vec3()).negate().add(top);
        Quat turn = new Quat().setAxisAngle(1, 0, 0, Trig.atan2(along.z, along.y));
        top.addScaled(along, -0.5);
        return padded(0.011, along.length() / 2, halfWidth)
                .at(top.x, top.y, top.z)
                .rotated(turn.x, turn.y, turn.z, turn.w);
    }
}
