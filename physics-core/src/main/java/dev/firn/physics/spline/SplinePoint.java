package dev.firn.physics.spline;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/** A place on a {@link Spline}, in the spline's frame. Scratch. */
public final class SplinePoint {
    /** Along the spline, in metres. */
    public double distance;

    public final Vec3 position = new Vec3();

    /** Of a frame whose x is the tangent, and whose y is up. */
    public final Quat rotation = new Quat();

    /** Of that frame, as a rotation vector. */
    public final Vec3 turnPerMetre = new Vec3();

    /** The position's first two derivatives by the parameter, and the first of the up. */
    final Vec3 velocity = new Vec3();

    final Vec3 acceleration = new Vec3();
    final Vec3 up = new Vec3();
    final Vec3 upRate = new Vec3();
    final Vec3 vector = new Vec3();
}
