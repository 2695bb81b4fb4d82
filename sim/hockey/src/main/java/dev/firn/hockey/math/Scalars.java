package dev.firn.hockey.math;

/** What {@link Math} lacks on Java 17. */
public final class Scalars {
    private Scalars() {}

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    public static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
