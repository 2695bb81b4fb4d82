package dev.firn.bench;

import java.util.Objects;

/**
 * A figure that is not the time of a scene.
 *
 * @param name its key in JSON
 * @param what the words that come before the value
 * @param unit the words that come after it
 */
record Extra(String name, String what, double value, String unit) {
    Extra {
        Objects.requireNonNull(name, "an extra has no name");
        Objects.requireNonNull(what, "an extra has no description");
        Objects.requireNonNull(unit, "an extra has no unit");
    }

    /** A figure also goes with the one that it was measured beside, since the next run may not give it again. */
    boolean isOutdatedBy(Extra newer) {
        return name.equals(newer.name)
                || name.equals(newer.name + "-bullet")
                || (newer.name.equals("hockey-frame") && name.equals("hockey-frames-a-tick"))
                || (newer.name.equals("vector-gain") && name.startsWith("scalar-"));
    }
}
