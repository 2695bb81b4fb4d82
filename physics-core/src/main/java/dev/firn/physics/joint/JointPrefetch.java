package dev.firn.physics.joint;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/**
 * Brings the rows of a few slots' joints, bodies and axes into the cache. Those of a colour are scattered, and loops that only read keep many misses in
 * flight. It changes no result. One for each worker.
 */
final class JointPrefetch {
    private static final int SLOTS = 32;

    /** Written so that the reads are not optimised away. */
    double sink;

    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Slots slots;
    private final int[] axisRows = new int[SLOTS];

    JointPrefetch(WorldState state, Slots slots) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.slots = slots;
    }

    /** For the first few of a run of slots. Returns the slot after those. */
    int fetch(int from, int to, boolean withBodies) {
        int end = Math.min(to, from + SLOTS);
        float sum = 0;
        for (int slot = from; slot < end; slot++) {
            int joint = slots.joints.get(slot);
            axisRows[slot - from] = jointAxes.firstOf(joint);
            sum += joints.getInt(joint, Joints.FLAGS)
                    + (joints.getFloat(joint, Joints.IMPULSES) + joints.getFloat(joint, Joints.OPENING))
                    + (joints.getFloat(joint, Joints.FRAME + 7) + (float) joints.getDouble(joint, Joints.ANCHOR + 3));
        }
        for (int slot = from; withBodies && slot < end; slot++) {
            sum += fetchBody(joints.body(slots.joints.get(slot), 0))
                    + fetchBody(joints.body(slots.joints.get(slot), 1));
        }
        for (int count = end - from; count > 0; ) {
            count = fetchAxes(count);
        }
        sink += sum;
        return end;
    }

    private float fetchBody(int bodyOrWorld) {
        int body = Math.max(0, bodyOrWorld);
        return bodies.getInt(body, Bodies.FLAGS)
                + (bodies.getFloat(body, Bodies.ROTATION) + bodies.getFloat(body, Bodies.INNER_RADIUS))
                + (bodies.getFloat(body, Bodies.INERTIA) + (float) bodies.getDouble(body, Bodies.CENTER));
    }

    /** Goes one step down each joint's list of axes, and returns how many lists have not ended. */
    private int fetchAxes(int count) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            axisRows[left] = axisRows[i];
            left += axisRows[i] == Table.NONE ? 0 : 1;
        }
        float sum = 0;
        for (int i = 0; i < left; i++) {
            int row = axisRows[i];
            axisRows[i] = jointAxes.next(row);
            sum += (float) jointAxes.getDouble(row, JointAxes.LOW)
                    + (jointAxes.getFloat(row, JointAxes.MOTOR_SPRING)
                            + jointAxes.getFloat(row, JointAxes.MOTOR_FORCE));
        }
        sink = sum;
        return left;
    }
}
