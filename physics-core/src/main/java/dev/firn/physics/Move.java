package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.query.MoveResult;
import dev.firn.physics.support.Require;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A reusable record of what {@link Queries#move} did. */
public final class Move {
    final MoveResult result = new MoveResult();

    private final Hits met = new Hits(result.met);
    private final Hits planes = new Hits(result.planes);
    private final Hit ground = new Hit(result.ground);
    private final Vec3 vector = new Vec3();

    /** One that holds no move yet. */
    public Move() {}

    /** Writes where the capsule's centre ended, and returns {@code out}. */
    public Vector3d position(Vector3d out) {
        return Joml.write(result.position, out);
    }

    /** See {@link #position(Vector3d)}. */
    public Vec3 position(Vec3 out) {
        return out.set(result.position);
    }

    /** What stopped or deflected it, in the order met. Each distance is from the previous deflection. */
    public Hits met() {
        return met;
    }

    /** The planes that are within its skin width at the end, nearest first. */
    public Hits planes() {
        return planes;
    }

    /** Whether it ended on ground, or held between steep faces as in a ditch. A flying mover never does. */
    public boolean isGrounded() {
        return ground.exists();
    }

    /** The flattest of the planes that support it; the hit is empty in the air. On a step's edge the normal may be steep. */
    public Hit ground() {
        return ground;
    }

    /** Whether it overlapped something at the start. It was pushed out before it moved, as far as there was room. */
    public boolean startedInside() {
        return result.startedInside;
    }

    /** Whether it still overlaps something, as when it is crushed. */
    public boolean isStuck() {
        return result.stuck;
    }

    /** How many metres a step raised it, for a camera to smooth out. */
    public double stepped() {
        return result.stepped;
    }

    /** Changes a velocity to the nearest one that leads into none of the {@link #planes}, and returns it. */
    public Vector3d clip(Vector3d velocity) {
        return Joml.write(clip(velocity.x, velocity.y, velocity.z), velocity);
    }

    /** See {@link #clip(Vector3d)}. */
    public Vec3 clip(Vec3 velocity) {
        return velocity.set(clip(velocity.x, velocity.y, velocity.z));
    }

    /** See {@link #clip(Vector3d)}. */
    public Vector3f clip(Vector3f velocity) {
        Vec3 clipped = clip(velocity.x, velocity.y, velocity.z);
        return velocity.set(clipped.x, clipped.y, clipped.z);
    }

    private Vec3 clip(double x, double y, double z) {
        Require.finite("velocity", x, y, z);
        return result.clip(vector.set(x, y, z));
    }
}
