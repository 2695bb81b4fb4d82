package dev.firn.character.actor;

/** Controllers compete only within their channel, and the channels run in this order. */
public enum Channel {
    /** Bookkeeping that the others read, such as stamina. */
    RESOURCE,
    /** The shape of the body, such as a crouch. */
    STANCE,
    /** What sets the velocity. */
    LOCOMOTION
}
