package dev.firn.physics.joint;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/** Decides which joints bear too much for a spring. One for each worker. */
final class Strain {
    /** The opening that is tolerated, as a share of the smaller body's outer radius, and in radians. */
    private static final double TOLERATED = 0.02;

    private static final double TOLERATED_TURN = 0.01;

    /** The weight of the newest tick in the strain. It is capped, so that one knock does not count. */
    private static final float FRESHNESS = 0.15f;

    private static final double GREATEST_STRAIN = 3;

    /** Full strain takes a joint in, and this lets it go. A weld, which is meant never to bend, stays in. */
    private static final float EASED = 0.2f;

    private final Bodies bodies;
    private final Joints joints;
    private final double compliance;
    private final Vec3 scratch = new Vec3();

    Strain(WorldState state, Rigidity rigidity) {
        bodies = state.bodies;
        joints = state.joints;
        compliance = 1 / rigidity.stiffness();
    }

    /** Updates a joint's strain from the load that it has just borne. */
    void weigh(int joint) {
        double inverseMass = 0;
        double inverseInertia = 0;
        double radius = Double.POSITIVE_INFINITY;
        int fewestJoints = Integer.MAX_VALUE;
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            if (bodies.isDynamic(body)) {
                double size = bodies.getFloat(body, Bodies.OUTER_RADIUS);
                inverseMass += 1 / bodies.getFloat(body, Bodies.MASS);
                inverseInertia += 4 / (bodies.getFloat(body, Bodies.MASS) * size * size);
                radius = Math.min(radius, size);
                fewestJoints = Math.min(fewestJoints, bodies.getInt(body, Bodies.JOINTS));
            }
        }
        // Every joint inside a net has two busy bodies, and every tree has a joint that does not.
        if (fewestJoints > 2 || !joints.is(joint, Joints.LOCKS)) {
            joints.setFlag(joint, Joints.STRAINED, false);
            return;
        }
        double opening = joints.getVector(joint, Joints.FORCE, scratch).length() * inverseMass / (TOLERATED * radius);
        if (joints.is(joint, Joints.TURN_LOCKS)) {
            opening = Math.max(
                    opening,
                    joints.getVector(joint, Joints.TORQUE, scratch).length() * inverseInertia / TOLERATED_TURN);
        }
        float old = joints.getFloat(joint, Joints.STRAIN);
        boolean weld = (joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS) == Joints.LOCKS;
        float strain = weld
                ? Joints.FULL_STRAIN
                : old + FRESHNESS * ((float) Math.min(GREATEST_STRAIN, opening * compliance) - old);
        joints.setFloat(joint, Joints.STRAIN, strain < 1e-6f ? 0 : strain);
        joints.setFlag(
                joint, Joints.STRAINED, strain >= (joints.is(joint, Joints.STRAINED) ? EASED : Joints.FULL_STRAIN));
    }
}
