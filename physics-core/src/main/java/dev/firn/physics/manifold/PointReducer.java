package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** Makes one manifold of points that were found apart, as on the triangles of a mesh. One for each thread. */
public final class PointReducer {
    /** An id must fit in this mask. */
    public static final int ID_MASK = (1 << 22) - 1;

    private final Pair pair = new Pair();
    private final Sat.Axis axis = new Sat.Axis();
    private final ContactPoints points = new ContactPoints(pair);

    /** Points within a few slops of each other are one. */
    public void begin(Vec3 normal, double slop) {
        pair.slop = slop;
        pair.reach = Double.POSITIVE_INFINITY;
        axis.normal.set(normal);
        axis.gap = Double.NEGATIVE_INFINITY;
        points.clear(axis);
    }

    /** Adds a point of B's surface. Some hundreds fit, so the deepest should come first. */
    public void add(Vec3 point, double gap, int id) {
        points.add(pair.b, point, gap, id, 0);
    }

    public void write(Manifold out) {
        out.normal.set(axis.normal);
        out.separation = points.deepest;
        points.write(out);
    }
}
