package dev.firn.physics.shape;

import dev.firn.physics.support.Require;

/** All that is below y = 0. It is a slab that is larger than any level, so every routine for polytopes serves it. */
public final class HalfSpace extends Hull {
    /** In metres. Rounding in a pair's manifold grows with its sizes, and is a micrometre at this. */
    private static final double REACH = 1e5;

    public static final HalfSpace INSTANCE = new HalfSpace(new Box(REACH, REACH / 2, REACH));

    private HalfSpace(Box slab) {
        super(
                ConvexKind.POLYTOPE,
                slab.topology,
                lowered(slab.vertices.clone()),
                loweredPlanes(slab.planes.clone()),
                0,
                massOf(slab));
    }

    private static double[] lowered(double[] vertices) {
        for (int at = 1; at < vertices.length; at += 3) {
            vertices[at] -= REACH / 2;
        }
        return vertices;
    }

    private static double[] loweredPlanes(double[] planes) {
        for (int at = 0; at < planes.length; at += 4) {
            planes[at + 3] -= planes[at + 1] * REACH / 2;
        }
        return planes;
    }

    private static MassData massOf(Box slab) {
        MassData mass = slab.weigh(1, new MassData());
        mass.center.set(0, -REACH / 2, 0);
        return mass;
    }

    /** It is no part of a body's mass. */
    @Override
    public MassData weigh(double density, MassData out) {
        return out.clear();
    }

    @Override
    public GeometryType type() {
        return GeometryType.PLANE;
    }

    @Override
    public HalfSpace scaled(Scaling scaling) {
        if (scaling.factors.y < 0) {
            throw Require.refusal("the scale of a plane", "positive along y", scaling.factors.toString());
        }
        return this;
    }

    @Override
    public String toString() {
        return "plane";
    }
}
