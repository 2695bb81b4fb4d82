package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A scratch box, which one thread resizes for each query. */
public final class Cuboid extends Polytope {
    private static final Box UNIT = new Box(1, 1, 1);

    private final Vec3 half = new Vec3();

    public Cuboid() {
        super(ConvexKind.POLYTOPE, UNIT.topology, UNIT.vertices.clone(), UNIT.planes.clone(), 0);
    }

    public Cuboid resize(Vec3 halfSize) {
        half.set(halfSize);
        for (int at = 0; at < vertices.length; at++) {
            vertices[at] = UNIT.vertices[at] * half.get(at % 3);
        }
        for (int face = 0; face < topology.faceCount; face++) {
            planes[4 * face + 3] = half.get(face / 2);
        }
        return this;
    }

    @Override
    public void massData(MassData out) {
        out.clear();
    }

    @Override
    public Vec3 center(Vec3 out) {
        return out.zero();
    }

    @Override
    public double innerRadius() {
        return Math.min(half.x, Math.min(half.y, half.z));
    }

    @Override
    public double outerRadius() {
        return half.length();
    }

    @Override
    public long fingerprint() {
        return fold(0, vertices);
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius() * spin.length();
    }
}
