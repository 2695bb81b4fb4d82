package dev.firn.physics.joint;

import dev.firn.physics.snapshot.IntList;

/**
 * This tick's joints, in colour order, each with a record of numbers whose length depends on its rows. It is rebuilt
 * every tick, and so is scratch.
 */
final class Slots {
    static final int STRIDE = 4;

    /** Columns of {@link #ints}. */
    static final int RECORD = 0;
    /** The packed rows of A, then B. */
    static final int ROWS = 1;

    static final int FLAGS = 3;

    /** That body is dynamic, and so may be written. */
    static final int MOVES_A = 1;

    static final int MOVES_B = 2;
    /** It is solved by the {@link PivotKernel}. */
    static final int PIVOT = 4;
    /** It is solved by the {@link SwivelKernel}, as one of these three. */
    static final int BALL = 8;

    static final int HINGE = 16;
    static final int WELD = 32;
    static final int SWIVEL = BALL | HINGE | WELD;
    /** What the tick found: that it must break, or that a motor is getting somewhere. */
    static final int OVERLOADED = 64;

    static final int WORKING = 128;

    /** The inertia of one of its bodies turns with that body. */
    static final int LOPSIDED = 256;

    /** The {@link TreeSolver} has the last word on its locks. */
    static final int IN_TREE = 512;
    /** Its tree has not given up in this tick. */
    static final int RIGID = 1024;

    /** Every record begins with these. Both arms, in their bodies' frames; in the world's, if the body is not awake. */
    static final int LOCAL_ARMS = 0;
    /** From A's centre to B's, when the tick began. */
    static final int CENTERS = 6;
    /** The linear impulse that B has had in this substep. */
    static final int PUSH = 9;
    /** The spin that A, then B, has had in this substep. */
    static final int SPINS = 12;
    /** The pushes of all substeps so far. */
    static final int TOTAL_PUSH = 18;

    static final int HEADER = 21;

    final IntList joints = new IntList("awake joint");
    int[] ints = {};
    double[] records = {};

    void reserve(int count) {
        if (count * STRIDE > ints.length) {
            joints.reserve(count + count / 4);
            ints = new int[(count + count / 4) * STRIDE];
        }
    }

    void reserveRecords(int length) {
        if (length > records.length) {
            records = new double[length + length / 4];
        }
    }

    int get(int slot, int column) {
        return ints[slot * STRIDE + column];
    }

    void set(int slot, int column, int value) {
        ints[slot * STRIDE + column] = value;
    }

    boolean is(int slot, int anyOfFlags) {
        return (get(slot, FLAGS) & anyOfFlags) != 0;
    }

    void mark(int slot, int flag) {
        ints[slot * STRIDE + FLAGS] |= flag;
    }
}
