package dev.firn.physics.joint;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.WorldState;

/**
 * What the motors of one row and of three rows share, whichever kernel moves their bodies. Their numbers are a run of a
 * record, which begins with these columns.
 *
 * <p>A spring of stiffness k and damping c is solved by backward Euler. With gain g = h (c + h k), every motor has one
 * form:
 *
 * <pre>
 * wanted = biasRate (target − C) + speedGain × set speed
 * λ'     = massScale (K λ + wanted − Cdot) / (K + compliance), then |λ'| ≤ h × max force
 *
 *                          biasRate  speedGain  massScale    compliance
 * velocity motor           0         1          1            0
 * spring, by force         h k / g   h c / g    1            1 / g
 * spring, by acceleration  h k / g   h c / g    g / (1 + g)  0
 * </pre>
 *
 * Friction follows the motor: λ' = λ − Cdot / K, then |λ'| ≤ h × friction force.
 */
abstract class MotorRows {
    /** Its row in the table, or {@code NONE}. */
    static final int AXIS_ROW = 0;
    /** The greatest impulses of the motor and of friction. */
    static final int MAX_IMPULSE = 1;

    static final int FRICTION = 2;
    static final int BIAS_RATE = 3;
    static final int SPEED_GAIN = 4;
    static final int MASS_SCALE = 5;
    static final int COMPLIANCE = 6;
    /** Positive if the motor has more than half of its set speed. */
    static final int PROGRESS = 7;

    static final int HEADER = 8;

    final JointAxes jointAxes;
    final JointSoftness jointSoftness;
    final double substep;
    final double tickRate;

    MotorRows(WorldState state, JointSoftness jointSoftness) {
        jointAxes = state.jointAxes;
        this.jointSoftness = jointSoftness;
        substep = state.stepSettings.substepSeconds();
        tickRate = 1 / state.stepSettings.tickSeconds();
    }

    static boolean exists(double[] r, int at) {
        return r[at + AXIS_ROW] != Table.NONE;
    }

    static boolean isDriven(double[] r, int at) {
        return r[at + MAX_IMPULSE] + r[at + FRICTION] > 0;
    }

    static boolean isWorking(double[] r, int at) {
        return r[at + PROGRESS] > 0;
    }

    final void loadMotor(double[] r, int at, int axisRow) {
        int mode = axisRow == Table.NONE ? JointAxes.OFF : jointAxes.getInt(axisRow, JointAxes.MOTOR_MODE);
        r[at + AXIS_ROW] = axisRow;
        r[at + PROGRESS] = 0;
        r[at + MAX_IMPULSE] = mode == JointAxes.OFF ? 0 : substep * jointAxes.getFloat(axisRow, JointAxes.MAX_FORCE);
        r[at + FRICTION] = mode == JointAxes.OFF ? 0 : substep * jointAxes.getFloat(axisRow, JointAxes.FRICTION);
        r[at + BIAS_RATE] = 0;
        r[at + SPEED_GAIN] = 1;
        r[at + MASS_SCALE] = 1;
        r[at + COMPLIANCE] = 0;
        if (mode != JointAxes.OFF && mode != JointAxes.BY_SPEED) {
            boolean rigid = mode == JointAxes.RIGID;
            double stiffness = rigid ? jointSoftness.stiffness() : jointAxes.getFloat(axisRow, JointAxes.MOTOR_SPRING);
            double damping = rigid ? jointSoftness.damping() : jointAxes.getFloat(axisRow, JointAxes.MOTOR_SPRING + 1);
            loadSpring(r, at, stiffness, damping, mode == JointAxes.BY_FORCE);
        }
    }

    /** g: a spring's impulse for each unit of velocity error at the end of the substep. */
    final double gain(double stiffness, double damping) {
        return substep * (damping + substep * stiffness);
    }

    private void loadSpring(double[] r, int at, double stiffness, double damping, boolean byForce) {
        double gain = gain(stiffness, damping);
        if (gain == 0) {
            r[at + MAX_IMPULSE] = 0;
            return;
        }
        double inverse = 1 / gain;
        r[at + BIAS_RATE] = substep * stiffness * inverse;
        r[at + SPEED_GAIN] = substep * damping * inverse;
        r[at + MASS_SCALE] = byForce ? 1 : gain / (1 + gain);
        r[at + COMPLIANCE] = byForce ? inverse : 0;
    }
}
