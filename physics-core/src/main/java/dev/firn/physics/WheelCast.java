package dev.firn.physics;

import dev.firn.physics.state.Wheels;

/** The shape that finds the ground under a wheel. */
public enum WheelCast {
    /** The cheapest. It meets a kerb only when the hub is over it, and drops into any gap. */
    RAY(Wheels.RAY),

    /** Rolls up kerbs and over gaps. It is as wide as it is tall, so it also climbs what is beside the wheel. */
    SPHERE(Wheels.SPHERE),

    /** The wheel's own shape, and the dearest. */
    CYLINDER(Wheels.CYLINDER);

    final int code;

    WheelCast(int code) {
        this.code = code;
    }
}
