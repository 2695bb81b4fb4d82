package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Follows a contact's points through the coming substep, to tell which are about to strike, when, and how fast. One for each worker.
 *
 * <p>A stored velocity is the mean over the last substep, so it lags the true one by half a substep's acceleration.
 */
final class Restitution {
    final Vec3 normal = new Vec3();

    /** Of the point that was last measured. */
    final Vec3 armA = new Vec3();

    final Vec3 armB = new Vec3();

    /** At the start of the substep, on the paths that earlier rebounds in it have put the bodies on. */
    double gap;
    /** Of separating, as stored. */
    double speed;
    /** Of separating, under the forces alone. */
    double acceleration;

    /** The middle of the substep, in seconds from the start of the step. */
    float elapsed;

    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final Step step;
    private final double threshold;
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();

    Restitution(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.packed = packed;
        step = state.step;
        threshold = state.stepSettings.restitutionThreshold();
    }

    void beginSubstep(int substep) {
        elapsed = step.middleOf(substep);
    }

    /** Adds those contacts of a run of lanes that {@link #isStruck}. The kernel first rules out those with no point that is nearly fast enough. */
    void listStruck(ContactBlock block, int from, int to, int substep, ContactKernel kernel, IntList out) {
        if (!block.elastic) {
            return;
        }
        beginSubstep(substep);
        kernel.select(from, to);
        float[] speeds = kernel.measureApproach(block);
        for (int lane = from; lane < to; lane++) {
            int contact = block.list.get(block.firstPlace + lane);
            if (speeds[lane] <= -threshold / 2 && block.isElastic[lane] > 0 && isStruck(contact)) {
                out.add(contact);
            }
        }
    }

    /** Whether any point of an elastic contact {@link #strikes}. */
    boolean isStruck(int contact) {
        for (int p = 0; p < contacts.pointCount(contact); p++) {
            measure(contact, p);
            if (strikes(0)) {
                return true;
            }
        }
        return false;
    }

    void measure(int contact, int point) {
        contacts.getVector(contact, Contacts.NORMAL, normal);
        contacts.pointOffset(contact, point, first, second);
        contacts.getVector(contact, Contacts.ANCHOR_A, armA).add(first);
        contacts.getVector(contact, Contacts.ANCHOR_B, armB).add(first);
        gap = contacts.getFloat(contact, Contacts.SEPARATIONS + point);
        speed = 0;
        acceleration = 0;
        addSide(contacts.bodyA(contact), armA, -1);
        addSide(contacts.bodyB(contact), armB, 1);
    }

    /** Whether the point is fast enough to rebound, and comes within this distance before the contact solver would stop it. */
    boolean strikes(double distance) {
        double h = step.substepSeconds;
        return speed < -threshold && gap + Tolerances.REBOUND_LOOK_AHEAD * h * (speed + acceleration * h) < distance;
    }

    /** When in the substep the point closes a distance, in seconds. One that does not is taken to at the end. */
    double timeToClose(double distance) {
        double approach = -speedAfter(0);
        double squared = approach * approach - 2 * acceleration * distance;
        double mean = squared > 0 ? (approach + Math.sqrt(squared)) / 2 : 0;
        return distance < mean * step.substepSeconds ? Scalars.max(0, distance / mean) : step.substepSeconds;
    }

    /** The true speed of separating, that long into the substep. */
    double speedAfter(double seconds) {
        return speed + acceleration * (step.substepSeconds / 2 + seconds);
    }

    /**
     * The true speed at which the point leaves, if it rebounds that long into the substep and began it this far off. If it is still short of
     * the surface, it gets the energy that it would have had there: e² (u² − 2 a C) + 2 a C.
     */
    double reboundSpeed(double restitution, double seconds, double distance) {
        double approach = Scalars.max(0, -speedAfter(seconds));
        double left = Scalars.max(0, distance + seconds * speedAfter(seconds / 2));
        double squared = restitution * restitution;
        return Math.sqrt(Scalars.clamp(
                squared * approach * approach + (1 - squared) * 2 * acceleration * left, 0, approach * approach));
    }

    private void addSide(int body, Vec3 arm, int sign) {
        int row = packed.rowOfBody(body);
        second.setCross(arm, normal);
        double gain = along(packed.forces, row + SolverBodies.VELOCITY_CHANGE);
        double own = along(packed.forces, row + SolverBodies.UNCONSTRAINED_VELOCITY);
        if (bodies.isDynamic(body)) {
            speed += sign * (own - gain);
            acceleration += sign * gain / step.substepSeconds;
            gap += sign * (along(packed.masses, row + SolverBodies.DISPLACEMENT) + packed.shifts.along(row, normal));
        } else {
            // It keeps this substep's speed, as the rows of a rebound take it to. In each earlier one it had a gain
            // less.
            double before = elapsed - step.substepSeconds / 2;
            speed += sign * own;
            gap += sign * (own - gain * (before / step.substepSeconds + 1) / 2) * before;
        }
    }

    /** One side of the point's Jacobian, times six numbers. */
    private double along(float[] numbers, int at) {
        return first.load(numbers, at).dot(normal) + first.load(numbers, at + 3).dot(second);
    }
}
