package dev.firn.formats.file;

import dev.firn.physics.JointAxis;
import java.util.EnumSet;
import java.util.Set;

/** The engine refuses a swing of over a turn, as degrees given by mistake. In a file it is a limit that is never reached. */
public final class JointLimits {
    private static final double TURN = 2 * Math.PI;
    private static final Set<JointAxis> SWINGS =
            EnumSet.of(JointAxis.SWING_X, JointAxis.SWING_Y, JointAxis.SWING_Z, JointAxis.ANGLE);

    private JointLimits() {}

    /** A limit that the engine takes, and that holds the same. */
    public static double open(JointAxis axis, double limit) {
        return SWINGS.contains(axis) && Double.isFinite(limit) ? Math.max(-TURN, Math.min(TURN, limit)) : limit;
    }
}
