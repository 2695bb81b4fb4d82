package dev.firn.hockey.model;

/** What a skater does with the stick. */
public enum Action {
    NONE,
    /** Draws the stick back, for as long as it is held, to make the next shot harder. */
    WIND_UP,
    /** Without the puck it readies a one-timer, or a tip of a teammate's shot. */
    SHOOT,
    PASS,
    /** Jabs at the puck. At a faceoff, draws it back. */
    POKE,
    /** Goes down on the knees to block a shot, for as long as it is held. A goalie covers the puck. */
    BLOCK,
    /** Gives way to a rested teammate, if their own bench is near. */
    CHANGE,
    /** Lifts the nearest opponent's stick. From behind it is apt to hook them, and high on the shaft to slash. */
    STICK_CHECK
}
