package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A scratch box, which one thread resizes for each query or each run of cells. */
public final class Cuboid extends Box {
    private double outerRadius;

    public Cuboid() {
        super(1, 1, 1);
    }

    public Cuboid resize(Vec3 half) {
        halfX = half.x;
        halfY = half.y;
        halfZ = half.z;
        outerRadius = half.length();
        for (int vertex = 0; vertex < topology.vertexCount; vertex++) {
            vertices[3 * vertex] = (vertex & 1) == 0 ? -halfX : halfX;
            vertices[3 * vertex + 1] = (vertex & 2) == 0 ? -halfY : halfY;
            vertices[3 * vertex + 2] = (vertex & 4) == 0 ? -halfZ : halfZ;
        }
        for (int face = 0; face < topology.faceCount; face++) {
            planes[4 * face + 3] = half.get(face / 2);
        }
        return this;
    }

    @Override
    public void massData(MassData out) {
        mass(halfX, halfY, halfZ, out);
    }

    @Override
    public double innerRadius() {
        return Math.min(halfX, Math.min(halfY, halfZ));
    }

    @Override
    public double outerRadius() {
        return outerRadius;
    }

    @Override
    public long fingerprint() {
        return fold(0, vertices);
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius * spin.length();
    }
}
