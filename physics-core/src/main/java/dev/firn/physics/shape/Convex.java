package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A convex shape: a sharp core, grown on every side by a rounding radius. */
public abstract class Convex extends Geometry {
    /** Which collision routines apply. The routine for a pair takes the later kind first. */
    public enum Kind {
        SPHERE(0),
        CAPSULE(1),
        CYLINDER(2),
        POLYTOPE(3),
        BOX(4);

        /** Orders the kinds, and is part of fingerprints. */
        public final int rank;

        Kind(int rank) {
            this.rank = rank;
        }
    }

    public final Kind kind;

    /** How far the surface lies outside the core. */
    public final double rounding;

    Convex(Kind kind, double rounding) {
        this.kind = kind;
        this.rounding = rounding;
    }

    /** The greatest dot product of a point of the shape with a unit direction. */
    public abstract double extent(Vec3 direction);

    /**
     * Writes a point of the core that is furthest along a direction of any length. {@code out} may be the direction.
     *
     * @param start the result of an earlier call for a similar direction, or 0
     * @return the point's index if it is a polytope's vertex, and otherwise 0
     */
    public abstract int support(Vec3 direction, int start, Vec3 out);
}
