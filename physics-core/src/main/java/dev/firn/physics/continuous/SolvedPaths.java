package dev.firn.physics.continuous;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * The paths of a step that has been solved, and is not yet stored. The contacts were made for bodies that keep their velocities. A body is taken to have kept
 * its own until it first rebounded, and to have gone straight from there. One for each worker.
 */
final class SolvedPaths {
    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final BodyTimes times;
    private final Step step;
    private final Vec3 shift = new Vec3();
    private final Vec3 turn = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();

    SolvedPaths(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.packed = packed;
        times = state.times;
        step = state.step;
    }

    /** For an awake body that is not ahead. */
    boolean hasRebounded(int body) {
        return firstRebound(body) < Double.POSITIVE_INFINITY;
    }

    /**
     * Whether a body that strays is worth sweeping even if it is slow. No contact was made for the way out of a rebound. And a direct step, in
     * which a brake or a joint can stop a body dead in another's way, costs far more than the sweep.
     */
    boolean isSweptAtAnySpeed(int body) {
        return step.direct || hasRebounded(body);
    }

    /** Whether it is worth sweeping against what moves, too. So is one that a constraint has pushed off its path. */
    boolean mayMeetAnything(int body) {
        return isSweptAtAnySpeed(body) || (bodies.getInt(body, Bodies.CONSTRAINT_COUNT) > 0 && hasStrayed(body));
    }

    /** Where its path bends: at its first rebound, or else at the start. In seconds. */
    double bendOf(int body) {
        double share = (firstRebound(body) - step.start) / (step.end - step.start);
        return share < Double.POSITIVE_INFINITY ? step.seconds * Scalars.clamp(share, 0, 1) : 0;
    }

    /** Whether a body's outline has left the path that its contacts were made for. */
    boolean hasStrayed(int body) {
        double inner = bodies.getFloat(body, Bodies.INNER_RADIUS);
        load(body);
        double angle = turn.addScaled(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector), -step.seconds)
                .length();
        double distance = shift.addScaled(bodies.getVector(body, Bodies.VELOCITY, vector), -step.seconds)
                .length();
        return distance + angle * (bodies.getFloat(body, Bodies.OUTER_RADIUS) - inner) > Tolerances.MAX_STRAY * inner;
    }

    /** Whether a body has contacts, and has turned too far for them to be trusted. */
    boolean outturnsContacts(int body) {
        load(body);
        return bodies.getInt(body, Bodies.CONSTRAINT_COUNT) > bodies.getInt(body, Bodies.LINKED_JOINTS)
                && turn.lengthSquared() > Tolerances.CCD_STRAIGHT_TURN * Tolerances.CCD_STRAIGHT_TURN;
    }

    /**
     * Whether a body near a mesh was set to go further than its inner radius. Its contacts follow a few of its points to where they will land,
     * and may all fall beside their triangles. A centre that then gets behind the surface is lost.
     */
    boolean mayPierceMesh(int body) {
        double inner = bodies.getFloat(body, Bodies.INNER_RADIUS);
        if (bodies.getVector(body, Bodies.VELOCITY, vector).scale(step.seconds).lengthSquared() <= inner * inner) {
            return false;
        }
        int edge = contacts.firstEdgeOfBody(body);
        while (edge != Table.NONE && !contacts.is(Contacts.contactOf(edge), Contacts.IN_PIECES)) {
            edge = contacts.nextEdgeOfBody(edge);
        }
        return edge != Table.NONE;
    }

    /** Writes the path of a body of the step, from so many seconds into it to its end. */
    Sweep solved(int body, double from, Sweep out) {
        double bend = Scalars.min(from, bendOf(body));
        load(body);
        out.ahead(body, bend);
        shift.sub(out.travel);
        turn.sub(out.turn);
        if (bend > 0) {
            out.advance(1);
        }
        out.travel.set(shift);
        out.turn.set(turn);
        if (turn.lengthSquared() < Tolerances.MAX_READABLE_TURN * Tolerances.MAX_READABLE_TURN) {
            rotation.setChange(out.rotation, packed.rotation(packed.rowOfBody(body), rotation))
                    .toRotationVector(out.turn);
        }
        if (from > bend) {
            out.advance((from - bend) / (step.seconds - bend));
        }
        return out;
    }

    /** The same for any body that a body of the step may meet. One that is not known to be in the step keeps its velocity. */
    Sweep ofNeighbour(int neighbour, int body, double from, Sweep out) {
        if (bodies.is(neighbour, Bodies.DYNAMIC)
                && bodies.isAwake(neighbour)
                && !times.isAhead(neighbour)
                && (hasRebounded(neighbour)
                        || bodies.getInt(neighbour, Bodies.ISLAND) == bodies.getInt(body, Bodies.ISLAND))) {
            return solved(neighbour, from, out);
        }
        out.ahead(neighbour, step.seconds);
        if (from > 0) {
            out.advance(from / step.seconds);
        }
        return out;
    }

    private double firstRebound(int body) {
        return times.kicks.firstTime(bodies.getInt(body, Bodies.AWAKE_PLACE), step.start);
    }

    private void load(int body) {
        int row = packed.rowOfBody(body);
        shift.load(packed.masses, row + SolverBodies.DISPLACEMENT);
        turn.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3);
    }
}
