package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Require;

/** Decides which joints bear too much for a spring. One for each worker. */
final class Strain {
    /** The opening that is tolerated: as a share of the smaller body's outer radius, at most in metres, and in radians. */
    private static final double TOLERATED = 0.03;

    private static final double MOST_TOLERATED = 0.004;
    private static final double TOLERATED_TURN = 0.08;
    /** A strain that no turning of the bodies would make a full one. */
    private static final double SLIGHT = 0.15;
    /** Only a load that lasts is of interest, and looking costs a twentieth of a ragdoll's tick. */
    private static final int TICKS_BETWEEN_LOOKS = 4;
    /** The weight of the newest look in the strain. */
    private static final float FRESHNESS = 0.5f;
    /**
     * A load is steady within this share of its mean. A knock is over before a tree could help, and a joint that is drawn shut at the
     * peak of a whip adds energy.
     */
    private static final double STEADY = 0.2;
    /** So that a tree is let go soon after its load has gone. */
    private static final double MOST_KEPT = 2;
    /** Past this ratio of its bodies' masses, one jerk would tear a joint wide open. */
    private static final double UNEVEN_RATIO = 32;

    private final WorldState state;
    private final Bodies bodies;
    private final Joints joints;
    private final JointFrames frames;
    private final double compliance;
    private final Vec3 load = new Vec3();
    private final Vec3 parting = new Vec3();
    private final Vec3 arm = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Mat3 axes = new Mat3();
    private final Mat3 tensor = new Mat3();
    private final Quat rotation = new Quat();

    Strain(WorldState state, JointSoftness jointSoftness) {
        this.state = state;
        bodies = state.bodies;
        joints = state.joints;
        frames = new JointFrames(state);
        compliance = 1 / jointSoftness.stiffness();
    }

    /** Updates a joint's strain from the load that it has just borne. */
    void weigh(int joint) {
        if (state.tick() % TICKS_BETWEEN_LOOKS != 0) {
            return;
        }
        // Every joint inside a net has two busy bodies, and every tree has a joint that does not.
        if (!(isQuiet(joints.body(joint, 0)) || isQuiet(joints.body(joint, 1))) || !joints.is(joint, Joints.LOCKS)) {
            joints.setFlag(joint, Joints.STRAINED, false);
            return;
        }
        double inverseMass = 0;
        double inverseInertia = 0;
        double radius = Double.POSITIVE_INFINITY;
        double heaviest = 0;
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            if (bodies.isDynamic(body)) {
                double mass = bodies.getFloat(body, Bodies.MASS);
                double size = bodies.getFloat(body, Bodies.OUTER_RADIUS);
                inverseMass += 1 / mass;
                inverseInertia += 4 / (mass * size * size);
                radius = Math.min(radius, size);
                heaviest = Math.max(heaviest, mass);
            }
        }

        // A weld is meant never to bend, and a jerk gives no warning, so these stay in.
        if (joints.isWeld(joint) || heaviest * inverseMass > 1 + UNEVEN_RATIO) {
            joints.setFlag(joint, Joints.STRAINED, true);
            return;
        }
        remember(joint, opening(joint, inverseMass, inverseInertia, radius) * compliance);
    }

    /** Over the compliance, in units of what is tolerated. */
    private double opening(int joint, double inverseMass, double inverseInertia, double radius) {
        double tolerated = Math.min(MOST_TOLERATED, TOLERATED * radius);
        double opening = joints.getVector(joint, Joints.FORCE, load).length() * inverseMass / tolerated;
        if (opening * compliance > SLIGHT) {
            parting.setScaled(load, inverseMass);
            addTurning(joint, 0);
            addTurning(joint, 1);
            opening = parting.length() / tolerated;
        }
        if (joints.is(joint, Joints.TURN_LOCKS)) {
            opening = Math.max(opening, torqueOnLocks(joint) * inverseInertia / TOLERATED_TURN);
        }

        return opening;
    }

    private void remember(int joint, double now) {
        float old = joints.getFloat(joint, Joints.STRAIN);

        boolean strained = joints.is(joint, Joints.STRAINED);
        float strain = old + FRESHNESS * ((float) Math.min(strained ? MOST_KEPT : Require.LARGEST, now) - old);
        joints.setFloat(joint, Joints.STRAIN, strain < 1e-6f ? 0 : strain);
        boolean lasting = strain >= Joints.FULL_STRAIN && Math.abs(now - old) < STEADY * old;
        joints.setFlag(joint, Joints.STRAINED, strained ? strain >= Joints.EASED_STRAIN : lasting);
    }

    private boolean isQuiet(int body) {
        return bodies.isDynamic(body) && bodies.getInt(body, Bodies.JOINTS) <= 2;
    }

    /** Adds how an anchor gives way to the force because its body turns. */
    private void addTurning(int joint, int side) {
        int body = joints.body(joint, side);
        if (bodies.isDynamic(body)) {
            axes.setRotation(bodies.getRotation(body, Bodies.ROTATION, rotation));
            frames.localArm(joint, side, arm).transform(axes);
            parting.addCross(spin.setCross(arm, load).transform(bodies.inverseInertia(body, axes, tensor)), arm);
        }
    }

    /** A tree does nothing for the motors and limits of the axes that are free. */
    private double torqueOnLocks(int joint) {
        joints.getVector(joint, Joints.TORQUE, load);
        if (joints.body(joint, 0) != Table.NONE) {
            load.rotateBack(bodies.getRotation(joints.body(joint, 0), Bodies.ROTATION, rotation));
        }
        load.rotateBack(joints.getRotation(joint, Joints.FRAME, rotation));
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            squared += joints.is(joint, 1 << (3 + axis)) ? load.get(axis) * load.get(axis) : 0;
        }
        return Math.sqrt(squared);
    }
}
