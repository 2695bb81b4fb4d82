package dev.firn.character.rig;

import dev.firn.character.check.Check;
import java.util.Arrays;

/** How much of a layer each bone takes, from 0 to 1. Immutable: each method returns a changed copy. */
public final class BoneMask {
    final Skeleton skeleton;
    private final double[] weights;

    private BoneMask(Skeleton skeleton, double[] weights) {
        this.skeleton = skeleton;
        this.weights = weights;
    }

    /** One that lets every bone through. */
    public static BoneMask all(Skeleton skeleton) {
        double[] weights = new double[skeleton.size()];
        Arrays.fill(weights, 1);
        return new BoneMask(skeleton, weights);
    }

    /** One that lets no bone through. */
    public static BoneMask none(Skeleton skeleton) {
        return new BoneMask(skeleton, new double[skeleton.size()]);
    }

    /** Gives one bone this weight. */
    public BoneMask withBone(String bone, double weight) {
        double[] changed = weights.clone();
        changed[skeleton.bone(bone)] = Check.within("weight", weight, 0, 1);
        return new BoneMask(skeleton, changed);
    }

    /** Gives a bone, and all that hang from it, this weight. */
    public BoneMask withBranch(String bone, double weight) {
        int top = skeleton.bone(bone);
        Check.within("weight", weight, 0, 1);
        double[] changed = new double[weights.length];
        Arrays.setAll(changed, other -> skeleton.isUnder(other, top) ? weight : weights[other]);
        return new BoneMask(skeleton, changed);
    }

    /** A bone's weight. */
    public double weight(int bone) {
        return weights[bone];
    }
}
