package dev.firn.hockey.model;

import dev.firn.physics.Body;

/** A live view of a skater or goalie, and the user object of their body. */
public interface Player {
    /** Their team. */
    Side side();

    /** Whether they mind a net. */
    boolean isGoalie();

    /** Their body in the match's world. A skater's never turns; a goalie's local +x is their heading. */
    Body body();

    /** The x of the unit vector that they face along. */
    double headingX();

    /** The z of the unit vector that they face along. */
    double headingZ();
}
