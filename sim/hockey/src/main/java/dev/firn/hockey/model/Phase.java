package dev.firn.hockey.model;

/** What a match is doing. */
public enum Phase {
    /** The players are lined up, and the puck is about to drop. */
    FACEOFF,
    PLAY,
    /** The whistle has gone. */
    STOPPAGE,
    OVER
}
