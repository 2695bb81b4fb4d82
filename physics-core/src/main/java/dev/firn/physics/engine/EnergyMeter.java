package dev.firn.physics.engine;

import dev.firn.physics.joint.JointFrames;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/** Sums a world's mechanical energy, in joules. */
public final class EnergyMeter {
    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final JointFrames frames;
    private final Vec3 vector = new Vec3();
    private final Vec3 other = new Vec3();
    private final Quat rotation = new Quat();
    private final Quat target = new Quat();
    private final Mat3 inertia = new Mat3();

    public EnergyMeter(WorldState state, JointFrames frames) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.frames = frames;
    }

    public double total() {
        double sum = 0;
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.is(body, Bodies.DYNAMIC) && bodies.is(body, Bodies.ENABLED)) {
                sum += kinetic(body) + gravitational(body);
            }
        }
        for (int joint = 0; joint < joints.rows(); joint++) {
            if (joints.exists(joint) && joints.is(joint, Joints.LINKED)) {
                for (int row = jointAxes.firstOf(joint); row != Table.NONE; row = jointAxes.next(row)) {
                    sum += inMotor(joint, row) + inLimit(joint, row);
                }
            }
        }
        return sum;
    }

    /** (m v·v + ω·Iω) / 2. */
    private double kinetic(int body) {
        double moving = bodies.getFloat(body, Bodies.MASS)
                * bodies.getVector(body, Bodies.VELOCITY, vector).lengthSquared();
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector).rotateBack(rotationOf(body));
        other.set(vector).transform(bodies.getSymmetric(body, Bodies.INERTIA, inertia));
        return 0.5 * (moving + vector.dot(other));
    }

    /** −m g·x. Gravity can do no work along a locked axis. */
    private double gravitational(int body) {
        Bodies.withoutLocked(bodies.getInt(body, Bodies.FLAGS), bodies.gravity(vector));
        return -vector.dot(bodies.getPoint(body, Bodies.CENTER, other))
                * bodies.getFloat(body, Bodies.MASS)
                * bodies.getFloat(body, Bodies.GRAVITY_SCALE);
    }

    /** The work of a force that is k x up to its cap, and constant from there. */
    private double inMotor(int joint, int row) {
        double stiffness = jointAxes.getFloat(row, JointAxes.MOTOR_SPRING);
        if (jointAxes.getInt(row, JointAxes.MOTOR_MODE) != JointAxes.BY_FORCE || stiffness == 0) {
            return 0;
        }
        double stretch = stretch(joint, row);
        double linear = Math.min(stretch, jointAxes.getFloat(row, JointAxes.MAX_FORCE) / stiffness);
        return stiffness * linear * (stretch - 0.5 * linear);
    }

    private double stretch(int joint, int row) {
        int axis = jointAxes.axis(row);
        if (axis == JointAxes.POSITION) {
            return frames.read(joint, JointAxes.DISTANCE);
        }
        if (axis == JointAxes.ORIENTATION) {
            jointAxes.getRotation(row, JointAxes.TARGET_ROTATION, target);
            target.setProduct(rotationOf(joints.body(joint, 0)), target);
            return target.setChange(target, rotationOf(joints.body(joint, 1)))
                    .toRotationVector(vector)
                    .length();
        }
        return Math.abs(frames.readAsHeld(joint, row) - jointAxes.getDouble(row, JointAxes.TARGET));
    }

    private double inLimit(int joint, int row) {
        if (jointAxes.getInt(row, JointAxes.LIMIT_MODE) != JointAxes.BY_FORCE) {
            return 0;
        }
        double value = frames.readAsHeld(joint, row);
        double low = jointAxes.getDouble(row, JointAxes.LOW);
        double excess = value - Scalars.clamp(value, low, jointAxes.getDouble(row, JointAxes.HIGH));
        return 0.5 * jointAxes.getFloat(row, JointAxes.LIMIT_SPRING) * excess * excess;
    }

    /** Takes {@code NONE} too, which is the world. */
    private Quat rotationOf(int body) {
        return body == Table.NONE
                ? rotation.identity()
                : bodies.getRotation(body, Bodies.ROTATION, rotation).normalize();
    }
}
