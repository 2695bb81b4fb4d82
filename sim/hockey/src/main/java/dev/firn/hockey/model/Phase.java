package dev.firn.hockey.model;

/** Whether the puck is live. */
public enum Phase {
    /** Everyone stands at a dot and waits for the puck. */
    FACEOFF,
    /** The puck is live. */
    PLAY,
    /** The whistle has gone, and the skaters coast. */
    STOPPAGE
}
