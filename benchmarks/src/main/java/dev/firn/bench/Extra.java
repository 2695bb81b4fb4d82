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
}
