package dev.firn.physics;

import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Sizes;
import dev.firn.physics.shape.Sphere;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/**
 * Makes shapes. Sizes are in metres, from a micrometre to 1,000 km; any other throws an {@link IllegalArgumentException} that
 * names it.
 */
public final class Shapes {
    private Shapes() {}

    /** A box that reaches this far from its centre along each axis. */
    public static Shape box(double halfX, double halfY, double halfZ) {
        return new Shape(
                ShapeType.BOX,
                new Box(Sizes.check("halfX", halfX), Sizes.check("halfY", halfY), Sizes.check("halfZ", halfZ)));
    }

    /** A box that reaches this far from its centre along each axis. */
    public static Shape box(Vector3fc halfExtents) {
        return box(halfExtents.x(), halfExtents.y(), halfExtents.z());
    }

    /** A ball. */
    public static Shape sphere(double radius) {
        return new Shape(ShapeType.SPHERE, new Sphere(Sizes.check("radius", radius)));
    }

    /** A capsule along Y. The half height, which may be zero, is that of the straight part: the ends add a radius each. */
    public static Shape capsule(double radius, double halfHeight) {
        return new Shape(
                ShapeType.CAPSULE,
                new Capsule(Sizes.check("radius", radius), Sizes.checkOrZero("halfHeight", halfHeight)));
    }

    /** A cylinder along Y, with flat caps and sharp rims. */
    public static Shape cylinder(double radius, double halfHeight) {
        return new Shape(
                ShapeType.CYLINDER, new Cylinder(Sizes.check("radius", radius), Sizes.check("halfHeight", halfHeight)));
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(double[] xyz) {
        return hull(xyz, 0);
    }

    /**
     * The convex hull of some points. Repeated and inner points are dropped, and faces that are coplanar to about a
     * thousandth of the hull's size become one.
     *
     * @param xyz from 4 to 65,536 points, as x, y, z, x, y, z…
     * @param rounding grows the hull by this much on every side, rounding its edges and corners; zero or more
     * @throws IllegalArgumentException if a point is not finite, the points are flat, or the hull has over 255 vertices
     */
    public static Shape hull(double[] xyz, double rounding) {
        return new Shape(ShapeType.HULL, HullBuilder.build(xyz, Sizes.checkOrZero("rounding", rounding)));
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(float[] xyz) {
        return hull(xyz, 0);
    }

    /** See {@link #hull(double[], double)}. */
    public static Shape hull(float[] xyz, double rounding) {
        double[] widened = new double[xyz.length];
        Arrays.setAll(widened, i -> xyz[i]);
        return hull(widened, rounding);
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(List<? extends Vector3fc> points) {
        return hull(points, 0);
    }

    /** See {@link #hull(double[], double)}. */
    public static Shape hull(List<? extends Vector3fc> points, double rounding) {
        double[] xyz = new double[3 * HullBuilder.checkCount(points.size())];
        int at = 0;
        for (Vector3fc point : points) {
            xyz[at++] = point.x();
            xyz[at++] = point.y();
            xyz[at++] = point.z();
        }
        return hull(xyz, rounding);
    }
}
