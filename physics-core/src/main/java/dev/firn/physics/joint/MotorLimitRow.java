package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.BodySystem;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** The motor, friction and limits of one Jacobian row. {@link MotorRows} states the equations of the first two. */
final class MotorLimitRow extends MotorRows {
    private static final int VALUE = HEADER;
    /**
     * The value before the bodies last moved. Springs relax with it, since looking a second substep ahead would damp
     * them twice.
     */
    private static final int OLD_VALUE = VALUE + 1;

    private static final int TARGET = VALUE + 2;
    private static final int SPEED = VALUE + 3;
    private static final int LOW = VALUE + 4;
    private static final int HIGH = VALUE + 5;
    /** 1 if the limits are a spring. */
    private static final int YIELDS = VALUE + 6;

    private static final int MOTOR_IMPULSE = VALUE + 7;
    private static final int FRICTION_IMPULSE = VALUE + 8;
    private static final int LIMIT_IMPULSE = VALUE + 9;
    /** The motor's, over all substeps so far. */
    private static final int TOTAL_IMPULSE = VALUE + 10;

    static final int LENGTH = VALUE + 11;

    MotorLimitRow(WorldState state, JointSoftness jointSoftness) {
        super(state, jointSoftness);
    }

    static void move(double[] r, int at, double value) {
        r[at + OLD_VALUE] = r[at + VALUE];
        r[at + VALUE] = value;
    }

    static double value(double[] r, int at) {
        return r[at + VALUE];
    }

    /** For a row whose Jacobian has changed its sign. */
    static void mirror(double[] r, int at, Fold fold) {
        r[at + VALUE] = fold.mirror(r[at + VALUE]);
        for (int column = MOTOR_IMPULSE; column <= LIMIT_IMPULSE; column++) {
            r[at + column] = -r[at + column];
        }
    }

    static double impulse(double[] r, int at) {
        return r[at + MOTOR_IMPULSE] + r[at + FRICTION_IMPULSE] + r[at + LIMIT_IMPULSE];
    }

    static void tally(double[] r, int at) {
        r[at + TOTAL_IMPULSE] += r[at + MOTOR_IMPULSE];
    }

    /** For a row that nothing can move. Returns the change in its impulse. */
    static double release(double[] r, int at) {
        double change = -impulse(r, at);
        r[at + MOTOR_IMPULSE] = 0;
        r[at + FRICTION_IMPULSE] = 0;
        r[at + LIMIT_IMPULSE] = 0;
        return change;
    }

    /** Takes {@code NONE} too, which does nothing. */
    void load(double[] r, int at, int joint, int axisRow) {
        loadMotor(r, at, joint, axisRow);
        int limitMode = axisRow == Table.NONE ? JointAxes.OFF : jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE);
        boolean limited = limitMode != JointAxes.OFF;
        boolean driven = r[at + MAX_IMPULSE] > 0;
        r[at + VALUE] = axisRow == Table.NONE ? 0 : jointAxes.getDouble(axisRow, JointAxes.UNWRAPPED_VALUE);
        r[at + TARGET] = driven ? jointAxes.getDouble(axisRow, JointAxes.TARGET) : 0;
        r[at + SPEED] = driven ? jointAxes.getFloat(axisRow, JointAxes.SPEED) : 0;
        r[at + LOW] = limited ? jointAxes.getDouble(axisRow, JointAxes.LOW) : Double.NEGATIVE_INFINITY;
        r[at + HIGH] = limited ? jointAxes.getDouble(axisRow, JointAxes.HIGH) : Double.POSITIVE_INFINITY;
        r[at + YIELDS] = limited && limitMode != JointAxes.RIGID ? 1 : 0;
        r[at + MOTOR_IMPULSE] = driven ? jointAxes.getFloat(axisRow, JointAxes.MOTOR_IMPULSE) : 0;
        r[at + FRICTION_IMPULSE] = r[at + FRICTION] > 0 ? jointAxes.getFloat(axisRow, JointAxes.FRICTION_IMPULSE) : 0;
        r[at + LIMIT_IMPULSE] = limited ? jointAxes.getFloat(axisRow, JointAxes.LIMIT_IMPULSE) : 0;
        r[at + TOTAL_IMPULSE] = 0;
    }

    void store(double[] r, int at) {
        if (exists(r, at)) {
            int axisRow = (int) r[at + AXIS_ROW];
            // Bodies that overflow stay where they were, and so must their count of turns.
            if (Double.isFinite(r[at + VALUE])) {
                jointAxes.setDouble(axisRow, JointAxes.UNWRAPPED_VALUE, r[at + VALUE]);
            }
            jointAxes.setFloat(axisRow, JointAxes.MOTOR_IMPULSE, JointKernels.flushed(r[at + MOTOR_IMPULSE]));
            jointAxes.setFloat(axisRow, JointAxes.FRICTION_IMPULSE, JointKernels.flushed(r[at + FRICTION_IMPULSE]));
            jointAxes.setFloat(axisRow, JointAxes.LIMIT_IMPULSE, JointKernels.flushed(r[at + LIMIT_IMPULSE]));
            step.addToMean(jointAxes, axisRow, JointAxes.MOTOR_FORCE, r[at + TOTAL_IMPULSE]);
        }
    }

    /** Solves the motor, then friction. Returns the change in the row's impulse. */
    double solveMotor(double[] r, int at, double speed, double inverseEffectiveMass, boolean relaxing) {
        fitSpring(r, at, inverseEffectiveMass);
        double setSpeed = r[at + SPEED];
        double wanted = r[at + BIAS_RATE] * (r[at + TARGET] - r[at + (relaxing ? OLD_VALUE : VALUE)]);
        if (setSpeed != 0) {
            wanted += setSpeedTerm(r, at);
            r[at + PROGRESS] = (2 * speed - setSpeed) * setSpeed;
        }
        double old = r[at + MOTOR_IMPULSE];
        double cap = r[at + MAX_IMPULSE];
        double impulse = Scalars.clamp(
                (inverseEffectiveMass * old + wanted - speed)
                        * (r[at + MASS_SCALE] / (inverseEffectiveMass + r[at + COMPLIANCE])),
                -cap,
                cap);
        r[at + MOTOR_IMPULSE] = impulse;
        double change = impulse - old;
        double friction = r[at + FRICTION];
        if (friction > 0) {
            old = r[at + FRICTION_IMPULSE];
            impulse = Scalars.clamp(old - speed / inverseEffectiveMass - change, -friction, friction);
            r[at + FRICTION_IMPULSE] = impulse;
            change += impulse - old;
        }
        return change;
    }

    /** Adds the motor, the friction and each limit that there is, as rows for the direct solver. */
    void addRows(JacobianRows jacobian, int row, int at, Rows rows, boolean relaxing, double maxBias) {
        double[] r = jacobian.record;
        double inverseMass = jacobian.inverseEffectiveMass(row, row);
        double lagging = r[at + (relaxing ? OLD_VALUE : VALUE)];
        if (r[at + MAX_IMPULSE] > 0) {
            fitSpring(r, at, inverseMass);
            double wanted = biasRate(r, at) * (r[at + TARGET] - lagging) + setSpeedTerm(r, at);
            double stiff = jointSoftness.stiffWeight(rows, jacobian.addTo(rows, row, wanted, r[at + MOTOR_IMPULSE]));
            double memory = 1 / (1 + stiff * convergedCompliance(r, at, inverseMass));
            rows.closeInterval(memory * stiff, memory, -r[at + MAX_IMPULSE], r[at + MAX_IMPULSE]);
        }
        if (r[at + FRICTION] > 0) {
            double stiff = jointSoftness.stiffWeight(rows, jacobian.addTo(rows, row, 0, r[at + FRICTION_IMPULSE]));
            rows.closeInterval(stiff, 1, -r[at + FRICTION], r[at + FRICTION]);
        }
        boolean pinned = r[at + LOW] == r[at + HIGH];
        for (int side = 1; side >= (pinned ? 1 : -1); side -= 2) {
            double limit = r[at + (side == 1 ? LOW : HIGH)];
            if (Double.isInfinite(limit)) {
                continue;
            }
            double low = pinned ? Double.NEGATIVE_INFINITY : 0;
            double previous = Scalars.max(low, side * r[at + LIMIT_IMPULSE]);
            if (r[at + YIELDS] == 0) {
                double wanted = rigidLimitSpeed(side * (r[at + VALUE] - limit), pinned, relaxing, maxBias);
                double stiff = jointSoftness.stiffWeight(
                        rows,
                        jacobian.addTo(rows, row, side, wanted, previous),
                        pinned ? Math.abs(r[at + VALUE] - limit) : side * (limit - r[at + VALUE]));
                rows.closeInterval(stiff, relaxing ? 1 : 0, low, Double.POSITIVE_INFINITY);
            } else {
                double distance = side * (lagging - limit);
                double gain = softLimitGain(r, at, distance) + Tolerances.TINY;
                jacobian.addTo(rows, row, side, -softLimitPull(r, at, distance) / gain, previous);
                rows.closeInterval(
                        givesForce(r, at, JointAxes.LIMIT_MODE) ? gain : gain / inverseMass,
                        0,
                        low,
                        Double.POSITIVE_INFINITY);
            }
        }
    }

    /** Keeps the impulses of the rows that {@link #addRows} added, and returns the row after them. */
    static int keep(double[] r, int at, BodySystem system, int firstRow) {
        int row = firstRow;
        if (r[at + MAX_IMPULSE] > 0) {
            r[at + PROGRESS] = (2 * system.speedOf(row) - r[at + SPEED]) * r[at + SPEED];
            r[at + MOTOR_IMPULSE] = system.rows.impulse(row++);
        }
        if (r[at + FRICTION] > 0) {
            r[at + FRICTION_IMPULSE] = system.rows.impulse(row++);
        }
        r[at + LIMIT_IMPULSE] = Double.isInfinite(r[at + LOW]) ? 0 : system.rows.impulse(row++);
        if (!Double.isInfinite(r[at + HIGH]) && r[at + LOW] != r[at + HIGH]) {
            r[at + LIMIT_IMPULSE] -= system.rows.impulse(row++);
        }
        return row;
    }

    /** Shifts the targets of the rigid limits' rows by what they miss of the value's true rate. Returns the row after them. */
    static int shiftLimits(double[] r, int at, BodySystem system, int firstRow, double trueRate) {
        int row = firstRow;
        for (int side = 1; side >= (r[at + LOW] == r[at + HIGH] ? 1 : -1); side -= 2) {
            if (!Double.isInfinite(r[at + (side == 1 ? LOW : HIGH)])) {
                system.rows.shiftTarget(row, r[at + YIELDS] == 0 ? system.speedOf(row) - side * trueRate : 0);
                row++;
            }
        }
        return row;
    }

    /** The size of the impulse of its rigid limits. */
    static double rigidImpulse(double[] r, int at) {
        return r[at + YIELDS] == 0 ? Math.abs(r[at + LIMIT_IMPULSE]) : 0;
    }

    /** False if {@link #solveLimits} would do nothing, as it mostly would. */
    boolean mayReachLimit(double[] r, int at, double speed) {
        double value = r[at + VALUE];
        double next = value + speed * step.substepSeconds;
        return r[at + LIMIT_IMPULSE] != 0
                || r[at + YIELDS] != 0
                || Scalars.min(value, next) <= r[at + LOW]
                || Scalars.max(value, next) >= r[at + HIGH];
    }

    /** Solves the limits. Returns the change in the row's impulse. */
    double solveLimits(double[] r, int at, double speed, double inverseEffectiveMass, boolean relaxing) {
        return solveLimits(r, at, speed, inverseEffectiveMass, relaxing, Double.POSITIVE_INFINITY);
    }

    /** The same, with the bias of a violated rigid limit capped at {@code maxBias}. */
    double solveLimits(
            double[] r, int at, double speed, double inverseEffectiveMass, boolean relaxing, double maxBias) {
        double old = r[at + LIMIT_IMPULSE];
        double speedWithoutLimits = speed - inverseEffectiveMass * old;
        double impulse;
        if (r[at + YIELDS] == 0) {
            boolean pinned = r[at + LOW] == r[at + HIGH];
            impulse = (rigidLimit(r[at + VALUE] - r[at + LOW], speedWithoutLimits, pinned, relaxing, maxBias)
                            - rigidLimit(r[at + HIGH] - r[at + VALUE], -speedWithoutLimits, pinned, relaxing, maxBias))
                    / inverseEffectiveMass;
        } else {
            double value = r[at + (relaxing ? OLD_VALUE : VALUE)];
            impulse = softLimit(r, at, value - r[at + LOW], speedWithoutLimits, inverseEffectiveMass)
                    - softLimit(r, at, r[at + HIGH] - value, -speedWithoutLimits, inverseEffectiveMass);
        }
        r[at + LIMIT_IMPULSE] = impulse;
        return impulse - old;
    }

    /**
     * The set speed's part of the wanted velocity. A velocity motor stops at a rigid limit, which a great force would
     * bend.
     */
    private double setSpeedTerm(double[] r, int at) {
        if (r[at + MASS_SCALE] < 1 || r[at + COMPLIANCE] > 0 || r[at + BIAS_RATE] > 0 || r[at + YIELDS] != 0) {
            return r[at + SPEED_GAIN] * r[at + SPEED];
        }
        return Scalars.clamp(
                r[at + SPEED],
                Scalars.min(0, r[at + LOW] - r[at + VALUE]) / step.substepSeconds,
                Scalars.max(0, r[at + HIGH] - r[at + VALUE]) / step.substepSeconds);
    }

    /**
     * K λ' for one rigid limit. C is the distance to the limit, and Cdot leaves out the limits' own impulse.
     *
     * <pre>
     * C &gt; 0:  max(0, −C / h − Cdot)                     speculative: the row may just reach the limit
     * C ≤ 0:  massScale × max(0, −biasRate C − Cdot)    or max(0, −Cdot) when relaxing
     * </pre>
     *
     * Equal limits are one spring, so both use the second form, and each solves its own direction.
     */
    private double rigidLimit(
            double distance, double separatingSpeed, boolean pinned, boolean relaxing, double maxBias) {
        double change = Scalars.max(0, rigidLimitSpeed(distance, pinned, relaxing, maxBias) - separatingSpeed);
        return relaxing || (distance > 0 && !pinned) ? change : jointSoftness.massScale() * change;
    }

    /** The least Cdot that it allows. */
    private double rigidLimitSpeed(double distance, boolean pinned, boolean relaxing, double maxBias) {
        if (distance > 0 && !pinned) {
            return -distance / step.substepSeconds;
        }
        return relaxing ? 0 : Scalars.clamp(-distance * jointSoftness.rate(distance * distance), -maxBias, maxBias);
    }

    /**
     * λ' for one soft limit: max(0, −h k C − g Cdot), over 1 + g K for a spring by force, and over (1 + g) K for one by
     * acceleration. Damping acts only once the limit is reached.
     */
    private double softLimit(double[] r, int at, double distance, double separatingSpeed, double inverseEffectiveMass) {
        if (distance == Double.POSITIVE_INFINITY) {
            return 0;
        }
        double gain = softLimitGain(r, at, distance);
        double numerator = Scalars.max(0, -softLimitPull(r, at, distance) - gain * separatingSpeed);
        return givesForce(r, at, JointAxes.LIMIT_MODE)
                ? numerator / (1 + gain * inverseEffectiveMass)
                : numerator / ((1 + gain) * inverseEffectiveMass);
    }

    /** h k C */
    private double softLimitPull(double[] r, int at, double distance) {
        return step.substepSeconds * springTerm(r, at, JointAxes.LIMIT_MODE, JointAxes.LIMIT_SPRING) * distance;
    }

    private double softLimitGain(double[] r, int at, double distance) {
        boolean reached = distance <= 0 || r[at + LOW] == r[at + HIGH];
        return gain(
                springTerm(r, at, JointAxes.LIMIT_MODE, JointAxes.LIMIT_SPRING),
                reached ? springTerm(r, at, JointAxes.LIMIT_MODE, JointAxes.LIMIT_SPRING + 1) : 0);
    }
}
