package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Tolerances;

/**
 * Reduces any number of points with one normal to the deepest, and those that are furthest out in eight directions. Four would leave a hull of
 * irregular outline rocking, so more than four are dealt out to two manifolds.
 */
final class SupportOutline {
    private static final int DIRECTIONS = 8;

    /** The directions are turned off the axes, so that each meets a rectangle at a corner. */
    private static final double NEAR = 0.9;

    private static final double FAR = 0.4;
    private static final double[] FIRST = {NEAR, FAR, -FAR, -NEAR, -NEAR, -FAR, FAR, NEAR};

    private final SurfacePoints points;
    private final int[] kept = new int[DIRECTIONS];
    private final Vec3 normal = new Vec3();
    private final Vec3 tangent1 = new Vec3();
    private final Vec3 tangent2 = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 other = new Vec3();
    private int count;

    SupportOutline(SurfacePoints points) {
        this.points = points;
    }

    /** Returns how many of the two manifolds it has filled. */
    int reduce(IntList members, int deepest, PairMargins margins, Manifold first, Manifold second) {
        tangent1.setPerpendicular(points.getPoint(deepest, SurfacePoints.NORMAL, normal));
        tangent2.setCross(normal, tangent1);
        double width = 0;
        points.getPoint(deepest, SurfacePoints.POSITION, other);
        for (int i = 0; i < members.size(); i++) {
            width = Scalars.max(
                    width,
                    points.getPoint(members.get(i), SurfacePoints.POSITION, point)
                            .distanceSquared(other));
        }
        count = 0;
        // A point that will be a margin off is worth as little as one at the other side.
        double penalty = Math.sqrt(width) / margins.margin;
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            keep(furthest(members, turn, penalty), margins, DIRECTIONS);
        }
        count -= count == DIRECTIONS && !isKept(deepest, margins) ? 1 : 0;
        keep(deepest, margins, DIRECTIONS);
        for (int turn = 0; turn < DIRECTIONS && count < Manifold.MAX_POINTS; turn++) {
            keep(furthest(members, turn, 0), margins, Manifold.MAX_POINTS);
        }
        int manifolds = count > Manifold.MAX_POINTS ? 2 : 1;
        for (int which = 0; which < manifolds; which++) {
            write(which, manifolds, which == 0 ? first : second);
        }
        return manifolds;
    }

    private int furthest(IntList members, int turn, double penalty) {
        direction.setScaled(tangent1, FIRST[turn]).addScaled(tangent2, FIRST[(turn + DIRECTIONS - 2) % DIRECTIONS]);
        int best = members.get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < members.size(); i++) {
            int row = members.get(i);
            double score = points.getPoint(row, SurfacePoints.POSITION, point).dot(direction)
                    - penalty * points.minSeparation(row);
            if (score > highest) {
                highest = score;
                best = row;
            }
        }
        return best;
    }

    private void keep(int row, PairMargins margins, int most) {
        if (count < most && !isKept(row, margins)) {
            kept[count++] = row;
        }
    }

    private boolean isKept(int row, PairMargins margins) {
        double same = Tolerances.SAME_POINT_SLOPS * margins.slop;
        points.getPoint(row, SurfacePoints.POSITION, point);
        for (int i = 0; i < count; i++) {
            if (points.getPoint(kept[i], SurfacePoints.POSITION, other).distanceSquared(point) <= same * same) {
                return true;
            }
        }
        return false;
    }

    private void write(int from, int stride, Manifold out) {
        out.normal.set(normal);
        out.separation = Double.POSITIVE_INFINITY;
        out.count = 0;
        for (int i = from; i < count; i += stride) {
            points.getPoint(kept[i], SurfacePoints.POSITION, out.points[out.count]);
            out.separations[out.count] = points.getFloat(kept[i], SurfacePoints.SEPARATION);
            out.separation = Scalars.min(out.separation, out.separations[out.count]);
            // Its place keeps two points that are near each other from sharing an id.
            int id = points.getInt(kept[i], SurfacePoints.ID);
            for (int earlier = 0; earlier < out.count; earlier++) {
                id += out.ids[earlier] == id ? out.count : 0;
            }
            out.ids[out.count++] = id;
        }
    }
}
