package dev.firn.cli.release;

import java.util.Locale;

/** How much of a release to build. Each edition has all the libraries and the headless commands. */
public enum Edition {
    HEADLESS("sim/cli"),
    VIEWER("viewer"),
    BENCHMARKS("benchmarks");

    /** The Maven module that depends on the rest. */
    final String module;

    Edition(String module) {
        this.module = module;
    }

    boolean includes(Edition other) {
        return other == this || other == HEADLESS;
    }

    String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
