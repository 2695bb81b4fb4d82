package dev.firn.character.ragdoll;

/** A part of a {@link Ragdoll} whose motors share a strength. */
public enum Limb {
    SPINE,
    HEAD,
    LEFT_ARM,
    RIGHT_ARM,
    LEFT_LEG,
    RIGHT_LEG
}
