package dev.firn.physics;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.spline.Spline;
import dev.firn.physics.spline.SplinePoint;
import dev.firn.physics.support.Require;

/** A smooth curve through points in the world, for {@link JointDef#path}. Immutable, and any number of joints can share one. */
public final class JointPath {
    final Spline spline;

    private JointPath(Spline spline) {
        this.spline = spline;
    }

    /**
     * From the first point to the last. The array has x, y and z of each, and is copied.
     *
     * @throws IllegalArgumentException if there are fewer than two or over 1,048,576, or two in a row are in one place
     */
    public static JointPath open(double... xyz) {
        return of(xyz, false);
    }

    /** Like {@link #open}, and back to the first, which is not given again. It needs three. */
    public static JointPath closed(double... xyz) {
        return of(xyz, true);
    }

    /** Banks it: x, y and z of the up direction at each point. Without them it is as near to +Y as it can be without flipping over. */
    public JointPath withUps(double... xyz) {
        Require.notNull("xyz", xyz);
        return new JointPath(new Spline(spline.points(), xyz.clone(), spline.closed));
    }

    /** In metres. */
    public double length() {
        return spline.length();
    }

    /** Writes the point so many metres along it, and the rotation of a frame there whose x is forward and whose y is up. It allocates. */
    public void poseAt(double distance, Vec3 position, Quat rotation) {
        SplinePoint point = new SplinePoint();
        spline.locate(Require.finite("distance", distance), point);
        position.set(point.position);
        rotation.set(point.rotation);
    }

    private static JointPath of(double[] xyz, boolean closed) {
        Require.notNull("xyz", xyz);
        if (xyz.length % 3 != 0) {
            throw Require.refusal("the length of xyz", "a multiple of 3", String.valueOf(xyz.length));
        }
        return new JointPath(new Spline(xyz.clone(), new double[0], closed));
    }
}
