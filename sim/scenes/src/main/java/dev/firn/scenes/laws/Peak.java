package dev.firn.scenes.laws;

import java.util.function.Supplier;

/** The greatest value of a measure so far, or zero if that is more, and when and where it was. */
final class Peak {
    double value;
    long tick;
    String subject = "";

    void offer(double candidate, long when) {
        offer(candidate, when, () -> "");
    }

    void offer(double candidate, long when, Supplier<String> where) {
        if (candidate > value && Double.isFinite(candidate)) {
            value = candidate;
            tick = when;
            subject = where.get();
        }
    }
}
