package dev.firn.character.animation;

import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.physics.math.Transform;

/** A clip whose bones have been found in one skeleton. It holds scratch, so one thread at a time. */
public final class BoundClip {
    private final Clip clip;
    private final Skeleton skeleton;
    private final int[] bones;
    private final Transform next = new Transform();

    BoundClip(Clip clip, Skeleton skeleton) {
        this.clip = clip;
        this.skeleton = skeleton;
        bones = clip.tracks.stream()
                .mapToInt(track -> skeleton.bone(track.bone))
                .toArray();
    }

    /** What was bound. */
    public Clip clip() {
        return clip;
    }

    /**
     * Writes the local transforms at a time, which is clamped to the clip, and returns {@code out}. Other bones get
     * their rest pose.
     */
    public Pose sample(double seconds, Pose out) {
        out.requireOf(skeleton);
        out.reset();
        for (int i = 0; i < bones.length; i++) {
            clip.tracks.get(i).sample(seconds, out.local(bones[i]), next);
        }
        return out;
    }
}
