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
    HEIGHTFIELD;

    static ShapeType of(GeometryType type) {
        return switch (type) {
            case BOX -> BOX;
            case SPHERE -> SPHERE;
            case CAPSULE -> CAPSULE;
            case CYLINDER -> CYLINDER;
            case HULL -> HULL;
            case MESH -> MESH;
            case HEIGHTFIELD -> HEIGHTFIELD;
        };
    }
}
