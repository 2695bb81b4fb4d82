package dev.firn.physics.query;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;

/**
 * A mover's settings. The public Mover gives their units and meanings. The vector {@code up} is never changed.
 *
 * @param leastGroundCosine the cosine of the steepest walkable slope
 */
public record MoverSettings(
        Axial capsule,
        boolean walks,
        Vec3 up,
        double skin,
        double leastGroundCosine,
        double stepHeight,
        double snapDistance) {
    /** Turns the pose's Y axis to the vertical. A capsule is symmetric, so the singular half turn is never needed. */
    static void stand(Transform pose, Vec3 up) {
        Quat rotation = pose.rotation;
        double sign = up.y < 0 ? -1 : 1;
        rotation.set(sign * up.z, 0, -sign * up.x, 1 + sign * up.y).normalize();
    }

    boolean canStandOn(Vec3 normal, Vec3 vertical) {
        return walks && normal.dot(vertical) >= leastGroundCosine;
    }
}
