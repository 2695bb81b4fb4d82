package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/**
 * The general path to the best axis between any two convex shapes. It needs only their support mappings: {@link Gjk} when
 * the cores are apart, and {@link Epa} when they overlap.
 */
final class GjkEpa {
    private final Pair pair;
    private final Sat axes;
    private final Gjk gjk;
    private final Epa epa;
    private final Patch patch;
    private final Vec3 guess = new Vec3();

    GjkEpa(Pair pair, Sat axes, Gjk gjk, Patch patch) {
        this.pair = pair;
        this.axes = axes;
        this.gjk = gjk;
        this.patch = patch;
        epa = new Epa(pair, axes);
    }

    void find() {
        if (SatCache.kind(axes.lastHint) == SatCache.DIRECTION) {
            SatCache.direction(axes.lastHint, guess);
        } else {
            gjk.centerLine(pair, guess);
        }
        double distance = gjk.betweenCores(pair, guess, pair.reach + pair.rounding + pair.noise);
        axes.offer(gjk.normal, gjk.coreGap - pair.rounding, SatCache.DIRECTION);
        if (!axes.areApart() && !(distance > 0 && gjk.coreGap > 0)) {
            epa.expand(guess.set(axes.best.normal));
        }
        if (!axes.areApart()) {
            patch.offerSupportingFaces();
        }
    }
}
