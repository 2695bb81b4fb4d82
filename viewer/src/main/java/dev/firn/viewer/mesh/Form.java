package dev.firn.viewer.mesh;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import org.joml.Vector3d;

/** A mesh stretched along its own axes. Forms that share a mesh are drawn in one call, whatever their sizes. */
public record Form(Mesh mesh, float scaleX, float scaleY, float scaleZ) {
    private static final Mesh CUBE = HullMesher.mesh(Shapes.box(1, 1, 1));
    private static final Mesh BALL = Lathe.capsule(1, 0);
    private static final Mesh DRUM = Lathe.taperedCylinder(1, 1, 1);
    /** As much of a plane as can be seen from near its origin. */
    private static final Mesh GROUND = Lathe.disc(5000);

    /** The table from convex shapes to meshes. It may build a mesh, so keep what it returns. */
    public static Form of(Shape shape) {
        Vector3d half = shape.halfExtents(new Vector3d());
        return switch (shape.type()) {
            case BOX -> box(half.x, half.y, half.z);
            case SPHERE -> sphere(shape.radius());
            case CAPSULE -> of(Lathe.capsule(shape.radius(), shape.halfHeight()));
            case CYLINDER -> cylinder(shape.radius(), shape.halfHeight());
            case HULL -> of(HullMesher.mesh(shape));
            case TAPERED_CYLINDER ->
                of(Lathe.taperedCylinder(shape.bottomRadius(), shape.topRadius(), shape.halfHeight()));
            case TAPERED_CAPSULE ->
                of(Lathe.taperedCapsule(shape.bottomRadius(), shape.topRadius(), shape.halfHeight()));
            case PLANE -> of(GROUND);
            case MESH, HEIGHTFIELD, GRID ->
                throw new IllegalArgumentException("a " + shape + " needs a mesh for each material");
        };
    }

    /** The mesh at its own size. */
    public static Form of(Mesh mesh) {
        return new Form(mesh, 1, 1, 1);
    }

    public static Form box(double halfX, double halfY, double halfZ) {
        return new Form(CUBE, (float) halfX, (float) halfY, (float) halfZ);
    }

    public static Form sphere(double radius) {
        return new Form(BALL, (float) radius, (float) radius, (float) radius);
    }

    /** A cylinder along Y. */
    public static Form cylinder(double radius, double halfHeight) {
        return new Form(DRUM, (float) radius, (float) halfHeight, (float) radius);
    }
}
