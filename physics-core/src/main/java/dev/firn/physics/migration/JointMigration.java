package dev.firn.physics.migration;

import dev.firn.physics.engine.Engine;
import dev.firn.physics.engine.JointSpec;
import dev.firn.physics.engine.MechanismSpec;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.spline.Spline;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.support.Require;
import java.util.BitSet;
import java.util.List;

/** Adds the stored joints under their own ids, with their limits and motors, their turns and their last loads. */
final class JointMigration {
    private static final int STORED_LOCKS = 0b111_111;
    private static final int STORED_COLLIDES = 1 << 8;

    /** Types and axes are numbered as their public enums are, which only grow at the end. */
    private static final int LAST_TYPE = 11;

    private static final int LAST_AXIS = 15;

    private static final List<Integer> MODES =
            List.of(JointAxes.OFF, JointAxes.RIGID, JointAxes.BY_FORCE, JointAxes.BY_ACCELERATION, JointAxes.BY_SPEED);

    private final StoredWorld world;
    private final StoredTable stored;
    private final StoredTable storedAxes;
    private final Engine engine;
    private final Joints joints;
    private final JointAxes axes;
    private final BitSet takenAxes = new BitSet();

    JointMigration(StoredWorld world, Engine engine) {
        this.world = world;
        this.engine = engine;
        joints = engine.state.joints;
        axes = engine.state.jointAxes;
        stored = world.table("joint");
        storedAxes = world.table("joint freedom");
    }

    void addAll() {
        for (int joint : world.reissueIds("joint", joints)) {
            add(joint);
            List<Integer> rows = storedAxes.chain(stored.integer(joint, "first freedom"), "next", takenAxes);
            // A new axis goes to the head of its joint's list, and the list's order is the solver's.
            for (int i = rows.size() - 1; i >= 0; i--) {
                addAxis(joint, rows.get(i));
            }
        }
    }

    private void add(int joint) {
        int bodyA = bodyOf(joint, 0);
        int bodyB = bodyOf(joint, 1);
        if (bodyA == bodyB) {
            throw new IllegalArgumentException("joint " + joint + " does not join two bodies");
        }
        int flags = stored.integer(joint, "flags");
        JointSpec spec = new JointSpec();
        readFrame(joint, 0, spec.a);
        readFrame(joint, 1, spec.b);
        spec.collides = (flags & STORED_COLLIDES) != 0;
        spec.breakForce = stored.number(joint, "break force");
        spec.breakTorque = stored.number(joint, "break torque");
        int mechanism = stored.has("mechanism") ? stored.integer(joint, "mechanism") : Table.NONE;
        spec.mechanism = mechanism == Table.NONE ? null : readMechanism(mechanism);
        engine.jointEditor()
                .add(
                        bodyA,
                        bodyB,
                        Require.within("a joint's type", stored.integer(joint, "type"), 0, LAST_TYPE),
                        flags & STORED_LOCKS,
                        Require.within("a twist axis", stored.integer(joint, "twist axis"), 0, 2),
                        spec,
                        id -> world.handleOf.apply(stored.integer(id, "handle")));
        joints.setVector(joint, Joints.FORCE, stored.vector(joint, "force"));
        joints.setVector(joint, Joints.TORQUE, stored.vector(joint, "torque"));
        if (mechanism != Table.NONE) {
            StoredTable mechanisms = world.table("mechanism");
            int row = joints.getInt(joint, Joints.MECHANISM);
            engine.state.mechanisms.setDouble(row, Mechanisms.ZERO, mechanisms.preciseNumbers(mechanism, "zero", 1)[0]);
            engine.state.mechanisms.setDouble(row, Mechanisms.TURN, mechanisms.preciseNumbers(mechanism, "turn", 1)[0]);
        }
    }

    private MechanismSpec readMechanism(int row) {
        StoredTable mechanisms = world.table("mechanism");
        double[] radii = mechanisms.preciseNumbers(row, "radii", 2);
        double[] points = mechanisms.preciseNumbers(row, "points", 6);
        int spline = mechanisms.integer(row, "spline");
        return new MechanismSpec(
                Require.within("a mechanism's kind", mechanisms.integer(row, "kind"), 0, Mechanisms.PATH),
                radii[0],
                radii[1],
                new Vec3().load(points, 0),
                new Vec3().load(points, 3),
                spline != Table.NONE && world.handleOf.apply(spline) instanceof Spline path ? path : null);
    }

    private int bodyOf(int joint, int side) {
        int body = stored.integer(joint, "bodies", 2, side);
        if (body != Table.NONE && !engine.state.bodies.exists(body)) {
            throw new IllegalArgumentException("joint " + joint + " holds body " + body + ", which is not there");
        }
        return body;
    }

    private void readFrame(int joint, int side, JointSpec.Frame frame) {
        frame.pose.position.load(stored.preciseNumbers(joint, "anchors", 6), 3 * side);
        frame.pose.rotation.load(stored.numbers(joint, "frames", 8), 4 * side);
        frame.local = true;
        frame.placed = true;
    }

    private void addAxis(int joint, int from) {
        int axis = Require.within("a joint's axis", storedAxes.integer(from, "axis"), 0, LAST_AXIS);
        int row = engine.jointEditor().axisRow(joint, axis);
        axes.setInt(row, JointAxes.LIMIT_MODE, storedAxes.decoded(from, "limit mode", MODES));
        axes.setInt(row, JointAxes.MOTOR_MODE, storedAxes.decoded(from, "motor mode", MODES));
        axes.setDouble(row, JointAxes.UNWRAPPED_VALUE, storedAxes.preciseNumbers(from, "angle", 1)[0]);
        axes.setDouble(row, JointAxes.LOW, storedAxes.preciseNumbers(from, "low", 1)[0]);
        axes.setDouble(row, JointAxes.HIGH, storedAxes.preciseNumbers(from, "high", 1)[0]);
        axes.setDouble(row, JointAxes.TARGET, storedAxes.preciseNumbers(from, "target", 1)[0]);
        storedAxes.copyFloats(from, "limit spring", 2, axes, row, JointAxes.LIMIT_SPRING);
        storedAxes.copyFloats(from, "motor spring", 2, axes, row, JointAxes.MOTOR_SPRING);
        storedAxes.copyFloats(from, "speed", 3, axes, row, JointAxes.SPEED);
        storedAxes.copyFloats(from, "max force", 1, axes, row, JointAxes.MAX_FORCE);
        storedAxes.copyFloats(from, "friction", 1, axes, row, JointAxes.FRICTION);
        storedAxes.copyFloats(from, "target rotation", 4, axes, row, JointAxes.TARGET_ROTATION);
        storedAxes.copyFloats(from, "motor force", 3, axes, row, JointAxes.MOTOR_FORCE);
    }
}
