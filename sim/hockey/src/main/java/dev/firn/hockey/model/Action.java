package dev.firn.hockey.model;

/** What a skater does with the stick. */
public enum Action {
    NONE,
    /** Draws the stick back, for as long as it is held, to make the next shot harder. */
    WIND_UP,
    SHOOT,
    PASS,
    /** Jabs at the puck. At a faceoff, draws it back. */
    POKE
}
