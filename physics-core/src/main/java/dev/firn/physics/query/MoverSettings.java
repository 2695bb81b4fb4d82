package dev.firn.physics.query;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;

/**
 * How a capsule gets about. The public mover gives the units and meanings. Nothing changes {@code up} once it is in here.
 *
 * @param leastGroundCosine of the angle between up and the normal of what can be stood on
 */
public record MoverSettings(
        Axial capsule,
        boolean walks,
        Vec3 up,
        double skin,
        double leastGroundCosine,
        double stepHeight,
        double snapDistance) {
    /** Turns the pose's Y axis to the vertical. A capsule is the same either way up, so the turn is never half a turn. */
    void stand(Transform pose) {
        Quat rotation = pose.rotation;
        double sign = up.y < 0 ? -1 : 1;
        rotation.set(sign * up.z, 0, -sign * up.x, 1 + sign * up.y).normalize();
    }

    boolean canStandOn(Vec3 normal) {
        return walks && normal.dot(up) >= leastGroundCosine;
    }
}
