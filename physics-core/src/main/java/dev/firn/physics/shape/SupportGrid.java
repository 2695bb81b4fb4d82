package dev.firn.physics.shape;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/** Scratch: a convex shape's surface, sampled at the support points of a grid of latitudes and longitudes. */
final class SupportGrid {
    /** Ring 0 is the pole at +Y, and this one is the pole at −Y. */
    static final int RINGS = 12;

    static final int SECTORS = 24;

    private static final double[] DIRECTIONS = new double[3 * (RINGS + 1) * SECTORS];

    static {
        Vec3 direction = new Vec3();
        for (int ring = 0; ring <= RINGS; ring++) {
            double across = ring % RINGS == 0 ? 0 : Trig.sin(Math.PI * ring / RINGS);
            double up = Trig.cos(Math.PI * ring / RINGS);
            for (int sector = 0; sector < SECTORS; sector++) {
                double angle = 2 * Math.PI * sector / SECTORS;
                direction
                        .set(across * Trig.cos(angle), up, across * Trig.sin(angle))
                        .normalize();
                direction.store(DIRECTIONS, offset(ring, sector));
            }
        }
    }

    private final double[] points = new double[DIRECTIONS.length];
    private final Vec3 point = new Vec3();
    private double epsilon;

    SupportGrid sample(Convex shape) {
        epsilon = Tolerances.SAME_SUPPORT_POINT * shape.outerRadius();
        for (int at = 0; at < points.length; at += 3) {
            shape.support(point.load(DIRECTIONS, at), 0, point);
            point.addScaled(DIRECTIONS, at, shape.rounding).store(points, at);
        }
        return this;
    }

    /** Sectors wrap round. */
    Vec3 point(int ring, int sector, Vec3 out) {
        return out.load(points, offset(ring, sector));
    }

    /** The squared distance under which two samples are the same point. */
    double epsilonSquared() {
        return epsilon * epsilon;
    }

    private static int offset(int ring, int sector) {
        return 3 * (ring * SECTORS + sector % SECTORS);
    }
}
