package dev.firn.character.rig;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import java.util.Arrays;

/**
 * A reusable buffer with a transform for each bone of a skeleton. Write the {@linkplain #local local} ones and the
 * {@link #placement}, call {@link #resolve}, and read the {@linkplain #world world} ones. Nothing here allocates.
 */
public final class Pose {
    private final Skeleton skeleton;
    private final Transform placement = new Transform();
    private final Transform[] local;
    private final Transform[] world;
    private final Transform rest = new Transform();
    private final Quat turn = new Quat();
    private final Quat none = new Quat();

    /** The rest pose, at the origin, resolved. */
    public Pose(Skeleton skeleton) {
        this.skeleton = skeleton;
        local = new Transform[skeleton.size()];
        world = new Transform[skeleton.size()];
        Arrays.setAll(local, bone -> skeleton.restLocal(bone, new Transform()));
        Arrays.setAll(world, bone -> skeleton.restModel(bone, new Transform()));
    }

    /** Whose pose it is. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Where the character is in the world, to read or write. Only {@link #set} copies it. */
    public Transform placement() {
        return placement;
    }

    /** A bone in its parent's frame, to read or write. */
    public Transform local(int bone) {
        return local[bone];
    }

    /** See {@link #local(int)}. For a {@link Humanoid}'s skeleton. */
    public Transform local(HumanBone bone) {
        return local[bone.index()];
    }

    /** A bone in the world as of the last {@link #resolve}, to read. */
    public Transform world(int bone) {
        return world[bone];
    }

    /** See {@link #world(int)}. For a {@link Humanoid}'s skeleton. */
    public Transform world(HumanBone bone) {
        return world[bone.index()];
    }

    /** The frame in the world that a bone's local transform is given in. */
    public Transform parentWorld(int bone) {
        int parent = skeleton.parent(bone);
        return parent == Skeleton.NONE ? placement : world[parent];
    }

    /** Puts every bone at rest. */
    public Pose reset() {
        for (int bone = 0; bone < local.length; bone++) {
            skeleton.restLocal(bone, local[bone]);
        }
        return this;
    }

    /** Becomes a copy of another. */
    public Pose set(Pose other) {
        other.requireOf(skeleton);
        placement.set(other.placement);
        for (int bone = 0; bone < local.length; bone++) {
            local[bone].set(other.local[bone]);
            world[bone].set(other.world[bone]);
        }
        return this;
    }

    /** Moves every bone a share of the way to where another pose has it. */
    public Pose blend(Pose other, double weight) {
        other.requireOf(skeleton);
        Check.within("weight", weight, 0, 1);
        for (int bone = 0; bone < local.length; bone++) {
            blend(bone, other, weight);
        }
        return this;
    }

    /** An override layer: like {@link #blend}, for the bones of a mask. */
    public Pose override(Pose layer, BoneMask mask, double weight) {
        requireLayer(layer, mask, weight);
        for (int bone = 0; bone < local.length; bone++) {
            blend(bone, layer, weight * mask.weight(bone));
        }
        return this;
    }

    /** An additive layer: the bones of a mask move and turn further, by a share of how far the layer is from rest. */
    public Pose add(Pose layer, BoneMask mask, double weight) {
        requireLayer(layer, mask, weight);
        for (int bone = 0; bone < local.length; bone++) {
            double share = weight * mask.weight(bone);
            if (share > 0) {
                skeleton.restLocal(bone, rest);
                local[bone]
                        .position
                        .addScaled(layer.local[bone].position, share)
                        .addScaled(rest.position, -share);
                turn.setBlend(none, turn.setRelative(rest.rotation, layer.local[bone].rotation), share);
                local[bone].rotation.setProduct(local[bone].rotation, turn);
            }
        }
        return this;
    }

    /** Works out where every bone is in the world. */
    public Pose resolve() {
        return resolveFrom(0);
    }

    /** Turns a bone to this rotation in the world, given its parent as resolved. What hangs from it is left unresolved. */
    public Pose turnTo(int bone, Quat rotation) {
        local[bone].rotation.setRelative(parentWorld(bone).rotation, rotation);
        world[bone].setProduct(parentWorld(bone), local[bone]);
        return this;
    }

    /** Like {@link #turnTo}, and moves it too. */
    public Pose moveTo(int bone, Transform place) {
        local[bone].setRelative(parentWorld(bone), place);
        world[bone].set(place);
        return this;
    }

    /** Works out where one bone is, given its parent as resolved. */
    public Pose resolve(int bone) {
        world[bone].setProduct(parentWorld(bone), local[bone]);
        return this;
    }

    /** Throws an {@link IllegalArgumentException} unless it is a pose of this skeleton. */
    public void requireOf(Skeleton wanted) {
        if (!wanted.equals(skeleton)) {
            throw new IllegalArgumentException("the pose is of another skeleton");
        }
    }

    Pose resolveFrom(int first) {
        for (int bone = first; bone < local.length; bone++) {
            resolve(bone);
        }
        return this;
    }

    private void blend(int bone, Pose other, double share) {
        if (share > 0) {
            local[bone].position.setLerp(local[bone].position, other.local[bone].position, share);
            local[bone].rotation.setBlend(local[bone].rotation, other.local[bone].rotation, share);
        }
    }

    private void requireLayer(Pose layer, BoneMask mask, double weight) {
        layer.requireOf(skeleton);
        if (!mask.skeleton.equals(skeleton)) {
            throw new IllegalArgumentException("the mask is of another skeleton");
        }
        Check.within("weight", weight, 0, 1);
    }
}
