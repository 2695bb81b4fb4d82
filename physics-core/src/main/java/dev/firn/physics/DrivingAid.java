package dev.firn.physics;

import dev.firn.physics.state.Vehicles;

/** What helps a driver whose controls are only on or off. */
public enum DrivingAid {
    /** The brake keeps each wheel at the slip that grips best, and leaves it grip to steer with. */
    ANTI_LOCK(Vehicles.ANTI_LOCK),

    /** Brakes a driven wheel that would spin. */
    TRACTION_CONTROL(Vehicles.TRACTION_CONTROL),

    /** At speed, full steering asks only for as tight a turn as a road tyre can hold. */
    STEERING(Vehicles.STEERING_AID);

    final int flag;

    DrivingAid(int flag) {
        this.flag = flag;
    }
}
