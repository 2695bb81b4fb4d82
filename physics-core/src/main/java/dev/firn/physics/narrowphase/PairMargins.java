package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.support.Tolerances;

/** The distances that matter to the pair in hand, in metres. */
final class PairMargins {
    double margin;

    /** Gaps and overlaps under this count as just touching. */
    double slop;

    /** A manifold is kept if a point of it is, or will be, this close. */
    double near;

    /** Points are wanted as far off as this. */
    double reach;

    /** Whether shapes that are not yet into each other will be. */
    boolean isImpact(double gap, double endGap) {
        return gap > -slop && endGap < Scalars.min(0, gap - Tolerances.IMPACT_SLOPS * slop);
    }
}
