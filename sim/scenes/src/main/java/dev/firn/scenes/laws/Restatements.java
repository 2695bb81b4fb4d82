package dev.firn.scenes.laws;

import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyType;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Other ways to describe the same world. Each changes a plan, and returns whether it found anything to change. */
final class Restatements {
    private Restatements() {}

    /** The name of the second half of a compound that was split. */
    static String otherHalf(String body) {
        return body + "b";
    }

    /** A body that hangs from the world by welds, and by hinges about one of its axes, cannot leave its plane anyway. */
    static boolean repeatLocks(WorldPlan plan) {
        return lockAcross(plan, Xyz.Z, List.of(AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Y))
                || lockAcross(plan, Xyz.Y, List.of(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Z));
    }

    private static boolean lockAcross(WorldPlan plan, Xyz axis, List<AxisLock> locks) {
        Set<String> planar = new TreeSet<>();
        boolean changed = false;
        for (boolean grew = true; grew; ) {
            grew = false;
            for (JointPlan joint : plan.joints) {
                boolean flat = joint.type == JointType.WELD
                        || (joint.type == JointType.REVOLUTE
                                && joint.axis.cross(axis).isZero());
                if (flat && (joint.a == null || planar.contains(joint.a)) && planar.add(joint.b)) {
                    changed |= plan.body(joint.b).locks.addAll(locks);
                    grew = true;
                }
            }
        }
        return changed;
    }

    /** A hinge gets a second one further along its axis. Other rigid joints are given twice, without their motors. */
    static boolean repeatJoints(WorldPlan plan) {
        List<JointPlan> rigid =
                plan.joints.stream().filter(joint -> !joint.stops().isEmpty()).collect(Collectors.toList());
        for (JointPlan joint : rigid) {
            JointPlan twin = joint.copy();
            twin.motors.clear();
            if (joint.type == JointType.REVOLUTE) {
                twin.anchorA =
                        joint.anchorA.plus(joint.axis, 0.2 * plan.body(joint.b).size());
                twin.anchorB = twin.anchorA;
            }
            plan.joints.add(twin);
        }
        return !rigid.isEmpty();
    }

    /** Splits compounds of two parts, unless the second half would then strike what the body is joined to. */
    static boolean weldPairs(WorldPlan plan) {
        List<BodyPlan> compounds = plan.dynamicBodies().stream()
                .filter(body -> body.parts.size() == 2 && body.locks.isEmpty())
                .filter(body -> plan.bodies.stream()
                        .allMatch(other -> other.equals(body) || body.meets(other) == plan.mayTouch(body, other)))
                .collect(Collectors.toList());
        for (BodyPlan whole : compounds) {
            BodyPlan first = half(whole, whole.name, whole.parts.get(0));
            BodyPlan second = half(whole, otherHalf(whole.name), whole.parts.get(1));
            plan.bodies.set(plan.bodies.indexOf(whole), first);
            plan.bodies.add(second);
            plan.joints.add(new JointPlan(JointType.WELD, first.name, second.name, whole.center()));
        }
        return !compounds.isEmpty();
    }

    private static BodyPlan half(BodyPlan whole, String name, PartPlan part) {
        BodyPlan half = whole.copy(name, List.of(part));
        half.mass = whole.mass * part.volume() / whole.volume();
        half.stop();
        half.carry(whole.velocity, whole.spin, whole.center());
        return half;
    }

    /**
     * Sets the room and all in it moving, with the world's joints tied to the room. Water, a drag joint and an axis lock
     * would stay behind. So would linear damping, which the plan must be without.
     */
    static boolean moveRoom(WorldPlan plan, Xyz velocity) {
        if (plan.hasWater()
                || plan.joints.stream().anyMatch(joint -> joint.type == JointType.DRAG)
                || plan.bodies.stream().anyMatch(body -> body.locks.contains(AxisLock.MOVE_X))) {
            return false;
        }
        plan.body(WorldPlan.ROOM).type = BodyType.KINEMATIC;
        plan.bodies.forEach(body -> body.carry(velocity, Xyz.ZERO, Xyz.ZERO));
        for (JointPlan joint : plan.joints) {
            if (joint.a == null) {
                joint.a = WorldPlan.ROOM;
                joint.collide = true;
            }
        }
        return true;
    }
}
