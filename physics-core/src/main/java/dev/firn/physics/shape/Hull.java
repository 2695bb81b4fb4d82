package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** A solid polytope. {@link HullBuilder} makes one from points. */
public sealed class Hull extends Polytope permits Box, HalfSpace {
    private final MassData massData;
    private final double innerRadius;
    private final double coreRadius;
    private final long fingerprint;

    Hull(ConvexKind kind, Topology topology, double[] vertices, double[] planes, double rounding, MassData massData) {
        super(kind, topology, vertices, planes, rounding);
        this.massData = massData;
        double nearest = Double.POSITIVE_INFINITY;
        for (int face = 0; face < topology.faceCount; face++) {
            nearest = Scalars.min(nearest, -height(face, massData.center));
        }
        innerRadius = nearest + rounding;
        double furthest = 0;
        Vec3 point = new Vec3();
        for (int vertex = 0; vertex < topology.vertexCount; vertex++) {
            furthest = Scalars.max(furthest, vertex(vertex, point).distanceSquared(massData.center));
        }
        coreRadius = Math.sqrt(furthest);
        fingerprint = fold(fold(0, kind.rank, rounding), vertices);
    }

    @Override
    public void massData(MassData out) {
        out.set(massData);
    }

    @Override
    public final Vec3 center(Vec3 out) {
        return out.set(massData.center);
    }

    @Override
    public double innerRadius() {
        return innerRadius;
    }

    @Override
    public double outerRadius() {
        return coreRadius + rounding;
    }

    @Override
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public double turnRate(Vec3 spin) {
        return coreRadius * spin.length();
    }
}
