package dev.firn.physics.direct;

import static dev.firn.physics.direct.Rows.FIXED;
import static dev.firn.physics.direct.Rows.INT_STRIDE;
import static dev.firn.physics.direct.Rows.STRIDE;

import java.util.Arrays;

/**
 * (M + Jᵀ G J) Δv = the residual, which is the impulse that the rows give and the bodies have not had yet. Both sides are kept from one Newton step
 * to the next, and only a group whose law has changed adds to them. So a joint's locks are added once.
 */
final class NewtonEquations {
    /** A queued row is its Jacobian, and then its row of G J. */
    private static final int QUEUE_STRIDE = 24;

    private static final int WEIGHTED = 12;
    private static final int MOST_QUEUED = 16;

    private final Rows rows;
    private final Masses masses;
    private final BlockCholesky matrix = new BlockCholesky();
    private double[] residual = {};
    private boolean factored;

    /** Rows between the same two bodies, which go into the matrix together. */
    private final double[] queue = new double[QUEUE_STRIDE * MOST_QUEUED];

    private int queueEnd;
    private int queuedA;
    private int queuedB;

    NewtonEquations(Rows rows, Masses masses) {
        this.rows = rows;
        this.masses = masses;
    }

    /** With no G and no residual. */
    void begin() {
        int[] ints = rows.groupInts;
        matrix.pattern.begin(masses.count);
        for (int at = 0; at < INT_STRIDE * rows.groups; at += INT_STRIDE) {
            if (ints[at + Rows.BODY_A] != FIXED && ints[at + Rows.BODY_B] != FIXED) {
                matrix.pattern.connect(ints[at + Rows.BODY_A], ints[at + Rows.BODY_B]);
            }
        }
        matrix.pattern.analyse(Long.MAX_VALUE);
        matrix.clear();
        masses.writeTo(matrix);
        factored = false;
        if (residual.length < 6 * masses.count) {
            residual = new double[12 * masses.count];
        }
        Arrays.fill(residual, 0, 6 * masses.count, 0);
    }

    /** Adds Jᵀ λ of the row whose numbers begin at {@code row}. */
    void addImpulse(int a, int b, int row, double impulse) {
        if (a != FIXED) {
            Sixes.addScaled(residual, 6 * a, rows.numbers, row, impulse);
        }
        if (b != FIXED) {
            Sixes.addScaled(residual, 6 * b, rows.numbers, row + 6, impulse);
        }
    }

    /** Adds Jᵀ G J for a G with this on its diagonal. */
    void addSlope(int a, int b, int row, double slope) {
        int at = enqueue(a, b, row);
        Sixes.setScaled(queue, at, rows.numbers, row, slope);
        Sixes.setScaled(queue, at + 6, rows.numbers, row + 6, slope);
    }

    /** The same for one row of a ball, whose rows begin at {@code first}, and its row of G. */
    void addSlopes(int a, int b, int row, int first, double x, double y, double z) {
        double[] r = rows.numbers;
        int at = enqueue(a, b, row);
        for (int i = 0; i < WEIGHTED; i++) {
            queue[at + i] = x * r[first + i] + y * r[first + STRIDE + i] + z * r[first + 2 * STRIDE + i];
        }
    }

    void solve(double[] step) {
        flush();
        if (!factored) {
            matrix.factor();
            factored = true;
        }
        System.arraycopy(residual, 0, step, 0, 6 * masses.count);
        matrix.solve(step);
    }

    /** stepᵀ (M + Jᵀ G J) step, for the one that was just solved for. */
    double weigh(double[] step) {
        double sum = 0;
        for (int i = 0; i < 6 * masses.count; i++) {
            sum += residual[i] * step[i];
        }
        return sum;
    }

    /** Once a share of that step has been taken. */
    void advance(double share) {
        for (int i = 0; i < 6 * masses.count; i++) {
            residual[i] *= 1 - share;
        }
    }

    /** Returns where its row of G J goes. */
    private int enqueue(int a, int b, int row) {
        if (a != queuedA || b != queuedB || queueEnd == queue.length) {
            flush();
            queuedA = a;
            queuedB = b;
        }
        Sixes.setScaled(queue, queueEnd, rows.numbers, row, 1);
        Sixes.setScaled(queue, queueEnd + 6, rows.numbers, row + 6, 1);
        queueEnd += QUEUE_STRIDE;
        return queueEnd - WEIGHTED;
    }

    private void flush() {
        if (queueEnd == 0) {
            return;
        }
        if (queuedA != FIXED) {
            addLowerBlock(BlockCholesky.diagonal(queuedA), 0, 0);
        }
        if (queuedB != FIXED) {
            addLowerBlock(BlockCholesky.diagonal(queuedB), 6, 6);
        }
        if (queuedA != FIXED && queuedB != FIXED) {
            int block = matrix.between(queuedA, queuedB);
            int later = queuedA > queuedB ? 0 : 6;
            addLowerBlock(block, later, 6 - later);
            addTile(block + 3, later, 6 - later + 3);
        }
        queueEnd = 0;
        factored = false;
    }

    /** All of a block but its upper right quarter. */
    private void addLowerBlock(int block, int left, int right) {
        addTile(block, left, right);
        addTile(block + 18, left + 3, right);
        addTile(block + 21, left + 3, right + 3);
    }

    /** A quarter of a block, whose nine sums fit in registers, from three columns of the queue's J and three of its G J. */
    private void addTile(int at, int left, int right) {
        double[] q = queue;
        double[] out = matrix.entries;
        double xx = out[at];
        double xy = out[at + 1];
        double xz = out[at + 2];
        double yx = out[at + 6];
        double yy = out[at + 7];
        double yz = out[at + 8];
        double zx = out[at + 12];
        double zy = out[at + 13];
        double zz = out[at + 14];
        for (int l = left, r = WEIGHTED + right, end = queueEnd; l < end; l += QUEUE_STRIDE, r += QUEUE_STRIDE) {
            double x = q[r];
            double y = q[r + 1];
            double z = q[r + 2];
            xx += q[l] * x;
            xy += q[l] * y;
            xz += q[l] * z;
            yx += q[l + 1] * x;
            yy += q[l + 1] * y;
            yz += q[l + 1] * z;
            zx += q[l + 2] * x;
            zy += q[l + 2] * y;
            zz += q[l + 2] * z;
        }
        out[at] = xx;
        out[at + 1] = xy;
        out[at + 2] = xz;
        out[at + 6] = yx;
        out[at + 7] = yy;
        out[at + 8] = yz;
        out[at + 12] = zx;
        out[at + 13] = zy;
        out[at + 14] = zz;
    }
}
