package dev.firn.character.balance;

import dev.firn.character.ragdoll.Segment;
import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.Objects;

/** Adds up springs, dampers and torques on one joint, in world axes, and hands the sum to its motor. */
final class Muscle {
    private final Joint joint;
    private final Body parent;
    private final Body child;
    private final Vec3 springs = new Vec3();
    private final Vec3 torque = new Vec3();
    private double stiffness;
    private double damping;
    private final Quat parentRotation = new Quat();
    private final Quat target = new Quat();
    private final Vec3 vector = new Vec3();

    Muscle(Segment segment) {
        joint = Objects.requireNonNull(segment.joint());
        parent = Objects.requireNonNull(joint.bodyA());
        child = segment.body();
    }

    /** A spring whose error is the rotation from {@code from} to {@code to}. */
    void spring(Quat from, Quat to, double gain) {
        spring(target.setChange(from, to).toRotationVector(vector), gain);
    }

    void spring(Vec3 turn, double gain) {
        springs.addScaled(turn, gain);
        stiffness += gain;
    }

    /** A damper whose target is this angular velocity of the child, relative to the parent. */
    void damper(Vec3 spin, double gain) {
        torque.addScaled(spin, gain);
        damping += gain;
    }

    /** A torque on the child. */
    void push(Vec3 more) {
        torque.add(more);
    }

    /**
     * Sets the motor. It solves its spring and damper implicitly and caps their sum, so a plain torque is given to it
     * as a target speed of torque / damping.
     */
    void commit() {
        parent.rotation(parentRotation);
        springs.scale(1 / stiffness);
        torque.scale(1 / damping).rotateBack(parentRotation);
        if (joint.type() == JointType.REVOLUTE) {
            joint.setStiffness(JointAxis.TURN_X, stiffness, damping);
            joint.setTarget(joint.angle() + springs.rotateBack(parentRotation).x);
            joint.setSpeed(torque.x);
        } else {
            target.setRelative(parentRotation, child.rotation(target).turn(springs, 1));
            joint.setStiffness(JointAxis.ORIENTATION, stiffness, damping);
            joint.setTargetRotation(target.x, target.y, target.z, target.w);
            joint.setTargetSpin(torque.x, torque.y, torque.z);
        }
        springs.zero();
        torque.zero();
        stiffness = 0;
        damping = 0;
    }
}
