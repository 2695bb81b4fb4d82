package dev.firn.physics.vehicle;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * A body under wheels moves as if it had at least their unsprung mass at each tread. The {@link VehicleKernel} cannot tell whether a plank is free or lies on
 * a floor, and has to change its push on a far lighter one so slowly that the dampers would be lost.
 */
final class UnsprungMass {
    private final Bodies bodies;
    private final Vehicles vehicles;
    private final Wheels wheels;
    private final AddedMasses addedMasses;
    private final Vec3 arm = new Vec3();
    private final Vec3 moment = new Vec3();
    private final Vec3 turn = new Vec3();
    private final Mat3 inverseInertia = new Mat3();

    UnsprungMass(WorldState state) {
        bodies = state.bodies;
        vehicles = state.vehicles;
        wheels = vehicles.wheels;
        addedMasses = state.addedMasses;
    }

    void addUnder(int chassis) {
        double each = Tolerances.UNSPRUNG_SHARE
                * bodies.getFloat(chassis, Bodies.MASS)
                / vehicles.getInt(vehicles.of(chassis), Vehicles.WHEEL_COUNT);
        for (int wheel = vehicles.firstWheelOf(chassis); wheel != Table.NONE; wheel = wheels.next(wheel)) {
            if (wheels.isLinked(wheel)) {
                int ground = wheels.ground(wheel);
                double ratio = each
                        * bodies.getInt(ground, Bodies.WHEELS_ON)
                        * mobilityAt(ground, wheels.getPoint(wheel, Wheels.POINT, arm));
                if (ratio > 1) {
                    addedMasses.raise(ground, ratio - 1);
                }
            }
        }
    }

    /** The greatest inverse mass along its own axes. */
    private double mobilityAt(int body, Vec3 point) {
        bodies.getSymmetric(body, Bodies.INVERSE_INERTIA, inverseInertia);
        double greatest = 0;
        for (int axis = 0; axis < 3; axis++) {
            moment.setCross(point, turn.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0));
            greatest = Scalars.max(
                    greatest, turn.set(moment).transform(inverseInertia).dot(moment));
        }
        return 1 / bodies.getFloat(body, Bodies.MASS) + greatest;
    }
}
