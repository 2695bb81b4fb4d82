package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Applies restitution to the contacts that were hit in this tick, after the substeps have stopped them.
 *
 * <p>The target is the right energy, not simply e times the approach speed. A point starts the tick at a separation C0
 * and ends it at C1, and gravity does work over both. With u the approach speed at the start of the tick, a the
 * acceleration that closes the pair, and lag = a h / 2:
 *
 * <pre>
 * impact² = (u + lag)² + 2 a C0    at most the square of the speed that the contact absorbed
 * target  = √(e² impact² − 2 a C1) + lag
 * λ'      = max(0, λ + m (target − Cdot))
 * </pre>
 */
final class Restitution {
    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final StepSettings stepSettings;
    private final IntList bouncing = new IntList("bouncing contact");

    /** The rebound speed of each of their points. */
    private double[] targets = {};

    private final Vec3 normal = new Vec3();
    private final Vec3 armA = new Vec3();
    private final Vec3 armB = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 oldFriction = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Mat3 inverseInertia = new Mat3();
    /** The acceleration with which gravity and forces draw the selected pair together. */
    private double closingAcceleration;

    private int rowA;
    private int rowB;
    private boolean unsettled;

    Restitution(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.packed = packed;
        stepSettings = state.stepSettings;
    }

    void reserve(int contactCount) {
        bouncing.reserve(contactCount);
        if (targets.length < Contacts.MAX_POINTS * contactCount) {
            targets = new double[2 * Contacts.MAX_POINTS * contactCount];
        }
    }

    /**
     * Queues a contact that was hit, if it has restitution. Its impulses are cleared either way: an impact must not
     * warm-start the next tick.
     */
    void consider(int contact) {
        if (contacts.getFloat(contact, Contacts.TICK_IMPULSE) > 0
                && contacts.getFloat(contact, Contacts.APPROACH_SPEED) > stepSettings.restitutionThreshold()) {
            contacts.clearImpulses(contact);
            if (contacts.getFloat(contact, Contacts.RESTITUTION) > 0) {
                bouncing.add(contact);
            }
        }
    }

    /** Must run while the body table still holds the velocities that the tick began with. */
    void bounce() {
        findTargets();
        unsettled = true;
        for (int sweep = 0; sweep < Tolerances.MAX_RESTITUTION_SWEEPS && unsettled; sweep++) {
            unsettled = false;
            for (int i = 0; i < bouncing.size(); i++) {
                int contact = bouncing.get(i);
                select(contact);
                for (int p = 0; p < contacts.pointCount(contact); p++) {
                    bouncePoint(contact, p, targets[i * Contacts.MAX_POINTS + p]);
                }
                solveFriction(contact);
                solveTwist(contact);
            }
        }
        for (int i = 0; i < bouncing.size(); i++) {
            finish(bouncing.get(i));
        }
        bouncing.clear();
    }

    private void select(int contact) {
        rowA = SolverBodies.rowOf(bodies.getInt(contacts.bodyA(contact), Bodies.AWAKE_PLACE));
        rowB = SolverBodies.rowOf(bodies.getInt(contacts.bodyB(contact), Bodies.AWAKE_PLACE));
        contacts.getVector(contact, Contacts.NORMAL, normal);
        closingAcceleration = bodies.freeAcceleration(contacts.bodyA(contact), stepSettings, first)
                        .dot(normal)
                - bodies.freeAcceleration(contacts.bodyB(contact), stepSettings, first)
                        .dot(normal);
    }

    private void selectPoint(int contact, int p) {
        contacts.pointOffset(contact, p, first, second);
        contacts.getVector(contact, Contacts.ANCHOR_A, armA).add(first);
        contacts.getVector(contact, Contacts.ANCHOR_B, armB).add(first);
    }

    private void findTargets() {
        reserve(bouncing.size());
        for (int i = 0; i < bouncing.size(); i++) {
            int contact = bouncing.get(i);
            select(contact);
            for (int p = 0; p < contacts.pointCount(contact); p++) {
                selectPoint(contact, p);
                targets[i * Contacts.MAX_POINTS + p] = reboundSpeed(contact, p);
            }
        }
    }

    private void bouncePoint(int contact, int p, double target) {
        selectPoint(contact, p);
        if (target > 0) {
            double old = contacts.getFloat(contact, Contacts.IMPULSES + p);
            double velocityError = target - relativeVelocity(direction).dot(normal);
            double mass = effectiveMass(normal);
            double total = Scalars.max(0, old + velocityError * mass);
            unsettled |= Math.abs(total - old) > Tolerances.RESTITUTION_CONVERGENCE * target * mass;
            contacts.setFloat(contact, Contacts.IMPULSES + p, total);
            applyImpulse(normal, total - old);
        }
    }

    /** Zero for a point that was not going to hit. */
    private double reboundSpeed(int contact, int p) {
        int bodyA = contacts.bodyA(contact);
        int bodyB = contacts.bodyB(contact);
        double approach = startSpeed(bodyA, armA) - startSpeed(bodyB, armB);
        double endSeparation = contacts.getFloat(contact, Contacts.SEPARATIONS + p);
        double startSeparation =
                endSeparation - (displacementAlongNormal(rowB, armB) - displacementAlongNormal(rowA, armA));
        double horizon = stepSettings.tickSeconds() + stepSettings.substepSeconds() / 2;
        if (approach <= 0 || startSeparation > (approach + Scalars.max(closingAcceleration, 0) * horizon) * horizon) {
            return 0;
        }
        // A stored velocity is the mean over the last substep, so it lags the true one by half a substep's
        // acceleration.
        double lag = 0.5 * closingAcceleration * stepSettings.substepSeconds();
        double impactSquared = (approach + lag) * (approach + lag) + 2 * closingAcceleration * startSeparation;
        // If another contact stopped the body first, this one absorbed little, and must return no more than that.
        double absorbed = contacts.getFloat(contact, Contacts.TICK_IMPULSE) / effectiveMass(normal)
                - relativeVelocity(direction).dot(normal)
                + Math.abs(lag);
        impactSquared = Scalars.min(impactSquared, absorbed > 0 ? absorbed * absorbed : 0);
        double restitution = contacts.getFloat(contact, Contacts.RESTITUTION);
        double reboundSquared = restitution * restitution * impactSquared - 2 * closingAcceleration * endSeparation;
        return reboundSquared > 0 ? Math.sqrt(reboundSquared) + lag : 0;
    }

    private double startSpeed(int body, Vec3 arm) {
        return bodies.getVector(body, Bodies.VELOCITY, first)
                .addCross(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, second), arm)
                .dot(normal);
    }

    private double displacementAlongNormal(int row, Vec3 arm) {
        return first.load(packed.masses, row + SolverBodies.DISPLACEMENT)
                .addCross(second.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3), arm)
                .dot(normal);
    }

    /** Sliding friction for the rebound's normal impulse N: λ' = λ − m Cdot along the slide, then |λ'| ≤ μ N. */
    private void solveFriction(int contact) {
        double limit = contacts.getFloat(contact, Contacts.FRICTION) * totalNormalImpulse(contact);
        contacts.getVector(contact, Contacts.ANCHOR_A, armA);
        contacts.getVector(contact, Contacts.ANCHOR_B, armB);
        relativeVelocity(direction).add(contacts.alongTangents(contact, Contacts.SURFACE_SPEEDS, first, second));
        double slideSpeed = direction.addScaled(normal, -direction.dot(normal)).normalize();
        // The friction columns were cleared, and hold this bounce's friction as a world vector.
        contacts.getVector(contact, Contacts.FRICTION_IMPULSES, oldFriction);
        direction.scale(-slideSpeed * effectiveMass(direction)).add(oldFriction).limit(limit);
        contacts.setVector(contact, Contacts.FRICTION_IMPULSES, direction);
        applyImpulse(direction.sub(oldFriction), 1);
    }

    /**
     * Twist friction: λ' = clamp(λ − m Cdot, ± μ × twist radius × N). The first rolling column, cleared earlier, holds
     * λ.
     */
    private void solveTwist(int contact) {
        double limit = contacts.getFloat(contact, Contacts.FRICTION)
                * contacts.getFloat(contact, Contacts.TWIST_RADIUS)
                * totalNormalImpulse(contact);
        double inverse = inverseInertiaTimesNormal(rowA, armA).dot(normal)
                + inverseInertiaTimesNormal(rowB, armB).dot(normal);
        double twist = first.load(packed.motion, rowB + 3)
                .sub(second.load(packed.motion, rowA + 3))
                .dot(normal);
        double old = contacts.getFloat(contact, Contacts.ROLL_IMPULSES);
        double total = inverse > 0 ? Scalars.clamp(old - twist / inverse, -limit, limit) : 0;
        contacts.setFloat(contact, Contacts.ROLL_IMPULSES, total);
        first.load(packed.motion, rowA + 3).addScaled(armA, old - total).store(packed.motion, rowA + 3);
        first.load(packed.motion, rowB + 3).addScaled(armB, total - old).store(packed.motion, rowB + 3);
    }

    private Vec3 inverseInertiaTimesNormal(int row, Vec3 out) {
        return out.set(normal)
                .transform(inverseInertia.loadSymmetric(packed.masses, row + SolverBodies.INVERSE_INERTIA));
    }

    private double totalNormalImpulse(int contact) {
        double impulse = 0;
        for (int p = 0; p < contacts.pointCount(contact); p++) {
            impulse += contacts.getFloat(contact, Contacts.IMPULSES + p);
        }
        return impulse;
    }

    private void finish(int contact) {
        contacts.setFloat(
                contact,
                Contacts.TICK_IMPULSE,
                contacts.getFloat(contact, Contacts.TICK_IMPULSE) + totalNormalImpulse(contact));
        contacts.clearImpulses(contact);
        contacts.invalidateManifolds(contacts.bodyB(contact));
        if (!contacts.is(contact, Contacts.ONE_SIDED)) {
            contacts.invalidateManifolds(contacts.bodyA(contact));
        }
    }

    private Vec3 relativeVelocity(Vec3 out) {
        return packed.velocityAt(rowB, armB, out).sub(packed.velocityAt(rowA, armA, first));
    }

    private double effectiveMass(Vec3 axis) {
        double inverse = inverseMassAlong(rowA, armA, axis) + inverseMassAlong(rowB, armB, axis);
        return inverse > 0 ? 1 / inverse : 0;
    }

    /** One body's part of K for a unit axis n: n · M⁻¹ n + (r × n) · I⁻¹ (r × n). */
    private double inverseMassAlong(int row, Vec3 arm, Vec3 axis) {
        double linear = first.load(packed.masses, row + SolverBodies.INVERSE_MASS)
                .scale(axis)
                .dot(axis);
        inverseInertia.loadSymmetric(packed.masses, row + SolverBodies.INVERSE_INERTIA);
        return linear + first.setCross(arm, axis).transform(inverseInertia).dot(second.setCross(arm, axis));
    }

    private void applyImpulse(Vec3 axis, double impulse) {
        applyImpulse(rowA, armA, axis, -impulse);
        applyImpulse(rowB, armB, axis, impulse);
    }

    private void applyImpulse(int row, Vec3 arm, Vec3 axis, double impulse) {
        first.load(packed.masses, row + SolverBodies.INVERSE_MASS).scale(axis);
        second.load(packed.motion, row).addScaled(first, impulse).store(packed.motion, row);
        inverseInertia.loadSymmetric(packed.masses, row + SolverBodies.INVERSE_INERTIA);
        first.setCross(arm, axis).transform(inverseInertia);
        second.load(packed.motion, row + 3).addScaled(first, impulse).store(packed.motion, row + 3);
    }
}
