package dev.firn.hockey.model;

/** Something that can happen in a match. Each is credited to the side that did it. */
public enum PlayType {
    /** Won, by the first side to control the puck. */
    FACEOFF,
    /** A shot was taken at the net, from the attacking zone. One {@link #GOAL}, {@link #SAVE}, {@link #BLOCK} or {@link #MISS} follows it. */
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
    SHOOTOUT_MISS,
    /** The goalie stopped an attempt that would have gone in. It is credited to the goalie. */
    SAVE,
    /** A skater stopped an attempt. It is credited to that skater. */
    BLOCK,
    /** An attempt went wide or high, or off the frame. */
    MISS,
    /** A skater took a loose puck that was no pass of their side's. */
    PICK_UP,
    /** The puck was shot, but not as an attempt: a dump-in or a clear. */
    DUMP,
    /** A skater pinned the carrier to the boards. */
    PIN,
    /** A skater ran into the boards or a goalie hard enough to reel or fall. */
    CRASH,
    /** A rested skater came on during play. */
    CHANGE,
    /** A skater was sent off for the rest of the game. */
    EJECTION
}
