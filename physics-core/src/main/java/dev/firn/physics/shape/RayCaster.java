package dev.firn.physics.shape;

/** Intersects one ray with the primitives that a shape is the union of. All are in the shape's frame. */
public interface RayCaster {
    /** Centred on the Y axis, at height {@code y}. */
    void sphere(double y, double radius);

    /** Along Y, centred on the origin. */
    void cylinder(double radius, double halfHeight);

    void box(Box box);

    /** With its rounding, if it has any. */
    void polytope(Polytope polytope);

    /** Any convex shape, by its support mapping. */
    void general(Convex shape);
}
