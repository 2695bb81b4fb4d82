package dev.firn.hockey.model;

/** What a goalie is doing. */
public enum GoalieMove {
    READY,
    SHUFFLE,
    BUTTERFLY,
    REACH,
    COVER,
    /** Across the crease, on the pads. */
    SLIDE,
    POKE,
    HUG_POST,
    /** Out of the crease, to stop the puck. */
    ROAM
}
