package dev.firn.physics.joint;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/**
 * Solves the joints that ragdolls are made of: welds, hinges, and balls with a cone, a twist and an orientation motor,
 * between bodies without axis locks. It obeys the laws that {@link RowKernel} does, but reads and writes each body once,
 * and does all its turning on one relative spin. One for each worker.
 */
final class SwivelKernel {
    private final Slots slots;
    private final SolverBodies packed;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Rigidity rigidity;
    private final PivotKernel pivots;
    private final Swivels swivels;
    private final AxisLaws axes;
    private final VectorLaws vectors;

    /** B's less A's, were the pivot held; and the angular impulse that this pass gives B. */
    private final Vec3 spin = new Vec3();

    private final Vec3 torque = new Vec3();
    private final Vec3 vector = new Vec3();

    SwivelKernel(WorldState state, Slots slots, SolverBodies packed, PivotKernel pivots, Rigidity rigidity) {
        this.slots = slots;
        this.packed = packed;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.rigidity = rigidity;
        this.pivots = pivots;
        swivels = new Swivels(state, slots, packed, rigidity);
        axes = new AxisLaws(state, rigidity);
        vectors = new VectorLaws(state, rigidity);
    }

    void load(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        int joint = slots.joints.get(slot);
        axes.load(r, at + Swivels.TWIST, jointAxes.find(joint, JointAxes.TURN));
        if (slots.is(slot, Slots.BALL)) {
            axes.load(r, at + Swivels.CONE, jointAxes.find(joint, JointAxes.SWING));
            vectors.load(r, at + Swivels.ORIENTATION, jointAxes.find(joint, JointAxes.ORIENTATION));
        }
        joints.getVector(joint, Joints.IMPULSES + 3, vector).store(r, at + Swivels.TORQUE);
        vector.zero().store(r, at + Swivels.TOTAL_TORQUE);
        pivots.load(slot);
        swivels.loadFrames(slot);
        swivels.linearise(slot);
    }

    void warmStart(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        torque.load(r, at + Swivels.TORQUE);
        vector.load(r, at + Slots.PUSH);
        give(slot, r, at, 0);
    }

    void linearise(int slot) {
        pivots.linearise(slot);
        swivels.linearise(slot);
    }

    /** Relaxing adds to the substep's impulses. Otherwise they are taken back, and found anew for the turned arms. */
    void solve(int slot, boolean relaxing) {
        double[] r = slots.records;
        float[] v = packed.motion;
        int at = slots.get(slot, Slots.RECORD);
        int a = slots.get(slot, Slots.ROWS);
        int b = slots.get(slot, Slots.ROWS + 1);
        double undone = relaxing ? 0 : 1;
        double ax = v[a + 3] - undone * r[at + Slots.SPINS];
        double ay = v[a + 4] - undone * r[at + Slots.SPINS + 1];
        double az = v[a + 5] - undone * r[at + Slots.SPINS + 2];
        double bx = v[b + 3] - undone * r[at + Slots.SPINS + 3];
        double by = v[b + 4] - undone * r[at + Slots.SPINS + 4];
        double bz = v[b + 5] - undone * r[at + Slots.SPINS + 5];
        int armA = at + PivotKernel.ARMS;
        int armB = armA + 3;
        double x = (v[b] - v[a]) + ((by * r[armB + 2] - bz * r[armB + 1]) - (ay * r[armA + 2] - az * r[armA + 1]));
        double y = (v[b + 1] - v[a + 1]) + ((bz * r[armB] - bx * r[armB + 2]) - (az * r[armA] - ax * r[armA + 2]));
        double z = (v[b + 2] - v[a + 2]) + ((bx * r[armB + 1] - by * r[armB]) - (ax * r[armA + 1] - ay * r[armA]));
        if (!relaxing) {
            double inverseMass = (double) packed.masses[a] + packed.masses[b];
            x = rigidity.massScale() * (x + (r[at + PivotKernel.BIAS] - inverseMass * r[at + Slots.PUSH]));
            y = rigidity.massScale() * (y + (r[at + PivotKernel.BIAS + 1] - inverseMass * r[at + Slots.PUSH + 1]));
            z = rigidity.massScale() * (z + (r[at + PivotKernel.BIAS + 2] - inverseMass * r[at + Slots.PUSH + 2]));
        }
        int g = at + Swivels.COUPLING;
        spin.set(
                (bx - ax) - (r[g] * x + r[g + 3] * y + r[g + 6] * z),
                (by - ay) - (r[g + 1] * x + r[g + 4] * y + r[g + 7] * z),
                (bz - az) - (r[g + 2] * x + r[g + 5] * y + r[g + 8] * z));
        vector.set(x, y, z).transformSymmetric(r, at + PivotKernel.MASS);
        x = vector.x;
        y = vector.y;
        z = vector.z;
        if (slots.is(slot, Slots.BALL)) {
            turnBall(r, at, relaxing);
        } else {
            turnLocked(r, at, !slots.is(slot, Slots.WELD), relaxing);
        }
        vector.set(-x - torque.dot(r, g), -y - torque.dot(r, g + 3), -z - torque.dot(r, g + 6));
        give(slot, r, at, undone);
        remember(r, at + Slots.PUSH, at + Slots.TOTAL_PUSH, vector, relaxing);
        remember(r, at + Swivels.TORQUE, at + Swivels.TOTAL_TORQUE, torque, relaxing);
    }

    void forgetImpulses(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        vector.zero().store(r, at + Swivels.TORQUE);
        AxisLaws.release(r, at + Swivels.TWIST);
        if (slots.is(slot, Slots.BALL)) {
            AxisLaws.release(r, at + Swivels.CONE);
            VectorLaws.release(r, at + Swivels.ORIENTATION);
        }
    }

    void store(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        int joint = slots.joints.get(slot);
        joints.setVector(joint, Joints.IMPULSES, Kernels.flushed(r, at + Slots.PUSH, vector));
        joints.setVector(joint, Joints.IMPULSES + 3, Kernels.flushed(r, at + Swivels.TORQUE, vector));
        joints.setVector(
                joint, Joints.TORQUE, vector.load(r, at + Swivels.TOTAL_TORQUE).scale(axes.tickRate));
        axes.store(r, at + Swivels.TWIST);
        boolean working = Laws.isWorking(r, at + Swivels.TWIST);
        if (slots.is(slot, Slots.BALL)) {
            axes.store(r, at + Swivels.CONE);
            vectors.store(r, at + Swivels.ORIENTATION);
            working |= Laws.isWorking(r, at + Swivels.CONE) || Laws.isWorking(r, at + Swivels.ORIENTATION);
        }
        slots.mark(slot, working ? Slots.WORKING : 0);
    }

    private void turnBall(double[] r, int at, boolean relaxing) {
        int twist = at + Swivels.TWIST;
        int cone = at + Swivels.CONE;
        int orientation = at + Swivels.ORIENTATION;
        torque.zero();
        if (!relaxing) {
            vector.set(
                    VectorLaws.impulse(r, orientation, 0),
                    VectorLaws.impulse(r, orientation, 1),
                    VectorLaws.impulse(r, orientation, 2));
            vector.addScaled(r, at + Swivels.TWIST_AXIS, AxisLaws.impulse(r, twist));
            addTorque(r, at, vector.addScaled(r, at + Swivels.SWING_AXIS, AxisLaws.impulse(r, cone)));
        }
        if (Laws.isDriven(r, orientation)) {
            vectors.drive(r, orientation, at + Swivels.RESPONSE, vector.set(spin), relaxing);
            addTorque(r, at, vector);
        }
        if (Laws.isDriven(r, twist)) {
            solveAxis(r, at, twist, at + Swivels.TWIST_AXIS, false, relaxing);
        }
        if (Laws.isDriven(r, cone)) {
            solveAxis(r, at, cone, at + Swivels.SWING_AXIS, false, relaxing);
        }
        if (axes.mayStop(r, twist, spin.dot(r, at + Swivels.TWIST_AXIS))) {
            solveAxis(r, at, twist, at + Swivels.TWIST_AXIS, true, relaxing);
        }
        if (axes.mayStop(r, cone, spin.dot(r, at + Swivels.SWING_AXIS))) {
            solveAxis(r, at, cone, at + Swivels.SWING_AXIS, true, relaxing);
        }
        if (relaxing) {
            AxisLaws.tally(r, twist);
            AxisLaws.tally(r, cone);
            VectorLaws.tally(r, orientation);
        }
    }

    private void addTorque(double[] r, int at, Vec3 impulse) {
        torque.add(impulse);
        spin.add(impulse.transformSymmetric(r, at + Swivels.RESPONSE));
    }

    private void solveAxis(double[] r, int at, int law, int axis, boolean limits, boolean relaxing) {
        double speed = spin.dot(r, axis);
        double response = vector.load(r, axis)
                .transformSymmetric(r, at + Swivels.RESPONSE)
                .dot(r, axis);
        double impulse;
        if (response <= 0) {
            impulse = AxisLaws.release(r, law);
        } else if (limits) {
            impulse = axes.stop(r, law, speed, response, relaxing);
        } else {
            impulse = axes.drive(r, law, speed, response, relaxing);
        }
        spin.addScaled(vector, impulse);
        torque.addScaled(r, axis, impulse);
    }

    /** Stops all turning, as a weld does. A hinge then gives back the part about its axis, less what its laws take. */
    private void turnLocked(double[] r, int at, boolean hinge, boolean relaxing) {
        double share = relaxing ? 1 : rigidity.massScale();
        torque.set(spin).addScaled(r, at + Swivels.TURN_BIAS, relaxing ? 0 : 1);
        int axis = at + Swivels.TWIST_AXIS;
        double biased = torque.dot(r, axis);
        torque.transformSymmetric(r, at + Swivels.INERTIA).scale(-share);
        if (!hinge) {
            return;
        }
        int law = at + Swivels.TWIST;
        double response = 1
                / vector.load(r, axis)
                        .transformSymmetric(r, at + Swivels.INERTIA)
                        .dot(r, axis);
        double impulse = -torque.dot(r, axis) + (relaxing ? 0 : AxisLaws.impulse(r, law));
        double speed = spin.dot(r, axis) - share * biased + response * impulse;
        if (Laws.isDriven(r, law)) {
            double change = axes.drive(r, law, speed, response, relaxing);
            impulse += change;
            speed += response * change;
        }
        if (axes.mayStop(r, law, speed)) {
            impulse += axes.stop(r, law, speed, response, relaxing);
        }
        if (relaxing) {
            AxisLaws.tally(r, law);
        }
        torque.addScaled(vector, response * impulse);
    }

    /** Applies {@link #vector} at the pivot and {@link #torque}. What the record holds is taken back if that is 1. */
    private void give(int slot, double[] r, int at, double undone) {
        if (slots.is(slot, Slots.MOVES_A)) {
            give(r, at, 0, slots.get(slot, Slots.ROWS), -1, undone);
        }
        if (slots.is(slot, Slots.MOVES_B)) {
            give(r, at, 3, slots.get(slot, Slots.ROWS + 1), 1, undone);
        }
    }

    private void give(double[] r, int at, int side, int row, double sign, double undone) {
        float[] v = packed.motion;
        float[] m = packed.masses;
        double x = vector.x;
        double y = vector.y;
        double z = vector.z;
        double inverseMass = sign * m[row];
        v[row] += (float) (inverseMass * (x - undone * r[at + Slots.PUSH]));
        v[row + 1] += (float) (inverseMass * (y - undone * r[at + Slots.PUSH + 1]));
        v[row + 2] += (float) (inverseMass * (z - undone * r[at + Slots.PUSH + 2]));
        int arm = at + PivotKernel.ARMS + side;
        double tx = sign * (r[arm + 1] * z - r[arm + 2] * y + torque.x);
        double ty = sign * (r[arm + 2] * x - r[arm] * z + torque.y);
        double tz = sign * (r[arm] * y - r[arm + 1] * x + torque.z);
        int i = row + SolverBodies.INVERSE_INERTIA;
        int spins = at + Slots.SPINS + side;
        double sx = m[i] * tx + m[i + 3] * ty + m[i + 4] * tz - undone * r[spins];
        double sy = m[i + 3] * tx + m[i + 1] * ty + m[i + 5] * tz - undone * r[spins + 1];
        double sz = m[i + 4] * tx + m[i + 5] * ty + m[i + 2] * tz - undone * r[spins + 2];
        v[row + 3] += (float) sx;
        v[row + 4] += (float) sy;
        v[row + 5] += (float) sz;
        r[spins] += sx;
        r[spins + 1] += sy;
        r[spins + 2] += sz;
    }

    private static void remember(double[] r, int column, int total, Vec3 impulse, boolean relaxing) {
        if (relaxing) {
            impulse.addScaled(r, column, 1).store(r, column);
            impulse.addScaled(r, total, 1).store(r, total);
        } else {
            impulse.store(r, column);
        }
    }
}
