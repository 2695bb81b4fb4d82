package dev.firn.physics.direct;

/** Arithmetic on runs of six numbers: a body's velocities, or its half of a Jacobian. */
final class Sixes {
    private Sixes() {}

    static double dot(double[] left, int l, double[] right, int r) {
        return (left[l] * right[r] + left[l + 1] * right[r + 1] + left[l + 2] * right[r + 2])
                + (left[l + 3] * right[r + 3] + left[l + 4] * right[r + 4] + left[l + 5] * right[r + 5]);
    }

    /** out = factor × vector */
    static void setScaled(double[] out, int at, double[] vector, int from, double factor) {
        out[at] = factor * vector[from];
        out[at + 1] = factor * vector[from + 1];
        out[at + 2] = factor * vector[from + 2];
        out[at + 3] = factor * vector[from + 3];
        out[at + 4] = factor * vector[from + 4];
        out[at + 5] = factor * vector[from + 5];
    }

    /** out += factor × vector */
    static void addScaled(double[] out, int at, double[] vector, int from, double factor) {
        out[at] += factor * vector[from];
        out[at + 1] += factor * vector[from + 1];
        out[at + 2] += factor * vector[from + 2];
        out[at + 3] += factor * vector[from + 3];
        out[at + 4] += factor * vector[from + 4];
        out[at + 5] += factor * vector[from + 5];
    }
}
