package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Seeded joints of every type, and changes to them. */
final class RandomJoints {
    private final Random random;
    private final RandomBodies make;

    RandomJoints(Random random) {
        this.random = random;
        make = new RandomBodies(random);
    }

    /** It has its anchors, unlike the joints that {@link #of} gives. */
    static JointDef mechanism(JointType type, World world, Body a, Body b) {
        Vector3d from = Lab.position(a);
        Vector3d to = Lab.position(b);
        return switch (type) {
            case GEAR, RACK_AND_PINION -> {
                Joint first = world.add(JointDef.sixAxis(null, a).axis(0, 0, 1));
                Joint second = world.add(JointDef.sixAxis(null, b).axis(0, 0.3, 1));
                JointDef def = type == JointType.GEAR
                        ? JointDef.gear(first, second, 1.5)
                        : JointDef.rackAndPinion(first, second, 0.3);
                world.remove(first);
                world.remove(second);
                yield def;
            }
            case PULLEY ->
                JointDef.pulley(a, b, new Vec3(from.x, from.y + 3, from.z), new Vec3(to.x, to.y + 3, to.z), 2);
            case PATH ->
                JointDef.path(
                        a,
                        b,
                        JointPath.closed(to.x, to.y, to.z, to.x + 2, to.y, to.z + 1, to.x + 1, to.y + 1, to.z + 3));
            default -> throw new IllegalArgumentException(type + " is no mechanism");
        };
    }

    static boolean isMechanism(JointType type) {
        return type.compareTo(JointType.GEAR) >= 0;
    }

    static JointDef of(JointType type, @Nullable Body a, Body b) {
        return switch (type) {
            case GEAR, RACK_AND_PINION, PULLEY, PATH ->
                throw new IllegalArgumentException(type + " needs more than two bodies");
            case BALL -> JointDef.ball(a, b);
            case REVOLUTE -> JointDef.revolute(a, b);
            case PRISMATIC -> JointDef.prismatic(a, b);
            case WELD -> JointDef.weld(a, b);
            case DISTANCE -> JointDef.distance(a, b);
            case WHEEL -> JointDef.wheel(a, b);
            case SIX_AXIS -> JointDef.sixAxis(a, b);
            case DRAG -> JointDef.drag(b);
        };
    }

    void add(World world, Body a, Body b) {
        JointType type = List.of(JointType.values()).get(random.nextInt(JointType.values().length));
        JointDef def = isMechanism(type)
                ? mechanism(type, world, a, b)
                : of(type, random.nextInt(5) == 0 ? null : a, b)
                        .at(Lab.position(b).add(make.vector(0.5)))
                        .axis(make.vector(1));
        Joint joint = world.add(def.collide(random.nextBoolean())
                .breakForce(random.nextBoolean() ? Double.POSITIVE_INFINITY : make.between(0, 1e5)));
        while (random.nextInt(3) > 0) {
            retune(joint);
        }
    }

    void edit(World world) {
        if (world.jointCount() > 0) {
            Joint joint = world.joints().get(random.nextInt(world.jointCount()));
            switch (random.nextInt(5)) {
                case 0 -> world.remove(joint);
                case 1 -> joint.setCollide(random.nextBoolean());
                case 2 -> joint.setBreakTorque(make.between(0, 1e4));
                default -> retune(joint);
            }
        }
    }

    private void retune(Joint joint) {
        JointAxis axis = isMechanism(joint.type())
                ? JointAxis.X
                : List.of(JointAxis.values()).get(random.nextInt(JointAxis.values().length));
        if (joint.type() == JointType.DRAG) {
            Vector3d to = joint.anchorA(new Vector3d()).add(make.vector(1));
            joint.dragTo(to.x, to.y, to.z);
        } else if ((axis.members() & ~joint.type().locks) == 0) {
            joint.setBreakForce(make.between(1e4, 1e6));
        } else if (axis == JointAxis.POSITION || axis == JointAxis.ORIENTATION) {
            joint.setMotor(axis, Motor.spring(spring()).withFriction(5 * random.nextInt(2)));
            if (axis == JointAxis.ORIENTATION && random.nextBoolean()) {
                Quaternionf target = make.rotation();
                joint.setTargetRotation(target);
                joint.setTargetSpin(target.x, target.y, target.z);
            }
        } else if (random.nextBoolean()) {
            joint.setLimits(axis, make.between(-1, 0), make.between(0.1, 1), spring());
        } else {
            Motor motor = random.nextBoolean()
                    ? Motor.velocity(make.between(-3, 3), 500)
                    : Motor.position(make.between(0, 1), spring()).withMaxForce(5000);
            joint.setMotor(axis, motor.withFriction(5 * random.nextInt(2)));
            switch (random.nextInt(8)) {
                case 0 -> joint.setMotor(axis, Motor.OFF);
                case 1 -> joint.setTarget(axis, make.between(0, 1));
                case 2 -> joint.setSpeed(axis, make.between(-3, 3));
                case 3 -> joint.setStiffness(axis, 2000, 50);
                default -> joint.setMaxForce(axis, make.between(0, 5000));
            }
        }
    }

    private Spring spring() {
        return List.of(Spring.RIGID, Spring.hertz(2, 0.5), Spring.force(5000, 100))
                .get(random.nextInt(3));
    }
}
