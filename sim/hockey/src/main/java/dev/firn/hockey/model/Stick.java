package dev.firn.hockey.model;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/**
 * The shape of a stick, in metres. In its own frame the middle of the blade is the origin, the toe points along +Z, and the
 * shaft rises toward −Z.
 */
public final class Stick {
    /** Half the blade's length, height and thickness. */
    public static final double HALF_LENGTH = 0.15;

    public static final double HALF_HEIGHT = 0.03;
    public static final double HALF_THICKNESS = 0.008;

    /** The top hand is this far above the middle of the blade, and this far behind it. */
    public static final double GRIP_RISE = 0.9;

    public static final double GRIP_RUN = 0.98;

    /** How high the middle of the blade is at the top of a wind-up. */
    public static final double WIND_UP_HEIGHT = 0.62;

    private Stick() {}

    /** Writes the point of the shaft that is this share of the way from the top hand to the heel, and returns {@code out}. */
    public static Vec3 onShaft(double share, Vec3 out) {
        return out.set(0, GRIP_RISE * (1 - share), -Scalars.lerp(GRIP_RUN, HALF_LENGTH, share));
    }
}
