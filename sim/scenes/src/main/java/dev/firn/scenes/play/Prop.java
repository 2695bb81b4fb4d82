package dev.firn.scenes.play;

/** What a body of the playground is. It is the body's user object. */
public enum Prop {
    GROUND,
    ROCK,
    WOOD,
    PLATFORM,
    CRATE,
    WATER,
    /** The walls round the edge, which are not meant to be drawn. */
    FENCE
}
