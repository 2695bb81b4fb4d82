package dev.firn.character.ragdoll;

import dev.firn.physics.Body;
import dev.firn.physics.JointDef;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * How far a joint moves from rest, in radians.
 *
 * @param pitch of the middle of a ball's cone, about X; positive leans a trunk forward and swings a limb back
 * @param roll of the same, about Z
 * @param cone the half angle; 0 for a hinge about X
 * @param low the least twist of a ball, or angle of a hinge
 */
record Range(double pitch, double roll, double cone, double low, double high) {
    static Range ball(double pitch, double roll, double cone, double twist) {
        return new Range(
                Trig.radians(pitch), Trig.radians(roll), Trig.radians(cone), -Trig.radians(twist), Trig.radians(twist));
    }

    static Range hinge(double low, double high) {
        return new Range(0, 0, 0, Trig.radians(low), Trig.radians(high));
    }

    boolean isHinge() {
        return cone == 0;
    }

    /** The joint, at this offset in the parent's frame. */
    JointDef joint(Body parent, Body child, Vec3 offset) {
        Quat own = new Quat().setAxisAngle(0, 0, 1, isHinge() ? 0 : Math.PI / 2);
        Vec3 up = new Vec3(0, 1, 0);
        Quat middle = new Quat().setBetween(up, new Vec3(0, 1, 0).rotate(new Quat().setYawPitchRoll(0, pitch, roll)));
        JointDef def = (isHinge() ? JointDef.revolute(parent, child) : JointDef.ball(parent, child))
                .frameA(new Vector3d(offset.x, offset.y, offset.z), joml(middle.setProduct(middle, own)))
                .frameB(new Vector3d(), joml(own));
        return isHinge() ? def.limits(low, high) : def.cone(cone).twist(low, high);
    }

    private static Quaternionf joml(Quat q) {
        return new Quaternionf((float) q.x, (float) q.y, (float) q.z, (float) q.w);
    }
}
