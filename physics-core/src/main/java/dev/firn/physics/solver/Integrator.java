package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;

/** Moves bodies through the substeps of a tick. One for each worker; ranges are places in the awake list. */
final class Integrator {
    /** The midpoint iteration for the gyroscopic torque converges for turns of up to this many radians. */
    private static final double MAX_WOBBLE_TURN = 0.5;

    private static final int MAX_WOBBLE_STEPS = 8;

    /** Under this, two iterations keep the energy as well as a float can hold it. */
    private static final double SLIGHT_WOBBLE_TURN = 0.02;

    /** How a body wobbles: with no constraint on it, or with some. */
    private static final float FREE = 1;

    private static final float HELD = 2;

    /** Held, and turning so slowly that one wobble does for the whole tick. */
    private static final float HELD_AND_SLOW = 3;

    /** In radians a tick. */
    private static final double SLOW_TURN = 0.1;

    private final Bodies bodies;
    private final SolverBodies packed;
    private final StepSettings stepSettings;
    private final double substep;

    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 midSpin = new Vec3();
    private final Vec3 change = new Vec3();
    private final Transform pose = new Transform();
    private final Quat rotation = new Quat();
    private final Mat3 axes = new Mat3();
    private final Mat3 inertia = new Mat3();
    private final Mat3 inverseInertia = new Mat3();

    Integrator(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        this.packed = packed;
        stepSettings = state.stepSettings;
        substep = stepSettings.substepSeconds();
    }

    /** Packs the bodies, and applies the first substep's forces. */
    void load(int from, int to) {
        for (int place = from; place < to; place++) {
            pack(bodies.awake.get(place), SolverBodies.rowOf(place));
        }
        applyForces(from, to, true);
    }

    /**
     * Applies forces, and warm-starts every constraint without visiting one: all that they did to a body in the last
     * substep is how far its velocity is from what it would have been without them, so that is done to it again.
     */
    void applyForces(int from, int to, boolean first) {
        float[] motion = packed.motion;
        float[] drives = packed.drives;
        for (int place = from; place < to; place++) {
            int row = SolverBodies.rowOf(place);
            kick(row, drives[row + SolverBodies.KEPT], stepSettings.maxSpeed(), linear);
            kick(row + 3, drives[row + SolverBodies.KEPT + 1], drives[row + SolverBodies.MAX_SPIN], angular);
            float wobbles = drives[row + SolverBodies.WOBBLES];
            if (wobbles != 0 && (first || wobbles != HELD_AND_SLOW) && !angular.isZero()) {
                wobble(bodies.awake.get(place), row, wobbles == HELD_AND_SLOW ? stepSettings.tickSeconds() : substep);
            }
            repeatConstraints(motion, drives, row, linear);
            repeatConstraints(motion, drives, row + 3, angular);
        }
    }

    void move(int from, int to) {
        float[] motion = packed.motion;
        float[] masses = packed.masses;
        float time = (float) substep;
        for (int place = from; place < to; place++) {
            int row = SolverBodies.rowOf(place);
            float slidingTime = time;
            if (packed.isOverSpeedCap(row)) {
                packed.anyOverSpeedCap = true;
                slidingTime *= (float) Scalars.min(
                        1, stepSettings.maxSpeed() / linear.load(motion, row).length());
            }
            for (int i = 0; i < 6; i++) {
                float step = (i < 3 ? slidingTime : time) * motion[row + i];
                motion[row + SolverBodies.STEP + i] = step;
                masses[row + SolverBodies.DISPLACEMENT + i] += step;
            }
            packed.setRotation(row, packed.rotation(row, rotation).turn(angular.load(motion, row + 3), substep));
        }
    }

    /** Writes the bodies' new poses and velocities to their table. */
    void store(int from, int to) {
        for (int place = from; place < to; place++) {
            int body = bodies.awake.get(place);
            int row = SolverBodies.rowOf(place);
            if (packed.isNotFinite(row)) {
                packed.anyNotFinite = true;
                bodies.rememberPose(body);
            } else if (bodies.is(body, Bodies.DYNAMIC)) {
                bodies.rememberPose(body);
                storeVelocity(body, row);
                storePose(body, row);
            } else {
                storeKinematic(body, row);
            }
        }
    }

    private void pack(int body, int row) {
        float[] motion = packed.motion;
        float[] drives = packed.drives;
        int flags = bodies.getInt(body, Bodies.FLAGS);
        boolean dynamic = (flags & Bodies.DYNAMIC) != 0;
        for (int i = 0; i < 6; i++) {
            float velocity = bodies.getFloat(body, Bodies.VELOCITY + i);
            motion[row + i] = velocity;
            drives[row + SolverBodies.FREE_VELOCITY + i] = velocity;
            packed.masses[row + SolverBodies.DISPLACEMENT + i] = 0;
        }
        packed.setRotation(row, bodies.getRotation(body, Bodies.ROTATION, rotation));

        bodies.inverseMass(body, linear).store(packed.masses, row + SolverBodies.INVERSE_MASS);
        bodies.inverseInertia(body, axes.setRotation(rotation), inverseInertia)
                .storeSymmetric(packed.masses, row + SolverBodies.INVERSE_INERTIA);
        bodies.freeAcceleration(body, stepSettings, linear).scale(substep).store(drives, row + SolverBodies.KICK);
        bodies.getVector(body, Bodies.TORQUE, angular)
                .transform(inverseInertia)
                .scale(substep)
                .store(drives, row + SolverBodies.KICK + 3);

        double linearDamping = stepSettings.linearDamping() + bodies.getFloat(body, Bodies.LINEAR_DAMPING);
        double angularDamping = stepSettings.angularDamping() + bodies.getFloat(body, Bodies.ANGULAR_DAMPING);
        drives[row + SolverBodies.KEPT] = dynamic ? kept(linearDamping) : 1;
        drives[row + SolverBodies.KEPT + 1] = dynamic ? kept(angularDamping) : 1;
        drives[row + SolverBodies.MAX_SPIN] = dynamic
                ? (float) stepSettings.maxSpeed() / bodies.getFloat(body, Bodies.OUTER_RADIUS)
                : Float.POSITIVE_INFINITY;
        int wobbling = Bodies.DYNAMIC | Bodies.GYROSCOPIC;
        drives[row + SolverBodies.WOBBLES] = (flags & (wobbling | Bodies.ISOTROPIC | Bodies.TURN_LOCKS)) != wobbling
                ? 0
                : bodies.getInt(body, Bodies.CONSTRAINT_COUNT) == 0 || bodies.getInt(body, Bodies.JOINTS) > 0
                        ? FREE
                        : isSlow(row) ? HELD_AND_SLOW : HELD;
    }

    private boolean isSlow(int row) {
        double turn = SLOW_TURN / stepSettings.tickSeconds();
        return angular.load(packed.motion, row + 3).lengthSquared() < turn * turn;
    }

    /** exp(−damping × substep), by a fraction that is right to second order and never negative. */
    private float kept(double damping) {
        double x = damping * substep;
        return x == 0 ? 1 : (float) (1 / (1 + x + 0.5 * x * x));
    }

    private void kick(int at, double kept, double cap, Vec3 out) {
        out.load(packed.motion, at)
                .scale(kept)
                .add(change.load(packed.drives, at + SolverBodies.KICK))
                .limit(cap);
    }

    private static void repeatConstraints(float[] motion, float[] drives, int at, Vec3 free) {
        repeatConstraints(motion, drives, at, (float) free.x);
        repeatConstraints(motion, drives, at + 1, (float) free.y);
        repeatConstraints(motion, drives, at + 2, (float) free.z);
    }

    private static void repeatConstraints(float[] motion, float[] drives, int at, float free) {
        motion[at] = free + (motion[at] - drives[at + SolverBodies.FREE_VELOCITY]);
        drives[at + SolverBodies.FREE_VELOCITY] = free;
    }

    /** Euler's equations by the implicit midpoint rule, which keeps both the energy and the size of the momentum. */
    private void wobble(int body, int row, double seconds) {
        boolean held = packed.drives[row + SolverBodies.WOBBLES] >= HELD;
        bodies.getSymmetric(body, Bodies.INERTIA, inertia);
        double heldEnergy = held ? energyAt(body, row, true) : 0;
        packed.rotation(row, rotation);
        bodies.getSymmetric(body, Bodies.INVERSE_INERTIA, inverseInertia);
        angular.rotateBack(rotation);
        double energy = change.set(angular).transform(inertia).dot(angular);
        double squaredTurn = angular.lengthSquared() * seconds * seconds;
        if (squaredTurn < SLIGHT_WOBBLE_TURN * SLIGHT_WOBBLE_TURN) {
            wobbleStep(seconds, 2);
        } else {
            double turns = Math.sqrt(squaredTurn) / MAX_WOBBLE_TURN;
            int steps = (int) Scalars.min(turns + 1, MAX_WOBBLE_STEPS);
            for (int step = 0; step < steps; step++) {
                wobbleStep(seconds / Scalars.max(steps, turns), 3);
            }
            // The iterations leave a trace of error, which would otherwise grow without bound.
            rescaleSpin(energy, change.set(angular).transform(inertia).dot(angular));
        }
        angular.rotate(rotation);
        if (held) {
            rescaleSpin(heldEnergy, energyAt(body, row, true));
        }
    }

    private void wobbleStep(double time, int iterations) {
        midSpin.set(angular);
        for (int iteration = 0; iteration < iterations; iteration++) {
            change.set(midSpin).transform(inertia).setCross(change, midSpin).transform(inverseInertia);
            midSpin.set(angular).addScaled(change, 0.5 * time);
        }
        angular.addScaled(change, time);
    }

    /**
     * Twice the energy of the spin in {@link #angular}. Constraints see the inertia as it was when the tick began, and
     * would pump a thin spinning body up without limit if the wobble kept any energy but theirs.
     */
    private double energyAt(int body, int row, boolean atTickStart) {
        Quat frame = atTickStart
                ? bodies.getRotation(body, Bodies.ROTATION, pose.rotation)
                : packed.rotation(row, pose.rotation);
        return change.set(midSpin.set(angular).rotateBack(frame))
                .transform(inertia)
                .dot(midSpin);
    }

    private void rescaleSpin(double wanted, double energy) {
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
        if (packed.drives[row + SolverBodies.WOBBLES] >= HELD) {
            bodies.getSymmetric(body, Bodies.INERTIA, inertia);
            rescaleSpin(energyAt(body, row, true), energyAt(body, row, false));
        }
        angular.limit(packed.drives[row + SolverBodies.MAX_SPIN]);
        bodies.setVector(body, Bodies.VELOCITY, linear);
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, angular);
        bodies.setVector(body, Bodies.FORCE, linear.zero());
        bodies.setVector(body, Bodies.TORQUE, linear);
    }

    private void storeKinematic(int body, int row) {
        bodies.rememberPose(body);
        if (bodies.hasTarget(body)) {
            bodies.getPoint(body, Bodies.TARGET_ORIGIN, pose.position);
            bodies.getRotation(body, Bodies.TARGET_ROTATION, pose.rotation);
            bodies.place(body, pose, point);
        } else if (!bodies.is(body, Bodies.PLACED_BY_HAND)) {
            storePose(body, row);
        }
    }
}
