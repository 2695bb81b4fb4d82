package dev.firn.physics;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.support.Require;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A solid's mass, centre of mass and inertia, from {@link Shape#massProperties}. Immutable. */
public final class MassProperties {
    private final MassData data;

    /** Keeps the data, which nothing may change afterwards. */
    MassProperties(MassData data) {
        this.data = data;
    }

    /** Those of one or more solids, all given in one frame, joined rigidly. Where they overlap, each counts. */
    public static MassProperties combine(MassProperties... solids) {
        return combine(List.of(solids));
    }

    /** Those of one or more solids, all given in one frame, joined rigidly. Where they overlap, each counts. */
    public static MassProperties combine(List<MassProperties> solids) {
        if (solids.isEmpty()) {
            throw Require.refusal("the number of solids to combine", "1 or more", "0");
        }
        MassData sum = new MassData();
        for (MassProperties solid : solids) {
            sum.add(solid.data);
        }
        return new MassProperties(sum);
    }

    /** The mass, in kilograms. */
    public double mass() {
        return data.mass;
    }

    /** Writes the centre of mass, and returns {@code out}. */
    public Vector3d centerOfMass(Vector3d out) {
        return out.set(data.center.x, data.center.y, data.center.z);
    }

    /** Writes the inertia tensor about the centre of mass, in kg·m², and returns {@code out}. */
    public Matrix3d inertia(Matrix3d out) {
        Mat3 m = data.inertia;
        return out.set(m.xx, m.yx, m.zx, m.xy, m.yy, m.zy, m.xz, m.yz, m.zz);
    }

    /** Those of the same solid, turned about the origin by the rotation and then moved by the position. */
    public MassProperties moved(Vector3dc position, Quaternionfc rotation) {
        return new MassProperties(new MassData().set(data).transform(pose(position, rotation)));
    }

    /** See {@link #moved(Vector3dc, Quaternionfc)}. */
    public MassProperties moved(Vec3 position, Quat rotation) {
        return moved(Joml.write(position, new Vector3d()), Joml.write(rotation, new Quaternionf()));
    }

    @Override
    public String toString() {
        return data.mass + " kg at " + data.center;
    }

    /** Checks a caller's position and rotation. */
    static Transform pose(Vector3dc position, Quaternionfc rotation) {
        Require.finite("position", position.x(), position.y(), position.z());
        Transform pose = new Transform();
        pose.position.set(position.x(), position.y(), position.z());
        Require.rotation("rotation", rotation.x(), rotation.y(), rotation.z(), rotation.w(), pose.rotation);
        return pose;
    }
}
