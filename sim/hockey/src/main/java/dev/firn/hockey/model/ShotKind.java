package dev.firn.hockey.model;

/** How an attempt was made. */
public enum ShotKind {
    WRIST,
    /** After at least half a wind-up. */
    SLAP,
    BACKHAND,
    /** Straight from a teammate's pass. */
    ONE_TIMER,
    /** It was turned by a teammate's blade. */
    TIP,
    /** It went off someone's body, or an opponent's blade. */
    DEFLECTION
}
