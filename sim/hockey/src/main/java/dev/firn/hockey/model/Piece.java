package dev.firn.hockey.model;

/** The user object of every body in a match that is not a {@link Player}, and of the parts of a net. */
public enum Piece {
    /** A slab whose top is at y = 0. */
    ICE,
    /** One body, with a part for each panel. */
    BOARDS,
    /** One body, with a part for each pane. */
    GLASS,
    /** A whole net, whose parts are {@link #FRAME} or {@link #NETTING}. */
    NET,
    /** A post or the crossbar. */
    FRAME,
    /** A side, the back or the roof of a net. */
    NETTING,
    /** The collider of a skater's blade, which is enabled only near the puck. */
    BLADE,
    /** The puck. */
    PUCK,
    /** The collider of a skater's leg and skate, or of their trunk, which is enabled only near the puck. */
    LIMB
}
