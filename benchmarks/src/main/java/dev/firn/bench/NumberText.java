package dev.firn.bench;

import java.util.Locale;

/** Formats numbers for a reader. */
final class NumberText {
    private NumberText() {}

    /** Three significant digits, down to thousandths. */
    static String figure(double value) {
        double size = Math.abs(value);
        int decimals = size >= 99.95 || size == 0 ? 0 : size >= 9.995 ? 1 : size >= 0.9995 ? 2 : 3;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    static String ratio(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String length(double metres) {
        return Math.abs(metres) >= 0.9995
                ? figure(metres) + " m"
                : String.format(Locale.ROOT, "%.1f mm", 1000 * metres);
    }

    static String threads(int threads) {
        return threads + (threads == 1 ? " thread" : " threads");
    }
}
