package dev.firn.physics.query;

import dev.firn.physics.math.Vec3;

/** A reusable record of one move of a capsule. */
public final class MoveResult {
    public final Vec3 position = new Vec3();

    /** What stopped or turned it on the way, and what it touches at the end. */
    public final QueryHits met = new QueryHits(QueryHits.Keep.ALL);

    public final QueryHits planes = new QueryHits(QueryHits.Keep.ALL);

    /** Holds nothing if it is in the air. */
    public final QueryHit ground = new QueryHit();

    public boolean startedInside;
    public boolean stuck;
    public double stepped;

    private final PlaneSolver fence = new PlaneSolver();
    private final Vec3 allowed = new Vec3();

    /** Makes a velocity the nearest one that leads into none of the planes. */
    public Vec3 clip(Vec3 velocity) {
        fence.clear();
        for (int i = 0; i < planes.count(); i++) {
            fence.add(planes.get(i).normal, 0);
        }
        return fence.nearest(velocity, allowed) ? velocity.set(allowed) : velocity.zero();
    }
}
