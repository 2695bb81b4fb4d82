package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * Integrates the bodies by semi-implicit Euler, a substep at a time. One for each worker; ranges are places in the
 * step's list.
 */
final class Integrator {
    /** Gyroscopic mode of a body that is free or jointed. Joints update its world inertia in every substep. */
    private static final float PER_SUBSTEP = 1;

    /** Of a body with contacts only. They keep the world inertia of the start of the tick. */
    private static final float IN_CONTACT = 2;

    /** The same, for a body that turns so slowly that one gyroscopic step does for the whole tick. */
    private static final float IN_CONTACT_AND_SLOW = 3;

    private final Bodies bodies;
    private final AddedMasses addedMasses;
    private final SolverBodies packed;
    private final StepSettings stepSettings;
    private final Step step;
    private final BodyTimes times;
    private final StepControl control;
    private final Sweep sweep;

    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 midpoint = new Vec3();
    private final Vec3 change = new Vec3();
    private final Transform pose = new Transform();
    private final Quat rotation = new Quat();
    private final Mat3 axes = new Mat3();
    private final Mat3 inertia = new Mat3();
    private final Mat3 inverseInertia = new Mat3();

    Integrator(WorldState state, SolverBodies packed, StepControl control) {
        bodies = state.bodies;
        addedMasses = state.addedMasses;
        this.packed = packed;
        stepSettings = state.stepSettings;
        step = state.step;
        times = state.times;
        this.control = control;
        sweep = new Sweep(state);
    }

    /** Packs the bodies, and applies the first substep's forces. */
    void load(int from, int to) {
        for (int place = from; place < to; place++) {
            pack(step.bodies.get(place), rowAt(place));
            matchLag(step.bodies.get(place), rowAt(place));
        }
        integrateVelocities(from, to, true);
    }

    /**
     * Integrates the velocities, and warm-starts every constraint without visiting one.
     *
     * <pre>
     * v* = damping factor × v + h a    the unconstrained velocity, capped; ω* also gets the gyroscopic step
     * v' = v* + (v − last v*)
     * </pre>
     *
     * The difference v − last v* is M⁻¹ Jᵀ λ of the last substep, summed over the body's constraints, which is just
     * what a warm start would add. It is zero in the first substep, where the constraints apply their own stored
     * impulses.
     */
    void integrateVelocities(int from, int to, boolean first) {
        float[] motion = packed.motion;
        float[] forces = packed.forces;
        for (int place = from; place < to; place++) {
            int row = rowAt(place);
            addForces(row, forces[row + SolverBodies.DAMPING_FACTOR], stepSettings.maxSpeed(), linear);
            addForces(
                    row + 3,
                    forces[row + SolverBodies.DAMPING_FACTOR + 1],
                    forces[row + SolverBodies.MAX_ANGULAR_SPEED],
                    angular);
            if (step.direct) {
                setUnconstrained(row);
                continue;
            }
            warmStart(motion, forces, row, linear);
            warmStart(motion, forces, row + 3, angular);
            if (!first && forces[row + SolverBodies.GYROSCOPIC_MODE] != IN_CONTACT_AND_SLOW) {
                precessBody(place, row);
            }
        }
    }

    private void setUnconstrained(int row) {
        linear.store(packed.motion, row);
        angular.store(packed.motion, row + 3);
        System.arraycopy(packed.motion, row, packed.forces, row + SolverBodies.UNCONSTRAINED_VELOCITY, 6);
    }

    /** The first substep's gyroscopic torque, which must wait for the warm start. */
    void precess(int from, int to) {
        for (int place = from; place < to; place++) {
            precessBody(place, rowAt(place));
        }
    }

    /**
     * Takes the gyroscopic step from halfway through the constraints' impulse, as a variational integrator does. From before it, the
     * precession would lag its torque by half a substep, and a top would sink.
     */
    private void precessBody(int place, int row) {
        float mode = packed.forces[row + SolverBodies.GYROSCOPIC_MODE];
        if (mode == 0) {
            return;
        }
        int unconstrained = row + 3 + SolverBodies.UNCONSTRAINED_VELOCITY;
        linear.load(packed.motion, row + 3)
                .add(point.load(packed.forces, unconstrained))
                .scale(0.5);
        if (!linear.isZero()) {
            angular.set(linear);
            applyGyroscopicTorque(
                    step.bodies.get(place), row, mode == IN_CONTACT_AND_SLOW ? step.seconds : step.substepSeconds);
            point.add(angular.sub(linear)).store(packed.forces, unconstrained);
            point.load(packed.motion, row + 3).add(angular).store(packed.motion, row + 3);
        }
    }

    /** x' = x + h v, with v capped, and q' = exp(h ω / 2) q. */
    void integratePositions(int from, int to, boolean last) {
        float[] motion = packed.motion;
        float[] masses = packed.masses;
        float time = (float) step.substepSeconds;
        for (int place = from; place < to; place++) {
            int row = rowAt(place);
            float linearTime = time;
            if (step.direct) {
                precessFreely(place, row);
            }
            if (packed.isOverSpeedCap(row)) {
                packed.anyOverSpeedCap = true;
                linearTime *= (float) Scalars.min(
                        1, stepSettings.maxSpeed() / linear.load(motion, row).length());
            }
            for (int i = 0; i < 6; i++) {
                float moved = (i < 3 ? linearTime : time) * motion[row + i];
                motion[row + SolverBodies.STEP + i] = moved;
                masses[row + SolverBodies.DISPLACEMENT + i] += moved;
            }
            packed.setRotation(
                    row, packed.rotation(row, rotation).turn(angular.load(motion, row + 3), step.substepSeconds));
            if (step.direct) {
                followRotation(place, row);
            }
            if (last && packed.isWatched(row)) {
                measureUnforeseenTurn(step.bodies.get(place), row);
            }
        }
    }

    /** Between the direct solver's impulses a body moves freely: half a gyroscopic step, the rotation, and the other half. */
    private void precessFreely(int place, int row) {
        if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] != 0
                && !angular.load(packed.motion, row + 3).isZero()) {
            applyGyroscopicTorque(step.bodies.get(place), row, step.substepSeconds / 2);
            angular.store(packed.motion, row + 3);
        }
    }

    /** The unconstrained angular velocity turns with the body, and so keeps its energy. */
    private void followRotation(int place, int row) {
        int body = step.bodies.get(place);
        if (bodies.isDynamic(body) && !bodies.is(body, Bodies.ISOTROPIC)) {
            int unconstrained = row + SolverBodies.UNCONSTRAINED_VELOCITY + 3;
            if (!bodies.is(body, Bodies.TURN_LOCKS)) {
                linear.load(packed.forces, unconstrained)
                        .rotate(rotation.identity().turn(angular, step.substepSeconds))
                        .store(packed.forces, unconstrained);
            }
            packed.packInverseInertia(body, row, axes.setRotation(packed.rotation(row, rotation)), inverseInertia);
            precessFreely(place, row);
        }
    }

    /** Turning does not change a ball's outline, and changes a rod's most. */
    private void measureUnforeseenTurn(int body, int row) {
        angular.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3)
                .addScaled(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, change), -step.seconds);
        double roundness = bodies.getFloat(body, Bodies.INNER_RADIUS) / bodies.getFloat(body, Bodies.OUTER_RADIUS);
        packed.motion[row + SolverBodies.UNFORESEEN_TURN] = (float) (angular.length() * (1 - roundness));
        if (packed.unforeseenTurn(row) > Tolerances.LASTING_CONTACT_TURN) {
            packed.anyUnforeseenTurn = true;
        }
    }

    /** Writes the bodies' new poses and velocities to their table. */
    void store(int from, int to) {
        for (int place = from; place < to; place++) {
            int body = step.bodies.get(place);
            int row = rowAt(place);
            if (!bodies.is(body, Bodies.DYNAMIC)) {
                continue;
            }
            control.chooseNextStep(body);
            if (control.isRejected(body)) {
                continue;
            }
            int lagLevel = step.level;
            if (step.level > 0 && step.end == Step.SLOTS && (isFree(row) || times.hasRebounded(body, step.end))) {
                // Whatever its steps, a body in flight then gains just a tick's acceleration in a tick.
                addLag(row, 0.5f * (1 - step.perTick()));
                lagLevel = 0;
            }
            bodies.setInt(body, Bodies.LAG_LEVEL, lagLevel);
            times.recordStep(body, step.start, step.end);
            bodies.rememberPose(body);
            if (packed.isNotFinite(row)) {
                packed.anyNotFinite = true;
            } else {
                storeVelocity(body, row);
                storePose(body, row);
            }
        }
    }

    /** Drops the applied forces of a run of the awake list. */
    void clearForces(int from, int to) {
        for (int place = from; place < to; place++) {
            bodies.setVector(bodies.awake.get(place), Bodies.FORCE, linear.zero());
            bodies.setVector(bodies.awake.get(place), Bodies.TORQUE, linear);
        }
    }

    private int rowAt(int place) {
        return step.bodies == bodies.awake ? SolverBodies.rowOf(place) : packed.rowOfBody(step.bodies.get(place));
    }

    private void pack(int body, int row) {
        float[] motion = packed.motion;
        float[] forces = packed.forces;
        int flags = bodies.getInt(body, Bodies.FLAGS);
        boolean dynamic = (flags & Bodies.DYNAMIC) != 0;
        for (int i = 0; i < 6; i++) {
            float velocity = bodies.getFloat(body, Bodies.VELOCITY + i);
            motion[row + i] = velocity;
            forces[row + SolverBodies.UNCONSTRAINED_VELOCITY + i] = velocity;
            packed.masses[row + SolverBodies.DISPLACEMENT + i] = 0;
        }
        packed.masses[row + SolverBodies.WATCHED] = dynamic && control.isWatched(body) ? 1 : 0;
        motion[row + SolverBodies.UNFORESEEN_TURN] = 0;
        packed.setRotation(row, bodies.getRotation(body, Bodies.ROTATION, rotation));
        if (!dynamic) {
            // The table already has it at the end of the tick.
            packed.setRotation(row, sweep.ahead(body, 0).rotation);
            sweep.center
                    .sub(bodies.getPoint(body, Bodies.CENTER, point))
                    .store(packed.masses, row + SolverBodies.DISPLACEMENT);
        }

        addedMasses.slow(body, bodies.inverseMass(body, linear)).store(packed.masses, row + SolverBodies.INVERSE_MASS);
        packed.packInverseInertia(body, row, axes.setRotation(rotation), inverseInertia);
        addedMasses
                .slow(body, bodies.freeAcceleration(body, stepSettings, linear))
                .scale(step.substepSeconds)
                .store(forces, row + SolverBodies.VELOCITY_CHANGE);
        bodies.getVector(body, Bodies.TORQUE, angular)
                .transform(inverseInertia)
                .scale(step.substepSeconds)
                .store(forces, row + SolverBodies.VELOCITY_CHANGE + 3);

        double linearDamping = stepSettings.linearDamping() + bodies.getFloat(body, Bodies.LINEAR_DAMPING);
        double angularDamping = stepSettings.angularDamping() + bodies.getFloat(body, Bodies.ANGULAR_DAMPING);
        forces[row + SolverBodies.DAMPING_FACTOR] = dynamic ? dampingFactor(linearDamping) : 1;
        forces[row + SolverBodies.DAMPING_FACTOR + 1] = dynamic ? dampingFactor(angularDamping) : 1;
        forces[row + SolverBodies.MAX_ANGULAR_SPEED] = dynamic
                ? (float) stepSettings.maxSpeed() / bodies.getFloat(body, Bodies.OUTER_RADIUS)
                : Float.POSITIVE_INFINITY;
        int gyroscopic = Bodies.DYNAMIC | Bodies.GYROSCOPIC;
        forces[row + SolverBodies.GYROSCOPIC_MODE] =
                (flags & (gyroscopic | Bodies.ISOTROPIC | Bodies.TURN_LOCKS)) != gyroscopic
                        ? 0
                        : step.direct
                                        || bodies.getInt(body, Bodies.CONSTRAINT_COUNT) == 0
                                        || bodies.getInt(body, Bodies.JOINTS) > 0
                                ? PER_SUBSTEP
                                : isSlow(row) ? IN_CONTACT_AND_SLOW : IN_CONTACT;
    }

    /**
     * A velocity is half a substep older than its position. When the substep changes, the forces make up the difference; otherwise each
     * change would gain or lose their work in that time.
     */
    private void matchLag(int body, int row) {
        int last = bodies.getInt(body, Bodies.LAG_LEVEL);
        if (last != step.level) {
            addLag(row, 0.5f * ((float) step.perTick() / (1 << last) - 1));
        }
    }

    private void addLag(int row, float substeps) {
        for (int i = 0; i < 6; i++) {
            packed.motion[row + i] += substeps * packed.forces[row + SolverBodies.VELOCITY_CHANGE + i];
            packed.forces[row + SolverBodies.UNCONSTRAINED_VELOCITY + i] = packed.motion[row + i];
        }
    }

    /** Whether no constraint pushed it in the last substep. */
    private boolean isFree(int row) {
        return linear.load(packed.motion, row)
                .sub(change.load(packed.forces, row + SolverBodies.UNCONSTRAINED_VELOCITY))
                .isZero();
    }

    private boolean isSlow(int row) {
        double turn = Tolerances.SLOW_GYROSCOPIC_ROTATION / step.seconds;
        return angular.load(packed.motion, row + 3).lengthSquared() < turn * turn;
    }

    /** exp(−x) ≈ 1 / (1 + x + x² / 2) for x = damping × h. It is right to second order, and never negative. */
    private float dampingFactor(double damping) {
        double x = damping * step.substepSeconds;
        return x == 0 ? 1 : (float) (1 / (1 + x + 0.5 * x * x));
    }

    private void addForces(int at, double dampingFactor, double cap, Vec3 out) {
        out.load(packed.motion, at)
                .scale(dampingFactor)
                .add(change.load(packed.forces, at + SolverBodies.VELOCITY_CHANGE))
                .limit(cap);
    }

    private static void warmStart(float[] motion, float[] forces, int at, Vec3 unconstrained) {
        warmStart(motion, forces, at, (float) unconstrained.x);
        warmStart(motion, forces, at + 1, (float) unconstrained.y);
        warmStart(motion, forces, at + 2, (float) unconstrained.z);
    }

    private static void warmStart(float[] motion, float[] forces, int at, float unconstrained) {
        motion[at] = unconstrained + (motion[at] - forces[at + SolverBodies.UNCONSTRAINED_VELOCITY]);
        forces[at + SolverBodies.UNCONSTRAINED_VELOCITY] = unconstrained;
    }

    /**
     * Applies the gyroscopic torque to {@link #angular}. It solves Euler's equations in the body's frame by the
     * implicit midpoint rule, which keeps both the kinetic energy and the length of the angular momentum:
     *
     * <pre>
     * ω' = ω + h I⁻¹ (I ωm × ωm),  ωm = (ω + ω') / 2
     * </pre>
     *
     * A fast turn is split into several steps.
     */
    private void applyGyroscopicTorque(int body, int row, double seconds) {
        boolean inContact = packed.forces[row + SolverBodies.GYROSCOPIC_MODE] >= IN_CONTACT;
        bodies.getSymmetric(body, Bodies.INERTIA, inertia);
        double contactEnergy = inContact ? energyAt(body, row, true) : 0;
        packed.rotation(row, rotation);
        bodies.getSymmetric(body, Bodies.INVERSE_INERTIA, inverseInertia);
        angular.rotateBack(rotation);
        double energy = change.set(angular).transform(inertia).dot(angular);
        double squaredTurn = angular.lengthSquared() * seconds * seconds;
        if (squaredTurn < Tolerances.SMALL_GYROSCOPIC_ROTATION * Tolerances.SMALL_GYROSCOPIC_ROTATION) {
            gyroscopicStep(seconds, Tolerances.SMALL_GYROSCOPIC_ITERATIONS);
        } else {
            double turns = Math.sqrt(squaredTurn) / Tolerances.MAX_GYROSCOPIC_ROTATION;
            int steps = (int) Scalars.min(turns + 1, Tolerances.MAX_GYROSCOPIC_STEPS);
            for (int i = 0; i < steps; i++) {
                gyroscopicStep(seconds / Scalars.max(steps, turns), Tolerances.GYROSCOPIC_ITERATIONS);
            }
            // The iterations leave a trace of error, which would otherwise grow without bound.
            rescaleToEnergy(energy, change.set(angular).transform(inertia).dot(angular));
        }
        angular.rotate(rotation);
        if (inContact) {
            rescaleToEnergy(contactEnergy, energyAt(body, row, true));
        }
    }

    /** One step, with ωm found by fixed-point iteration. */
    private void gyroscopicStep(double time, int iterations) {
        midpoint.set(angular);
        for (int iteration = 0; iteration < iterations; iteration++) {
            change.set(midpoint).transform(inertia).setCross(change, midpoint).transform(inverseInertia);
            midpoint.set(angular).addScaled(change, 0.5 * time);
        }
        angular.addScaled(change, time);
    }

    /**
     * ωᵀ I ω for {@link #angular}: twice the rotational energy. Contacts use the inertia of the start of the tick, so
     * the gyroscopic step must keep the energy in that frame. Otherwise they would spin a thin body up without limit.
     */
    private double energyAt(int body, int row, boolean atTickStart) {
        Quat frame = atTickStart
                ? bodies.getRotation(body, Bodies.ROTATION, pose.rotation)
                : packed.rotation(row, pose.rotation);
        return change.set(midpoint.set(angular).rotateBack(frame))
                .transform(inertia)
                .dot(midpoint);
    }

    private void rescaleToEnergy(double wanted, double energy) {
        angular.scale(energy > 0 ? Math.sqrt(wanted / energy) : 1);
    }

    private void storePose(int body, int row) {
        bodies.getPoint(body, Bodies.CENTER, point).add(linear.load(packed.masses, row + SolverBodies.DISPLACEMENT));
        bodies.placeCenter(body, point, packed.rotation(row, rotation).normalize(), change);
    }

    private void storeVelocity(int body, int row) {
        float[] motion = packed.motion;
        for (int i = 0; i < 6; i++) {
            motion[row + i] = SolverBodies.flushed(motion[row + i]);
        }
        linear.load(motion, row).limit(stepSettings.maxSpeed());
        angular.load(motion, row + 3);
        if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] >= IN_CONTACT) {
            bodies.getSymmetric(body, Bodies.INERTIA, inertia);
            rescaleToEnergy(energyAt(body, row, true), energyAt(body, row, false));
        }
        angular.limit(packed.forces[row + SolverBodies.MAX_ANGULAR_SPEED]);
        bodies.setVector(body, Bodies.VELOCITY, linear);
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, angular);
    }
}
