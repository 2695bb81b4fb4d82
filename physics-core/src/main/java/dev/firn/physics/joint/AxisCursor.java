package dev.firn.physics.joint;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.JointAxes;

/** Walks the limited or driven axes of the joint that a {@link JacobianRows} has selected. */
final class AxisCursor {
    /** The axis's first Jacobian row, how many it has, and where its {@link MotorRows} are in the record. */
    int row;

    int rows;
    int motor;

    private final JointAxes jointAxes;
    private final JacobianRows jacobian;
    private int axisRow;

    AxisCursor(JointAxes jointAxes, JacobianRows jacobian) {
        this.jointAxes = jointAxes;
        this.jacobian = jacobian;
    }

    void first() {
        row = jacobian.locks;
        motor = jacobian.firstMotor;
        moveTo(jointAxes.firstOf(jacobian.joint));
    }

    boolean exists() {
        return axisRow != Table.NONE;
    }

    void next() {
        row += rows;
        motor += JacobianRows.MOTOR_STRIDE;
        moveTo(jointAxes.next(axisRow));
    }

    private void moveTo(int nextAxisRow) {
        axisRow = nextAxisRow;
        rows = exists() ? jointAxes.rowCount(axisRow) : 0;
    }
}
