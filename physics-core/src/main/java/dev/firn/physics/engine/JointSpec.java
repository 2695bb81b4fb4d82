package dev.firn.physics.engine;

import dev.firn.physics.math.Transform;
import org.jspecify.annotations.Nullable;

/** Where a new joint's frames are, and when it breaks. */
public final class JointSpec {
    /** One of the two frames. */
    public static final class Frame {
        public final Transform pose = new Transform();
        /** The pose is in its body's frame, not the world's. */
        public boolean local;
        /** Until it is, the anchor is the centre of mass of B, or of A if B is the world. */
        public boolean placed;

        /** It is its own body's centre of mass instead. */
        public boolean atOwnCenter;

        private void set(Frame other) {
            pose.set(other.pose);
            local = other.local;
            placed = other.placed;
            atOwnCenter = other.atOwnCenter;
        }
    }

    public final Frame a = new Frame();
    public final Frame b = new Frame();
    public @Nullable MechanismSpec mechanism;
    public boolean collides;
    public double breakForce = Double.POSITIVE_INFINITY;
    public double breakTorque = Double.POSITIVE_INFINITY;

    public void set(JointSpec other) {
        a.set(other.a);
        b.set(other.b);
        mechanism = other.mechanism;
        collides = other.collides;
        breakForce = other.breakForce;
        breakTorque = other.breakTorque;
    }
}
