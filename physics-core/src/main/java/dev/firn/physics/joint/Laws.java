package dev.firn.physics.joint;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.WorldState;

/**
 * How a freedom pushes, whichever kernel moves its bodies. Its numbers are a run of a record, which begins with these.
 *
 * <p>Springs are solved by backward Euler, which gives every motor one form: its new impulse is {@code share ×
 * (response × impulse + wanted − speed) / (response + compliance)}, where {@code wanted = rate × shortfall + pace × its
 * set speed}.
 */
abstract class Laws {
    /** Its row in the table, or {@code NONE}. */
    static final int FREEDOM = 0;
    /** The greatest impulses of the motor and of friction. */
    static final int CAP = 1;

    static final int FRICTION = 2;
    static final int RATE = 3;
    static final int PACE = 4;
    static final int SHARE = 5;
    static final int COMPLIANCE = 6;
    /** Positive if the motor has more than half of its set speed. */
    static final int PROGRESS = 7;

    static final int HEADER = 8;

    final JointAxes jointAxes;
    final Rigidity rigidity;
    final double substep;
    final double tickRate;

    Laws(WorldState state, Rigidity rigidity) {
        jointAxes = state.jointAxes;
        this.rigidity = rigidity;
        substep = state.stepSettings.substepSeconds();
        tickRate = 1 / state.stepSettings.tickSeconds();
    }

    static boolean exists(double[] r, int at) {
        return r[at + FREEDOM] != Table.NONE;
    }

    static boolean isDriven(double[] r, int at) {
        return r[at + CAP] + r[at + FRICTION] > 0;
    }

    static boolean isWorking(double[] r, int at) {
        return r[at + PROGRESS] > 0;
    }

    final void loadMotor(double[] r, int at, int axisRow) {
        int mode = axisRow == Table.NONE ? JointAxes.OFF : jointAxes.getInt(axisRow, JointAxes.MOTOR_MODE);
        r[at + FREEDOM] = axisRow;
        r[at + PROGRESS] = 0;
        r[at + CAP] = mode == JointAxes.OFF ? 0 : substep * jointAxes.getFloat(axisRow, JointAxes.MAX_FORCE);
        r[at + FRICTION] = mode == JointAxes.OFF ? 0 : substep * jointAxes.getFloat(axisRow, JointAxes.FRICTION);
        r[at + RATE] = 0;
        r[at + PACE] = 1;
        r[at + SHARE] = 1;
        r[at + COMPLIANCE] = 0;
        if (mode != JointAxes.OFF && mode != JointAxes.BY_SPEED) {
            boolean rigid = mode == JointAxes.RIGID;
            double stiffness = rigid ? rigidity.stiffness() : jointAxes.getFloat(axisRow, JointAxes.MOTOR_SPRING);
            double damping = rigid ? rigidity.damping() : jointAxes.getFloat(axisRow, JointAxes.MOTOR_SPRING + 1);
            loadSpring(r, at, stiffness, damping, mode == JointAxes.BY_FORCE);
        }
    }

    /** A spring's impulse for each unit of speed that the substep ends short by. */
    final double gain(double stiffness, double damping) {
        return substep * (damping + substep * stiffness);
    }

    private void loadSpring(double[] r, int at, double stiffness, double damping, boolean byForce) {
        double gain = gain(stiffness, damping);
        if (gain == 0) {
            r[at + CAP] = 0;
            return;
        }
        double inverse = 1 / gain;
        r[at + RATE] = substep * stiffness * inverse;
        r[at + PACE] = substep * damping * inverse;
        r[at + SHARE] = byForce ? 1 : gain / (1 + gain);
        r[at + COMPLIANCE] = byForce ? inverse : 0;
    }
}
