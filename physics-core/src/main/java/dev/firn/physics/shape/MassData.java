package dev.firn.physics.shape;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** A reusable scratch mass, centre of mass and inertia. Methods write into {@code this} and return it. */
public final class MassData {
    public double mass;
    public final Vec3 center = new Vec3();

    /** About {@link #center}. */
    public final Mat3 inertia = new Mat3();

    private final Mat3 rotation = new Mat3();
    private final Vec3 offset = new Vec3();

    public MassData set(MassData other) {
        mass = other.mass;
        center.set(other.center);
        inertia.set(other.inertia);
        return this;
    }

    /** A mass centred on the origin, with these principal moments for each unit of mass. */
    public MassData setCentered(double mass, double xx, double yy, double zz) {
        this.mass = mass;
        center.zero();
        inertia.setDiagonal(mass * xx, mass * yy, mass * zz);
        return this;
    }

    public MassData clear() {
        return setCentered(0, 0, 0, 0);
    }

    /** Takes this from the pose's frame to the frame that the pose is given in. */
    public MassData transform(Transform pose) {
        center.transform(pose);
        inertia.rotateSymmetric(rotation.setRotation(pose.rotation));
        return this;
    }

    public MassData scale(double density) {
        mass *= density;
        inertia.scale(density);
        return this;
    }

    /** Joins another mass, given in the same frame, to this one. */
    public MassData add(MassData other) {
        if (mass == 0) {
            return set(other);
        }
        double share = other.mass / (mass + other.mass);
        offset.setDifference(other.center, center);
        // Parallel-axis theorem: about their common centre, two masses add m₁m₂ / (m₁ + m₂) at their distance.
        inertia.addScaled(other.inertia, 1).addPointMass(mass * share, offset);
        center.addScaled(offset, share);
        mass += other.mass;
        return this;
    }
}
