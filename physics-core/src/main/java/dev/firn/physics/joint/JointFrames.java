package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.BodySystem;
import dev.firn.physics.solver.Reflection;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;

/** Scratch: where a joint's two frames are, in world axes, and what each of its axes measures there. */
public final class JointFrames {
    /** One of the two frames. */
    static final class WorldFrame {
        final Quat bodyRotation = new Quat();
        final Quat rotation = new Quat();
        final Vec3[] axes = {new Vec3(), new Vec3(), new Vec3()};
        /** From the centre of mass to the anchor. */
        final Vec3 arm = new Vec3();

        private final Mat3 matrix = new Mat3();

        void findAxes() {
            matrix.setRotation(rotation);
            axes[0].set(matrix.xx, matrix.yx, matrix.zx);
            axes[1].set(matrix.xy, matrix.yy, matrix.zy);
            axes[2].set(matrix.xz, matrix.yz, matrix.zz);
        }
    }

    final WorldFrame a = new WorldFrame();
    final WorldFrame b = new WorldFrame();
    /** From A's anchor to B's. */
    final Vec3 offset = new Vec3();
    /**
     * The Jacobian's direction for the last measure: Cdot is this dotted with the relative velocity, or angular
     * velocity.
     */
    final Vec3 direction = new Vec3();

    /** How far A has moved and turned since the tables were written. Mechanisms need it. */
    final Vec3 shiftOfA = new Vec3();

    final Vec3 turnOfA = new Vec3();

    /** Of the last measure. */
    final Fold fold;

    private final MechanismFrames mechanism;
    private final Jacobian jacobian = new Jacobian();
    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Vec3 vector = new Vec3();
    private final Vec3 gap = new Vec3();
    private final Quat turn = new Quat();
    private int turnLocks;
    private int twistAxis;

    public JointFrames(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        mechanism = new MechanismFrames(state, this);
        fold = new Fold(jointAxes);
    }

    /** Takes a new mechanism's present pose as its zero. */
    public void calibrate(int joint) {
        placeAsStored(joint);
        mechanism.calibrate(joint);
    }

    /** Where A's anchor is between ticks, as an offset from its centre. */
    public Vec3 armOfA(int joint, Vec3 out) {
        placeAsStored(joint);
        return out.set(a.arm);
    }

    /** What an axis measures between ticks. */
    public double read(int joint, int axis) {
        placeAsStored(joint);
        double value = measure(axis);
        int axisRow = jointAxes.find(joint, axis);
        return JointAxes.isTurn(axis) && axisRow != Table.NONE
                ? unwrapped(value, jointAxes.getDouble(axisRow, JointAxes.UNWRAPPED_VALUE))
                : value;
    }

    /** What an axis's limits and motor act on between ticks. It differs from what the axis reads only near a {@link Fold}. */
    public double readAsHeld(int joint, int axisRow) {
        placeAsStored(joint);
        return measureUnwrapped(axisRow);
    }

    /** How far the anchors are from where the locks and the rigid limits allow, in metres. */
    public double gap(int joint) {
        placeAsStored(joint);
        return gapAsPlaced(joint);
    }

    double gapAsPlaced(int joint) {
        return gap(joint, gap).length();
    }

    /** As they are placed: from where B's anchor belongs to where it is. */
    Vec3 gap(int joint, Vec3 out) {
        out.zero();
        for (int axis = 0; axis < 3; axis++) {
            out.addScaled(a.axes[axis], joints.is(joint, 1 << axis) ? a.axes[axis].dot(offset) : 0);
        }
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            double error = isLinear(jointAxes.axis(axisRow)) ? pastRigidLimits(axisRow) : 0;
            if (error != 0) {
                out.addScaled(direction.isZero() ? a.axes[0] : direction, error);
            }
        }
        return out;
    }

    /** The same for its turn, to first order. */
    Vec3 bend(int joint, Vec3 out) {
        if (turnLocks == 0b111) {
            return misalignment(out);
        }
        out.zero();
        for (int axis = 0; axis < 3; axis++) {
            double error = (turnLocks & 1 << axis) != 0 ? perpendicularError(axis) : 0;
            out.addScaled(direction, error);
        }
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            double error = isLinear(jointAxes.axis(axisRow)) ? 0 : pastRigidLimits(axisRow);
            out.addScaled(direction, error / Scalars.max(1, direction.lengthSquared()));
        }
        return out;
    }

    /** Turns A's frame on by the joint's slack, once it is placed. */
    void leaveOutTurnSlack(int joint) {
        if (joints.is(joint, Joints.HAS_SLACK)) {
            a.rotation.turn(joints.getVector(joint, Joints.TURN_SLACK, vector).rotate(a.bodyRotation), 1);
            a.findAxes();
        }
    }

    /** Writes C of each lock, in the order of the {@link JacobianRows}. Returns how many there are. */
    int measureLocks(int joint, double[] values) {
        int slideLocks = joints.getInt(joint, Joints.FLAGS) & Joints.SLIDE_LOCKS;
        int row = 0;
        for (int axis = 0; axis < 3; axis++) {
            if ((slideLocks & 1 << axis) != 0) {
                values[row++] = slideLocks == Joints.SLIDE_LOCKS ? offset.get(axis) : measure(JointAxes.SLIDE + axis);
            }
        }
        if (turnLocks == 0b111) {
            misalignment(vector).store(values, row);
            return row + 3;
        }
        for (int axis = 0; axis < 3; axis++) {
            if ((turnLocks & 1 << axis) != 0) {
                values[row++] = perpendicularError(axis);
            }
        }
        return row;
    }

    /** How far an axis is over its high limit, or under its low one if negative; 0 if they are not rigid. */
    double pastRigidLimits(int axisRow) {
        if (jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE) != JointAxes.RIGID) {
            return 0;
        }
        double value = measureUnwrapped(axisRow);
        return value
                - Scalars.clamp(
                        value,
                        jointAxes.getDouble(axisRow, JointAxes.LOW),
                        jointAxes.getDouble(axisRow, JointAxes.HIGH));
    }

    /** Adds a row for each lock, and for the nearer side of each rigid limit. */
    void addReboundRows(int joint, BodySystem system, Step step) {
        Rows rows = system.rows;
        for (int axis = 0; axis < 3; axis++) {
            if (joints.is(joint, 1 << axis)) {
                measure(axis);
                Reflection.lock(system, jacobianOf(axis, jacobian).addTo(rows, 0, 0));
            }
            if (turnLocks == 0b111) {
                Reflection.lock(system, jacobianAbout(a.axes[axis], jacobian).addTo(rows, 0, 0));
            } else if ((turnLocks & 1 << axis) != 0) {
                perpendicularError(axis);
                Reflection.lock(system, jacobianAbout(direction, jacobian).addTo(rows, 0, 0));
            }
        }
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            if (jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE) != JointAxes.RIGID) {
                continue;
            }
            double value = measureUnwrapped(axisRow);
            double low = jointAxes.getDouble(axisRow, JointAxes.LOW);
            double high = jointAxes.getDouble(axisRow, JointAxes.HIGH);
            int row = jacobianOf(jointAxes.axis(axisRow), jacobian)
                    .scale(value - low < high - value ? 1 : -1)
                    .addTo(rows, 0, 0);
            if (low == high) {
                Reflection.lock(system, row);
            } else {
                Reflection.stop(
                        system, row, Scalars.min(Scalars.min(value - low, high - value), Contacts.NO_POINT), step);
            }
        }
    }

    private double measureUnwrapped(int axisRow) {
        return measureAfter(axisRow, jointAxes.getDouble(axisRow, JointAxes.UNWRAPPED_VALUE));
    }

    /** The {@link #measure} that an axis's limits and motor act on, given its last. An angle counts its whole turns, and fades at a {@link Fold}. */
    double measureAfter(int axisRow, double last) {
        fold.placeFarAway();
        double value = measure(jointAxes.axis(axisRow));
        return JointAxes.isTurn(jointAxes.axis(axisRow)) ? fold.fade(axisRow, value, last, direction) : value;
    }

    /** Places the frames where the solver has the bodies. */
    void placeAsSolved(int joint, SolverBodies packed) {
        center(joint, 1, offset).sub(center(joint, 0, direction));
        followA(packed, packed.rowOfBody(joints.body(joint, 0)));
        for (int side = 0; side < 2; side++) {
            WorldFrame frame = side == 0 ? a : b;
            int row = packed.rowOfBody(joints.body(joint, side));
            localArm(joint, side, frame.arm);
            if (row == 0) {
                storedRotation(joint, side, frame.bodyRotation);
            } else {
                packed.rotation(row, frame.bodyRotation);
                offset.addScaled(vector.load(packed.masses, row + SolverBodies.DISPLACEMENT), 2 * side - 1);
            }
        }
        place(joint);
    }

    /** Loads {@link #turnOfA} and {@link #shiftOfA}, and returns the shift. */
    Vec3 followA(SolverBodies packed, int row) {
        turnOfA.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3);
        return shiftOfA.load(packed.masses, row + SolverBodies.DISPLACEMENT);
    }

    /** Of the axis that was last measured. A direction that turns with A pushes A where B's anchor is. */
    Jacobian jacobianOf(int axis, Jacobian out) {
        if (axis == JointAxes.SLIDE && mechanism.couples()) {
            return mechanism.jacobian(out);
        }
        return isLinear(axis)
                ? out.setLinear(direction, vector.set(a.arm).add(offset), b.arm)
                : jacobianAbout(direction, out);
    }

    /** Of the turn of B's frame against A's. A frame on a path turns as it slides. */
    Jacobian jacobianAbout(Vec3 axis, Jacobian out) {
        if (mechanism.isPath()) {
            out.setLinear(a.axes[0], vector.set(a.arm).add(offset), b.arm).scale(-axis.dot(mechanism.turnPerMetre));
        } else {
            out.zero();
        }
        return out.addAngular(axis, 1);
    }

    /** At the end of a step that stands. */
    void keepTurns() {
        mechanism.keepTurns();
    }

    static boolean isLinear(int axis) {
        return axis < JointAxes.TURN
                || (axis >= JointAxes.RADIUS && axis < JointAxes.SWING)
                || axis == JointAxes.DISTANCE
                || axis == JointAxes.POSITION;
    }

    /** Writes a side's stored centre of mass. For the world it is the anchor, so that the arm is zero. */
    Vec3 center(int joint, int side, Vec3 out) {
        int body = joints.body(joint, side);
        return body == Table.NONE
                ? joints.getPoint(joint, Joints.ANCHOR + 3 * side, out)
                : bodies.getPoint(body, Bodies.CENTER, out);
    }

    /** Writes a side's arm in its body's frame. */
    Vec3 localArm(int joint, int side, Vec3 out) {
        int body = joints.body(joint, side);
        return body == Table.NONE
                ? out.zero()
                : joints.getPoint(joint, Joints.ANCHOR + 3 * side, out)
                        .sub(bodies.getVector(body, Bodies.LOCAL_CENTER, vector));
    }

    /** The same, with A's anchor moved on by the joint's slack. */
    Vec3 slackenedArm(int joint, int side, Vec3 out) {
        localArm(joint, side, out);
        return side == 0 && joints.is(joint, Joints.HAS_SLACK)
                ? out.add(joints.getVector(joint, Joints.SLACK, vector))
                : out;
    }

    Quat storedRotation(int joint, int side, Quat out) {
        int body = joints.body(joint, side);
        return body == Table.NONE ? out.identity() : bodies.getRotation(body, Bodies.ROTATION, out);
    }

    /**
     * Computes the frames. The caller has set the bodies' rotations, the local arms, and the offset between the centres
     * of mass.
     */
    void place(int joint) {
        place(a, joint, 0);
        place(b, joint, 1);
        offset.add(b.arm).sub(a.arm);
        mechanism.place(joint);
        turnLocks = (joints.getInt(joint, Joints.FLAGS) & Joints.TURN_LOCKS) >> 3;
        twistAxis = joints.getInt(joint, Joints.TWIST_AXIS);
    }

    /** Returns the value of an axis that has one row, and sets {@link #direction}. */
    double measure(int axis) {
        if (axis < JointAxes.TURN) {
            double along = direction.set(a.axes[axis]).dot(offset);
            return axis == JointAxes.SLIDE && mechanism.exists() ? mechanism.travel : along;
        } else if (axis < JointAxes.RADIUS) {
            return turnAbout(axis - JointAxes.TURN);
        } else if (axis < JointAxes.SWING) {
            Vec3 line = a.axes[axis - JointAxes.RADIUS];
            return direction.set(offset).addScaled(line, -offset.dot(line)).normalize();
        } else if (axis < JointAxes.DISTANCE) {
            Vec3 from = a.axes[axis - JointAxes.SWING];
            Vec3 to = b.axes[axis - JointAxes.SWING];
            return Trig.atan2(direction.setCross(from, to).normalize(), from.dot(to));
        } else if (axis == JointAxes.DISTANCE) {
            return direction.set(offset).normalize();
        }
        return misalignment(direction).normalize();
    }

    /** The angle plus the whole turns that bring it nearest to the last. */
    static double unwrapped(double angle, double last) {
        double change = last - angle;
        return Math.abs(change) < Math.PI ? angle : angle + 2 * Math.PI * Math.floor(change / (2 * Math.PI) + 0.5);
    }

    /**
     * Three axes at right angles for a motor of three rows, with zero for each that is locked: a motor that pulled
     * against a lock would build both impulses up without end.
     */
    Vec3 freeAxis(int locks, int axis, boolean turning) {
        if (locks == 0) {
            return direction.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
        }
        return (locks & 1 << axis) != 0
                ? direction.zero()
                : direction.set((turning && axis == twistAxis ? b : a).axes[axis]);
    }

    /** Writes the rotation vector from A's frame to B's. */
    Vec3 misalignment(Vec3 out) {
        return turn.setChange(a.rotation, b.rotation).toRotationVector(out);
    }

    /**
     * C for one angular lock when not all three are locked: B's twist axis stays perpendicular to one of A's other
     * axes.
     */
    double perpendicularError(int lockedAxis) {
        Vec3 perpendicular = a.axes[3 - twistAxis - lockedAxis];
        direction.setCross(b.axes[twistAxis], perpendicular);
        return perpendicular.dot(b.axes[twistAxis]);
    }

    void placeAsStored(int joint) {
        storedRotation(joint, 0, a.bodyRotation).normalize();
        storedRotation(joint, 1, b.bodyRotation).normalize();
        shiftOfA.zero();
        turnOfA.zero();
        localArm(joint, 0, a.arm);
        localArm(joint, 1, b.arm);
        center(joint, 1, offset).sub(center(joint, 0, direction));
        place(joint);
    }

    private void place(WorldFrame side, int joint, int index) {
        side.arm.rotate(side.bodyRotation);
        side.rotation.setProduct(side.bodyRotation, joints.getRotation(joint, Joints.FRAME + 4 * index, turn));
        side.findAxes();
    }

    /** With one turn locked the joint is a gimbal, whose angles are good all the way round. Otherwise, swing and twist. */
    private double turnAbout(int axis) {
        if (Integer.bitCount(turnLocks) == 1 && turnLocks != 1 << axis) {
            int other = 3 - axis - Integer.numberOfTrailingZeros(turnLocks);
            direction.set(axis == twistAxis ? b.axes[axis] : a.axes[axis]);
            double angle = Trig.atan2(
                    vector.setCross(a.axes[other], b.axes[other]).dot(direction), a.axes[other].dot(b.axes[other]));
            // Turning about the gimbal's other axis must not count, even while the lock gives: a wheel's spin would
            // steer it.
            Vec3 second = axis == twistAxis ? a.axes[other] : b.axes[other];
            direction.addScaled(second, -direction.dot(second));
            return angle;
        }
        Vec3 from = a.axes[twistAxis];
        Vec3 to = b.axes[twistAxis];
        double cosine = Fold.onePlusCosine(from, to);
        if (axis == twistAxis) {
            fold.placeForTwist(from, to);
            direction.set(from).add(to).scale(1 / cosine);
            turn.setRelative(a.rotation, b.rotation);
            double sine = vector.set(turn.x, turn.y, turn.z).get(axis);
            return 2 * Trig.atan2(turn.w < 0 ? -sine : sine, Math.abs(turn.w));
        }
        // These two are in proportion to the sine and cosine of half the swing about this axis.
        double sine = vector.setCross(a.axes[axis], from).dot(to);
        fold.placeForSwing(from, to, vector);
        vector.scale(cosine).addScaled(from, -sine).scale(2 / (sine * sine + cosine * cosine));
        direction.setCross(to, vector);
        return 2 * Trig.atan2(sine, cosine);
    }
}
