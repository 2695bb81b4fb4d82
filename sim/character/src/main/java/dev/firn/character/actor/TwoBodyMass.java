package dev.firn.character.actor;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import org.joml.Matrix3d;

/** The mass between a point mass and a point of a dynamic body: the inverse of K = 1 / m + 1 / M − [r] I⁻¹ [r]. Scratch. */
final class TwoBodyMass {
    private static final AxisLock[] LOCKS = AxisLock.values();

    private final Matrix3d tensor = new Matrix3d();
    private final Mat3 inverseInertia = new Mat3();
    private final Mat3 matrix = new Mat3();
    private final Quat rotation = new Quat();
    private final Vec3 arm = new Vec3();
    private final Vec3[] columns = {new Vec3(), new Vec3(), new Vec3()};

    /** Replaces a difference of velocity by the impulse on the body that removes it. */
    Vec3 impulseFor(Vec3 difference, double mass, Body body, Vec3 point) {
        body.inertia(tensor);
        inverseInertia
                .setSymmetric(tensor.m00, tensor.m11, tensor.m22, tensor.m01, tensor.m02, tensor.m12)
                .invertSymmetric()
                .rotateSymmetric(matrix.setRotation(body.rotation(rotation)));
        arm.setDifference(point, body.centerOfMass(arm));
        for (int axis = 0; axis < 3; axis++) {
            Vec3 column = columns[axis].set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            unlocked(body, 3, unlocked(body, 3, column.setCross(arm, column)).transform(inverseInertia))
                    .setCross(column, arm);
        }
        Vec3 linear = unlocked(body, 0, arm.set(1, 1, 1)).scale(1 / body.mass());
        matrix.setSymmetric(
                columns[0].x + linear.x + 1 / mass,
                columns[1].y + linear.y + 1 / mass,
                columns[2].z + linear.z + 1 / mass,
                columns[0].y,
                columns[0].z,
                columns[1].z);
        return difference.transform(matrix.invertSymmetric());
    }

    /** Zeroes the components that three of the body's locks hold. */
    private static Vec3 unlocked(Body body, int first, Vec3 v) {
        return v.set(
                body.isLocked(LOCKS[first]) ? 0 : v.x,
                body.isLocked(LOCKS[first + 1]) ? 0 : v.y,
                body.isLocked(LOCKS[first + 2]) ? 0 : v.z);
    }
}
