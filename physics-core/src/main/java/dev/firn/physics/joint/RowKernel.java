package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/**
 * Solves any joint: its locks as one block, then its motors and limits, each with the mass that it has while the locks
 * hold. One for each worker.
 */
final class RowKernel {
    /** Three rows count as stuck in a direction where they respond by less than this share of the whole. */
    private static final double STUCK_SHARE = 1e-7;

    /** In metres or radians. */
    private static final double TORN = 0.25;

    private final WorldState state;
    private final Slots slots;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Rigidity rigidity;
    private final Rows rows;
    private final AxisLaws axes;
    private final VectorLaws vectors;

    private final double[] velocities = new double[Rows.MOST];
    private final double[] impulses = new double[Rows.MOST];
    private final Vec3 vector = new Vec3();
    private final Mat3 response = new Mat3();
    private final Mat3 nearInverse = new Mat3();

    RowKernel(WorldState state, Slots slots, SolverBodies packed, Rigidity rigidity) {
        this.state = state;
        this.slots = slots;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.rigidity = rigidity;
        rows = new Rows(state, slots, packed);
        axes = new AxisLaws(state, rigidity);
        vectors = new VectorLaws(state, rigidity);
    }

    void load(int slot) {
        rows.begin(slot, Rows.countOf(state, slots.joints.get(slot)));
        for (int row = 0; row < rows.locks; row++) {
            rows.set(row, Rows.IMPULSE, joints.getFloat(rows.joint, Joints.IMPULSES + row));
        }
        int law = rows.firstLaw;
        for (int axisRow = firstFreedom(); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            if (jointAxes.axis(axisRow) < JointAxes.POSITION) {
                axes.load(rows.record, law, axisRow);
            } else {
                vectors.load(rows.record, law, axisRow);
            }
            law += Rows.LAW_STRIDE;
        }
        rows.linearise();
    }

    void warmStart(int slot) {
        rows.select(slot);
        rows.replace(accumulated(false));
    }

    void solve(int slot) {
        warmStart(slot);
        solveLocks(false, slots.is(slot, Slots.RIGID));
        solveFreedoms(false);
    }

    void relax(int slot) {
        rows.select(slot);
        rows.linearise();
        solveLocks(true, true);
        solveFreedoms(true);
        if (!slots.is(slot, Slots.IN_TREE)) {
            rows.tally(accumulated(true));
        }
    }

    /** For a joint of a tree, whose impulses are final only once the tree has been solved. */
    void tally(int slot) {
        rows.select(slot);
        rows.tally(accumulated(true));
    }

    /** Whether the joint just relaxed is so far open that its freedoms, which are solved in turn, no longer converge. */
    boolean isTorn() {
        boolean torn = false;
        for (int row = 0; row < rows.locks && rows.count > rows.locks + 1; row++) {
            torn |= Math.abs(rows.get(row, Rows.VALUE)) > TORN;
        }
        return torn;
    }

    void forgetImpulses(int slot) {
        rows.select(slot);
        for (int row = 0; row < rows.locks; row++) {
            rows.set(row, Rows.IMPULSE, 0);
        }
        int law = rows.firstLaw;
        for (int axisRow = firstFreedom(); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            if (jointAxes.axis(axisRow) < JointAxes.POSITION) {
                AxisLaws.release(rows.record, law);
            } else {
                VectorLaws.release(rows.record, law);
            }
            law += Rows.LAW_STRIDE;
        }
    }

    void store(int slot) {
        rows.select(slot);
        vector.load(rows.record, rows.at + Rows.TOTAL_TWIST).scale(axes.tickRate);
        joints.setVector(rows.joint, Joints.TORQUE, vector);
        for (int row = 0; row < rows.locks; row++) {
            joints.setFloat(rows.joint, Joints.IMPULSES + row, Kernels.flushed(rows.get(row, Rows.IMPULSE)));
        }
        int law = rows.firstLaw;
        for (int axisRow = firstFreedom(); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            if (jointAxes.axis(axisRow) < JointAxes.POSITION) {
                axes.store(rows.record, law);
            } else {
                vectors.store(rows.record, law);
            }
            slots.mark(slot, Laws.isWorking(rows.record, law) ? Slots.WORKING : 0);
            law += Rows.LAW_STRIDE;
        }
    }

    /** Each row's impulse. The motors' are added to the tick's, if {@code tally}. */
    private double[] accumulated(boolean tally) {
        int row = 0;
        for (; row < rows.locks; row++) {
            impulses[row] = rows.get(row, Rows.IMPULSE);
        }
        int law = rows.firstLaw;
        for (int axisRow = firstFreedom(); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            int count = jointAxes.rowCount(axisRow);
            for (int i = 0; i < count; i++) {
                impulses[row++] =
                        count == 1 ? AxisLaws.impulse(rows.record, law) : VectorLaws.impulse(rows.record, law, i);
            }
            if (tally && count == 1) {
                AxisLaws.tally(rows.record, law);
            } else if (tally && count == 3) {
                VectorLaws.tally(rows.record, law);
            }
            law += Rows.LAW_STRIDE;
        }
        return impulses;
    }

    private void solveLocks(boolean relaxing, boolean rigid) {
        rows.measure(0, rows.locks, impulses);
        if (!relaxing) {
            addBias();
        }
        Elimination.solve(rows.record, rows.matrix, rows.locks, impulses);
        double share = rigid ? 1 : rigidity.massScale();
        for (int row = 0; row < rows.locks; row++) {
            double old = rows.get(row, Rows.IMPULSE);
            double next = share * (old - impulses[row]);
            rows.set(row, Rows.IMPULSE, next);
            impulses[row] = next - old;
        }
        rows.apply(rows.locks, impulses);
    }

    private void addBias() {
        double squared = 0;
        for (int row = 0; row < rows.locks; row++) {
            velocities[row] = rows.get(row, Rows.VALUE);
            squared += velocities[row] * velocities[row];
        }
        double rate = rigidity.rate(squared);
        // Locks that all but repeat each other can be closed only by an absurd speed along what they leave free.
        double effort = rate * rate * Elimination.weigh(rows.record, rows.matrix, rows.locks, velocities);
        double most = mostEffort();
        rate *= effort > most ? Math.sqrt(most / effort) : 1;
        for (int row = 0; row < rows.locks; row++) {
            impulses[row] += rate * rows.get(row, Rows.VALUE);
        }
    }

    private double mostEffort() {
        return Rigidity.mostEffort(bulk(0) + bulk(1));
    }

    /** No less than a body's mass and its inertia together, or zero if the joint cannot move it. */
    private double bulk(int side) {
        int body = joints.body(rows.joint, side);
        Bodies bodies = state.bodies;
        if (!bodies.isDynamic(body)) {
            return 0;
        }
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        return bodies.getFloat(body, Bodies.MASS) * (1 + radius * radius);
    }

    /** Limits come last, so that they win. */
    private void solveFreedoms(boolean relaxing) {
        if (rows.count == rows.locks) {
            return;
        }
        rows.measure(rows.locks, rows.count, velocities);
        Arrays.fill(impulses, 0, rows.count, 0);
        sweep(false, relaxing);
        sweep(true, relaxing);
        Elimination.compensate(rows.record, rows.matrix, rows.count, rows.locks, impulses);
        for (int lock = 0; lock < rows.locks; lock++) {
            rows.add(lock, Rows.IMPULSE, impulses[lock]);
        }
        rows.apply(rows.count, impulses);
    }

    private void sweep(boolean limits, boolean relaxing) {
        int row = rows.locks;
        int law = rows.firstLaw;
        for (int axisRow = firstFreedom(); axisRow != Table.NONE; axisRow = jointAxes.next(axisRow)) {
            int count = jointAxes.rowCount(axisRow);
            if (count == 1) {
                solveAxis(law, row, limits, relaxing);
            } else if (count == 3 && !limits) {
                driveTogether(law, row, relaxing);
            }
            row += count;
            law += Rows.LAW_STRIDE;
        }
    }

    private void solveAxis(int law, int row, boolean limits, boolean relaxing) {
        double[] r = rows.record;
        double own = rows.response(row, row);
        if (own <= rows.get(row, Rows.FLOOR)) {
            push(row, AxisLaws.release(r, law));
        } else if (limits && axes.mayStop(r, law, velocities[row])) {
            push(row, axes.stop(r, law, velocities[row], own, relaxing, Math.sqrt(mostEffort() * own)));
        } else if (!limits && Laws.isDriven(r, law)) {
            push(row, axes.drive(r, law, velocities[row], own, relaxing));
        }
    }

    private void driveTogether(int law, int row, boolean relaxing) {
        response.setSymmetric(
                rows.response(row, row),
                rows.response(row + 1, row + 1),
                rows.response(row + 2, row + 2),
                rows.response(row, row + 1),
                rows.response(row, row + 2),
                rows.response(row + 1, row + 2));
        int at = law + VectorLaws.LENGTH;
        response.storeSymmetric(rows.record, at);
        // Tikhonov's inverse, (W + ε)⁻¹ W (W + ε)⁻¹, gives no mass to a direction that cannot move.
        double slack = STUCK_SHARE * (response.xx + response.yy + response.zz)
                + (rows.get(row, Rows.FLOOR) + rows.get(row + 1, Rows.FLOOR) + rows.get(row + 2, Rows.FLOOR));
        nearInverse.setDiagonal(slack, slack, slack).addScaled(response, 1).invertSymmetric();
        response.rotateSymmetric(nearInverse).storeSymmetric(rows.record, at + 6);
        vectors.drive(rows.record, law, at, vector.load(velocities, row), relaxing);
        for (int i = 0; i < 3; i++) {
            push(row + i, vector.get(i));
        }
    }

    private void push(int row, double impulse) {
        impulses[row] += impulse;
        for (int other = rows.locks; other < rows.count; other++) {
            velocities[other] += rows.response(row, other) * impulse;
        }
    }

    private int firstFreedom() {
        return jointAxes.firstOf(rows.joint);
    }
}
