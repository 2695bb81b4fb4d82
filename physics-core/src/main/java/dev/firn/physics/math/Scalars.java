package dev.firn.physics.math;

/** Comparisons and blends for scalar code. {@link Math#min} spends five instructions on NaN and signed zeros; these spend one. */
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

    /** What {@link Math#round} gives on a JVM, where halves go up. In a browser that rounds them away from zero. */
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    /** Like {@link Math#copySign}, but either zero counts as positive: in a browser, negating 0 does not give -0. */
    public static double withSignOf(double size, double sign) {
        return sign < 0 ? -Math.abs(size) : Math.abs(size);
    }

    /** The value that is the share t of the way from one to the other. */
    public static double lerp(double from, double to, double t) {
        return from + (to - from) * t;
    }

    /** How far a value is from one end to the other, held between 0 and 1. */
    public static double ramp(double value, double from, double to) {
        return clamp((value - from) / (to - from), 0, 1);
    }

    /** Rises from 0 at 0 to 1 at 1, and is level at both ends and beyond them. */
    public static double smoothStep(double t) {
        double held = clamp(t, 0, 1);
        return held * held * (3 - 2 * held);
    }

    /** A value moved toward a target by at most a step. */
    public static double approach(double value, double target, double step) {
        return clamp(target, value - step, value + step);
    }
}
