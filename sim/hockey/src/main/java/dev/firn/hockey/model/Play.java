package dev.firn.hockey.model;

import dev.firn.character.rig.HumanBone;
import org.jspecify.annotations.Nullable;

/** One thing that happened in the last frame. The match reuses the object, so copy what you want to keep. */
public interface Play {
    /** What happened. */
    PlayType type();

    /** Who did it. */
    Side side();

    /** The player who did it, if one did. */
    @Nullable
    Player player();

    /** The victim of a hit, a poke or a penalty; the passer of a reception; the player who assisted a goal; or the shooter of a save or a block. */
    @Nullable
    Player other();

    /** Where the puck was, or a hit landed, in metres. */
    double x();

    /** See {@link #x}. */
    double z();

    /** The closing speed of a hit, and otherwise the puck's speed, in m/s. */
    double speed();

    /** What a hit was delivered with; null for other plays. */
    @Nullable
    HitKind hitKind();

    /** Where a hit landed on its victim; null for other plays. */
    @Nullable
    HumanBone struck();

    /** Whether a hit landed on the head or the neck. */
    default boolean isHeadShot() {
        return struck() == HumanBone.HEAD || struck() == HumanBone.NECK;
    }

    /** Whether a hit came from behind. */
    boolean isBlindside();

    /** The rule that a penalty is for; null for other plays. */
    @Nullable
    Rule infraction();

    /** The length of a penalty: 2, or 5 for a major. It is 0 for other plays. */
    default int minutes() {
        return 0;
    }

    /** The kind of an attempt, or of the one that this play is the outcome of; otherwise null. */
    default @Nullable ShotKind shotKind() {
        return null;
    }

    /** For an outcome or a goal, where the puck was shot or tipped from. Otherwise it is {@link #x}. */
    default double fromX() {
        return x();
    }

    /** See {@link #fromX}. */
    default double fromZ() {
        return z();
    }
}
