package dev.firn.physics;

import dev.firn.physics.state.Joints;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a joint leaves free. Methods that name no {@link JointAxis} mean the type's main one. */
public enum JointType {
    /** Any rotation about a point. Main axis: {@link JointAxis#ORIENTATION}. */
    BALL(0b000_111, JointAxis.ORIENTATION),

    /** A hinge. Main axis: {@link JointAxis#TURN_X}. */
    REVOLUTE(0b110_111, JointAxis.TURN_X),

    /** A slider. Main axis: {@link JointAxis#X}. */
    PRISMATIC(0b111_110, JointAxis.X),

    /** Nothing. */
    WELD(0b111_111, null),

    /** A rod, rope or spring between two anchors. Main axis: {@link JointAxis#DISTANCE}. */
    DISTANCE(0, JointAxis.DISTANCE),

    /** Suspension along y, steering about y, and spin about x. Main axis: {@link JointAxis#TURN_X}. */
    WHEEL(0b100_101, JointAxis.TURN_X),

    /** Whatever you do not limit. It has no main axis. */
    SIX_AXIS(0, null),

    /** A spring that draws a point of a body to a point in the world. Main axis: {@link JointAxis#POSITION}. */
    DRAG(0, JointAxis.POSITION),

    /** Ties the turns of two hinges. Its only axis is {@link JointAxis#X}: the slip between the teeth, in metres. */
    GEAR(0, JointAxis.X),

    /** Ties a hinge's turn to a slider's travel. Its only axis is {@link JointAxis#X}: the slip between the teeth, in metres. */
    RACK_AND_PINION(0, JointAxis.X),

    /** A rope over two points in the world. Its only axis is {@link JointAxis#X}: the rope's length. */
    PULLEY(0, JointAxis.X),

    /** A slider on a curve. Main axis: {@link JointAxis#X}, the distance along it. */
    PATH(0b000_110, JointAxis.X);

    /** A bit for each of the first six joint axes. */
    final int locks;

    private final @Nullable JointAxis mainAxis;

    JointType(int locks, @Nullable JointAxis mainAxis) {
        this.locks = locks;
        this.mainAxis = mainAxis;
    }

    JointAxis mainAxis() {
        if (mainAxis == null) {
            throw new IllegalArgumentException("a " + label() + " joint has no main axis, so one must be named");
        }
        return mainAxis;
    }

    void requireFree(JointAxis axis, int lockedAxes) {
        boolean turn = (axis.members() & Joints.SLIDE_LOCKS) == 0;
        if (axis != JointAxis.X
                && (this == GEAR || this == RACK_AND_PINION || this == PULLEY || (this == PATH && !turn))) {
            throw new IllegalArgumentException(axis + " can have no limits and no motor in a " + label() + " joint");
        }
        if ((axis.members() & ~lockedAxes) == 0) {
            throw new IllegalArgumentException(axis + " is locked in this " + label() + " joint");
        }
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its number in the engine. Saved worlds hold it, so new types go last. */
    @SuppressWarnings("EnumOrdinal")
    int index() {
        return ordinal();
    }
}
