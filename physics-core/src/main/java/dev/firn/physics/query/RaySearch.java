package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Casts rays. */
public final class RaySearch extends Search {
    private final RayIntersector rays = new RayIntersector(local.pose.position, local.direction);

    private final Aabb focus = new Aabb();
    private final Aabb path = new Aabb();
    private final IntList inFocus = new IntList("collider near a run of rays");
    private boolean focused;
    private final double[] corners = new double[9];

    public RaySearch(WorldState state, BroadPhase trees) {
        super(state, trees);
    }

    /** Begins a run of casts in a world that does not change. Those that stay in this box share one search of the trees. Call it again after any change. */
    public void focusOn(Aabb box, Selection wanted) {
        beginRun();
        select(wanted);
        listColliders(focus.set(box), inFocus);
        focused = true;
    }

    /** Leaves one mesh or heightfield in focus to other rays, from now on. Returns false if there is none. */
    public boolean handOverSurface(SurfaceRays other, Vec3 direction) {
        int chosen = Table.NONE;
        for (int i = 0; i < inFocus.size(); i++) {
            if (state.colliders.geometry(inFocus.get(i)) instanceof Surface
                    && (chosen == Table.NONE || inFocus.get(i) < inFocus.get(chosen))) {
                chosen = i;
            }
        }
        if (chosen == Table.NONE) {
            return false;
        }
        int item = inFocus.get(chosen);
        inFocus.ints[chosen] = inFocus.get(inFocus.size() - 1);
        inFocus.resize(inFocus.size() - 1);
        poseOf(item, other.frame);
        other.aim(state.colliders, item, direction);
        return true;
    }

    /** Whether a ray that stays in focus has nothing to meet. */
    public boolean isFocusEmpty() {
        return inFocus.isEmpty();
    }

    @Override
    void testColliders() {
        if (focused && path.set(outer.bounds).sweep(outer.direction, limit()).depthIn(focus) >= 0) {
            for (int i = 0; i < inFocus.size(); i++) {
                testCollider(inFocus.get(i));
            }
        } else {
            super.testColliders();
        }
    }

    /** The direction has unit length. */
    public void cast(Vec3 origin, Vec3 direction, double maxDistance, Selection wanted, QueryHits out) {
        outer.pose.position.set(origin);
        outer.direction.set(direction);
        search(wanted, maxDistance, Tolerances.QUERY_TOUCH, out);
        for (int i = out.count() - 1; i > 0; i--) {
            QueryHit hit = out.get(i);
            double same = hit.distance - Tolerances.SAME_RAY_CROSSING * (1 + hit.distance);
            for (int j = i - 1; j >= 0 && out.get(j).distance >= same; j--) {
                if (out.get(j).isOnPartOf(hit)) {
                    out.remove(i);
                    break;
                }
            }
        }
    }

    @Override
    void test(Convex obstacle) {
        reportEntry(rays.enter(obstacle));
    }

    @Override
    void testComposite(Composite pieces) {
        rays.aim();
        walk(pieces, 0);
    }

    /** Triangles need a watertight test, which testing each one as a convex shape would not be. */
    @Override
    void testCandidate(Composite pieces) {
        if (pieces instanceof Surface surface) {
            surface.triangles.storeCorners(piece, corners, 0);
            reportEntry(rays.cross(corners, 0));
        } else {
            super.testCandidate(pieces);
        }
    }

    private void reportEntry(double entry) {
        if (entry <= partLimit()) {
            boolean inside = entry < 0;
            double distance = Math.max(0, entry);
            found.point.set(local.pose.position).addScaled(local.direction, distance);
            found.normal.setScaled(inside ? local.direction : rays.normal, inside ? -1 : 1);
            found.separation = 0;
            report(distance, inside);
        }
    }

    @Override
    boolean listsEachPiece() {
        return true;
    }
}
