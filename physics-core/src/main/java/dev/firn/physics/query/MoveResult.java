package dev.firn.physics.query;

import dev.firn.physics.math.Vec3;

/** A reusable record of one move of a capsule. */
public final class MoveResult {
    public final Vec3 position = new Vec3();

    /** What stopped or turned it on the way, and what it touches at the end. */
    public final QueryHits met = new QueryHits(QueryHits.Keep.ALL);

    public final QueryHits planes = new QueryHits(QueryHits.Keep.ALL);

    /** Empty if the capsule is in the air. */
    public final QueryHit ground = new QueryHit();

    public boolean startedInside;
    public boolean stuck;
    public double stepped;

    private final PlaneSolver planeSolver = new PlaneSolver();
    private final Vec3 allowed = new Vec3();

    /** Projects a velocity onto the closest one that leads into none of the planes. */
    public Vec3 clip(Vec3 velocity) {
        planeSolver.clear();
        for (int i = 0; i < planes.count(); i++) {
            planeSolver.add(planes.get(i).normal, 0);
        }
        return planeSolver.nearest(velocity, allowed) ? velocity.set(allowed) : velocity.zero();
    }
}
