package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.state.WorldState;

/**
 * The mass by which a spring in hertz is scaled. It must not depend on the pose: a spring that is stretched while soft and let go while stiff
 * gives back more than it took. So each body is weighed along its own frame's axis, and a pull from any direction by its mass alone. Scratch.
 */
final class SpringMass {
    /** In place of an inverse mass: the spring is scaled by its row's present K. */
    static final double OF_THE_ROW = 0;

    private final Bodies bodies;
    private final Joints joints;
    private final Mechanisms mechanisms;
    private final Quat rotation = new Quat();
    private final Quat frame = new Quat();
    private final Mat3 matrix = new Mat3();
    private final Mat3 inverseInertia = new Mat3();
    private final Vec3 arm = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 vector = new Vec3();

    SpringMass(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
        mechanisms = state.mechanisms;
    }

    /**
     * The K of a hinge, a gear or a rack is constant as it is. An orientation's motor keeps its K too, though that varies, since no one inertia
     * suits both a limb's twist and its swing.
     */
    double inverse(int joint, int axis) {
        int mechanism = axis == JointAxes.SLIDE ? joints.getInt(joint, Joints.MECHANISM) : Table.NONE;
        if (mechanism != Table.NONE) {
            double ratio = mechanisms.getDouble(mechanism, Mechanisms.RADII + 1);
            return switch (mechanisms.getInt(mechanism, Mechanisms.KIND)) {
                case Mechanisms.PULLEY ->
                    ofSide(joint, 0, JointAxes.DISTANCE) + ratio * ratio * ofSide(joint, 1, JointAxes.DISTANCE);
                case Mechanisms.PATH -> inverse(joint, JointAxes.DISTANCE);
                default -> OF_THE_ROW;
            };
        }
        boolean ofHinge =
                JointAxes.isTurn(axis) && Integer.bitCount(joints.getInt(joint, Joints.FLAGS) & Joints.TURN_LOCKS) == 2;
        return ofHinge || axis == JointAxes.ORIENTATION ? OF_THE_ROW : ofSide(joint, 0, axis) + ofSide(joint, 1, axis);
    }

    private double ofSide(int joint, int side, int axis) {
        int body = joints.body(joint, side);
        if (!bodies.isDynamic(body)) {
            return 0;
        }
        bodies.inverseMass(body, vector);
        double sliding = Scalars.max(vector.x, Scalars.max(vector.y, vector.z));
        bodies.getRotation(body, Bodies.ROTATION, rotation).normalize();
        bodies.inverseInertia(body, matrix.setRotation(rotation), inverseInertia);
        joints.getPoint(joint, Joints.ANCHOR + 3 * side, arm)
                .sub(bodies.getVector(body, Bodies.LOCAL_CENTER, vector))
                .rotate(rotation);
        frame.setProduct(rotation, joints.getRotation(joint, Joints.FRAME + 4 * side, frame));
        if (axis < JointAxes.TURN) {
            return sliding + byLever(axis - JointAxes.SLIDE);
        } else if (JointAxes.isTurn(axis)) {
            return byTurning(frameAxis(axis - JointAxes.TURN));
        } else if (axis == JointAxes.ANGLE) {
            bodies.getSymmetric(body, Bodies.INERTIA, matrix);
            return inverseInertia.xx + inverseInertia.yy + inverseInertia.zz > 0
                    ? 3 / (matrix.xx + matrix.yy + matrix.zz)
                    : 0;
        } else if (!JointFrames.isLinear(axis)) {
            int cone = axis - JointAxes.SWING;
            return (byTurning(frameAxis((cone + 1) % 3)) + byTurning(frameAxis((cone + 2) % 3))) / 2;
        }
        // A body that is locked in place gives way only by turning.
        return sliding > 0 ? sliding : byLever(0) + byLever(1) + byLever(2);
    }

    private double byLever(int axis) {
        return byTurning(direction.setCross(arm, frameAxis(axis)));
    }

    private double byTurning(Vec3 axis) {
        return vector.set(axis).transform(inverseInertia).dot(axis);
    }

    private Vec3 frameAxis(int axis) {
        return direction
                .set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0)
                .rotate(frame);
    }
}
