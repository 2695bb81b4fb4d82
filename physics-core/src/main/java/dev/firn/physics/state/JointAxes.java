package dev.firn.physics.state;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;

/** The axes of joints that are limited, driven or counted, a row for each. A plain ball joint or weld has none. */
public final class JointAxes extends Pool {
    /** In the order of the public joint axes. This and the next three begin a run of x, y and z. */
    public static final int SLIDE = 0;

    public static final int TURN = 3;
    public static final int RADIUS = 6;
    public static final int SWING = 9;
    public static final int DISTANCE = 12;
    public static final int ANGLE = 13;
    /** This and the next have three rows, and a motor only. */
    public static final int POSITION = 14;

    public static final int ORIENTATION = 15;

    /** The modes of a limit or a motor. This one means that there is none. */
    public static final int OFF = 0;
    /** As stiff as the joint's locks. */
    public static final int RIGID = 1;
    /** A spring whose stiffness and damping give a force. */
    public static final int BY_FORCE = 2;
    /** A spring whose stiffness and damping give an acceleration. */
    public static final int BY_ACCELERATION = 3;
    /** A motor that has a speed and no target. */
    public static final int BY_SPEED = 4;

    private static final Layout LAYOUT = new Layout("joint freedom");

    public static final int AXIS = LAYOUT.ints("axis", 1);
    private static final int NEXT = LAYOUT.ints("next", 1);
    public static final int LIMIT_MODE = LAYOUT.ints("limit mode", 1);
    public static final int MOTOR_MODE = LAYOUT.ints("motor mode", 1);

    /** The value as it was last measured. An angle includes its whole turns. */
    public static final int UNWRAPPED_VALUE = LAYOUT.doubles("angle", 1);

    public static final int LOW = LAYOUT.doubles("low", 1);
    public static final int HIGH = LAYOUT.doubles("high", 1);
    public static final int TARGET = LAYOUT.doubles("target", 1);

    /** Stiffness, then damping; likewise for the motor. */
    public static final int LIMIT_SPRING = LAYOUT.floats("limit spring", 2);

    public static final int MOTOR_SPRING = LAYOUT.floats("motor spring", 2);
    /** One for each row, like the motor's impulse. Three are a vector in body A's frame. */
    public static final int SPEED = LAYOUT.floats("speed", 3);

    public static final int MAX_FORCE = LAYOUT.floats("max force", 1);
    public static final int FRICTION = LAYOUT.floats("friction", 1);
    /** Of body B, in body A's frame. */
    public static final int TARGET_ROTATION = LAYOUT.floats("target rotation", 4);

    public static final int MOTOR_IMPULSE = LAYOUT.floats("motor impulse", 3);
    public static final int FRICTION_IMPULSE = LAYOUT.floats("friction impulse", 3);
    public static final int LIMIT_IMPULSE = LAYOUT.floats("limit impulse", 1);
    /** Averaged over the last tick. */
    public static final int MOTOR_FORCE = LAYOUT.floats("motor force", 3);

    private final Joints joints;

    JointAxes(Joints joints) {
        super(LAYOUT);
        this.joints = joints;
    }

    public static boolean isTurn(int axis) {
        return axis >= TURN && axis < RADIUS;
    }

    public int firstOf(int joint) {
        return joints.getInt(joint, Joints.FIRST_AXIS);
    }

    public int next(int axisRow) {
        return getInt(axisRow, NEXT);
    }

    public int axis(int axisRow) {
        return getInt(axisRow, AXIS);
    }

    public int countOf(int joint) {
        int count = 0;
        for (int axisRow = firstOf(joint); axisRow != NONE; axisRow = next(axisRow)) {
            count++;
        }
        return count;
    }

    /** How many rows the solver needs for it. */
    public int rowCount(int axisRow) {
        if (getInt(axisRow, LIMIT_MODE) == OFF && getInt(axisRow, MOTOR_MODE) == OFF) {
            return 0;
        }
        return axis(axisRow) >= POSITION ? 3 : 1;
    }

    /** Whether a joint has friction, a damper or a drive. */
    public boolean anyDamps(int joint) {
        for (int axisRow = firstOf(joint); axisRow != NONE; axisRow = next(axisRow)) {
            int mode = getInt(axisRow, MOTOR_MODE);
            boolean rings = (mode == BY_FORCE || mode == BY_ACCELERATION)
                    && getFloat(axisRow, MOTOR_SPRING + 1) + getFloat(axisRow, FRICTION) == 0;
            if (mode != OFF && !rings) {
                return true;
            }
        }
        return false;
    }

    public boolean hasSpringByAcceleration(int axisRow) {
        return getInt(axisRow, MOTOR_MODE) == BY_ACCELERATION || getInt(axisRow, LIMIT_MODE) == BY_ACCELERATION;
    }

    /** Returns {@code NONE} if the joint has no row for the axis. */
    public int find(int joint, int axis) {
        int axisRow = firstOf(joint);
        while (axisRow != NONE && axis(axisRow) != axis) {
            axisRow = next(axisRow);
        }
        return axisRow;
    }

    public int create(int joint, int axis) {
        int axisRow = allocate();
        setInt(axisRow, AXIS, axis);
        setInt(axisRow, NEXT, firstOf(joint));
        joints.setInt(joint, Joints.FIRST_AXIS, axisRow);
        boolean ofBall = (axis == SWING || axis == ORIENTATION) && !joints.is(joint, Joints.TURN_LOCKS);
        if (axis != TURN && !ofBall) {
            joints.setFlag(joint, Joints.SWING_TWIST, false);
        }
        return axisRow;
    }

    public void destroyAll(int joint) {
        for (int axisRow = firstOf(joint); axisRow != NONE; ) {
            int next = next(axisRow);
            free(axisRow);
            axisRow = next;
        }
    }

    /** Zeroes the impulses and forces of a joint, and of its axes. */
    public void unload(int joint) {
        for (int column = Joints.IMPULSES; column < Joints.TORQUE + 3; column++) {
            joints.setFloat(joint, column, 0);
        }
        for (int axisRow = firstOf(joint); axisRow != NONE; axisRow = next(axisRow)) {
            clearImpulses(axisRow);
        }
    }

    /** Multiplies the warm start of a joint and its axes. It is stored for a whole tick's substep, and a finer step needs less. */
    public void scaleImpulses(int joint, float factor) {
        for (int column = Joints.IMPULSES; column < Joints.IMPULSES + 6; column++) {
            joints.setFloat(joint, column, factor * joints.getFloat(joint, column));
        }
        for (int axisRow = firstOf(joint); axisRow != NONE; axisRow = next(axisRow)) {
            for (int column = MOTOR_IMPULSE; column <= LIMIT_IMPULSE; column++) {
                setFloat(axisRow, column, factor * getFloat(axisRow, column));
            }
        }
    }

    private void clearImpulses(int axisRow) {
        for (int column = MOTOR_IMPULSE; column < MOTOR_FORCE + 3; column++) {
            setFloat(axisRow, column, 0);
        }
    }
}
