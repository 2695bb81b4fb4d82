package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.support.Tolerances;

/**
 * The bookkeeping of the separating axis test (SAT). It keeps the axis of greatest separation that a routine offers,
 * and the best face of each shape. Negative separation is penetration.
 */
final class Sat {
    /** A unit vector from A to B, the separation along it, and its features as {@link SatCache} packs them. */
    static final class Axis {
        final Vec3 normal = new Vec3();
        double separation;
        int cachedAxis;

        private void keepIfBetter(Vec3 offered, double offeredSeparation, int offeredCachedAxis) {
            if (offeredSeparation > separation) {
                normal.set(offered);
                separation = offeredSeparation;
                cachedAxis = offeredCachedAxis;
            }
        }
    }

    final Axis best = new Axis();

    /** The cached axis that the caller passed in. It may be stale, or another pair's. */
    int lastCachedAxis;

    private final Axis faceOfA = new Axis();
    private final Axis faceOfB = new Axis();
    private final ShapePair pair;
    private final Vec3 scratch = new Vec3();

    Sat(ShapePair pair) {
        this.pair = pair;
    }

    void clear(int lastCachedAxis) {
        this.lastCachedAxis = lastCachedAxis;
        best.separation = Double.NEGATIVE_INFINITY;
        faceOfA.separation = Double.NEGATIVE_INFINITY;
        faceOfB.separation = Double.NEGATIVE_INFINITY;
    }

    /** Whether some axis already proves the shapes to be further apart than the speculative distance. */
    boolean areApart() {
        return best.separation > pair.maxSeparation;
    }

    /** The best separation between the cores. */
    double coreSeparation() {
        return best.separation + pair.rounding;
    }

    void offer(Vec3 normal, double separation, int cachedAxis) {
        best.keepIfBetter(normal, separation, cachedAxis);
    }

    /** Measures the separation along a unit vector, and offers it. */
    void offer(Vec3 normal) {
        offer(normal, pair.separationAlong(normal), SatCache.DIRECTION);
    }

    /** Offers a direction of any length, and its opposite. */
    void offerBothWays(Vec3 direction) {
        if (scratch.set(direction).normalize() > 0) {
            offer(scratch);
            offer(scratch.negate());
        }
    }

    /** Retries the cached axis if it is a direction, and returns whether it still separates the shapes. */
    boolean areApartAlongLastDirection() {
        if (SatCache.kind(lastCachedAxis) != SatCache.DIRECTION) {
            return false;
        }
        double separation = pair.separationAlong(SatCache.direction(lastCachedAxis, scratch));
        // A cached direction is quantised, so it is offered only if it ends the search.
        if (separation > pair.maxSeparation) {
            offer(scratch, separation, lastCachedAxis);
        }
        return areApart();
    }

    /** Offers a face's normal, pointing from A to B. */
    void offerFace(PairSide owner, int face, Vec3 normal, double separation) {
        int cachedAxis = SatCache.of(SatCache.faceKind(owner), face, pair.other(owner).vertex);
        (owner.isA ? faceOfA : faceOfB).keepIfBetter(normal, separation, cachedAxis);
        best.keepIfBetter(normal, separation, cachedAxis);
    }

    /** The axis to use. A face that is nearly as good as the best axis is preferred, since its normal holds still. */
    Axis preferred() {
        double allowance = allowance();
        double scoreA = faceOfA.separation + allowance * share(pair.a);
        double scoreB = faceOfB.separation + allowance * share(pair.b);
        if (scoreA >= scoreB) {
            return scoreA >= best.separation ? faceOfA : best;
        }
        return scoreB >= best.separation ? faceOfB : best;
    }

    /** The separation that another axis must show to be used in place of the best face so far. */
    double separationToBeatFaces() {
        double separation = best.separation + Tolerances.SMALLER_FACE_BIAS * allowance();
        return best.separation > 0 ? separation : Scalars.min(separation, 0);
    }

    private double share(PairSide side) {
        double share = side.isA == pair.larger.isA ? Tolerances.LARGER_FACE_BIAS : Tolerances.SMALLER_FACE_BIAS;
        return SatCache.kind(lastCachedAxis) == SatCache.faceKind(side) ? share + Tolerances.CACHED_FACE_BIAS : share;
    }

    /**
     * How far a face may trail the best axis. Shapes that are apart must stay apart, and curved ones need their true
     * distance.
     */
    private double allowance() {
        double unnoticed = pair.epsilon / Tolerances.EXACT_ALLOWANCE_DIVISOR;
        if (pair.rounding > 0) {
            return unnoticed;
        }
        if (best.separation <= 0) {
            return pair.slop;
        }
        boolean round = pair.b.shape.kind.isCurved || pair.a.shape.kind == ConvexKind.GENERAL;
        return round ? unnoticed : Scalars.clamp(best.separation / 2, unnoticed, pair.slop);
    }
}
