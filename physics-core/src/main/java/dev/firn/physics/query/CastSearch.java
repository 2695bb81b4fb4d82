package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Casts convex shapes, by conservative advancement. */
public final class CastSearch extends Search {
    private final ShapeDistance shapeDistance = new ShapeDistance();

    public CastSearch(WorldState state, BroadPhase trees) {
        super(state, trees);
    }

    /** The direction has unit length. */
    public void cast(
            Convex query, Transform start, Vec3 direction, double maxDistance, Selection wanted, QueryHits out) {
        shape = query;
        outer.pose.set(start);
        outer.direction.set(direction);
        search(wanted, maxDistance, 2 * Tolerances.QUERY_TOUCH, out);
    }

    @Override
    void test(Convex obstacle) {
        if (shapeDistance.measure(obstacle, shape, local, 0) < -Tolerances.QUERY_TOUCH) {
            shapeDistance.write(found);
            report(0, true);
        } else if (shapeDistance.advanceTo(obstacle, shape, local, 0, partLimit())) {
            shapeDistance.write(found);
            found.separation = 0;
            double slope = -shapeDistance.normal.dot(local.direction);
            report(
                    shapeDistance.advanced
                            + (slope > Tolerances.CAST_FINISH_SLOPE
                                    ? Math.max(0, shapeDistance.separation) / slope
                                    : 0),
                    false);
        }
    }

    @Override
    boolean listsEachPiece() {
        return false;
    }
}
