package dev.firn.hockey.model;

/** Something that can happen in a match. Each is credited to the side that did it. */
public enum PlayType {
    /** Won, by the first side to control the puck. */
    FACEOFF,
    /** A shot was taken. */
    ATTEMPT,
    /** A goal, or a puck that would have gone in but for the goalie. */
    SHOT,
    GOAL,
    /** The puck rang off the frame. */
    POST,
    /** One was tried. */
    PASS,
    /** A pass reached a teammate. */
    RECEPTION,
    /** One took the puck from an opponent. */
    POKE,
    /** A hit that did no more than change speeds. */
    BUMP,
    STAGGER,
    KNOCKDOWN,
    /** It gives the other side a power play. */
    PENALTY,
    OFFSIDE,
    ICING,
    /** The goalie covered the puck. */
    FREEZE,
    OUT_OF_PLAY,
    /** The puck went nowhere for several seconds. */
    STUCK,
    GOALIE_PULLED,
    /** It is credited to the home side. */
    PERIOD_END,
    SHOOTOUT_GOAL,
    SHOOTOUT_MISS
}
