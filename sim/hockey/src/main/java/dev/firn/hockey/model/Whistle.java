package dev.firn.hockey.model;

/** Why play stopped. */
public enum Whistle {
    /** It has not stopped yet. */
    NONE,
    /** The whole puck crossed a goal line from the front. */
    GOAL,
    /** A goalie smothered the puck. */
    COVERED,
    /** The puck left the rink. */
    OUT_OF_PLAY,
    /** The puck went nowhere for several seconds. */
    STUCK
}
