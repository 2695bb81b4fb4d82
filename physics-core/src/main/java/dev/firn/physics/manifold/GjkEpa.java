package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/**
 * The general path to the best axis between any two convex shapes. It needs only their support mappings: {@link Gjk}
 * when the cores are apart, and {@link Epa} when they overlap.
 */
final class GjkEpa {
    private final ShapePair pair;
    private final Sat sat;
    private final Gjk gjk;
    private final Epa epa;
    private final ManifoldBuilder builder;
    private final Vec3 guess = new Vec3();

    GjkEpa(ShapePair pair, Sat sat, Gjk gjk, ManifoldBuilder builder) {
        this.pair = pair;
        this.sat = sat;
        this.gjk = gjk;
        this.builder = builder;
        epa = new Epa(pair, sat);
    }

    void find() {
        if (SatCache.kind(sat.lastCachedAxis) == SatCache.DIRECTION) {
            SatCache.direction(sat.lastCachedAxis, guess);
        } else {
            gjk.centerLine(pair, guess);
        }
        double distance = gjk.betweenCores(pair, guess, pair.maxSeparation + pair.rounding + pair.epsilon);
        sat.offer(gjk.normal, gjk.coreSeparation - pair.rounding, SatCache.DIRECTION);
        if (!sat.areApart() && !(distance > 0 && gjk.coreSeparation > 0)) {
            epa.expand(guess.set(sat.best.normal));
        }
        if (!sat.areApart()) {
            builder.offerSupportingFaces();
        }
    }
}
