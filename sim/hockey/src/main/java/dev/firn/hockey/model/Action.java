package dev.firn.hockey.model;

/** What a skater does with the stick. */
public enum Action {
    /** Carry the puck, or be ready to receive it. */
    NONE,
    /** Send the puck along the ice. */
    PASS,
    /** Shoot the puck. */
    SHOOT,
    /** Stab at the puck. */
    POKE
}
