package dev.firn.hockey.ai;

/** What a bot without the puck is at its place to do. */
enum Duty {
    /** To be open for a pass. */
    SUPPORT,
    /** To stand in the goalie's way, and tip. */
    SCREEN,
    /** To keep between the play and the net, facing it. */
    GUARD
}
