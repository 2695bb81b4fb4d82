package dev.firn.hockey.model;

/** What a goalie is doing. */
public enum GoalieMove {
    READY,
    SHUFFLE,
    BUTTERFLY,
    REACH,
    COVER
}
