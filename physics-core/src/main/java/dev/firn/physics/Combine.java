package dev.firn.physics;

import dev.firn.physics.state.Mixing;

/**
 * How the friction, or the restitution, of two parts makes that of their contact. Where the two ask for different rules,
 * the one listed first here wins, but any wins over {@link #DEFAULT}.
 */
public enum Combine {
    AVERAGE(Mixing.AVERAGE),
    MINIMUM(Mixing.MINIMUM),
    MAXIMUM(Mixing.MAXIMUM),
    MULTIPLY(Mixing.MULTIPLY),

    /** The geometric mean for friction, and the maximum for restitution. */
    DEFAULT(0),

    /** The average, unless the other part asks for one of the first four. It is what a glTF material has if it names none. */
    WEAK_AVERAGE(Mixing.WEAK_AVERAGE);

    private static final Combine[] ALL = values();

    final int rule;

    Combine(int rule) {
        this.rule = rule;
    }

    static Combine of(int rule) {
        for (Combine combine : ALL) {
            if (combine.rule == rule) {
                return combine;
            }
        }
        throw new IllegalArgumentException("there is no rule " + rule + " for combining materials");
    }
}
