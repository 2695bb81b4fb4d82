package dev.firn.bench;

import java.util.List;

/** What a row of the table times. Public because JMH's generated code names it. */
public enum Engine {
    FIRN("firn"),
    /** Firn with HotSpot's vectoriser switched off, to show what the vectoriser gives. */
    FIRN_SCALAR("firn-scalar"),
    BULLET("bullet");

    private final String label;

    Engine(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    List<String> jvmOptions() {
        return this == FIRN_SCALAR ? List.of("-XX:-UseSuperWord") : List.of();
    }
}
