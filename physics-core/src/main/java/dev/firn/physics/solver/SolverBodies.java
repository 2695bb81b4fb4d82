package dev.firn.physics.solver;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * The awake bodies as the solver sees them, packed in the order of the awake list. It is scratch, refilled every step.
 * Row 0 is the static row: it stands for every body that is not awake, and has zero velocity and inverse mass.
 */
public final class SolverBodies {
    /** One cache line to a body in each of the float arrays. */
    static final int STRIDE = 16;

    /** Columns of {@link #motion}: linear, then angular. */
    static final int VELOCITY = 0;
    /** The displacement and rotation vector of the last substep. */
    static final int STEP = 8;

    /** How far it turned in the step, beyond what its manifolds were made for. Written with the last substep. */
    static final int UNFORESEEN_TURN = 6;

    /** The inner radius of a body that is not dynamic is infinite. */
    static final int INNER_RADIUS = 14;

    static final int OUTER_RADIUS = 15;

    /** One more than its index in the {@link BodySystem} that holds it, or zero. */
    static final int SYSTEM_PLACE = 7;

    /** Columns of {@link #masses}. */
    public static final int INVERSE_MASS = 0;

    public static final int INVERSE_INERTIA = 3;
    /** How far it has moved and turned since the step began. */
    public static final int DISPLACEMENT = 9;

    /** {@link StepControl#sweptStrain} if its errors are measured, and otherwise 0. */
    static final int SWEPT_STRAIN = 15;

    /** Columns of {@link #forces}: the velocity change that forces cause in a substep, linear then angular. */
    static final int VELOCITY_CHANGE = 0;
    /** The share of the linear, then the angular, velocity that damping leaves after a substep. */
    static final int DAMPING_FACTOR = 6;
    /** The velocity of this substep before any constraint acted. */
    static final int UNCONSTRAINED_VELOCITY = 8;

    static final int MAX_ANGULAR_SPEED = 14;
    /** One of {@link Integrator}'s modes, or zero if the gyroscopic torque does not matter. */
    static final int GYROSCOPIC_MODE = 15;

    public float[] motion = new float[STRIDE];
    public float[] masses = new float[STRIDE];
    float[] forces = new float[STRIDE];
    /** Four doubles to a body. */
    public double[] rotations = {0, 0, 0, 1};

    /** One for each row: whether its joints need its world inertia to turn with it, and whether it has moved over the speed cap in this step. */
    private boolean[] turnsInertia = new boolean[1];

    private boolean[] wasOverSpeedCap = new boolean[1];

    final ReboundShifts shifts = new ReboundShifts(this);

    /** Whether any body has been {@link #isOverSpeedCap} in this step. Workers only ever set it, so their order does not matter. */
    public boolean anyOverSpeedCap;

    /** Whether any body ended this step {@link #isNotFinite}. It is set in the same way. */
    public boolean anyNotFinite;

    /** Whether any body's unforeseen turn could matter. It is set in the same way. */
    boolean anyUnforeseenTurn;

    /** Whether any body of this tick has an applied force or torque. It is set in the same way. */
    boolean anyForce;

    private final float speedCap;
    private final Bodies bodies;
    private final AddedMasses addedMasses;
    private float angularSpeedCap;

    public SolverBodies(WorldState state) {
        speedCap = (float) state.stepSettings.maxSpeed();
        bodies = state.bodies;
        addedMasses = state.addedMasses;
    }

    void begin(Step step) {
        reserve(bodies.awake.size());
        anyOverSpeedCap = false;
        anyNotFinite = false;
        anyUnforeseenTurn = false;
        angularSpeedCap = (float) (Tolerances.MAX_JOINT_TURN / step.substepSeconds);
    }

    /** Packs a body's world inverse inertia at a rotation, and leaves it in {@code out} too. */
    public void packInverseInertia(int body, int row, Mat3 axes, Mat3 out) {
        bodies.inverseInertia(body, axes, out);
        if (addedMasses.has(body)) {
            out.scale(addedMasses.turningFactor(body));
        }
        out.storeSymmetric(masses, row + INVERSE_INERTIA);
    }

    /** Whether a row's errors are worth measuring. */
    public boolean isWatched(int row) {
        return masses[row + SWEPT_STRAIN] != 0;
    }

    /** Whether a body has moved far enough in the step to tunnel. */
    public boolean isFast(int row) {
        float squared = 0;
        for (int i = 0; i < 3; i++) {
            float turn = masses[row + DISPLACEMENT + 3 + i] * motion[row + OUTER_RADIUS];
            squared += masses[row + DISPLACEMENT + i] * masses[row + DISPLACEMENT + i] + turn * turn;
        }
        float safe = (float) Tolerances.CCD_MOTION_SHARE * motion[row + INNER_RADIUS];
        return squared > safe * safe;
    }

    void beginRow(int row, boolean inertiaTurns) {
        turnsInertia[row / STRIDE] = inertiaTurns;
        wasOverSpeedCap[row / STRIDE] = false;
    }

    boolean turnsInertia(int row) {
        return turnsInertia[row / STRIDE];
    }

    void noteOverSpeedCap(int row) {
        wasOverSpeedCap[row / STRIDE] = true;
        anyOverSpeedCap = true;
    }

    /** Whether a body has moved over the cap in this step, and is over it now. */
    public boolean staysOverSpeedCap(int row) {
        return wasOverSpeedCap[row / STRIDE] && isOverSpeedCap(row);
    }

    float unforeseenTurn(int row) {
        return motion[row + UNFORESEEN_TURN];
    }

    /** Takes {@code NONE} too, which is the world. */
    public int rowOfBody(int body) {
        return body == Table.NONE ? 0 : rowOf(bodies.getInt(body, Bodies.AWAKE_PLACE));
    }

    /** For the row of an awake body. */
    int bodyOf(int row) {
        return bodies.awake.get(placeOf(row));
    }

    public static int rowOf(int awakePlace) {
        return (awakePlace + 1) * STRIDE;
    }

    public static int placeOf(int row) {
        return row / STRIDE - 1;
    }

    /** Whether a body's motion has overflowed. An overflow in any substep shows in its velocity, its displacement or its rotation. */
    public boolean isNotFinite(int row) {
        float sum = 0;
        for (int i = 0; i < 6; i++) {
            sum += motion[row + i] + masses[row + DISPLACEMENT + i];
        }
        double squared = 0;
        for (int at = row / 4; at < row / 4 + 4; at++) {
            squared += rotations[at] * rotations[at];
        }
        return !Float.isFinite(sum) || !Double.isFinite(squared) || squared == 0;
    }

    /** Zeroes row 0, which a non-finite impulse turns into NaN even though its inverse mass is zero. */
    public void clearStaticRow() {
        Arrays.fill(motion, 0, STRIDE, 0);
        Arrays.fill(masses, 0, STRIDE, 0);
    }

    static float flushed(float value) {
        return (value + Tolerances.VELOCITY_FLUSH) - Tolerances.VELOCITY_FLUSH;
    }

    /** Whether a body is over the speed cap, or rotates so far in a substep that a warm start is no longer valid. */
    public boolean isOverSpeedCap(int row) {
        float[] v = motion;
        return isOverSpeedCap(
                v[row] * v[row] + v[row + 1] * v[row + 1] + v[row + 2] * v[row + 2],
                v[row + 3] * v[row + 3] + v[row + 4] * v[row + 4] + v[row + 5] * v[row + 5]);
    }

    public boolean isOverSpeedCap(double speedSquared, double angularSpeedSquared) {
        return speedSquared > speedCap * speedCap || angularSpeedSquared > angularSpeedCap * angularSpeedCap;
    }

    /** Leaves a constraint's change to a linear or angular velocity out of the next substep's warm start. */
    public void excludeFromWarmStart(int at, Vec3 change) {
        forces[at + UNCONSTRAINED_VELOCITY] += (float) change.x;
        forces[at + UNCONSTRAINED_VELOCITY + 1] += (float) change.y;
        forces[at + UNCONSTRAINED_VELOCITY + 2] += (float) change.z;
    }

    /** Changes a linear or angular velocity as a force would, so that no constraint repeats the change or takes it back. */
    public void kick(int at, Vec3 change) {
        motion[at] += (float) change.x;
        motion[at + 1] += (float) change.y;
        motion[at + 2] += (float) change.z;
        excludeFromWarmStart(at, change);
    }

    /** Kicks a body by an impulse and a moment about its centre. The vectors are scratch. */
    public void applyImpulse(int row, Vec3 impulse, Vec3 moment) {
        kick(row, timesInverseMass(row, impulse));
        kick(row + 3, timesInverseInertia(row, moment));
    }

    public Vec3 timesInverseMass(int row, Vec3 v) {
        int at = row + INVERSE_MASS;
        return v.set(v.x * masses[at], v.y * masses[at + 1], v.z * masses[at + 2]);
    }

    public Vec3 timesInverseInertia(int row, Vec3 v) {
        float[] m = masses;
        int at = row + INVERSE_INERTIA;
        return v.set(
                m[at] * v.x + m[at + 3] * v.y + m[at + 4] * v.z,
                m[at + 3] * v.x + m[at + 1] * v.y + m[at + 5] * v.z,
                m[at + 4] * v.x + m[at + 5] * v.y + m[at + 2] * v.z);
    }

    /** The linear or angular velocity that the substep began with, until it is kicked. */
    public Vec3 velocityBeforeForces(int at, Vec3 out) {
        int own = at + UNCONSTRAINED_VELOCITY;
        int change = at + VELOCITY_CHANGE;
        return out.set(
                forces[own] - forces[change],
                forces[own + 1] - forces[change + 1],
                forces[own + 2] - forces[change + 2]);
    }

    void reserve(int count) {
        if (rowOf(count) > motion.length) {
            int length = rowOf(count + count / 4);
            motion = new float[length];
            masses = new float[length];
            forces = new float[length];
            rotations = new double[length / 4];
            rotations[3] = 1;
            turnsInertia = new boolean[length / STRIDE];
            wasOverSpeedCap = new boolean[length / STRIDE];
            shifts.reserve(length / STRIDE);
        }
    }

    public Quat rotation(int row, Quat out) {
        int at = row / 4;
        return out.set(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]);
    }

    void setRotation(int row, Quat rotation) {
        int at = row / 4;
        rotations[at] = rotation.x;
        rotations[at + 1] = rotation.y;
        rotations[at + 2] = rotation.z;
        rotations[at + 3] = rotation.w;
    }
}
