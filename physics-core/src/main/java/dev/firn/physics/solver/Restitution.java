package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;

/**
 * The speed at which a point that was hit in a step rebounds, once the substeps have stopped it. {@link Rebounds} applies it.
 *
 * <p>The target is the right energy, not simply e times the approach speed. A point starts the step at a separation C0 and ends it at
 * C1, and gravity does work over both. With u the approach speed at the start of the step, a the acceleration that closes the pair, and
 * lag = a h / 2:
 *
 * <pre>
 * impact² = (u + lag)² + 2 a C0    at most the square of the speed that the contact absorbed
 * target  = √(e² impact² − 2 a C1) + lag
 * </pre>
 */
final class Restitution {
    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final StepSettings stepSettings;
    private final Step step;

    private final Vec3 normal = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();

    Restitution(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.packed = packed;
        stepSettings = state.stepSettings;
        step = state.step;
    }

    boolean wasHit(int contact) {
        return contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0
                && contacts.getFloat(contact, Contacts.APPROACH_SPEED) > stepSettings.restitutionThreshold();
    }

    boolean bounces(int contact) {
        return wasHit(contact) && contacts.getFloat(contact, Contacts.RESTITUTION) > 0;
    }

    /**
     * Zero for a point that was not going to hit. One that was parting may close by e times that speed, which keeps the energy of an elastic
     * impact at several points (Moreau). The body table must still hold the velocities that the step began with.
     *
     * @param absorbed the closing speed that the contact's impulse took away, plus what is left
     */
    double reboundSpeed(int contact, int p, Vec3 armA, Vec3 armB, double absorbed) {
        int bodyA = contacts.bodyA(contact);
        int bodyB = contacts.bodyB(contact);
        contacts.getVector(contact, Contacts.NORMAL, normal);
        double closingAcceleration =
                bodies.freeAcceleration(bodyA, stepSettings, first).dot(normal)
                        - bodies.freeAcceleration(bodyB, stepSettings, first).dot(normal);
        double approach = startSpeed(bodyA, armA) - startSpeed(bodyB, armB);
        double endSeparation = contacts.getFloat(contact, Contacts.SEPARATIONS + p);
        double startSeparation = endSeparation - (travel(bodyB, armB) - travel(bodyA, armA));
        double horizon = step.seconds + step.substepSeconds / 2;
        double restitution = contacts.getFloat(contact, Contacts.RESTITUTION);
        if (approach <= 0) {
            return restitution * approach;
        }
        if (startSeparation > (approach + Scalars.max(closingAcceleration, 0) * horizon) * horizon) {
            return 0;
        }
        // A stored velocity is the mean over the last substep, so it lags the true one by half a substep's
        // acceleration.
        double lag = 0.5 * closingAcceleration * step.substepSeconds;
        double startLag = lag * step.perTick() / (1 << bodies.getInt(bodyB, Bodies.LAG_LEVEL));
        double impactSquared =
                (approach + startLag) * (approach + startLag) + 2 * closingAcceleration * startSeparation;
        // If another contact stopped the body first, this one absorbed little, and must return little. Several points
        // may share an impact.
        double most = Scalars.max(0, Contacts.MAX_POINTS * absorbed + Math.abs(lag));
        double reboundSquared = restitution * restitution * Scalars.min(impactSquared, most * most)
                - 2 * closingAcceleration * endSeparation;
        return reboundSquared > 0 ? Math.sqrt(reboundSquared) + lag : 0;
    }

    private double startSpeed(int body, Vec3 arm) {
        return bodies.getVector(body, Bodies.VELOCITY, first)
                .addCross(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, second), arm)
                .dot(normal);
    }

    /** Along the normal, in the step. */
    private double travel(int body, Vec3 arm) {
        if (!bodies.isDynamic(body)) {
            return startSpeed(body, arm) * step.seconds;
        }
        int row = packed.rowOfBody(body);
        return first.load(packed.masses, row + SolverBodies.DISPLACEMENT)
                .addCross(second.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3), arm)
                .dot(normal);
    }
}
