package dev.firn.viewer.draw;

import java.util.Locale;

/** The names of enum constants as they are shown to a person. */
public final class Captions {
    private Captions() {}

    /** {@code FIND_PAIRS} is "find pairs". */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** {@code FIND_PAIRS} is "Find pairs". */
    public static String heading(Enum<?> constant) {
        return constant.name().charAt(0) + of(constant).substring(1);
    }
}
