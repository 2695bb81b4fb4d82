package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.World;
import dev.firn.physics.math.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * The ragdoll of {@link Rain}: 14 capsules, nine ball joints with cone and twist limits, and four hinges. Every joint has
 * dry friction and a weak spring. It stands in the XY plane, and belongs to the benchmark, whose work must not change.
 */
final class RainDoll {
    private static final Motor MUSCLE = Motor.spring(Spring.hertz(1, 0.7)).withFriction(5);

    private record Point(double x, double y) {}

    /** A capsule, held at {@code pivot}. With no cone it is on a hinge about X, which turns from low to high. */
    private record Bone(BodyDef body, Point middle, int parent, Point pivot, double cone, double low, double high) {}

    private static final int PELVIS = 0;
    private static final int WAIST = 1;
    private static final int CHEST = 3;
    private static final int LEFT_THIGH = 6;
    private static final int RIGHT_THIGH = 10;
    private static final List<Bone> BONES = bones();

    private RainDoll() {}

    /** Adds a doll whose feet are at the point, with {@code tag} as the user object of its bodies. */
    static void add(World world, double x, double y, double z, Object tag) {
        Body[] bodies = new Body[BONES.size()];
        for (int i = 0; i < bodies.length; i++) {
            Bone bone = BONES.get(i);
            bodies[i] = world.add(
                    bone.body.at(x + bone.middle.x, y + bone.middle.y, z).userObject(tag));
            if (i != PELVIS) {
                world.add(joint(bone, bodies[bone.parent], bodies[i]).at(x + bone.pivot.x, y + bone.pivot.y, z));
            }
        }
        world.ignorePair(bodies[LEFT_THIGH], bodies[RIGHT_THIGH]);
        world.ignorePair(bodies[LEFT_THIGH], bodies[WAIST]);
        world.ignorePair(bodies[RIGHT_THIGH], bodies[WAIST]);
    }

    private static JointDef joint(Bone bone, Body parent, Body child) {
        double low = Trig.radians(bone.low);
        double high = Trig.radians(bone.high);
        JointDef joint = bone.cone == 0
                ? JointDef.revolute(parent, child).limits(low, high)
                : JointDef.ball(parent, child)
                        .axis(bone.middle.x - bone.pivot.x, bone.middle.y - bone.pivot.y, 0)
                        .cone(Trig.radians(bone.cone))
                        .twist(low, high);
        return joint.motor(MUSCLE);
    }

    private static List<Bone> bones() {
        List<Bone> bones = new ArrayList<>();
        bones.add(trunk(-1, 0.95, 0.12, 0.07));
        bones.add(trunk(PELVIS, 1.10, 0.10, 0.05));
        bones.add(trunk(WAIST, 1.22, 0.10, 0.07));
        bones.add(trunk(WAIST + 1, 1.36, 0.13, 0.08));
        bones.add(limb(CHEST, new Point(0, 1.50), new Point(0, 1.56), 0.05, 40, -20, 20));
        bones.add(limb(CHEST + 1, new Point(0, 1.62), new Point(0, 1.69), 0.10, 20, -20, 20));
        for (int side = 1; side >= -1; side -= 2) {
            Point knee = new Point(0.11 * side, 0.50);
            Point elbow = new Point(0.29 * side, 1.14);
            bones.add(limb(PELVIS, new Point(0.10 * side, 0.88), knee, 0.085, 20, -40, 40));
            bones.add(limb(bones.size() - 1, knee, new Point(0.12 * side, 0.07), 0.07, 0, -5, 50));
            bones.add(limb(CHEST, new Point(0.21 * side, 1.41), elbow, 0.06, 60, -10, 10));
            bones.add(limb(bones.size() - 1, elbow, new Point(0.32 * side, 0.85), 0.05, 0, -60, 5));
        }
        return List.copyOf(bones);
    }

    /** A capsule that lies across the body. */
    private static Bone trunk(int parent, double height, double radius, double halfWidth) {
        BodyDef body = capsule(new Point(-halfWidth, height), new Point(halfWidth, height), radius);
        return new Bone(body, new Point(0, height), parent, new Point(0, height - 0.06), 20, -15, 15);
    }

    private static Bone limb(int parent, Point from, Point to, double radius, double cone, double low, double high) {
        Point middle = new Point((from.x + to.x) / 2, (from.y + to.y) / 2);
        return new Bone(capsule(from, to, radius), middle, parent, from, cone, low, high);
    }

    private static BodyDef capsule(Point from, Point to, double radius) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double halfTurn = Trig.atan2(-dx, dy) / 2;
        return BodyDef.dynamic(Shapes.capsule(radius, Math.sqrt(dx * dx + dy * dy) / 2))
                .rotated(0, 0, Trig.sin(halfTurn), Trig.cos(halfTurn))
                .rollingResistance(0.2);
    }
}
