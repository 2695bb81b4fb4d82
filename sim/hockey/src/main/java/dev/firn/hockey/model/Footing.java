package dev.firn.hockey.model;

/** How a player is on the ice. */
public enum Footing {
    UPRIGHT,
    /** Reeling from a hit, with little control. */
    STAGGERED,
    DOWN,
    RISING,
    /** In the penalty box or on the bench. */
    OFF
}
