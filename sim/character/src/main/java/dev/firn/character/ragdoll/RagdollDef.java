package dev.firn.character.ragdoll;

import dev.firn.character.check.Check;
import dev.firn.character.rig.Humanoid;
import org.jspecify.annotations.Nullable;

/** A recipe for a {@link Ragdoll}. Immutable: each method returns a changed copy. Defaults are given in brackets. */
public final class RagdollDef {
    final Humanoid humanoid;
    final boolean flatFooted;
    final int layer;
    final int mask;
    final double friction;
    final @Nullable Object userObject;

    private RagdollDef(
            Humanoid humanoid, boolean flatFooted, int layer, int mask, double friction, @Nullable Object userObject) {
        this.humanoid = humanoid;
        this.flatFooted = flatFooted;
        this.layer = layer;
        this.mask = mask;
        this.friction = friction;
        this.userObject = userObject;
    }

    /** Eighteen capsules and seventeen joints. */
    public static RagdollDef of(Humanoid humanoid) {
        return new RagdollDef(humanoid, false, 1, -1, 0.6, null);
    }

    /** Thirteen bodies, with one joint in the spine and flat feet with a friction of 1: the build that can balance. */
    public static RagdollDef standing(Humanoid humanoid) {
        return new RagdollDef(humanoid, true, 1, -1, 0.6, null);
    }

    /** Its bodies' {@link dev.firn.physics.BodyDef#layer} (1) and {@link dev.firn.physics.BodyDef#mask} (all). Leave its layer out of the mask, and it passes through itself. */
    public RagdollDef filter(int layer, int mask) {
        return new RagdollDef(humanoid, flatFooted, layer, mask, friction, userObject);
    }

    /** The friction of its capsules (0.6). */
    public RagdollDef friction(double friction) {
        return new RagdollDef(
                humanoid, flatFooted, layer, mask, Check.within("friction", friction, 0, 100), userObject);
    }

    /** The user object of all its bodies. That of each part is its {@link dev.firn.character.rig.HumanBone}. */
    public RagdollDef userObject(@Nullable Object userObject) {
        return new RagdollDef(humanoid, flatFooted, layer, mask, friction, userObject);
    }
}
