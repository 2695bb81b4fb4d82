package dev.firn.physics.math;

/** Comparisons for scalar code. {@link Math#min} spends five instructions on NaN and signed zeros; these spend one. */
public final class Scalars {
    private Scalars() {}

    public static double min(double a, double b) {
        return a < b ? a : b;
    }

    public static double max(double a, double b) {
        return a > b ? a : b;
    }

    public static double clamp(double value, double low, double high) {
        return min(max(value, low), high);
    }
}
