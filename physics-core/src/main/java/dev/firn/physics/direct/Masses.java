package dev.firn.physics.direct;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;

/** The block-diagonal mass matrix M of a system's bodies. An axis whose inverse mass is zero is locked, and gets a mass of 1. */
public final class Masses {
    /** Each of M and M⁻¹ is three masses and a symmetric inertia. */
    private static final int INVERSE = 9;

    private static final int STRIDE = 18;

    /** Where the diagonal's six entries and the inertia's three others are in a block of the lower triangle. */
    private static final int[] BLOCK_PLACES = {0, 7, 14, 21, 28, 35, 27, 33, 34};

    int count;

    private double[] numbers = {};
    private final Vec3 vector = new Vec3();
    private final Mat3 inertia = new Mat3();

    public void begin(int bodyCount) {
        count = bodyCount;
        if (numbers.length < STRIDE * bodyCount) {
            numbers = new double[2 * STRIDE * bodyCount];
        }
    }

    /** Reads three inverse masses and a symmetric inverse inertia. */
    public void set(int body, float[] inverse, int from) {
        int at = STRIDE * body;
        for (int i = 0; i < INVERSE; i++) {
            numbers[at + INVERSE + i] = inverse[from + i];
        }
        for (int i = 0; i < 3; i++) {
            numbers[at + i] = inverse[from + i] > 0 ? 1.0 / inverse[from + i] : 1;
        }
        inertia.loadSymmetric(inverse, from + 3);
        inertia.xx += isLocked(body, 3) ? 1 : 0;
        inertia.yy += isLocked(body, 4) ? 1 : 0;
        inertia.zz += isLocked(body, 5) ? 1 : 0;
        inertia.invertSymmetric().storeSymmetric(numbers, at + 3);
    }

    private boolean isLocked(int body, int axis) {
        return numbers[STRIDE * body + INVERSE + axis] == 0;
    }

    /** xᵀ M⁻¹ x, for six numbers. */
    double weighInversely(int body, double[] x, int from) {
        return weigh(STRIDE * body + INVERSE, x, from);
    }

    /** xᵀ M x, for all the bodies. */
    double weigh(double[] x) {
        double sum = 0;
        for (int body = 0; body < count; body++) {
            sum += weigh(STRIDE * body, x, 6 * body);
        }
        return sum;
    }

    /** out = M x, for one body's six numbers */
    public void multiply(int body, double[] x, double[] out, int at) {
        for (int i = 0; i < 3; i++) {
            out[at + i] = numbers[STRIDE * body + i] * x[6 * body + i];
        }
        vector.load(x, 6 * body + 3)
                .transformSymmetric(numbers, STRIDE * body + 3)
                .store(out, at + 3);
    }

    /** out = M⁻¹ x for one body's six numbers, or zero for a fixed body. */
    void divide(int body, double[] x, int from, double[] out, int at) {
        if (body == Rows.FIXED) {
            vector.zero().store(out, at);
            vector.store(out, at + 3);
            return;
        }
        for (int i = 0; i < 3; i++) {
            out[at + i] = numbers[STRIDE * body + INVERSE + i] * x[from + i];
        }
        vector.load(x, from + 3)
                .transformSymmetric(numbers, STRIDE * body + INVERSE + 3)
                .store(out, at + 3);
    }

    /** A locked axis gets an infinite pivot, which eliminates to nothing and leaves the axis as it is. */
    void writeTo(BlockCholesky matrix) {
        for (int body = 0; body < count; body++) {
            for (int i = 0; i < INVERSE; i++) {
                matrix.entries[BlockCholesky.diagonal(body) + BLOCK_PLACES[i]] =
                        i < 6 && isLocked(body, i) ? Double.POSITIVE_INFINITY : numbers[STRIDE * body + i];
            }
        }
    }

    private double weigh(int at, double[] x, int from) {
        double[] m = numbers;
        double a = x[from + 3];
        double b = x[from + 4];
        double c = x[from + 5];
        return (m[at] * x[from] * x[from]
                        + m[at + 1] * x[from + 1] * x[from + 1]
                        + m[at + 2] * x[from + 2] * x[from + 2])
                + (m[at + 3] * a * a + m[at + 4] * b * b + m[at + 5] * c * c)
                + 2 * (m[at + 6] * a * b + m[at + 7] * a * c + m[at + 8] * b * c);
    }
}
