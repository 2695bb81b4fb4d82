package dev.firn.bench;

import java.util.List;

/** What a row of the table times. Public because JMH's generated code names it. */
public enum TimedEngine {
    FIRN("firn", "Firn"),
    /** Firn with HotSpot's vectoriser switched off, to show what the vectoriser gives. */
    FIRN_SCALAR("firn-scalar", "Firn, scalar"),
    BOX3D("box3d", "Box3D"),
    JOLT("jolt", "Jolt"),
    BULLET("bullet", "Bullet");

    private final String label;
    private final String title;

    TimedEngine(String label, String title) {
        this.label = label;
        this.title = title;
    }

    /** Its name in JSON. */
    String label() {
        return label;
    }

    /** Its name for a reader. */
    String title() {
        return title;
    }

    List<String> jvmOptions() {
        return this == FIRN_SCALAR ? List.of("-XX:-UseSuperWord") : List.of();
    }
}
