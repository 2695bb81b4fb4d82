package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;

/**
 * Any shape that a collider can have. Whatever differs between shapes is an abstract method, so a new shape that leaves
 * something out does not compile.
 *
 * <p>Shapes are immutable and shared between threads, except for the scratch {@link Triangle}, {@link EdgeSegment} and
 * {@link Cuboid}, and a world's {@link Grid}s. No method that a tick or a query calls may allocate.
 */
public abstract sealed class Geometry permits Convex, Composite {
    /** The convex radius: how far the surface lies outside the shape's core, in metres. */
    public final double rounding;

    Geometry(double rounding) {
        this.rounding = rounding;
    }

    public abstract GeometryType type();

    /** The radius that the public API reports, or 0 if the shape has none. */
    public abstract double radius();

    /** The half height that the public API reports, or 0 if the shape has none. */
    public abstract double halfHeight();

    /** Writes the AABB of this shape at a pose. It is the tightest one if the shape is convex. */
    public abstract void bounds(Transform pose, Aabb out);

    /** Writes the exact mass, centre of mass and inertia at a density of 1. */
    public abstract void massData(MassData out);

    /** Writes them at a density, and returns {@code out}. */
    public MassData weigh(double density, MassData out) {
        massData(out);
        return out.scale(density);
    }

    /** Writes the centroid. */
    public abstract Vec3 center(Vec3 out);

    /** The radius of the largest ball about the centroid that fits inside the shape. */
    public abstract double innerRadius();

    /** The radius of the smallest ball about the centroid that holds the shape. */
    public abstract double outerRadius();

    /** The moment arm of rolling resistance, in metres. */
    public abstract double rollingRadius();

    /**
     * An upper bound, in m/s, on how fast any support plane moves while the shape turns about its centroid. {@code
     * outerRadius() * spin.length()} is always one; a tighter bound makes sweeps cheaper.
     *
     * @param spin the angular velocity, in the shape's frame
     */
    public abstract double turnRate(Vec3 spin);

    /** This shape stretched along its own axes: the same type of shape if one fits, and otherwise a hull or a mesh. */
    public abstract Geometry scaled(Scaling scaling);

    /** Draws the shape as lines, in its own frame. */
    public abstract void draw(Wireframe out);

    /** A hash of the type and the dimensions, the same on every machine. Shapes of one type are equal if theirs are. */
    public abstract long fingerprint();

    /** The type and the dimensions, for error messages. */
    @Override
    public abstract String toString();

    /** Mixes numbers into a fingerprint. */
    static long fold(long fingerprint, double... values) {
        long hash = fingerprint;
        for (double value : values) {
            hash = Hash.mix(hash, Double.doubleToLongBits(value + 0.0));
        }
        return hash;
    }
}
