package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * A joint's geometric stiffness (Tournier and others, 2015). A force F through an arm r is a spring against turning, and through a rod of
 * length L one against moving across it. Both are integrated explicitly, with
 *
 * <pre>
 * τ = h² |F| |r| / I,  or  τ = h² |F| / (L m)
 * </pre>
 *
 * Past a τ of 4 they are unstable, and a taut chain of light links flails itself apart. One for each worker.
 */
final class Tension {
    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final SolverBodies packed;
    private final Step step;
    private final Vec3 along = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Mat3 inverseInertia = new Mat3();

    Tension(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        this.packed = packed;
        step = state.step;
    }

    /** The greatest τ, for a linear impulse of this length in a substep. */
    double measure(int joint, JointFrames frames, double impulse) {
        return Scalars.max(
                        Scalars.max(ofArm(joint, 0, frames.a.arm), ofArm(joint, 1, frames.b.arm)), ofRod(joint, frames))
                * impulse;
    }

    /**
     * Damps the bending that the substep cannot resolve, by the stiffness's implicit part, h² |F| |r| (Andrews and others, 2017). It sets in past
     * the τ that the step control allows.
     */
    void addDampers(JacobianRows jacobian, Vec3 impulse, Rows rows) {
        int joint = jacobian.joint;
        double length = along.set(impulse).normalize();
        if (length == 0) {
            return;
        }
        JointFrames frames = jacobian.frames();
        double ofArms = shareOf(ofArm(joint, 0, frames.a.arm) * length) * frames.a.arm.length()
                + shareOf(ofArm(joint, 1, frames.b.arm) * length) * frames.b.arm.length();
        double ofRod = shareOf(ofRod(joint, frames) * length);
        for (int i = 0; i < 2 && ofArms + ofRod > 0; i++) {
            first.setPerpendicular(along);
            Vec3 across = i == 0 ? first : first.setCross(along, first);
            if (ofArms > 0) {
                rows.addAngular(across, 0, 0);
                rows.closeInterval(
                        ofArms * length * step.substepSeconds, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            }
            if (ofRod > 0) {
                rows.addLinear(across, second.set(frames.a.arm).add(frames.offset), frames.b.arm, 0, 0);
                rows.closeInterval(
                        ofRod * length * step.substepSeconds / frames.offset.length(),
                        0,
                        Double.NEGATIVE_INFINITY,
                        Double.POSITIVE_INFINITY);
            }
        }
    }

    private static double shareOf(double tau) {
        return Scalars.clamp(tau / Tolerances.MAX_JOINT_TENSION - 1, 0, 1);
    }

    /** The stiffnesses of a body's joints add up, and the bound is for a link with two, or an end with one. So a load that twice as many joints share counts the same. */
    private double weightOn(int body, boolean isEnd) {
        return bodies.getInt(body, Bodies.LINKED_JOINTS) * (isEnd ? 1 : 0.5);
    }

    private boolean hasOneNeighbour(int body) {
        int edge = joints.firstEdgeOf(body);
        int neighbour = joints.otherBody(edge);
        while (edge != Table.NONE && joints.otherBody(edge) == neighbour) {
            edge = joints.nextEdge(edge);
        }
        return edge == Table.NONE;
    }

    /** τ for a unit impulse. */
    private double ofArm(int joint, int side, Vec3 arm) {
        int body = joints.body(joint, side);
        if (!bodies.isDynamic(body)) {
            return 0;
        }
        double length = first.set(arm).normalize();
        inverseInertia.loadSymmetric(packed.masses, packed.rowOfBody(body) + SolverBodies.INVERSE_INERTIA);
        double across = inverseInertia.xx
                + inverseInertia.yy
                + inverseInertia.zz
                - second.set(first).transform(inverseInertia).dot(first);
        boolean isEnd = hasOneNeighbour(body);
        if (isEnd && jointAxes.find(joint, JointAxes.DISTANCE) == Table.NONE) {
            // It can only swing about that joint.
            across /= 1 + 0.5 * across * bodies.getFloat(body, Bodies.MASS) * length * length;
        }
        return step.substepSeconds * length * across * weightOn(body, isEnd);
    }

    private double ofRod(int joint, JointFrames frames) {
        if (jointAxes.find(joint, JointAxes.DISTANCE) == Table.NONE) {
            return 0;
        }
        double inverseMass = 0;
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            double mass = bodies.movableMass(body);
            inverseMass += mass > 0 ? weightOn(body, hasOneNeighbour(body)) / mass : 0;
        }
        return step.substepSeconds * inverseMass / Scalars.max(frames.offset.length(), Tolerances.MIN_ROD_LENGTH);
    }
}
