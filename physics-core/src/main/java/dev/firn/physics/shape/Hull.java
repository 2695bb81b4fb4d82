package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** A solid polytope. {@link HullBuilder} makes one from points. */
public sealed class Hull extends Polytope permits Box, HalfSpace {
    private final MassData massData;
    private final double innerRadius;
    private final double coreRadius;

    /** The axis along which the core is longest, and the cylinder about that axis and the centroid that holds the core. */
    private final int longAxis;

    private final double halfLength;
    private final double girthRadius;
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
        double[] along = new double[3];
        double[] across = new double[3];
        Vec3 point = new Vec3();
        for (int vertex = 0; vertex < topology.vertexCount; vertex++) {
            furthest = Scalars.max(furthest, vertex(vertex, point).distanceSquared(massData.center));
            point.sub(massData.center);
            for (int axis = 0; axis < 3; axis++) {
                along[axis] = Scalars.max(along[axis], Math.abs(point.get(axis)));
                across[axis] = Scalars.max(across[axis], squaredAcross(point, axis));
            }
        }
        coreRadius = Math.sqrt(furthest);
        longAxis = along[0] >= along[1] && along[0] >= along[2] ? 0 : along[1] >= along[2] ? 1 : 2;
        halfLength = along[longAxis];
        girthRadius = Math.sqrt(across[longAxis]);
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
        double speed = spin.length();
        return Scalars.min(
                coreRadius * speed, girthRadius * speed + halfLength * Math.sqrt(squaredAcross(spin, longAxis)));
    }

    private static double squaredAcross(Vec3 v, int axis) {
        return (axis == 0 ? 0 : v.x * v.x) + (axis == 1 ? 0 : v.y * v.y) + (axis == 2 ? 0 : v.z * v.z);
    }
}
