package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.support.Tolerances;

/** Keeps the best of the separating axes that a routine offers, and the best face of each shape. */
final class Sat {
    /** A unit vector from A to B, the gap between the shapes along it, and what it came from. */
    static final class Axis {
        final Vec3 normal = new Vec3();
        double gap;
        int hint;

        private void keepIfBetter(Vec3 offered, double offeredGap, int offeredHint) {
            if (offeredGap > gap) {
                normal.set(offered);
                gap = offeredGap;
                hint = offeredHint;
            }
        }
    }

    



    final Axis best = new Axis();

    /** What the caller passed in. It may be stale, or another pair's. */
    int lastHint;

    private final Axis faceOfA = new Axis();
    private final Axis faceOfB = new Axis();
    private final Pair pair;
    private final Vec3 scratch = new Vec3();

    Sat(Pair pair) {
        this.pair = pair;
    }

    void clear(int lastHint) {
        this.lastHint = lastHint;
        best.gap = Double.NEGATIVE_INFINITY;
        faceOfA.gap = Double.NEGATIVE_INFINITY;
        faceOfB.gap = Double.NEGATIVE_INFINITY;
    }

    /** Whether some axis already shows the shapes to be out of reach. */
    boolean areApart() {
        return best.gap > pair.reach;
    }

    /** The best gap between the cores. */
    double coreGap() {
        return best.gap + pair.rounding;
    }

    void offer(Vec3 normal, double gap, int hint) {
        best.keepIfBetter(normal, gap, hint);
    }

    /** Measures the gap along a unit vector, and offers it. */
    void offer(Vec3 normal) {
        offer(normal, pair.gapAlong(normal), SatCache.DIRECTION);
    }

    /** Offers a direction of any length, and its opposite. */
    void offerBothWays(Vec3 direction) {
        if (scratch.set(direction).normalize() > 0) {
            offer(scratch);
            offer(scratch.negate());
        }
    }

    /** Retries the last axis, if it was kept as a direction, and says whether that settles the matter. */
    boolean areApartAlongLastDirection() {
        if (SatCache.kind(lastHint) != SatCache.DIRECTION) {
            return false;
        }
        double gap = pair.gapAlong(SatCache.direction(lastHint, scratch));
        // Rounded as it is, it must not displace an exact axis that is as good.
        if (gap > pair.reach) {
            offer(scratch, gap, lastHint);
        }
        return areApart();
    }

    /** Offers a face's normal, pointing from A to B. */
    void offerFace(Side owner, int face, Vec3 normal, double gap) {
        int hint = SatCache.of(SatCache.faceKind(owner), face, pair.other(owner).vertex);
        (owner.isA ? faceOfA : faceOfB).keepIfBetter(normal, gap, hint);
        best.keepIfBetter(normal, gap, hint);
    }

    /** A face that is nearly as good as the best axis, since its normal holds still; failing that, the best axis. */
    Axis steadiest() {
        double allowance = allowance();
        double scoreA = faceOfA.gap + allowance * share(pair.a);
        double scoreB = faceOfB.gap + allowance * share(pair.b);
        if (scoreA >= scoreB) {
            return scoreA >= best.gap ? faceOfA : best;
        }
        return scoreB >= best.gap ? faceOfB : best;
    }

    /** The gap that another axis must show to be used in place of the best face so far. */
    double gapToBeatFaces() {
        double gap = best.gap + Tolerances.SMALLER_FACE_BIAS * allowance();
        return best.gap > 0 ? gap : Scalars.min(gap, 0);
    }

    private double share(Side side) {
        double share = side.isA == pair.larger.isA ? Tolerances.LARGER_FACE_BIAS : Tolerances.SMALLER_FACE_BIAS;
        return SatCache.kind(lastHint) == SatCache.faceKind(side) ? share + Tolerances.CACHED_FACE_BIAS : share;
    }

    /** A gap must stay positive, and between round shapes it must be the true distance. */
    private double allowance() {
        double unnoticed = pair.noise / Tolerances.EXACT_ALLOWANCE_DIVISOR;
        if (pair.rounding > 0) {
            return unnoticed;
        }
        if (best.gap <= 0) {
            return pair.slop;
        }
        boolean round = pair.b.shape.kind.isCurved || pair.a.shape.kind == Convex.Kind.GENERAL;
        return round ? unnoticed : Scalars.clamp(best.gap / 2, unnoticed, pair.slop);
    }
}
