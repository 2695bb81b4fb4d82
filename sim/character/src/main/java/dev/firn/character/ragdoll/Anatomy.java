package dev.firn.character.ragdoll;

import static dev.firn.character.rig.HumanBone.CHEST;
import static dev.firn.character.rig.HumanBone.HEAD;
import static dev.firn.character.rig.HumanBone.LOWER_SPINE;
import static dev.firn.character.rig.HumanBone.NECK;
import static dev.firn.character.rig.HumanBone.PELVIS;
import static dev.firn.character.rig.HumanBone.UPPER_SPINE;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The shapes, masses, ranges of motion and strengths of a ragdoll's segments. Sizes are given as shares of the height. */
final class Anatomy {
    /**
     * One segment, in its bone's frame.
     *
     * @param power its joint's stiffness and greatest torque, as a share of a hip's
     */
    record Piece(
            HumanBone bone, Limb limb, Vec3 start, Vec3 end, double radius, double mass, Range range, double power) {}

    /**
     * The least radius of gyration of a segment. Light, thin ends of limbs would otherwise jitter between their heavy
     * neighbours.
     */
    private static final double LEAST_GYRATION = 0.035;

    /** In heights a second. Stillness is judged by the size of the whole body, and not by that of a hand. */
    private static final double SLEEP_SPEED = 0.06;

    private final RagdollDef def;
    private final Humanoid human;
    private final double height;

    /** A heavier body of the same height is thicker. */
    private final double girth;

    private final List<Piece> pieces = new ArrayList<>();

    Anatomy(RagdollDef def) {
        this.def = def;
        human = def.humanoid;
        height = human.height();
        girth = Scalars.clamp(Math.sqrt(human.mass() / (14 * height * height * height)), 0.85, 1.15);
        across(PELVIS, -0.008, 0.036, 0.058, human.mass(PELVIS), Range.hinge(0, 0), 0);
        if (def.flatFooted) {
            addStiffTrunk();
        } else {
            addSuppleTrunk();
        }
        BodySide.BOTH.forEach(this::addArm);
        BodySide.BOTH.forEach(this::addLeg);
    }

    /** Parents first. */
    List<Piece> pieces() {
        return pieces;
    }

    BodyDef body(Piece piece) {
        Vec3 middle = new Vec3().setLerp(piece.start(), piece.end(), 0.5);
        Vec3 axis = new Vec3().setDifference(piece.end(), piece.start());
        double length = axis.normalize();
        Quat turn = new Quat().setBetween(new Vec3(0, 1, 0), length == 0 ? axis.set(0, 1, 0) : axis);
        Part part = Part.of(Shapes.capsule(piece.radius(), length / 2))
                .at(middle.x, middle.y, middle.z)
                .rotated(turn.x, turn.y, turn.z, turn.w);
        if (def.flatFooted
                && piece.bone() == (piece.limb() == Limb.LEFT_LEG ? HumanBone.LEFT_FOOT : HumanBone.RIGHT_FOOT)) {
            part = sole(piece.bone(), middle);
        }
        double about = piece.radius() * piece.radius() / 2;
        double across = about / 2 + (length + piece.radius()) * (length + piece.radius()) / 12;
        return BodyDef.kinematic(part.userObject(piece.bone()))
                .mass(piece.mass())
                .centerOfMass(middle.x, middle.y, middle.z)
                .inertia(
                        moment(piece, about, across, axis.x),
                        moment(piece, about, across, axis.y),
                        moment(piece, about, across, axis.z))
                .sleepSpeed(SLEEP_SPEED * height)
                .friction(def.friction)
                .rollingResistance(def.flatFooted ? 0 : 0.1)
                .layer(def.layer)
                .mask(def.mask)
                .userObject(def.userObject);
    }

    private double moment(Piece piece, double about, double across, double cosine) {
        double least = LEAST_GYRATION * height;
        return piece.mass() * Math.max(least * least, Scalars.lerp(across, about, cosine * cosine));
    }

    private Part sole(HumanBone foot, Vec3 middle) {
        Sole sole = Sole.of(human, foot);
        middle.set(0, -0.6 * sole.depth(), sole.middle());
        return Part.of(Shapes.box(sole.halfWidth(), 0.4 * sole.depth(), sole.halfLength()))
                .at(middle.x, middle.y, middle.z)
                .friction(1);
    }

    private void addSuppleTrunk() {
        Range vertebra = Range.ball(8, 0, 24, 18);
        across(LOWER_SPINE, 0.03, 0.026, 0.053, human.mass(LOWER_SPINE), vertebra, 1.4);
        across(UPPER_SPINE, 0.033, 0.03, 0.055, human.mass(UPPER_SPINE), vertebra, 1.2);
        across(CHEST, 0.04, 0.034, 0.058, human.mass(CHEST), vertebra, 1);
        along(
                NECK,
                Limb.HEAD,
                new Vec3(0, 0.01, 0),
                span(NECK, HEAD),
                0.028,
                human.mass(NECK),
                Range.ball(5, 0, 30, 35),
                0.2);
        along(
                HEAD,
                Limb.HEAD,
                new Vec3(0, 0.052, 0.006),
                new Vec3(0, 0.072, 0.006),
                0.053 / girth,
                human.mass(HEAD),
                Range.ball(0, 0, 30, 35),
                0.15);
    }

    private void addStiffTrunk() {
        double mass = human.mass(LOWER_SPINE) + human.mass(UPPER_SPINE) + human.mass(CHEST);
        Vec3 top = span(LOWER_SPINE, NECK);
        top.y -= 0.07;
        along(LOWER_SPINE, Limb.SPINE, new Vec3(0, 0.055, 0), top, 0.075, mass, Range.ball(15, 0, 45, 40), 1);
        along(
                NECK,
                Limb.HEAD,
                new Vec3(0, 0.075, 0),
                new Vec3(0, 0.112, 0),
                0.053 / girth,
                human.mass(NECK) + human.mass(HEAD),
                Range.ball(5, 0, 45, 60),
                0.15);
    }

    private void addArm(BodySide side) {
        Limb limb = side == BodySide.LEFT ? Limb.LEFT_ARM : Limb.RIGHT_ARM;
        Range shoulder = Range.ball(-45, 35 * side.sign(), 105, 85);
        bone(side.upperArm(), side.forearm(), limb, 0.026, shoulder, 0.1);
        Range elbow = Range.hinge(-150, 0);
        if (def.flatFooted) {
            Vec3 tip = span(side.forearm(), side.hand());
            tip.y -= 0.04;
            along(
                    side.forearm(),
                    limb,
                    new Vec3(0, -0.015, 0),
                    tip,
                    0.022,
                    human.mass(side.forearm()) + human.mass(side.hand()),
                    elbow,
                    0.06);
        } else {
            bone(side.forearm(), side.hand(), limb, 0.022, elbow, 0.06);
            along(
                    side.hand(),
                    limb,
                    new Vec3(0, -0.022, 0),
                    new Vec3(0, -0.06, 0),
                    0.02,
                    human.mass(side.hand()),
                    Range.ball(0, 0, 65, 80),
                    0.02);
        }
    }

    private void addLeg(BodySide side) {
        Limb limb = side == BodySide.LEFT ? Limb.LEFT_LEG : Limb.RIGHT_LEG;
        bone(side.thigh(), side.shin(), limb, 0.04, Range.ball(-35, 12 * side.sign(), 80, 45), 1);
        bone(side.shin(), side.foot(), limb, 0.029, Range.hinge(0, 145), 1);
        double drop = (Sole.of(human, side.foot()).depth() / height) - 0.022 * girth;
        along(
                side.foot(),
                limb,
                new Vec3(0, -drop, -0.02),
                new Vec3(0, -drop, 0.08),
                0.022,
                human.mass(side.foot()),
                Range.ball(0, 0, 48, 25),
                1);
    }

    private Vec3 span(HumanBone from, HumanBone to) {
        return human.joint(to).sub(human.joint(from)).scale(1 / height);
    }

    private void bone(HumanBone bone, HumanBone next, Limb limb, double radius, Range range, double power) {
        Vec3 span = span(bone, next);
        along(
                bone,
                limb,
                new Vec3().setScaled(span, 0.1),
                new Vec3().setScaled(span, 0.82),
                radius,
                human.mass(bone),
                range,
                power);
    }

    private void across(
            HumanBone bone, double up, double halfWidth, double radius, double mass, Range range, double power) {
        along(bone, Limb.SPINE, new Vec3(-halfWidth, up, 0), new Vec3(halfWidth, up, 0), radius, mass, range, power);
    }

    private void along(
            HumanBone bone, Limb limb, Vec3 start, Vec3 end, double radius, double mass, Range range, double power) {
        pieces.add(new Piece(
                bone, limb, start.scale(height), end.scale(height), radius * height * girth, mass, range, power));
    }
}
