package dev.firn.physics;

import dev.firn.physics.math.Trig;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Require;
import java.util.Arrays;

/**
 * How a wheel grips. Each curve gives the force for each newton of load on ground with a friction of 1, and the ground's friction multiplies it. Slips
 * in both directions share one ellipse of force. Immutable.
 */
public final class Tyre {
    /** A road tyre. On the default ground, whose friction is 0.6, it holds 1.02 g at a slip ratio of 0.1 or a slip angle of 0.13 rad. */
    public static final Tyre ROAD = of(
            Curve.of(0, 0, 0.04, 1.1, 0.07, 1.56, 0.1, 1.7, 0.3, 1.55, 1, 1.36),
            Curve.of(0, 0, 0.05, 1.1, 0.09, 1.56, 0.13, 1.7, 0.4, 1.58, 1.2, 1.36));

    private static final double MAX_SLIP_ANGLE = 1.55;

    private final Curve bySlipRatio;
    private final Curve bySlipAngle;
    private final double rollingResistance;

    private Tyre(Curve bySlipRatio, Curve bySlipAngle, double rollingResistance) {
        this.bySlipRatio = bySlipRatio;
        this.bySlipAngle = bySlipAngle;
        this.rollingResistance = rollingResistance;
    }

    /**
     * Both curves begin at (0, 0).
     *
     * @param bySlipRatio along the wheel, by the tread's speed less the hub's, over the hub's
     * @param bySlipAngle across it, by the radians between its heading and its path, up to 1.55
     */
    public static Tyre of(Curve bySlipRatio, Curve bySlipAngle) {
        requireFromZero("bySlipRatio", bySlipRatio);
        requireFromZero("bySlipAngle", bySlipAngle);
        double[] points = bySlipAngle.points();
        Require.within("the last slip angle, in radians,", points[points.length - 2], 0, MAX_SLIP_ANGLE);
        return new Tyre(bySlipRatio, bySlipAngle, 0.012);
    }

    /** With its force along and across the wheel multiplied by these. */
    public Tyre scaled(double along, double across) {
        return new Tyre(
                bySlipRatio.scaled(Require.positive("along", along)),
                bySlipAngle.scaled(Require.positive("across", across)),
                rollingResistance);
    }

    /** The force against rolling for each newton of load (0.012). The ground's counts instead where it is greater. */
    public Tyre rollingResistance(double share) {
        return new Tyre(bySlipRatio, bySlipAngle, Require.notNegative("rollingResistance", share));
    }

    /** With the slip angles of its curve multiplied by a factor under 1. */
    Tyre stiffer(double factor) {
        double[] points = bySlipAngle.points();
        for (int i = 0; i < points.length; i += 2) {
            points[i] *= factor;
        }
        return new Tyre(bySlipRatio, Curve.of(points), rollingResistance);
    }

    void write(Wheels wheels, int wheel) {
        double ratio = bySlipRatio.peakX();
        double tangent = tangentOf(bySlipAngle.peakX());
        wheels.setFloat(wheel, Wheels.PEAK_SLIPS, ratio);
        wheels.setFloat(wheel, Wheels.PEAK_SLIPS + 1, tangent);
        bySlipRatio.write(wheels, wheel, Wheels.GRIP_ALONG, slip -> slip / ratio);
        bySlipAngle.write(wheels, wheel, Wheels.GRIP_ACROSS, angle -> tangentOf(angle) / tangent);
        wheels.setFloat(wheel, Wheels.ROLLING, rollingResistance);
    }

    private static double tangentOf(double angle) {
        return Trig.sin(angle) / Trig.cos(angle);
    }

    private static void requireFromZero(String name, Curve curve) {
        Require.notNull(name, curve);
        if (curve.points()[0] != 0 || curve.points()[1] != 0 || curve.peakX() < 1e-3) {
            throw Require.refusal(
                    name,
                    "a curve from (0, 0) with its peak at a slip of 0.001 or more",
                    Arrays.toString(curve.points()));
        }
    }
}
