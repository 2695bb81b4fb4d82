package dev.firn.physics.joint;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.WorldState;

/** The motor, friction and limits of one row. A response is the speed that a unit impulse gives the row. */
final class AxisLaws extends Laws {
    private static final int VALUE = HEADER;
    /** Before the bodies last moved. A spring that looked a second substep ahead as it relaxed would be damped twice. */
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

    private final double substepRate;

    AxisLaws(WorldState state, Rigidity rigidity) {
        super(state, rigidity);
        substepRate = 1 / substep;
    }

    static void move(double[] r, int at, double value) {
        r[at + OLD_VALUE] = r[at + VALUE];
        r[at + VALUE] = value;
    }

    /** Like {@link #move}, for an angle that has lost its whole turns. */
    static void wind(double[] r, int at, double angle) {
        move(r, at, JointFrames.unwound(angle, r[at + VALUE]));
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
    void load(double[] r, int at, int axisRow) {
        loadMotor(r, at, axisRow);
        int limitMode = axisRow == Table.NONE ? JointAxes.OFF : jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE);
        boolean limited = limitMode != JointAxes.OFF;
        boolean driven = r[at + CAP] > 0;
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
            int axisRow = (int) r[at + FREEDOM];
            jointAxes.setDouble(axisRow, JointAxes.UNWRAPPED_VALUE, r[at + VALUE]);
            jointAxes.setFloat(axisRow, JointAxes.MOTOR_IMPULSE, Kernels.flushed(r[at + MOTOR_IMPULSE]));
            jointAxes.setFloat(axisRow, JointAxes.FRICTION_IMPULSE, Kernels.flushed(r[at + FRICTION_IMPULSE]));
            jointAxes.setFloat(axisRow, JointAxes.LIMIT_IMPULSE, Kernels.flushed(r[at + LIMIT_IMPULSE]));
            jointAxes.setFloat(axisRow, JointAxes.MOTOR_FORCE, tickRate * r[at + TOTAL_IMPULSE]);
        }
    }

    /** Solves the motor, then friction. Returns the change in the row's impulse. */
    double drive(double[] r, int at, double speed, double response, boolean relaxing) {
        double setSpeed = r[at + SPEED];
        double wanted = r[at + RATE] * (r[at + TARGET] - r[at + (relaxing ? OLD_VALUE : VALUE)]);
        if (setSpeed != 0) {
            wanted += pace(r, at);
            r[at + PROGRESS] = (2 * speed - setSpeed) * setSpeed;
        }
        double old = r[at + MOTOR_IMPULSE];
        double cap = r[at + CAP];
        double impulse = Scalars.clamp(
                (response * old + wanted - speed) * (r[at + SHARE] / (response + r[at + COMPLIANCE])), -cap, cap);
        r[at + MOTOR_IMPULSE] = impulse;
        double change = impulse - old;
        double friction = r[at + FRICTION];
        if (friction > 0) {
            old = r[at + FRICTION_IMPULSE];
            impulse = Scalars.clamp(old - speed / response - change, -friction, friction);
            r[at + FRICTION_IMPULSE] = impulse;
            change += impulse - old;
        }
        return change;
    }

    /** False if {@link #stop} would do nothing, as it mostly would. */
    boolean mayStop(double[] r, int at, double speed) {
        double value = r[at + VALUE];
        double next = value + speed * substep;
        return r[at + LIMIT_IMPULSE] != 0
                || r[at + YIELDS] != 0
                || Scalars.min(value, next) <= r[at + LOW]
                || Scalars.max(value, next) >= r[at + HIGH];
    }

    /** Solves the limits. Returns the change in the row's impulse. */
    double stop(double[] r, int at, double speed, double response, boolean relaxing) {
        return stop(r, at, speed, response, relaxing, Double.POSITIVE_INFINITY);
    }

    /** The same, drawing a row that is past a rigid limit back at no more than {@code mostPull}. */
    double stop(double[] r, int at, double speed, double response, boolean relaxing, double mostPull) {
        double old = r[at + LIMIT_IMPULSE];
        double unhindered = speed - response * old;
        double impulse;
        if (r[at + YIELDS] == 0) {
            boolean pinned = r[at + LOW] == r[at + HIGH];
            impulse = (rigidPush(r[at + VALUE] - r[at + LOW], unhindered, pinned, relaxing, mostPull)
                            - rigidPush(r[at + HIGH] - r[at + VALUE], -unhindered, pinned, relaxing, mostPull))
                    / response;
        } else {
            double value = r[at + (relaxing ? OLD_VALUE : VALUE)];
            impulse = softPush(r, at, value - r[at + LOW], unhindered, response)
                    - softPush(r, at, r[at + HIGH] - value, -unhindered, response);
        }
        r[at + LIMIT_IMPULSE] = impulse;
        return impulse - old;
    }

    /** A velocity motor stops at a rigid limit; leaning on it with a great force would bend it. */
    private double pace(double[] r, int at) {
        if (r[at + SHARE] < 1 || r[at + COMPLIANCE] > 0 || r[at + RATE] > 0 || r[at + YIELDS] != 0) {
            return r[at + PACE] * r[at + SPEED];
        }
        return Scalars.clamp(
                r[at + SPEED],
                Scalars.min(0, r[at + LOW] - r[at + VALUE]) * substepRate,
                Scalars.max(0, r[at + HIGH] - r[at + VALUE]) * substepRate);
    }

    /** The speed that one limit adds. Limits that meet are one spring, of which each side solves its half. */
    private double rigidPush(double room, double leaving, boolean pinned, boolean relaxing, double mostPull) {
        if (room > 0 && !pinned) {
            return Scalars.max(0, -room * substepRate - leaving);
        }
        return relaxing
                ? Scalars.max(0, -leaving)
                : rigidity.massScale()
                        * Scalars.max(
                                0, Scalars.clamp(-room * rigidity.rate(room * room), -mostPull, mostPull) - leaving);
    }

    /** The impulse of one limit. */
    private double softPush(double[] r, int at, double room, double leaving, double response) {
        if (room == Double.POSITIVE_INFINITY) {
            return 0;
        }
        int axisRow = (int) r[at + FREEDOM];
        double stiffness = jointAxes.getFloat(axisRow, JointAxes.LIMIT_SPRING);
        boolean reached = room <= 0 || r[at + LOW] == r[at + HIGH];
        double gain = gain(stiffness, reached ? jointAxes.getFloat(axisRow, JointAxes.LIMIT_SPRING + 1) : 0);
        double push = Scalars.max(0, -substep * stiffness * room - gain * leaving);
        return jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE) == JointAxes.BY_FORCE
                ? push / (1 + gain * response)
                : push / ((1 + gain) * response);
    }
}
