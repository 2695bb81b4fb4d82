package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.BodySystem;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * A view of one joint's record as Jacobian rows: its locks, then its limited or driven axes, then K = J M⁻¹ Jᵀ. The
 * locks' part of K is factored by {@link Ldlt}, which leaves the Schur complement for the other rows. One for each
 * worker.
 */
final class JacobianRows {
    /** Six locks, fourteen scalar axes and two of three rows. */
    static final int MOST = 26;

    /** A row begins with its {@link Jacobian}. */
    static final int VALUE = Jacobian.LENGTH;

    /**
     * A smaller diagonal entry of K is rounding error: the row is redundant with another, or with a body's axis lock.
     */
    static final int FLOOR = VALUE + 1;
    /** Of a lock. */
    static final int IMPULSE = VALUE + 2;

    private static final int STRIDE = VALUE + 3;

    /** After K come the {@link MotorRows} of each axis in turn, each with room for a 3 × 3 K and its inverse. */
    static final int MOTOR_STRIDE = VectorMotorRows.LENGTH + 12;

    private static final int ARM_B = Slots.HEADER;
    /** About B's anchor, over all substeps so far. */
    static final int TOTAL_ANGULAR_IMPULSE = ARM_B + 3;

    /** A's linear impulse in this substep. It is the opposite of B's, except at a pulley. */
    static final int LINEAR_IMPULSE_A = TOTAL_ANGULAR_IMPULSE + 3;

    private static final int COUNT = LINEAR_IMPULSE_A + 3;
    private static final int FIRST_ROW = COUNT + 1;

    int joint;
    int count;
    int locks;
    double[] record = {};
    int at;
    /** Where the factored K begins. */
    int matrix;

    int firstMotor;

    private final Slots slots;
    private final SolverBodies packed;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final JointFrames frames;
    private int slot;
    private int rowA;
    private int rowB;

    private final double[] floors = new double[MOST];
    private final Vec3[] worldAxes = {new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)};
    private final Jacobian twelve = new Jacobian();
    private final Vec3 vector = new Vec3();
    private final Vec3 error = new Vec3();
    private final Vec3 massA = new Vec3();
    private final Vec3 massB = new Vec3();
    private final Mat3 inertiaA = new Mat3();
    private final Mat3 inertiaB = new Mat3();
    private final Quat target = new Quat();

    JacobianRows(WorldState state, Slots slots, SolverBodies packed) {
        this.slots = slots;
        this.packed = packed;
        joints = state.joints;
        jointAxes = state.jointAxes;
        frames = new JointFrames(state);
    }

    static int recordLength(int rows, int jointAxes) {
        return FIRST_ROW + rows * STRIDE + Ldlt.size(rows) + jointAxes * MOTOR_STRIDE;
    }

    static int countOf(WorldState state, int joint) {
        int rows = Integer.bitCount(state.joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS);
        JointAxes jointAxes = state.jointAxes;
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            rows += jointAxes.rowCount(axisRow);
        }
        return rows;
    }

    /** Begins a record, whose impulses the caller must fill. */
    void begin(int slot, int rows) {
        int start = slots.get(slot, Slots.RECORD);
        Arrays.fill(slots.records, start + Slots.HEADER, start + FIRST_ROW + rows * STRIDE, 0);
        slots.records[start + COUNT] = rows;
        select(slot);
    }

    void select(int slot) {
        this.slot = slot;
        joint = slots.joints.get(slot);
        record = slots.records;
        at = slots.get(slot, Slots.RECORD);
        rowA = slots.get(slot, Slots.ROWS);
        rowB = slots.get(slot, Slots.ROWS + 1);
        count = (int) record[at + COUNT];
        locks = Integer.bitCount(joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS);
        matrix = start(count);
        firstMotor = matrix + Ldlt.size(count);
        massA.load(packed.masses, rowA + SolverBodies.INVERSE_MASS);
        massB.load(packed.masses, rowB + SolverBodies.INVERSE_MASS);
        inertiaA.loadSymmetric(packed.masses, rowA + SolverBodies.INVERSE_INERTIA);
        inertiaB.loadSymmetric(packed.masses, rowB + SolverBodies.INVERSE_INERTIA);
    }

    double get(int row, int column) {
        return record[start(row) + column];
    }

    void set(int row, int column, double value) {
        record[start(row) + column] = value;
    }

    void add(int row, int column, double change) {
        record[start(row) + column] += change;
    }

    /** The change in one free row's velocity for a unit impulse on another, while the locks hold. */
    double inverseEffectiveMass(int row, int other) {
        return record[matrix + Ldlt.index(row, other)];
    }

    /** Computes C, J and K for the bodies' present poses. */
    void linearise() {
        placeFrames();
        int row = writeLocks();
        int motor = firstMotor;
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            writeAxis(axisRow, row, motor);
            motor += MOTOR_STRIDE;
            row += jointAxes.rowCount(axisRow);
        }
        writeInverseEffectiveMass();
        Ldlt.factor(record, matrix, count, locks, floors);
        for (int lock = 0; lock < locks; lock++) {
            if (Ldlt.isLeftOut(record, matrix, lock)) {
                set(lock, IMPULSE, 0);
            }
        }
    }

    void measure(int from, int to, double[] velocities) {
        twelve.linearA.load(packed.motion, rowA);
        twelve.angularA.load(packed.motion, rowA + 3);
        twelve.linearB.load(packed.motion, rowB);
        twelve.angularB.load(packed.motion, rowB + 3);
        for (int row = from; row < to; row++) {
            velocities[row] = along(row);
        }
    }

    /** Copies a row to the direct solver, and returns its index there. */
    int addTo(Rows rows, int row, double target, double previous) {
        return addTo(rows, row, 1, target, previous);
    }

    /** The same, for the row times a factor. */
    int addTo(Rows rows, int row, double factor, double target, double previous) {
        return twelve.load(record, start(row)).scale(factor).addTo(rows, target, previous);
    }

    Vec3 linearPartOf(double[] impulses, Vec3 out) {
        sum(count, impulses);
        return out.set(twelve.linearB);
    }

    /** Its frames, where the bodies now are. */
    JointFrames frames() {
        placeFrames();
        return frames;
    }

    boolean isLinear(int row) {
        return !twelve.load(record, start(row)).linearB.isZero();
    }

    /** Replaces impulses on the first rows by the changes that they would make in those rows' velocities. */
    void respond(int rows, double[] values) {
        sum(rows, values);
        applyInverseMasses();
        for (int row = 0; row < rows; row++) {
            values[row] = along(row);
        }
    }

    /** Applies an impulse on each of the first rows. */
    void apply(int rows, double[] impulses) {
        sum(rows, impulses);
        twelve.angularA.transform(inertiaA);
        twelve.angularB.transform(inertiaB);
        applySums();
    }

    /** Replaces the impulses applied so far in this substep by these, along the present Jacobian. */
    void replace(double[] impulses) {
        sum(count, impulses);
        twelve.linearA.sub(vector.load(record, at + LINEAR_IMPULSE_A));
        twelve.linearB.sub(vector.load(record, at + Slots.LINEAR_IMPULSE));
        twelve.angularA.transform(inertiaA).sub(vector.load(record, at + Slots.ANGULAR_CHANGES));
        twelve.angularB.transform(inertiaB).sub(vector.load(record, at + Slots.ANGULAR_CHANGES + 3));
        applySums();
    }

    /** When the rest of the substep's applied impulses are forgotten. */
    void forgetImpulseOnA() {
        vector.zero().store(record, at + LINEAR_IMPULSE_A);
    }

    /** Adds a substep's impulses to the tick's. */
    void tally(double[] impulses) {
        sum(count, impulses);
        accumulate(Slots.TOTAL_LINEAR_IMPULSE, twelve.linearB);
        accumulate(TOTAL_ANGULAR_IMPULSE, twelve.angularB.addCross(twelve.linearB, vector.load(record, at + ARM_B)));
    }

    private int start(int row) {
        return at + FIRST_ROW + row * STRIDE;
    }

    private double along(int row) {
        return twelve.dot(record, start(row));
    }

    private void sum(int rows, double[] impulses) {
        twelve.zero();
        for (int row = 0; row < rows; row++) {
            twelve.addScaled(record, start(row), impulses[row]);
        }
    }

    private void applyInverseMasses() {
        twelve.linearA.scale(massA);
        twelve.angularA.transform(inertiaA);
        twelve.linearB.scale(massB);
        twelve.angularB.transform(inertiaB);
    }

    /** The linear sums are impulses, and the angular ones changes of velocity. */
    private void applySums() {
        accumulate(LINEAR_IMPULSE_A, twelve.linearA);
        accumulate(Slots.LINEAR_IMPULSE, twelve.linearB);
        accumulate(Slots.ANGULAR_CHANGES, twelve.angularA);
        accumulate(Slots.ANGULAR_CHANGES + 3, twelve.angularB);
        if (slots.is(slot, Slots.MOVES_A)) {
            change(rowA, twelve.linearA.scale(massA), twelve.angularA);
        }
        if (slots.is(slot, Slots.MOVES_B)) {
            change(rowB, twelve.linearB.scale(massB), twelve.angularB);
        }
    }

    private void change(int row, Vec3 linear, Vec3 angular) {
        vector.load(packed.motion, row).add(linear).store(packed.motion, row);
        vector.load(packed.motion, row + 3).add(angular).store(packed.motion, row + 3);
    }

    private void accumulate(int column, Vec3 change) {
        vector.load(record, at + column).add(change).store(record, at + column);
    }

    /** Writes C of the locks and of the axes of one row, as it will be once the bodies have moved at the velocities just solved for. */
    void predict(BodySystem system, double seconds, double[] values) {
        placeBodies();
        system.predict(rowA, seconds, frames.a.bodyRotation, vector);
        frames.offset.sub(vector);
        frames.shiftOfA.add(vector);
        system.predict(rowB, seconds, frames.b.bodyRotation, vector);
        frames.offset.add(vector);
        frames.place(joint);
        frames.leaveOutTurnSlack(joint);
        int row = frames.measureLocks(joint, values);
        for (int axisRow = jointAxes.firstOf(joint); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            if (jointAxes.rowCount(axisRow) == 1) {
                double value = frames.measureAfter(axisRow, get(row, VALUE));
                values[row] = hasPassedFold(row) ? frames.fold.mirror(value) : value;
            }
            row += jointAxes.rowCount(axisRow);
        }
    }

    private void placeFrames() {
        placeBodies();
        frames.place(joint);
        frames.leaveOutTurnSlack(joint);
        frames.b.arm.store(record, at + ARM_B);
    }

    private void placeBodies() {
        placeSide(frames.a, 0, rowA);
        placeSide(frames.b, 1, rowB);
        frames.offset
                .load(record, at + Slots.CENTERS)
                .add(vector.load(packed.masses, rowB + SolverBodies.DISPLACEMENT))
                .sub(frames.followA(packed, rowA));
    }

    private void placeSide(JointFrames.WorldFrame side, int index, int row) {
        if (row == 0) {
            frames.storedRotation(joint, index, side.bodyRotation);
            frames.slackenedArm(joint, index, side.arm);
        } else {
            packed.rotation(row, side.bodyRotation);
            side.arm.load(record, at + Slots.LOCAL_ARMS + 3 * index);
        }
    }

    /** Three locks of a kind go along the world's axes, where a steady load stays steady however the bodies spin. */
    private int writeLocks() {
        int flags = joints.getInt(joint, Joints.FLAGS);
        int row = 0;
        if ((flags & Joints.SLIDE_LOCKS) == Joints.SLIDE_LOCKS) {
            writePoint(row);
            row += 3;
        } else {
            for (int axis = 0; axis < 3; axis++) {
                if ((flags & 1 << axis) != 0) {
                    writeMeasure(row++, JointAxes.SLIDE + axis, frames.measure(JointAxes.SLIDE + axis));
                }
            }
        }
        if ((flags & Joints.TURN_LOCKS) == Joints.TURN_LOCKS) {
            writeRotation(row, frames.misalignment(error));
            return row + 3;
        }
        for (int axis = 0; axis < 3; axis++) {
            if ((flags & 8 << axis) != 0) {
                writeMeasure(row++, JointAxes.TURN + axis, frames.perpendicularError(axis));
            }
        }
        return row;
    }

    private void writeAxis(int axisRow, int row, int motor) {
        int axis = jointAxes.axis(axisRow);
        boolean acts = jointAxes.rowCount(axisRow) > 0;
        if (axis < JointAxes.POSITION) {
            double value = frames.measureAfter(axisRow, MotorLimitRow.value(record, motor));
            if (acts && hasPassedFold(row)) {
                MotorLimitRow.mirror(record, motor, frames.fold);
            }
            MotorLimitRow.move(record, motor, value);
            if (acts) {
                writeMeasure(row, axis, value);
            }
        } else if (acts) {
            writeVector(axisRow, row, motor, axis == JointAxes.ORIENTATION);
        }
    }

    /** Since the row was written, for the axis that was last measured. */
    private boolean hasPassedFold(int row) {
        return frames.fold.hasReversed(frames.direction, record, start(row) + Jacobian.ANGULAR_B);
    }

    private void writeVector(int axisRow, int row, int motor, boolean turning) {
        Quat rotationA = frames.a.bodyRotation;
        if (turning) {
            target.setProduct(rotationA, jointAxes.getRotation(axisRow, JointAxes.TARGET_ROTATION, target));
            target.setChange(target, frames.b.bodyRotation).toRotationVector(error);
        } else {
            error.set(frames.offset);
        }
        jointAxes.getVector(axisRow, JointAxes.SPEED, vector).rotate(rotationA);
        int locked = joints.getInt(joint, Joints.FLAGS) >> (turning ? 3 : 0) & 0b111;
        for (int i = 0; i < 3; i++) {
            Vec3 direction = frames.freeAxis(locked, i, turning);
            record[motor + VectorMotorRows.SPEED + i] = direction.dot(vector);
            if (turning) {
                writeAngularRow(row + i, direction, direction.dot(error));
            } else {
                writePointRow(row + i, direction, direction.dot(error));
            }
        }
        VectorMotorRows.move(record, motor, error.set(get(row, VALUE), get(row + 1, VALUE), get(row + 2, VALUE)));
    }

    /** Both bodies are pushed at B's anchor. Across a gap, the pair of forces would be a torque. */
    private void writePoint(int row) {
        for (int i = 0; i < 3; i++) {
            write(
                    row + i,
                    twelve.setLinear(worldAxes[i], vector.set(frames.a.arm).add(frames.offset), frames.b.arm),
                    frames.offset.get(i));
        }
    }

    private void writeRotation(int row, Vec3 rotation) {
        for (int i = 0; i < 3; i++) {
            writeAngularRow(row + i, worldAxes[i], rotation.get(i));
        }
    }

    private void writeMeasure(int row, int axis, double value) {
        write(row, frames.jacobianOf(axis, twelve), value);
    }

    private void writePointRow(int row, Vec3 direction, double value) {
        write(row, twelve.setLinear(direction, frames.a.arm, frames.b.arm), value);
    }

    private void writeAngularRow(int row, Vec3 direction, double value) {
        write(row, frames.jacobianAbout(direction, twelve), value);
    }

    private void write(int row, Jacobian jacobian, double value) {
        jacobian.store(record, start(row));
        set(row, VALUE, value);
    }

    private void writeInverseEffectiveMass() {
        double moveA = massA.x + massA.y + massA.z;
        double moveB = massB.x + massB.y + massB.z;
        double turnA = inertiaA.xx + inertiaA.yy + inertiaA.zz;
        double turnB = inertiaB.xx + inertiaB.yy + inertiaB.zz;
        int entry = matrix;
        for (int row = 0; row < count; row++) {
            twelve.load(record, start(row));
            floors[row] = Tolerances.REDUNDANT_ROW_SHARE
                    * (twelve.linearA.lengthSquared() * moveA
                            + twelve.linearB.lengthSquared() * moveB
                            + twelve.angularA.lengthSquared() * turnA
                            + twelve.angularB.lengthSquared() * turnB);
            set(row, FLOOR, floors[row]);
            applyInverseMasses();
            for (int other = 0; other <= row; other++) {
                record[entry++] = along(other);
            }
        }
    }
}
