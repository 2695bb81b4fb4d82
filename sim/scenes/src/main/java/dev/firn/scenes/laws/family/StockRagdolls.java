package dev.firn.scenes.laws.family;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.ragdoll.Segment;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.Part;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * The limp ragdoll of {@link RagdollDef#of}, thrown at up to 30 m/s in a room of 10 m.
 *
 * <p>Shapes and masses are read from a real one. Joints and filters cannot be read, so they are stated here, and a test
 * holds the two dolls to the same fall. A scene file centres a cone on the starting pose, so that is the pose it starts in.
 */
public final class StockRagdolls {
    private static final double FASTEST = 30;

    /**
     * A joint's range in degrees, and its share of a hip's strength.
     *
     * @param cone 0 for a hinge
     */
    private record Mobility(double pitch, double roll, double cone, double low, double high, double power) {}

    private StockRagdolls() {}

    public static WorldPlan any(Draws draws) {
        double height = draws.between(1.5, 2.1);
        WorldPlan plan = limp(Humanoid.of(height, draws.between(20, 30) * height * height), draws.rotation());
        Xyz velocity = draws.direction().times(draws.between(0, FASTEST));
        Xyz spin = draws.chance(0.5) ? draws.within(6) : Xyz.ZERO;
        plan.bodies.forEach(body -> body.carry(velocity, spin, Xyz.ZERO));
        draws.oneOf(Rooms.LEVEL).addTo(plan, draws, 5, -4, 6);
        return plan;
    }

    /** Its pelvis is at the origin, and its bodies are in the order of its segments. */
    static WorldPlan limp(Humanoid human, Quat rotation) {
        World world = World.create(WorldSettings.defaults());
        Ragdoll doll = new Ragdoll(world, new Ledger(), RagdollDef.of(human), new Pose(human.skeleton()).resolve());
        doll.relax();
        WorldPlan plan = new WorldPlan();
        for (Segment segment : doll.segments()) {
            BodyPlan body = read(segment, human.height());
            body.layer = 2 << plan.bodies.size();
            body.rotation = rotation;
            Joint joint = segment.joint();
            if (joint != null) {
                HumanBone parent = doll.segment(segment.bone().parent()).bone();
                Xyz offset = Xyz.of(human.joint(segment.bone()).sub(human.joint(parent)));
                hang(plan, plan.body(parent.boneName()), body, offset, mobility(segment.bone()), doll.greatestTorque());
            }
            plan.bodies.add(body);
        }
        separateNeighbours(plan);
        return plan;
    }

    private static BodyPlan read(Segment segment, double height) {
        Body real = segment.body();
        Part part = real.parts().get(0);
        Quaternionf q = part.rotation(new Quaternionf());
        BodyPlan body = new BodyPlan(
                segment.bone().boneName(),
                List.of(new PartPlan(
                        ShapePlan.capsule(part.shape().radius(), part.shape().halfHeight()),
                        Xyz.of(part.position(new Vector3d())),
                        new Quat().set(q.x, q.y, q.z, q.w))));
        Matrix3d inertia = real.massProperties().inertia(new Matrix3d());
        body.mass = real.mass();
        body.centerOfMass = Xyz.of(real.massProperties().centerOfMass(new Vector3d()));
        body.inertia = new Xyz(inertia.m00, inertia.m11, inertia.m22);
        body.rollingResistance = 0.1;
        body.angularDamping = 0.8;
        body.sleepSpeed = 0.06 * height;
        return body;
    }

    private static void hang(
            WorldPlan plan, BodyPlan parent, BodyPlan body, Xyz offset, Mobility range, double torque) {
        Quat lean = new Quat().setYawPitchRoll(0, Math.toRadians(range.pitch), Math.toRadians(range.roll));
        Quat middle = new Quat().setBetween(Xyz.Y.toVec3(), Xyz.Y.rotated(lean).toVec3());
        body.position = parent.position.plus(offset.rotated(parent.rotation));
        body.rotation = new Quat().setProduct(parent.rotation, middle);
        boolean hinge = range.cone == 0;
        JointPlan joint = new JointPlan(
                        hinge ? JointType.REVOLUTE : JointType.BALL, parent.name, body.name, body.position)
                .about((hinge ? Xyz.X : Xyz.Y).rotated(body.rotation))
                .limit(JointAxis.TURN_X, Math.toRadians(range.low), Math.toRadians(range.high))
                .drive(
                        hinge ? JointAxis.TURN_X : JointAxis.ORIENTATION,
                        new MotorPlan.BySpeed(0, 0.016 * torque * Math.sqrt(range.power)));
        plan.joints.add(hinge ? joint : joint.limit(JointAxis.SWING_X, 0, Math.toRadians(range.cone)));
    }

    private static Mobility mobility(HumanBone bone) {
        return switch (bone) {
            case LOWER_SPINE -> new Mobility(8, 0, 24, -18, 18, 1.4);
            case UPPER_SPINE -> new Mobility(8, 0, 24, -18, 18, 1.2);
            case CHEST -> new Mobility(8, 0, 24, -18, 18, 1);
            case NECK -> new Mobility(5, 0, 30, -35, 35, 0.2);
            case HEAD -> new Mobility(0, 0, 30, -35, 35, 0.15);
            case LEFT_UPPER_ARM -> new Mobility(-45, 35, 105, -85, 85, 0.1);
            case RIGHT_UPPER_ARM -> new Mobility(-45, -35, 105, -85, 85, 0.1);
            case LEFT_FOREARM, RIGHT_FOREARM -> new Mobility(0, 0, 0, -150, 0, 0.06);
            case LEFT_HAND, RIGHT_HAND -> new Mobility(0, 0, 65, -80, 80, 0.02);
            case LEFT_THIGH -> new Mobility(-35, 12, 80, -45, 45, 1);
            case RIGHT_THIGH -> new Mobility(-35, -12, 80, -45, 45, 1);
            case LEFT_SHIN, RIGHT_SHIN -> new Mobility(0, 0, 0, 0, 145, 1);
            case LEFT_FOOT, RIGHT_FOOT -> new Mobility(0, 0, 48, -25, 25, 1);
            default -> throw new IllegalArgumentException("the ragdoll has no joint at " + bone);
        };
    }

    /** The trunk's segments pass through each other, and through the roots of limbs up to three joints away. */
    private static void separateNeighbours(WorldPlan plan) {
        List<String> trunk =
                List.of(HumanBone.PELVIS, HumanBone.LOWER_SPINE, HumanBone.UPPER_SPINE, HumanBone.CHEST).stream()
                        .map(HumanBone::boneName)
                        .collect(Collectors.toList());
        for (JointPlan joint : plan.joints) {
            int parent = trunk.indexOf(Objects.requireNonNull(joint.a));
            for (int i = 0; parent >= 0 && i < trunk.size(); i++) {
                if (Math.abs(i - parent) <= 2 || trunk.contains(joint.b)) {
                    separate(plan.body(joint.b), plan.body(trunk.get(i)));
                }
            }
        }
        separate(plan.body(HumanBone.HEAD.boneName()), plan.body(HumanBone.CHEST.boneName()));
    }

    private static void separate(BodyPlan first, BodyPlan second) {
        first.mask &= ~second.layer;
    }
}
