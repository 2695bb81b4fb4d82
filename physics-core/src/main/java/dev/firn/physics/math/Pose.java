package dev.firn.physics.math;

/** A reusable scratch position and rotation. */
public final class Pose {
    public final Vec3 position = new Vec3();
    public final Quat rotation = new Quat();

    public Pose set(Pose pose) {
        position.set(pose.position);
        rotation.set(pose.rotation);
        return this;
    }

    public Pose identity() {
        position.zero();
        rotation.identity();
        return this;
    }

    /** Sets this to {@code inner}, given in {@code outer}'s frame, seen from outside. This must not be {@code outer}. */
    public Pose setProduct(Pose outer, Pose inner) {
        position.set(inner.position).transform(outer);
        rotation.setProduct(outer.rotation, inner.rotation);
        return this;
    }

    /** Sets this to {@code pose} as seen from {@code frame}. This must not be {@code frame}. */
    public Pose setRelative(Pose frame, Pose pose) {
        position.set(pose.position).transformBack(frame);
        rotation.setRelative(frame.rotation, pose.rotation);
        return this;
    }

    public Pose invert() {
        rotation.invert();
        position.negate().rotate(rotation);
        return this;
    }
}
