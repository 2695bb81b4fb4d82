package dev.firn.physics.shape;

/** The public ShapeType, for code that cannot see the public package. */
public enum GeometryType {
    BOX,
    SPHERE,
    CAPSULE,
    CYLINDER,
    HULL,
    MESH,
    HEIGHTFIELD,
    GRID,
    TAPERED_CYLINDER,
    TAPERED_CAPSULE,
    PLANE
}
