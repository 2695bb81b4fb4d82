package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Solves K Δλ = −(Cdot + bias) for all the locks of a tree of joints at once, exactly and in linear time (David Baraff,
 * "Linear-time dynamics using Lagrange multipliers", 1996). One for each worker.
 *
 * <p>From the leaves in, each joint is eliminated into its parent body. With W a body's 6 × 6 inverse mass, and J its
 * half of the joint's Jacobian:
 *
 * <pre>
 * K = Jp Wp Jpᵀ + Jc Wc Jcᵀ,  Wp' = Wp − (Jp Wp)ᵀ K⁻¹ (Jp Wp)
 * </pre>
 *
 * From the root out, back substitution then gives each joint's impulse.
 */
final class TreeSolver {
    /** A body's inverse mass as a 6 × 6 matrix, its velocity, and the impulse of the joints nearer the root. */
    private static final int VELOCITY = 36;

    private static final int LOAD = 42;
    private static final int BODY_LENGTH = 48;

    /** A joint's factored K, then Jp Wp, then its impulses. */
    private static final int JACOBIAN_TIMES_W = 21;

    private static final int IMPULSES = 57;
    private static final int JOINT_LENGTH = 63;

    /** What all workers write to, each in its own tree's places. */
    static final class Memory {
        double[] bodies = {};
        double[] joints = {};
        int[] slotOfJoint = {};

        void reserve(int bodyCount, int edgeCount, int jointCount) {
            if (bodies.length < BODY_LENGTH * bodyCount) {
                bodies = new double[2 * BODY_LENGTH * bodyCount];
            }
            if (joints.length < JOINT_LENGTH * edgeCount) {
                joints = new double[2 * JOINT_LENGTH * edgeCount];
            }
            if (slotOfJoint.length < jointCount) {
                slotOfJoint = new int[2 * jointCount];
            }
        }
    }

    private final WorldState state;
    private final Forest forest;
    private final Memory memory;
    private final Slots slots;
    private final SolverBodies packed;
    private final JointSoftness jointSoftness;
    private final JacobianRows rows;
    private final double[] parentRows = new double[36];
    private final double[] childRows = new double[36];
    private final double[] childTimesW = new double[36];
    private final double[] column = new double[JacobianRows.MOST];
    private final double[] floors = new double[6];
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();
    private final Mat3 inertia = new Mat3();
    private final Mat3 axes = new Mat3();

    /** Of the joint in hand: where its numbers and its bodies' are. The child's are nowhere if it is not dynamic. */
    private int at;

    private int parent;
    private int child;

    TreeSolver(WorldState state, Slots slots, SolverBodies packed, Forest forest, Memory memory) {
        this.state = state;
        this.forest = forest;
        this.memory = memory;
        this.slots = slots;
        this.packed = packed;
        jointSoftness = JointSoftness.of(state.stepSettings);
        rows = new JacobianRows(state, slots, packed);
    }

    /**
     * Geometric stiffness: a link under tension swings back like a stiff spring, which a substep cannot follow once the
     * load is a few hundred times the link's weight. Such a link gets the extra inertia that keeps it stable (Andrews,
     * Teichmann and Kry, 2017).
     */
    void addStabilisingInertia(int tree) {
        double[] bodies = memory.bodies;
        double most = Tolerances.MAX_JOINT_VELOCITY_CHANGE * massOf(tree);
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            locate(entry);
            bodies[parent + LOAD] = 0;
            if (child >= 0) {
                bodies[child + LOAD] = 0;
            }
        }
        for (int entry = forest.start(tree + 1) - 1; entry >= forest.start(tree); entry--) {
            locate(entry);
            int side = forest.edges.get(entry) & 1;
            bodies[parent + LOAD] += tension(entry, side ^ 1, most);
            if (child >= 0) {
                addStabilisingInertia(entry, side, bodies[child + LOAD] + tension(entry, side, most));
            }
        }
        addStabilisingInertia(
                forest.start(tree), (forest.edges.get(forest.start(tree)) & 1) ^ 1, bodies[parent + LOAD]);
    }

    /**
     * The joint's impulse times its arm on one side. It is zero for an impulse over {@code most}: that comes from
     * conflicting constraints, and more inertia would only make it grow.
     */
    private double tension(int entry, int side, double most) {
        int record = slots.get(slotOf(entry), Slots.RECORD);
        double lastTick = state.joints
                        .getVector(Joints.jointOf(forest.edges.get(entry)), Joints.FORCE, vector)
                        .length()
                * state.stepSettings.substepSeconds();
        double impulse = Math.max(
                lastTick,
                vector.load(slots.records, record + Slots.LINEAR_IMPULSE).length());
        return impulse > most
                ? 0
                : impulse
                        * vector.load(slots.records, record + Slots.LOCAL_ARMS + 3 * side)
                                .length();
    }

    private void addStabilisingInertia(int entry, int side, double tension) {
        Bodies table = state.bodies;
        int body = state.joints.body(Joints.jointOf(forest.edges.get(entry)), side);
        table.getSymmetric(body, Bodies.INERTIA, inertia);
        double lack = tension * state.stepSettings.substepSeconds() - (inertia.xx + inertia.yy + inertia.zz) / 2;
        if (lack > 0 && !table.is(body, Bodies.TURN_LOCKS)) {
            int row = slots.get(slotOf(entry), Slots.ROWS + side);
            inertia.addScaled(axes.setDiagonal(1, 1, 1), lack).invertSymmetric();
            inertia.rotateSymmetric(axes.setRotation(packed.rotation(row, rotation)))
                    .storeSymmetric(packed.masses, row + SolverBodies.INVERSE_INERTIA);
        }
    }

    /**
     * Masses and Jacobians change only when the bodies move, so a biased pass reuses the factors of the relax pass
     * before it.
     */
    void factor(int tree) {
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            locate(entry);
            loadInverseMass(parent, rowOf(entry, 1));
            if (child >= 0) {
                loadInverseMass(child, rowOf(entry, 0));
            }
        }
        for (int entry = forest.start(tree + 1) - 1; entry >= forest.start(tree); entry--) {
            select(entry);
            eliminate();
        }
    }

    /** A tree that needs too great an impulse is left to its springs for the rest of the tick. */
    void solve(int tree, boolean relaxing) {
        if (!slots.is(slotOf(forest.start(tree)), Slots.RIGID)) {
            return;
        }
        double[] bodies = memory.bodies;
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            locate(entry);
            Arrays.fill(bodies, parent + VELOCITY, parent + BODY_LENGTH, 0);
            if (child >= 0) {
                Arrays.fill(bodies, child + VELOCITY, child + BODY_LENGTH, 0);
            }
        }
        for (int entry = forest.start(tree + 1) - 1; entry >= forest.start(tree); entry--) {
            select(entry);
            substituteForward(relaxing);
        }
        double most = Tolerances.MAX_JOINT_VELOCITY_CHANGE * massOf(tree);
        boolean bearable = true;
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            select(entry);
            bearable &= substituteBack(most);
        }
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            if (bearable) {
                apply(entry);
            } else {
                slots.set(slotOf(entry), Slots.FLAGS, slots.get(slotOf(entry), Slots.FLAGS) & ~Slots.RIGID);
            }
        }
    }

    private double massOf(int tree) {
        double mass = massAt(forest.edges.get(forest.start(tree)) ^ 1);
        for (int entry = forest.start(tree); entry < forest.start(tree + 1); entry++) {
            mass += massAt(forest.edges.get(entry));
        }
        return mass;
    }

    private double massAt(int edge) {
        int body = state.joints.body(Joints.jointOf(edge), edge & 1);
        return state.bodies.isDynamic(body) ? state.bodies.getFloat(body, Bodies.MASS) : 0;
    }

    private void eliminate() {
        int count = rows.locks;
        double[] own = memory.joints;
        multiply(parentRows, parent, own, at + JACOBIAN_TIMES_W);
        if (child >= 0) {
            multiply(childRows, child, childTimesW, 0);
        }
        for (int row = 0; row < count; row++) {
            for (int other = 0; other <= row; other++) {
                own[at + Ldlt.index(row, other)] = dot(own, at + JACOBIAN_TIMES_W + 6 * row, parentRows, 6 * other)
                        + (child >= 0 ? dot(childTimesW, 6 * row, childRows, 6 * other) : 0);
            }
            floors[row] = rows.get(row, JacobianRows.FLOOR);
            own[at + Ldlt.index(row, row)] *= 1 + Tolerances.TREE_REGULARISATION;
        }
        Ldlt.factor(own, at, count, count, floors);
        double[] bodies = memory.bodies;
        for (int j = 0; j < 6; j++) {
            for (int row = 0; row < count; row++) {
                column[row] = own[at + JACOBIAN_TIMES_W + 6 * row + j];
            }
            Ldlt.solve(own, at, count, column);
            for (int row = 0; row < count; row++) {
                addScaled(bodies, parent + 6 * j, own, at + JACOBIAN_TIMES_W + 6 * row, -column[row]);
            }
        }
    }

    /** Finds the impulses that the joint would need if nothing nearer the root held its parent. Velocities here are changes. */
    private void substituteForward(boolean relaxing) {
        int count = rows.locks;
        double[] bodies = memory.bodies;
        rows.measure(0, count, column);
        double squared = 0;
        for (int row = 0; row < count; row++) {
            squared += rows.get(row, JacobianRows.VALUE) * rows.get(row, JacobianRows.VALUE);
        }
        double rate = relaxing ? 0 : jointSoftness.rate(squared);
        for (int row = 0; row < count; row++) {
            double moved = dot(parentRows, 6 * row, bodies, parent + VELOCITY)
                    + (child >= 0 ? dot(childRows, 6 * row, bodies, child + VELOCITY) : 0);
            column[row] = -(column[row] + moved + rate * rows.get(row, JacobianRows.VALUE));
        }
        Ldlt.solve(memory.joints, at, count, column);
        for (int row = 0; row < count; row++) {
            memory.joints[at + IMPULSES + row] = column[row];
            addScaled(bodies, parent + VELOCITY, memory.joints, at + JACOBIAN_TIMES_W + 6 * row, column[row]);
        }
    }

    /** Back substitution. Returns whether the joint's accumulated impulses stay within {@code most}. */
    private boolean substituteBack(double most) {
        boolean bearable = true;
        int count = rows.locks;
        double[] bodies = memory.bodies;
        for (int row = 0; row < count; row++) {
            column[row] = dot(memory.joints, at + JACOBIAN_TIMES_W + 6 * row, bodies, parent + LOAD);
        }
        Ldlt.solve(memory.joints, at, count, column);
        for (int row = 0; row < count; row++) {
            column[row] = memory.joints[at + IMPULSES + row] - column[row];
            memory.joints[at + IMPULSES + row] = column[row];
            bearable &= Math.abs(rows.get(row, JacobianRows.IMPULSE) + column[row]) <= most;
            addScaled(bodies, parent + LOAD, parentRows, 6 * row, column[row]);
            if (child >= 0) {
                addScaled(bodies, child + LOAD, childRows, 6 * row, column[row]);
            }
        }
        return bearable;
    }

    private void apply(int entry) {
        rows.select(slotOf(entry));
        for (int row = 0; row < rows.locks; row++) {
            column[row] = memory.joints[entry * JOINT_LENGTH + IMPULSES + row];
            rows.add(row, JacobianRows.IMPULSE, column[row]);
        }
        rows.apply(rows.locks, column);
    }

    private void locate(int entry) {
        at = entry * JOINT_LENGTH;
        parent = memoryOf(rowOf(entry, 1));
        child = slots.is(slotOf(entry), Slots.MOVES_A << (forest.edges.get(entry) & 1))
                ? memoryOf(rowOf(entry, 0))
                : -1;
    }

    private void select(int entry) {
        locate(entry);
        rows.select(slotOf(entry));
        int childSide = forest.edges.get(entry) & 1;
        rows.copyLocks(childSide, childRows);
        rows.copyLocks(childSide ^ 1, parentRows);
    }

    private int slotOf(int entry) {
        return memory.slotOfJoint[Joints.jointOf(forest.edges.get(entry))];
    }

    /** The packed row of the child, or with a 1 of the parent. */
    private int rowOf(int entry, int flip) {
        return slots.get(slotOf(entry), Slots.ROWS + ((forest.edges.get(entry) & 1) ^ flip));
    }

    private static int memoryOf(int row) {
        return SolverBodies.placeOf(row) * BODY_LENGTH;
    }

    private void loadInverseMass(int body, int row) {
        double[] w = memory.bodies;
        float[] masses = packed.masses;
        Arrays.fill(w, body, body + VELOCITY, 0);
        int inertia = row + SolverBodies.INVERSE_INERTIA;
        for (int i = 0; i < 3; i++) {
            w[body + 7 * i] = masses[row + SolverBodies.INVERSE_MASS + i];
            for (int j = 0; j < 3; j++) {
                w[body + 6 * (3 + i) + 3 + j] = masses[inertia + (i == j ? i : 2 + i + j)];
            }
        }
    }

    private void multiply(double[] lockRows, int body, double[] out, int start) {
        for (int row = 0; row < rows.locks; row++) {
            for (int j = 0; j < 6; j++) {
                out[start + 6 * row + j] = dot(lockRows, 6 * row, memory.bodies, body + 6 * j);
            }
        }
    }

    private static double dot(double[] a, int i, double[] b, int j) {
        return (a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2])
                + (a[i + 3] * b[j + 3] + a[i + 4] * b[j + 4] + a[i + 5] * b[j + 5]);
    }

    private static void addScaled(double[] to, int i, double[] from, int j, double factor) {
        for (int k = 0; k < 6; k++) {
            to[i + k] += factor * from[j + k];
        }
    }
}
