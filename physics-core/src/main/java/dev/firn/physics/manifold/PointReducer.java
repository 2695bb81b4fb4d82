package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** Reduces points from several sources, such as the triangles of a mesh, to one manifold. One for each thread. */
public final class PointReducer {
    /** An id must fit in this mask. */
    public static final int ID_MASK = (1 << 22) - 1;

    private final ShapePair pair = new ShapePair();
    private final Sat.Axis axis = new Sat.Axis();
    private final ContactPoints points = new ContactPoints(pair);

    /** Points within a few slops of each other are one. */
    public void begin(Vec3 normal, double slop) {
        pair.slop = slop;
        pair.maxSeparation = Double.POSITIVE_INFINITY;
        axis.normal.set(normal);
        axis.separation = Double.NEGATIVE_INFINITY;
        points.clear(axis);
    }

    /** Adds a point of B's surface. Only some hundreds fit, so add the deepest first. */
    public void add(Vec3 point, double separation, int id) {
        points.add(pair.b, point, separation, id, 0);
    }

    public void write(Manifold out) {
        out.normal.set(axis.normal);
        out.separation = points.deepest;
        points.write(out);
    }
}
