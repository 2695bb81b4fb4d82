package dev.firn.physics.math;

/** A reusable scratch position and rotation. */
public final class Transform {

    /** In metres. */
    public final Vec3 position = new Vec3();

    public final Quat rotation = new Quat();

    public Transform set(Transform pose) {
        position.set(pose.position);
        rotation.set(pose.rotation);
        return this;
    }

    public Transform identity() {
        position.zero();
        rotation.identity();
        return this;
    }

    /**
     * Sets this to outer × inner, where {@code inner} is a pose in {@code outer}'s frame. This must not be
     * {@code outer}.
     */
    public Transform setProduct(Transform outer, Transform inner) {
        position.set(inner.position).transform(outer);
        rotation.setProduct(outer.rotation, inner.rotation);
        return this;
    }

    /** Sets this to {@code pose} as seen from {@code frame}. This must not be {@code frame}. */
    public Transform setRelative(Transform frame, Transform pose) {
        position.set(pose.position).transformBack(frame);
        rotation.setRelative(frame.rotation, pose.rotation);
        return this;
    }

    /** Sets this to its inverse. */
    public Transform invert() {
        rotation.invert();
        position.negate().rotate(rotation);
        return this;
    }
}
