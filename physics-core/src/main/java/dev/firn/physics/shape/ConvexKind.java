package dev.firn.physics.shape;

/** Picks a shape's row in the table of collision routines. A routine takes the later kind as shape A. */
public enum ConvexKind {
    SPHERE(0, false),
    CAPSULE(1, false),
    CYLINDER(2, true),
    POLYTOPE(3, false),
    BOX(4, false),
    /** A {@link GeneralConvex}, which has no fast paths. */
    GENERAL(5, true);

    /** Numbers the kinds from 0, without gaps. It is hashed into fingerprints, so it must not change. */
    public final int rank;

    /** Whether the core may be curved, so that its support point slides over it as it turns. */
    public final boolean isCurved;

    ConvexKind(int rank, boolean isCurved) {
        this.rank = rank;
        this.isCurved = isCurved;
    }
}
