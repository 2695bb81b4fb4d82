package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Casts convex shapes, by conservative advancement. */
public final class CastSearch extends Search {

    private final Gap gap = new Gap();

    public CastSearch(WorldState state, BroadPhase trees) {
        super(state, trees);
    }

    /** The direction has unit length. */
    public void cast(Convex asker, Transform start, Vec3 direction, double reach, Selection wanted, QueryHits out) {
        shape = asker;
        outer.pose.set(start);
        outer.direction.set(direction);
        search(wanted, reach, 2 * Tolerances.QUERY_TOUCH, out);
    }

    @Override
    void test(Convex obstacle) {
        if (gap.measure(obstacle, shape, local, 0) < -Tolerances.QUERY_TOUCH) {
            gap.write(found);
            report(0, true);
        } else if (gap.closeTo(obstacle, shape, local, 0, partLimit())) {
            gap.write(found);
            found.separation = 0;
            double slope = -gap.normal.dot(local.direction);
            report(gap.moved + (slope > Tolerances.CAST_FINISH_SLOPE ? Math.max(0, gap.size) / slope : 0), false);
        }
    }

    @Override
    boolean listsEachPiece() {
        return false;
    }
}
