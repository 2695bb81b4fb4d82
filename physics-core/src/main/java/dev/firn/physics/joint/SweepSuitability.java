package dev.firn.physics.joint;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.Measures;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Tells the joints that finer sweeps hold well enough from those that are solved directly wherever that is allowed. */
final class SweepSuitability {
    /** A rod's m L² over its moment of inertia. */
    private static final double ROD = 12;

    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;

    /** h² / 2, for the substep of a whole tick. */
    private final double givePerAcceleration;

    SweepSuitability(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        givePerAcceleration = state.stepSettings.substepSeconds() * state.stepSettings.substepSeconds() / 2;
    }

    /**
     * What sweeps leave unconverged rings on, unless the joint damps it and its bodies are alike. One to an immovable body bears a whole machine, whose
     * motors would give way and whose swing would grow. And the openings of four links in a row, which no ragdoll has, add up to a limp boom or bridge.
     */
    boolean suitsSweeps(int joint) {
        int bodyA = joints.body(joint, 0);
        int bodyB = joints.body(joint, 1);
        double massA = bodies.movableMass(bodyA);
        double massB = bodies.movableMass(bodyB);
        return massA > 0
                && massB > 0
                && Measures.areEven(massA, massB)
                && jointAxes.anyDamps(joint)
                && !holdsLikeALock(joint, bodyA, bodyB)
                && !(chainGoesOn(bodyA, bodyB) && chainGoesOn(bodyB, bodyA));
    }

    /** Whether both its bodies have other joints, as the links of a chain do. */
    boolean joinsLinks(int joint) {
        return isLink(joints.body(joint, 0)) && isLink(joints.body(joint, 1));
    }

    /**
     * Sweeps build a motor's force up from its slip, through the inertia I of its own bodies alone. So it has slipped by h² τ / 2 I when it bears a torque τ.
     * That is harmless in a limb's friction, but a boom of strong motors would fold up. I is the geometric mean of the two bodies', since a short link
     * such as a neck has little leverage. Sweeps converge at once on a body that ends a chain.
     */
    private boolean holdsLikeALock(int joint, int bodyA, int bodyB) {
        if (!isLink(bodies.movableMass(bodyA) < bodies.movableMass(bodyB) ? bodyA : bodyB)) {
            return false;
        }
        double mass = Math.sqrt(bodies.movableMass(bodyA) * bodies.movableMass(bodyB));
        double size = 2
                * Math.sqrt((double) bodies.getFloat(bodyA, Bodies.OUTER_RADIUS)
                        * bodies.getFloat(bodyB, Bodies.OUTER_RADIUS));
        for (int row = jointAxes.firstOf(joint); row != Table.NONE; row = jointAxes.next(row)) {
            if (jointAxes.getInt(row, JointAxes.MOTOR_MODE) != JointAxes.OFF
                    && slipAtFullForce(row, mass, size) > Tolerances.MAX_SWEPT_SLIP) {
                return true;
            }
        }
        return false;
    }

    /** In radians, or as a share of the size. */
    private double slipAtFullForce(int row, double mass, double size) {
        boolean slides = JointFrames.isLinear(jointAxes.axis(row));
        double unit = slides ? size : 1;
        double inertia = slides ? mass : mass * size * size / ROD;
        double ofSpring = Tolerances.USUAL_DEFLECTION * unit * jointAxes.getFloat(row, JointAxes.MOTOR_SPRING);
        double ofMotor = switch (jointAxes.getInt(row, JointAxes.MOTOR_MODE)) {
            case JointAxes.BY_FORCE -> ofSpring;
            case JointAxes.BY_ACCELERATION -> ofSpring * inertia;
            default -> Double.POSITIVE_INFINITY;
        };
        double force = Scalars.min(ofMotor, jointAxes.getFloat(row, JointAxes.MAX_FORCE))
                + jointAxes.getFloat(row, JointAxes.FRICTION);
        return givePerAcceleration * force / (inertia * unit);
    }

    /** Whether a body and the next, away from a neighbour, each have just two neighbours. */
    private boolean chainGoesOn(int body, int neighbour) {
        int next = onlyOtherNeighbour(body, neighbour);
        return next != Table.NONE && onlyOtherNeighbour(next, body) != Table.NONE;
    }

    private int onlyOtherNeighbour(int body, int neighbour) {
        int found = Table.NONE;
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            int other = joints.otherBody(edge);
            if (other != neighbour && other != found && bodies.isDynamic(other)) {
                if (found != Table.NONE) {
                    return Table.NONE;
                }
                found = other;
            }
        }
        return found;
    }

    private boolean isLink(int body) {
        return bodies.isDynamic(body) && bodies.getInt(body, Bodies.LINKED_JOINTS) > 1;
    }
}
