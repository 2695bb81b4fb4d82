package dev.firn.viewer.figure;

import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A figure's poses after the last two ticks, to interpolate between. */
public final class Motion {
    /** A pelvis that moves further than this in a tick, in metres, has been teleported. */
    private static final double LEAP = 1.5;

    private Pose before;
    private Pose after;
    private final Pose shown;

    public Motion(Skeleton skeleton) {
        before = new Pose(skeleton);
        after = new Pose(skeleton);
        shown = new Pose(skeleton);
    }

    /** The pose to fill in, and resolve, for the tick that has just run. */
    public Pose next() {
        Pose oldest = before;
        before = after;
        after = oldest;
        return after;
    }

    /** Blends bones in world space, because a handoff to a ragdoll moves the root placement but not the bones. */
    public Pose at(double blend) {
        double share = share(blend);
        blend(before.placement(), after.placement(), share, shown.placement());
        Transform place = new Transform();
        for (int bone = 0; bone < shown.skeleton().size(); bone++) {
            shown.moveTo(bone, blend(before.world(bone), after.world(bone), share, place));
        }
        return shown;
    }

    /** The blend to use, which is 1 across a teleport. */
    public double share(double blend) {
        int last = after.skeleton().size() - 1;
        return before.world(last).position.distanceSquared(after.world(last).position) > LEAP * LEAP ? 1 : blend;
    }

    public static Transform blend(Transform from, Transform to, double share, Transform out) {
        out.position.setLerp(from.position, to.position, share);
        out.rotation.setBlend(from.rotation, to.rotation, share);
        return out;
    }

    public static Vector3d joml(Vec3 v) {
        return new Vector3d(v.x, v.y, v.z);
    }

    public static Quaternionf joml(Quat q) {
        return new Quaternionf(q.x, q.y, q.z, q.w);
    }
}
