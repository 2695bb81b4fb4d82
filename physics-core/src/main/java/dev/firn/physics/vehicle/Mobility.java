package dev.firn.physics.vehicle;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.solver.SolverBodies;

/** How much a unit impulse at a tread changes its speed along a direction. One for each worker. */
final class Mobility {
    private final SolverBodies packed;
    private final Vec3 moment = new Vec3();
    private final Vec3 change = new Vec3();

    Mobility(SolverBodies packed) {
        this.packed = packed;
    }

    double ofChassis(ChassisState chassis, WheelState wheel, Vec3 direction) {
        moment.setCross(wheel.arm, direction);
        return change.set(direction).scale(chassis.inverseMass).dot(direction)
                + change.set(moment).transform(chassis.inverseInertia).dot(moment);
    }

    /** The wheels on a body share its mass, since each pushes it unseen by the others. */
    double ofGround(WheelState wheel, Vec3 direction) {
        if (wheel.groundRow == 0) {
            return 0;
        }
        moment.setCross(wheel.groundArm, direction);
        return wheel.wheelsOnGround
                * (packed.timesInverseMass(wheel.groundRow, change.set(direction))
                                .dot(direction)
                        + packed.timesInverseInertia(wheel.groundRow, change.set(moment))
                                .dot(moment));
    }
}
