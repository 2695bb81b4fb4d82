package dev.firn.hockey.rink;

import dev.firn.physics.Body;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** Moves the colliders that follow players. */
public final class Kinematics {
    private Kinematics() {}

    /** Has a body reach a pose in this tick. One that has been out of play is put there at once. */
    public static void move(Body body, Transform pose) {
        Vec3 at = pose.position;
        Quat turn = pose.rotation;
        body.moveTo(at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w);
        if (!body.isEnabled()) {
            body.setEnabled(true);
        }
    }
}
