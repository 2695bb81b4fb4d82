package dev.firn.character.ragdoll;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One body of a {@link Ragdoll}, with the joint that it hangs by. The body's frame is its bone's. */
public final class Segment {
    final Anatomy.Piece piece;
    private final Body body;
    final @Nullable Segment parent;
    final @Nullable Joint joint;

    Segment(Anatomy.Piece piece, Body body, @Nullable Segment parent, @Nullable Joint joint) {
        this.piece = piece;
        this.body = body;
        this.parent = parent;
        this.joint = joint;
    }

    /** The bone that it moves with. */
    public HumanBone bone() {
        return piece.bone();
    }

    /** Its body. */
    public Body body() {
        return body;
    }

    /** The joint to its parent: a hinge about X at an elbow or a knee, a ball elsewhere, and null for the pelvis. */
    public @Nullable Joint joint() {
        return joint;
    }

    /** The radius of its capsule, in metres. */
    public double radius() {
        return piece.radius();
    }

    /** Writes the ends of its capsule's axis in the world, as a resolved pose would have them. */
    public void axis(Pose pose, Vec3 start, Vec3 end) {
        start.set(piece.start()).transform(pose.world(bone()));
        end.set(piece.end()).transform(pose.world(bone()));
    }

    JointAxis motorAxis() {
        return piece.range().isHinge() ? JointAxis.TURN_X : JointAxis.ORIENTATION;
    }

    Transform read(Transform out) {
        body.position(out.position);
        body.rotation(out.rotation).normalize();
        return out;
    }
}
