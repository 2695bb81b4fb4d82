package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A polytope with no volume, to hold the collision routines to their promise that they need none. */
final class Triangle extends Polytope {
    private final double outerRadius;

    /** Right-angled, in the XZ plane, with legs of three times these lengths and its centroid at the origin. */
    Triangle(double x, double z) {
        super(
                Kind.POLYTOPE,
                new Topology(3, new int[][] {{0, 1, 2}, {2, 1, 0}}),
                new double[] {-x, 0, -z, -x, 0, 2 * z, 2 * x, 0, -z},
                new double[] {0, 1, 0, 0, 0, -1, 0, 0},
                0);
        outerRadius = Math.max(Math.hypot(x, 2 * z), Math.hypot(2 * x, z));
    }

    @Override
    public void massData(MassData out) {
        out.clear();
    }

    @Override
    public double innerRadius() {
        return 0;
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
