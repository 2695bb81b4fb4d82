package dev.firn.physics.engine;

import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.state.WorldState;
import java.util.function.IntFunction;

/** Adds, removes and retunes joints. A setter wakes the joint's bodies only if it changes something. */
public final class JointEditor {
    private final WorldState state;
    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Activity activity;
    private final BodyEditor bodyEditor;

    private final KeySort byId = new KeySort(joint -> joint);
    private final Transform frame = new Transform();
    private final Transform bodyPose = new Transform();
    private final Quat rotation = new Quat();
    private final Vec3 point = new Vec3();

    JointEditor(WorldState state, Activity activity, BodyEditor bodyEditor) {
        this.state = state;
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.activity = activity;
        this.bodyEditor = bodyEditor;
    }

    /** Returns the new joint's id. */
    public int add(
            int bodyA, int bodyB, int type, int locks, int twistAxis, JointSpec spec, IntFunction<Object> handle) {
        int joint = joints.create(bodyA, bodyB);
        joints.setRef(joint, Joints.HANDLE, handle.apply(joint));
        joints.setInt(joint, Joints.TYPE, type);
        joints.setInt(joint, Joints.TWIST_AXIS, twistAxis);
        joints.setFlag(joint, locks, true);
        boolean swingTwist = locks == Joints.SLIDE_LOCKS || locks == Joints.HINGE_LOCKS || locks == Joints.LOCKS;
        joints.setFlag(joint, Joints.SWING_TWIST, swingTwist && twistAxis == 0);
        joints.setFlag(joint, Joints.COLLIDES, spec.collides);
        joints.setFloat(joint, Joints.BREAK_FORCE, spec.breakForce);
        joints.setFloat(joint, Joints.BREAK_TORQUE, spec.breakTorque);
        storeFrame(joint, 0, spec.a);
        storeFrame(joint, 1, spec.b);
        if (spec.mechanism != null) {
            addMechanism(joint, spec.mechanism);
        }
        refilter(bodyA, bodyB);
        activity.linkJoint(joint);
        return joint;
    }

    public void remove(int joint) {
        int bodyA = joints.body(joint, 0);
        int bodyB = joints.body(joint, 1);
        activity.destroyJoint(joint);
        refilter(bodyA, bodyB);
    }

    void breakAll(IntList overloaded) {
        byId.sort(overloaded);
        for (int i = 0; i < overloaded.size(); i++) {
            // One whose island was taken back in the tick is listed twice.
            if (joints.exists(overloaded.get(i))) {
                state.events.addBreak(joints, overloaded.get(i));
                remove(overloaded.get(i));
            }
        }
    }

    public void setCollides(int joint, boolean collides) {
        if (collides != joints.is(joint, Joints.COLLIDES)) {
            joints.setFlag(joint, Joints.COLLIDES, collides);
            refilter(joints.body(joint, 0), joints.body(joint, 1));
            activity.wakeJoint(joint);
        }
    }

    public void setThreshold(int joint, int column, double value) {
        change(joint, joints, joint, column, value);
    }

    public void moveAnchorA(int joint, Vec3 anchor) {
        if (joints.getPoint(joint, Joints.ANCHOR, point).distanceSquared(anchor) > 0) {
            joints.setPoint(joint, Joints.ANCHOR, anchor);
            activity.wakeJoint(joint);
        }
    }

    /** The joint's row for this axis, which is made if there is none. */
    public int axisRow(int joint, int axis) {
        int axisRow = jointAxes.find(joint, axis);
        if (axisRow == Table.NONE) {
            axisRow = jointAxes.create(joint, axis);
            joints.getRotation(joint, Joints.FRAME + 4, rotation);
            rotation.setChange(rotation, joints.getRotation(joint, Joints.FRAME, frame.rotation));
            jointAxes.setRotation(axisRow, JointAxes.TARGET_ROTATION, rotation);
        }
        return axisRow;
    }

    public void setMode(int joint, int axisRow, int column, int mode) {
        if (jointAxes.getInt(axisRow, column) != mode) {
            jointAxes.setInt(axisRow, column, mode);
            activity.wakeJoint(joint);
        }
    }

    public void setNumber(int joint, int axisRow, int column, double value) {
        if (jointAxes.getDouble(axisRow, column) != value) {
            jointAxes.setDouble(axisRow, column, value);
            activity.wakeJoint(joint);
        }
    }

    public void setFloat(int joint, int axisRow, int column, double value) {
        change(joint, jointAxes, axisRow, column, value);
    }

    private void change(int joint, Table table, int row, int column, double value) {
        if (table.getFloat(row, column) != (float) value) {
            table.setFloat(row, column, value);
            activity.wakeJoint(joint);
        }
    }

    private void addMechanism(int joint, MechanismSpec spec) {
        Mechanisms table = state.mechanisms;
        int row = table.allocate();
        joints.setInt(joint, Joints.MECHANISM, row);
        table.setInt(row, Mechanisms.KIND, spec.kind());
        table.setDouble(row, Mechanisms.RADII, spec.radiusA());
        table.setDouble(row, Mechanisms.RADII + 1, spec.radiusB());
        table.setPoint(row, Mechanisms.POINTS, spec.first());
        table.setPoint(row, Mechanisms.POINTS + 3, spec.second());
        table.setRef(row, Mechanisms.SPLINE, spec.spline());
        axisRow(joint, JointAxes.SLIDE);
    }

    private void storeFrame(int joint, int side, JointSpec.Frame given) {
        int body = joints.body(joint, side);
        frame.set(given.pose);
        if (!given.placed) {
            int owner = given.atOwnCenter ? side : joints.body(joint, 1) == Table.NONE ? 0 : 1;
            bodies.getPoint(joints.body(joint, owner), Bodies.CENTER, frame.position);
        }
        if (!given.local && body != Table.NONE) {
            bodies.pose(body, bodyPose).rotation.normalize();
            frame.setRelative(/* frame= */ bodyPose, /* pose= */ frame);
        }
        joints.setPoint(joint, Joints.ANCHOR + 3 * side, frame.position);
        joints.setRotation(joint, Joints.FRAME + 4 * side, frame.rotation);
    }

    private void refilter(int bodyA, int bodyB) {
        if (bodyA != Table.NONE && bodyB != Table.NONE) {
            bodyEditor.refilterPair(bodyA, bodyB);
        }
    }
}
