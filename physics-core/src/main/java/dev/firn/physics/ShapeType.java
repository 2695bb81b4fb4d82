package dev.firn.physics;

import dev.firn.physics.shape.GeometryType;

/** The kinds of {@link Shape}. */
public enum ShapeType {
    /** A box, centred on its origin. */
    BOX,

    /** A ball, centred on its origin. */
    SPHERE,

    /** A tube along Y with half a ball on each end. */
    CAPSULE,

    /** A cylinder along Y, with flat caps and sharp rims. */
    CYLINDER,

    /** The convex hull of some points, which may be rounded. */
    HULL,

    /** Any set of triangles, for bodies that are not dynamic. */
    MESH,

    /** Heights on a grid, for bodies that are not dynamic. */
    HEIGHTFIELD,

    /** Cubic cells that hold {@link Block}s. */
    GRID,

    /** A cylinder along Y whose caps differ, or a cone. */
    TAPERED_CYLINDER,

    /** The hull of two balls on Y. */
    TAPERED_CAPSULE,

    /** All that is below y = 0, for bodies that are not dynamic. */
    PLANE;

    static ShapeType of(GeometryType type) {
        return switch (type) {
            case BOX -> BOX;
            case SPHERE -> SPHERE;
            case CAPSULE -> CAPSULE;
            case CYLINDER -> CYLINDER;
            case HULL -> HULL;
            case MESH -> MESH;
            case HEIGHTFIELD -> HEIGHTFIELD;
            case GRID -> GRID;
            case TAPERED_CYLINDER -> TAPERED_CYLINDER;
            case TAPERED_CAPSULE -> TAPERED_CAPSULE;
            case PLANE -> PLANE;
        };
    }
}
