package dev.firn.scenes.laws;

import org.jspecify.annotations.Nullable;

/**
 * The worst that one measure got in one world.
 *
 * @param tick when that was, or when the world exploded
 * @param subject the bodies, joint or setting concerned; may be empty
 * @param explosion the sign that the world exploded, which ended the run; otherwise null
 */
public record Reading(
        Specimen world,
        Measure measure,
        double value,
        long tick,
        String subject,
        @Nullable String explosion) {

    public boolean exploded() {
        return explosion != null;
    }

    public boolean isBroken() {
        return exploded() || value > measure.bound();
    }

    /** The value in units of its bound. */
    public double severity() {
        return value / measure.bound();
    }

    /** One line with what was measured, when, and the bound. */
    @Override
    public String toString() {
        String head = world.name() + ", " + measure.law().word() + " (" + measure.word() + "): ";
        if (exploded()) {
            return head + "exploded at tick " + tick + ": " + explosion;
        }
        return head + measure.meaning() + ": " + measure.format(value) + " at tick " + tick
                + (subject.isEmpty() ? "" : " (" + subject + ")") + "; the bound is " + measure.format(measure.bound());
    }
}
