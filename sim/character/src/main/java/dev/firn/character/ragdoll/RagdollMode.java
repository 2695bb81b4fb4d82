package dev.firn.character.ragdoll;

/** What moves a {@link Ragdoll}. */
public enum RagdollMode {
    /** It is where its pose says, and nothing pushes it. */
    KINEMATIC,
    /** It is dynamic, and its motors pull toward its pose. */
    POWERED,
    /** It is dynamic, and its joints have only friction. */
    LIMP
}
