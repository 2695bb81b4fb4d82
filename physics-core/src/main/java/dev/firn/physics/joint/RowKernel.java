package dev.firn.physics.joint;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Freedoms;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/**
 * Solves any joint: its locks as one block, then its motors and limits, each with the mass that it has while the locks
 * hold. One for each worker.
 *
 * <p>Every law has the form: new impulse = share × (impulse + (wanted speed − speed) / response).
 */
final class RowKernel {
    private final WorldState state;
    private final Slots slots;
    private final Joints joints;
    private final Freedoms freedoms;
    private final Rigidity rigidity;
    private final Rows rows;
    private final double substep;

    private final double[] velocities = new double[Rows.MOST];
    private final double[] impulses = new double[Rows.MOST];
    private final double[] block = new double[Elimination.size(3)];
    private final double[] blockFloors = new double[3];
    private final double[] blockValues = new double[3];
    private final Vec3 vector = new Vec3();

    private boolean relaxing;
    /** The spring that is being solved. */
    private double stiffness;

    private double damping;
    private boolean byForce;

    RowKernel(WorldState state, Slots slots, SolverBodies packed, Rigidity rigidity) {
        this.state = state;
        this.slots = slots;
        joints = state.joints;
        freedoms = state.freedoms;
        this.rigidity = rigidity;
        rows = new Rows(state, slots, packed);
        substep = state.tuning.substepSeconds();
    }

    void load(int slot) {
        rows.begin(slot, Rows.countOf(state, slots.joints.get(slot)));
        int row = 0;
        for (; row < rows.locks; row++) {
            rows.set(row, Rows.IMPULSE, joints.getFloat(rows.joint, Joints.IMPULSES + row));
        }
        for (int freedom = firstFreedom(); freedom != Table.NONE; freedom = freedoms.next(freedom)) {
            for (int i = 0; i < freedoms.rowCount(freedom); i++, row++) {
                if (motorMode(freedom) != Freedoms.OFF) {
                    rows.set(row, Rows.IMPULSE, freedoms.getFloat(freedom, Freedoms.MOTOR_IMPULSE + i));
                    rows.set(row, Rows.FRICTION_IMPULSE, freedoms.getFloat(freedom, Freedoms.FRICTION_IMPULSE + i));
                    rows.set(row, Rows.SPEED, freedoms.getFloat(freedom, Freedoms.SPEED + i));
                }
                if (limitMode(freedom) != Freedoms.OFF) {
                    rows.set(row, Rows.LIMIT_IMPULSE, freedoms.getFloat(freedom, Freedoms.LIMIT_IMPULSE));
                }
            }
        }
        rows.linearise();
    }

    void warmStart(int slot) {
        rows.select(slot);
        rows.replace(accumulated());
    }

    void solve(int slot) {
        warmStart(slot);
        relaxing = false;
        solveLocks();
        solveFreedoms();
    }

    void relax(int slot) {
        rows.select(slot);
        rows.linearise();
        relaxing = true;
        solveLocks();
        solveFreedoms();
        rows.tally(accumulated());
        for (int row = rows.locks; row < rows.count; row++) {
            rows.add(row, Rows.TOTAL_IMPULSE, rows.get(row, Rows.IMPULSE));
        }
    }

    void store(int slot) {
        rows.select(slot);
        double rate = 1 / state.tuning.tickSeconds();
        vector.load(rows.record, rows.at + Rows.TOTAL_TWIST).scale(rate);
        joints.setVector(rows.joint, Joints.TORQUE, vector);
        rows.measure(rows.locks, rows.count, velocities);
        int row = 0;
        for (; row < rows.locks; row++) {
            joints.setFloat(rows.joint, Joints.IMPULSES + row, Kernels.flushed(rows.get(row, Rows.IMPULSE)));
        }
        for (int freedom = firstFreedom(); freedom != Table.NONE; freedom = freedoms.next(freedom)) {
            freedoms.clearImpulses(freedom);
            for (int i = 0; i < freedoms.rowCount(freedom); i++, row++) {
                freedoms.setFloat(freedom, Freedoms.MOTOR_IMPULSE + i, Kernels.flushed(rows.get(row, Rows.IMPULSE)));
                freedoms.setFloat(
                        freedom, Freedoms.FRICTION_IMPULSE + i, Kernels.flushed(rows.get(row, Rows.FRICTION_IMPULSE)));
                freedoms.setFloat(freedom, Freedoms.LIMIT_IMPULSE, Kernels.flushed(rows.get(row, Rows.LIMIT_IMPULSE)));
                freedoms.setFloat(freedom, Freedoms.MOTOR_FORCE + i, rate * rows.get(row, Rows.TOTAL_IMPULSE));
                double speed = rows.get(row, Rows.SPEED);
                if (2 * velocities[row] * speed > speed * speed) {
                    slots.mark(slot, Slots.WORKING);
                }
            }
        }
    }

    private double[] accumulated() {
        for (int row = 0; row < rows.count; row++) {
            impulses[row] = rows.get(row, Rows.IMPULSE)
                    + rows.get(row, Rows.FRICTION_IMPULSE)
                    + rows.get(row, Rows.LIMIT_IMPULSE);
        }
        return impulses;
    }

    private void solveLocks() {
        rows.measure(0, rows.locks, impulses);
        if (!relaxing) {
            addBias();
        }
        Elimination.solve(rows.record, rows.matrix, rows.locks, impulses);
        double share = relaxing ? 1 : rigidity.massScale();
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
        double loadSpeed = 0;
        for (int row = 0; row < rows.locks; row++) {
            squared += rows.get(row, Rows.VALUE) * rows.get(row, Rows.VALUE);
            loadSpeed += rows.greatestResponse(row) * Math.abs(rows.get(row, Rows.IMPULSE));
        }
        double rate = rigidity.rate(Math.sqrt(squared), loadSpeed);
        for (int row = 0; row < rows.locks; row++) {
            impulses[row] += rate * rows.get(row, Rows.VALUE);
        }
    }

    /** Limits come last, so that they win. */
    private void solveFreedoms() {
        if (rows.count == rows.locks) {
            return;
        }
        rows.measure(rows.locks, rows.count, velocities);
        Arrays.fill(impulses, 0, rows.count, 0);
        int row = rows.locks;
        for (int freedom = firstFreedom(); freedom != Table.NONE; freedom = freedoms.next(freedom)) {
            if (freedoms.rowCount(freedom) == 3) {
                driveTogether(freedom, row);
                rubTogether(freedom, row);
            } else if (motorMode(freedom) != Freedoms.OFF) {
                change(row, Rows.IMPULSE, isMovable(row) ? driven(freedom, row) : 0);
                change(row, Rows.FRICTION_IMPULSE, isMovable(row) ? rubbed(freedom, row) : 0);
            }
            row += freedoms.rowCount(freedom);
        }
        row = rows.locks;
        for (int freedom = firstFreedom(); freedom != Table.NONE; freedom = freedoms.next(freedom)) {
            if (limitMode(freedom) != Freedoms.OFF) {
                double impulse = isMovable(row) ? stopped(freedom, row, 1) - stopped(freedom, row, -1) : 0;
                change(row, Rows.LIMIT_IMPULSE, impulse);
            }
            row += freedoms.rowCount(freedom);
        }
        Elimination.compensate(rows.record, rows.matrix, rows.count, rows.locks, impulses);
        for (int lock = 0; lock < rows.locks; lock++) {
            rows.add(lock, Rows.IMPULSE, impulses[lock]);
        }
        rows.apply(rows.count, impulses);
    }

    private double driven(int freedom, int row) {
        double response = rows.response(row, row);
        double wanted = rows.get(row, Rows.SPEED);
        double share = 1;
        if (motorMode(freedom) != Freedoms.BY_SPEED) {
            selectSpring(freedom, motorMode(freedom), Freedoms.MOTOR_SPRING);
            wanted = springSpeed(freedoms.number(freedom, Freedoms.TARGET) - springValue(row), wanted);
            share = springShare(response);
        } else if (limitMode(freedom) == Freedoms.RIGID) {
            // It stops at a limit; leaning on it with a great force would bend it.
            wanted = Scalars.clamp(
                    wanted,
                    -Scalars.max(0, room(freedom, rows.get(row, Rows.VALUE), 1)) / substep,
                    Scalars.max(0, room(freedom, rows.get(row, Rows.VALUE), -1)) / substep);
        }
        double cap = cap(freedom);
        return Scalars.clamp(share * (rows.get(row, Rows.IMPULSE) + (wanted - velocities[row]) / response), -cap, cap);
    }

    /** A motor of three rows, as a block. */
    private void driveTogether(int freedom, int first) {
        boolean springy = motorMode(freedom) != Freedoms.BY_SPEED;
        selectSpring(freedom, motorMode(freedom), Freedoms.MOTOR_SPRING);
        boolean compliant = springy && byForce && springGain() > 0;
        double compliance = compliant ? 1 / springGain() : 0;
        double share = springy && !compliant ? springShare(1) : 1;
        for (int i = 0; i < 3; i++) {
            int row = first + i;
            double speed = rows.get(row, Rows.SPEED);
            double wanted = springy ? springSpeed(-springValue(row), speed) : speed;
            blockValues[i] = wanted - velocities[row] - compliance * rows.get(row, Rows.IMPULSE);
        }
        solveBlock(first, Rows.IMPULSE, compliance, share, cap(freedom));
    }

    private double rubbed(int freedom, int row) {
        double cap = substep * freedoms.getFloat(freedom, Freedoms.FRICTION);
        return Scalars.clamp(
                rows.get(row, Rows.FRICTION_IMPULSE) - velocities[row] / rows.response(row, row), -cap, cap);
    }

    private void rubTogether(int freedom, int first) {
        for (int i = 0; i < 3; i++) {
            blockValues[i] = -velocities[first + i];
        }
        solveBlock(first, Rows.FRICTION_IMPULSE, 0, 1, substep * freedoms.getFloat(freedom, Freedoms.FRICTION));
    }

    /** Changes three rows' impulses by what adds {@link #blockValues} to their velocities. */
    private void solveBlock(int first, int column, double compliance, double share, double cap) {
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j <= i; j++) {
                block[Elimination.index(i, j)] = rows.response(first + i, first + j) + (i == j ? compliance : 0);
            }
            blockFloors[i] = rows.get(first + i, Rows.FLOOR);
        }
        Elimination.factor(block, 0, 3, 3, blockFloors);
        Elimination.solve(block, 0, 3, blockValues);
        for (int i = 0; i < 3; i++) {
            blockValues[i] += rows.get(first + i, column);
        }
        vector.load(blockValues, 0).scale(share).limit(cap);
        for (int i = 0; i < 3; i++) {
            change(first + i, column, vector.get(i));
        }
    }

    /** How hard a limit pushes: the low one if {@code sign} is 1, and the high one if it is −1. */
    private double stopped(int freedom, int row, int sign) {
        boolean rigid = limitMode(freedom) == Freedoms.RIGID;
        double room = room(freedom, rigid ? rows.get(row, Rows.VALUE) : springValue(row), sign);
        if (room == Double.POSITIVE_INFINITY) {
            return 0;
        }
        double response = rows.response(row, row);
        double old = sign * rows.get(row, Rows.LIMIT_IMPULSE);
        double wanted = 0;
        double share = 1;
        if (!rigid) {
            selectSpring(freedom, limitMode(freedom), Freedoms.LIMIT_SPRING);
            damping = room > 0 && !isPinned(freedom) ? 0 : damping;
            wanted = springSpeed(-room, 0);
            share = springShare(response);
        } else if (room > 0 && !isPinned(freedom)) {
            wanted = -room / substep;
        } else if (!relaxing) {
            wanted = -room * rigidity.rate(Math.abs(room), response * Math.abs(old));
            share = rigidity.massScale();
        }
        return share * Scalars.max(0, old + (wanted - sign * velocities[row]) / response);
    }

    /** Limits that meet are one spring, of which each side solves its half. */
    private boolean isPinned(int freedom) {
        return freedoms.number(freedom, Freedoms.LOW) == freedoms.number(freedom, Freedoms.HIGH);
    }

    private double room(int freedom, double value, int sign) {
        return sign * (value - freedoms.number(freedom, sign > 0 ? Freedoms.LOW : Freedoms.HIGH));
    }

    private void change(int row, int column, double impulse) {
        double change = impulse - rows.get(row, column);
        if (change != 0) {
            rows.set(row, column, impulse);
            impulses[row] += change;
            for (int other = rows.locks; other < rows.count; other++) {
                velocities[other] += rows.response(other, row) * change;
            }
        }
    }

    private void selectSpring(int freedom, int mode, int column) {
        stiffness = mode == Freedoms.RIGID ? rigidity.stiffness() : freedoms.getFloat(freedom, column);
        damping = mode == Freedoms.RIGID ? rigidity.damping() : freedoms.getFloat(freedom, column + 1);
        byForce = mode == Freedoms.BY_FORCE;
    }

    /** Relaxing goes on with the substep's own equation; looking a second substep ahead would double the damping. */
    private double springValue(int row) {
        return rows.get(row, relaxing ? Rows.OLD_VALUE : Rows.VALUE);
    }

    /** By backward Euler, the spring's impulse is this × ({@link #springSpeed} − the speed that the substep ends with). */
    private double springGain() {
        return substep * (damping + substep * stiffness);
    }

    private double springSpeed(double shortfall, double speed) {
        return springGain() > 0 ? substep * (stiffness * shortfall + damping * speed) / springGain() : 0;
    }

    private double springShare(double response) {
        double gain = springGain() * (byForce ? response : 1);
        return gain / (1 + gain);
    }

    private boolean isMovable(int row) {
        return rows.response(row, row) > rows.get(row, Rows.FLOOR);
    }

    private double cap(int freedom) {
        return substep * freedoms.getFloat(freedom, Freedoms.MAX_FORCE);
    }

    private int firstFreedom() {
        return freedoms.firstOf(rows.joint);
    }

    private int motorMode(int freedom) {
        return freedoms.getInt(freedom, Freedoms.MOTOR_MODE);
    }

    private int limitMode(int freedom) {
        return freedoms.getInt(freedom, Freedoms.LIMIT_MODE);
    }
}
