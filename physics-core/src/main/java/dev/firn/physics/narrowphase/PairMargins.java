package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.support.Tolerances;

/** The distances that matter to the current pair, in metres. */
final class PairMargins {
    double margin;

    /** Separations and penetrations under this count as just touching. */
    double slop;

    /** A manifold is kept if a point of it is, or will be, this close. */
    double near;

    /** The speculative distance: points are wanted up to this separation. */
    double maxSeparation;

    /** Whether shapes that do not yet penetrate will do so by the end of the tick. */
    boolean isImpact(double separation, double endSeparation) {
        return separation > -slop && endSeparation < Scalars.min(0, separation - Tolerances.IMPACT_SLOPS * slop);
    }
}
