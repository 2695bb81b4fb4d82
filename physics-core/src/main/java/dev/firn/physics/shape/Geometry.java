package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;

/** Anything that a collider can have. Immutable and shared between threads, but for the scratch {@link Triangle}, {@link EdgeSegment} and {@link Cuboid}; no method allocates. */
public abstract class Geometry {
    /** Writes the tightest axis-aligned box round this shape at this pose. */
    public abstract void bounds(Transform pose, Aabb out);

    /** Writes the exact mass, centre and inertia at a density of 1. */
    public abstract void massData(MassData out);

    /** Writes the centroid. */
    public Vec3 center(Vec3 out) {
        return out.zero();
    }

    /** The radius of the largest ball about the centroid that fits inside. */
    public abstract double innerRadius();

    /** The radius of the smallest ball about the centroid that holds the shape. */
    public abstract double outerRadius();

    /** A hash of the kind and the dimensions, the same on every machine. */
    public abstract long fingerprint();

    /**
     * An upper bound, in m/s, on how fast any support plane moves while the shape turns about its centroid.
     *
     * @param spin the angular velocity, in the shape's frame
     */
    public abstract double turnRate(Vec3 spin);

    /** Folds numbers into a fingerprint. */
    static long fold(long fingerprint, double... values) {
        long hash = fingerprint;
        for (double value : values) {
            hash = Hash.mix(hash, Double.doubleToLongBits(value + 0.0));
        }
        return hash;
    }
}
