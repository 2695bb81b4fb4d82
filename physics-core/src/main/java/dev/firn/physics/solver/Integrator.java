package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * Integrates the bodies by semi-implicit Euler, a substep at a time. One for each worker; ranges are places in a
 * list of packed rows.
 */
final class Integrator {
    /** Gyroscopic mode of a body whose constraints follow its world inertia. In any mode it turns between impulses as a free body does. */
    private static final float FREE = 1;

    /** Of a body with contacts only. In sweeps they keep the world inertia of the start of the step. */
    private static final float IN_CONTACT = 2;

    /** The same, for a body that turns so slowly that one gyroscopic step, at the end, does for the whole step. */
    private static final float IN_CONTACT_AND_SLOW = 3;

    private final Bodies bodies;
    private final AddedMasses addedMasses;
    private final SolverBodies packed;
    private final StepSettings stepSettings;
    private final Step step;
    private final BodyTimes times;
    private final StepControl control;
    private final Sweep sweep;
    private final Precession precession;

    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 change = new Vec3();
    private final Quat before = new Quat();
    private final Quat rotation = new Quat();
    private final Mat3 axes = new Mat3();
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
        precession = new Precession(bodies);
    }

    /** Packs the bodies, and applies the first substep's forces. */
    void load(IntList rows, int from, int to) {
        for (int place = from; place < to; place++) {
            int row = rows.get(place);
            pack(packed.bodyOf(row), row);
            if (bodies.is(packed.bodyOf(row), Bodies.DYNAMIC)) {
                matchLag(packed.bodyOf(row), row);
            } else {
                followRamp(packed.bodyOf(row), row);
            }
        }
        integrateVelocities(rows, from, to);
    }

    /**
     * Integrates the velocities, and warm-starts every constraint without visiting one.
     *
     * <pre>
     * v* = damping factor × v + h a    the unconstrained velocity, capped
     * v' = v* + (v − last v*)
     * </pre>
     *
     * The difference v − last v* is M⁻¹ Jᵀ λ of the last substep, summed over the body's constraints, which is just
     * what a warm start would add. It is zero in the first substep, where the constraints apply their own stored
     * impulses. The direct solver finds all of them afresh, and gets v*.
     */
    void integrateVelocities(IntList rows, int from, int to) {
        float[] motion = packed.motion;
        float[] forces = packed.forces;
        float maxSpeed = (float) stepSettings.maxSpeed();
        boolean warmStart = !step.direct;
        for (int place = from; place < to; place++) {
            int row = rows.get(place);
            accelerate(motion, forces, row, forces[row + SolverBodies.DAMPING_FACTOR], maxSpeed, warmStart);
            accelerate(
                    motion,
                    forces,
                    row + 3,
                    forces[row + SolverBodies.DAMPING_FACTOR + 1],
                    forces[row + SolverBodies.MAX_ANGULAR_SPEED],
                    warmStart);
        }
    }

    /** x' = x + h v, with v capped, and q' = exp(h ω / 2) q. */
    void integratePositions(IntList rows, int from, int to, boolean last) {
        float[] motion = packed.motion;
        float[] masses = packed.masses;
        float time = (float) step.substepSeconds;
        for (int place = from; place < to; place++) {
            int row = rows.get(place);
            float linearTime = time;
            if (packed.isOverSpeedCap(row)) {
                packed.noteOverSpeedCap(row);
                linearTime *= (float) Scalars.min(
                        1, stepSettings.maxSpeed() / linear.load(motion, row).length());
            }
            move(motion, masses, row, motion[row], motion[row + 1], motion[row + 2], linearTime);
            if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] == IN_CONTACT_AND_SLOW && !isSlow(row)) {
                packed.forces[row + SolverBodies.GYROSCOPIC_MODE] = IN_CONTACT;
            }
            if (step.direct || precessesInEachSubstep(row)) {
                Vec3 mean = turn(row);
                move(motion, masses, row + 3, (float) mean.x, (float) mean.y, (float) mean.z, time);
            } else {
                move(motion, masses, row + 3, motion[row + 3], motion[row + 4], motion[row + 5], time);
                packed.setRotation(
                        row, packed.rotation(row, rotation).turn(angular.load(motion, row + 3), step.substepSeconds));
            }
            if (packed.turnsInertia(row)) {
                // With the step's first inertia, a joint's impulse across a thin link would spin it about its long
                // axis.
                packed.packInverseInertia(
                        packed.bodyOf(row), row, axes.setRotation(packed.rotation(row, rotation)), inverseInertia);
            }
            if (last && packed.isWatched(row)) {
                measureUnforeseenTurn(packed.bodyOf(row), row);
            }
        }
    }

    private static void move(float[] motion, float[] masses, int at, float x, float y, float z, float seconds) {
        motion[at + SolverBodies.STEP] = seconds * x;
        motion[at + SolverBodies.STEP + 1] = seconds * y;
        motion[at + SolverBodies.STEP + 2] = seconds * z;
        masses[at + SolverBodies.DISPLACEMENT] += seconds * x;
        masses[at + SolverBodies.DISPLACEMENT + 1] += seconds * y;
        masses[at + SolverBodies.DISPLACEMENT + 2] += seconds * z;
    }

    private boolean precessesInEachSubstep(int row) {
        float mode = packed.forces[row + SolverBodies.GYROSCOPIC_MODE];
        return mode == FREE || mode == IN_CONTACT;
    }

    /** Returns the mean angular velocity of the substep. */
    private Vec3 turn(int row) {
        angular.load(packed.motion, row + 3);
        if (angular.isZero()) {
            return angular;
        }
        packed.rotation(row, rotation);
        boolean free = precessesInEachSubstep(row);
        if (free) {
            precession.select(packed.bodyOf(row));
            precession.turnFreely(angular, rotation, step.substepSeconds);
            change.load(packed.motion, row + 3);
            if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] == IN_CONTACT) {
                // Contacts use the inertia of the step's start. A gain of energy in that frame would spin a thin body
                // up without limit.
                precession.matchEnergy(
                        angular, bodies.getRotation(packed.bodyOf(row), Bodies.ROTATION, before), change, before);
            }
            change.setDifference(angular, change);
            angular.store(packed.motion, row + 3);
        } else {
            rotation.turn(angular, step.substepSeconds);
        }
        if (step.direct) {
            followRotation(packed.bodyOf(row), row);
        } else {
            packed.excludeFromWarmStart(row + 3, change);
        }
        packed.setRotation(row, rotation);
        return free ? precession.mean : angular;
    }

    /** The unconstrained angular velocity turns with the body, and so keeps its energy. */
    private void followRotation(int body, int row) {
        if (bodies.isDynamic(body) && !bodies.is(body, Bodies.ISOTROPIC)) {
            int unconstrained = row + SolverBodies.UNCONSTRAINED_VELOCITY + 3;
            linear.load(packed.forces, unconstrained);
            if (!bodies.is(body, Bodies.TURN_LOCKS)) {
                linear.rotateBack(packed.rotation(row, before)).rotate(rotation);
            } else if (precessesInEachSubstep(row)) {
                precession.matchEnergy(linear, rotation, linear, packed.rotation(row, before));
            }
            linear.store(packed.forces, unconstrained);
            packed.packInverseInertia(body, row, axes.setRotation(rotation), inverseInertia);
        }
    }

    /** Turning does not change a ball's outline, and changes a rod's most. */
    private void measureUnforeseenTurn(int body, int row) {
        angular.load(packed.masses, row + SolverBodies.DISPLACEMENT + 3)
                .addScaled(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, change), -step.seconds);
        double roundness =
                packed.motion[row + SolverBodies.INNER_RADIUS] / packed.motion[row + SolverBodies.OUTER_RADIUS];
        packed.motion[row + SolverBodies.UNFORESEEN_TURN] = (float) (angular.length() * (1 - roundness));
        if (packed.unforeseenTurn(row) > Tolerances.LASTING_CONTACT_TURN) {
            packed.anyUnforeseenTurn = true;
        }
    }

    /** Writes the bodies' new poses and velocities to their table. */
    void store(IntList rows, int from, int to) {
        for (int place = from; place < to; place++) {
            int row = rows.get(place);
            int body = packed.bodyOf(row);
            if (!bodies.is(body, Bodies.DYNAMIC)) {
                continue;
            }
            if (packed.isWatched(row) || step.level + bodies.getInt(body, Bodies.LOAD_LEVEL) > 0) {
                control.chooseNextStep(body);
            }
            if (control.isRejected(body)) {
                continue;
            }
            int lagLevel = step.level;
            boolean free = isFree(row);
            bodies.setInt(body, Bodies.IN_FLIGHT, free ? 1 : 0);
            if (step.level > 0 && step.end == Step.SLOTS && free) {
                // Whatever its steps, a body in flight then gains just a tick's acceleration in a tick.
                addLag(row, lagOf(step.level) - lagOf(0));
                lagLevel = 0;
            }
            times.recordStep(
                    body, step.start, step.end, packed.forces[row + SolverBodies.GYROSCOPIC_MODE] >= IN_CONTACT);
            if (lagLevel != bodies.getInt(body, Bodies.LAG_LEVEL)) {
                if (free) {
                    // A velocity from between the step's two ends must be as old as the last.
                    times.addToStartVelocities(
                            body,
                            packed.forces,
                            row + SolverBodies.VELOCITY_CHANGE,
                            lagOf(bodies.getInt(body, Bodies.LAG_LEVEL)) - lagOf(lagLevel));
                }
                bodies.setInt(body, Bodies.LAG_LEVEL, lagLevel);
            }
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
        packed.masses[row + SolverBodies.SWEPT_STRAIN] =
                dynamic && control.isWatched(body) ? control.sweptStrain(body) : 0;
        packed.beginRow(
                row,
                dynamic
                        && (flags & Bodies.ISOTROPIC) == 0
                        && !step.direct
                        && bodies.getInt(body, Bodies.LINKED_JOINTS) > 0);
        motion[row + SolverBodies.UNFORESEEN_TURN] = 0;
        motion[row + SolverBodies.INNER_RADIUS] =
                dynamic ? bodies.getFloat(body, Bodies.INNER_RADIUS) : Float.POSITIVE_INFINITY;
        motion[row + SolverBodies.OUTER_RADIUS] = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        if (!bodies.getVector(body, Bodies.FORCE, linear).isZero()
                || !bodies.getVector(body, Bodies.TORQUE, linear).isZero()) {
            packed.anyForce = true;
        }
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
                .slow(body, bodies.freeAcceleration(body, linear))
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
        forces[row + SolverBodies.GYROSCOPIC_MODE] = bodies.precesses(body) ? gyroscopicMode(body, row) : 0;
    }

    private float gyroscopicMode(int body, int row) {
        if (step.direct
                || bodies.getInt(body, Bodies.CONSTRAINT_COUNT) == 0
                || bodies.getInt(body, Bodies.LINKED_JOINTS) > 0) {
            return FREE;
        }
        return isSlow(row) && !bodies.is(body, Bodies.TURN_LOCKS) ? IN_CONTACT_AND_SLOW : IN_CONTACT;
    }

    /**
     * A velocity is half a substep older than its position. When the substep changes, the forces make up the difference; otherwise each
     * change would gain or lose their work in that time.
     */
    private void matchLag(int body, int row) {
        int last = bodies.getInt(body, Bodies.LAG_LEVEL);
        if (last != step.level) {
            addLag(row, lagOf(last) - lagOf(step.level));
        }
    }

    /** A kinematic body's ramp acts as a force does, and its velocity lags in the same way. */
    private void followRamp(int body, int row) {
        double substepShare = step.substepSeconds / stepSettings.tickSeconds();
        double lagged = (double) step.start / Step.SLOTS - 0.5 * substepShare - 0.5;
        for (int i = 0; i < 6; i += 3) {
            times.ramps.add(body, Bodies.VELOCITY + i, lagged, linear.load(packed.motion, row + i));
            linear.store(packed.motion, row + i);
            linear.store(packed.forces, row + SolverBodies.UNCONSTRAINED_VELOCITY + i);
            times.ramps
                    .add(body, Bodies.VELOCITY + i, substepShare, linear.zero())
                    .store(packed.forces, row + SolverBodies.VELOCITY_CHANGE + i);
        }
    }

    /** Half a substep of that level, in substeps of this one. */
    private float lagOf(int level) {
        return 0.5f * step.perTick() / (1 << level);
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

    private static void accelerate(
            float[] motion, float[] forces, int at, float dampingFactor, float cap, boolean warmStart) {
        int change = at + SolverBodies.VELOCITY_CHANGE;
        float x = motion[at] * dampingFactor + forces[change];
        float y = motion[at + 1] * dampingFactor + forces[change + 1];
        float z = motion[at + 2] * dampingFactor + forces[change + 2];
        if (x * x + y * y + z * z > cap * cap) {
            double scale = cap / Math.sqrt((double) x * x + (double) y * y + (double) z * z);
            x = (float) (x * scale);
            y = (float) (y * scale);
            z = (float) (z * scale);
        }
        int last = at + SolverBodies.UNCONSTRAINED_VELOCITY;
        motion[at] = warmStart ? x + (motion[at] - forces[last]) : x;
        motion[at + 1] = warmStart ? y + (motion[at + 1] - forces[last + 1]) : y;
        motion[at + 2] = warmStart ? z + (motion[at + 2] - forces[last + 2]) : z;
        forces[last] = x;
        forces[last + 1] = y;
        forces[last + 2] = z;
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
            precession.select(body);
            bodies.getRotation(body, Bodies.ROTATION, before);
            point.set(angular);
            if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] == IN_CONTACT_AND_SLOW) {
                precession.precess(angular, before, step.seconds);
            }
            precession.matchEnergy(angular, packed.rotation(row, rotation), point, before);
        }
        angular.limit(packed.forces[row + SolverBodies.MAX_ANGULAR_SPEED]);
        bodies.setVector(body, Bodies.VELOCITY, linear);
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, angular);
    }
}
