package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** A convex shape: the Minkowski sum of a convex core and a ball of radius {@link #rounding}. */
public abstract sealed class Convex extends Geometry permits Axial, Polytope, GeneralConvex {
    public final ConvexKind kind;

    Convex(ConvexKind kind, double rounding) {
        super(rounding);
        this.kind = kind;
    }

    /**
     * The support mapping: writes a point of the core that is furthest along a direction. The direction may have any
     * length, even zero, and may be the same object as {@code out}.
     *
     * @param start the result of an earlier call for a similar direction, or 0
     * @return the point's index if it is a polytope's vertex, and otherwise 0
     */
    public abstract int support(Vec3 direction, int start, Vec3 out);

    /** The support function: h(d) = max of x · d over the shape, rounding included, for a unit direction d. */
    public abstract double extent(Vec3 direction);

    /** The number of flat faces. Only a flat face can join a neighbour's without a seam. */
    public abstract int faceCount();

    /** Writes a flat face's outward unit normal. */
    public abstract Vec3 normal(int face, Vec3 out);

    /** Hands the ray caster the primitives that this shape is the union of. */
    public abstract void castRay(RayCaster ray);

    /** The area of the shape's projection along a unit direction, in m². */
    public abstract double projectedArea(Vec3 direction, Silhouette scratch);

    /** Hands over the surface as triangles. */
    abstract void tessellate(Tessellator out);

    /** Measures the part below a plane that cuts the shape. Summing over triangles suits every shape. */
    void submerge(SubmergedVolume out) {
        out.sumTetrahedra(this);
    }
}
