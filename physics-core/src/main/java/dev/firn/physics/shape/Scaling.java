package dev.firn.physics.shape;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** A stretch along a shape's own axes, with what shapes need to apply it to themselves. */
public final class Scaling {
    /** A round shape that cannot stay round is sampled in this many directions about Y, at each latitude. */
    private static final int MERIDIANS = 20;

    private static final int LATITUDES = 12;

    /** Signed: a negative factor mirrors. */
    final Vec3 factors;

    /** The magnitudes of the factors. */
    final double x;

    final double y;
    final double z;

    public Scaling(Vec3 factors) {
        this.factors = factors;
        x = Math.abs(factors.x);
        y = Math.abs(factors.y);
        z = Math.abs(factors.z);
    }

    /** Whether circles about the Y axis stay circles. */
    boolean isRoundAboutY() {
        return Math.abs(x - z) <= Tolerances.SAME_SCALE_FACTOR * x;
    }

    boolean isUniform() {
        return isRoundAboutY() && Math.abs(x - y) <= Tolerances.SAME_SCALE_FACTOR * x;
    }

    /** Refuses a scaled dimension that is out of range. */
    static double size(double scaled) {
        return Sizes.check("the scaled size", scaled);
    }

    /** The hull of some points once they are stretched. The array is overwritten. */
    Hull hullOf(double[] xyz, double rounding) {
        Vec3 point = new Vec3();
        for (int at = 0; at < xyz.length; at += 3) {
            point.load(xyz, at).scale(factors).store(xyz, at);
        }
        return HullBuilder.build(xyz, rounding);
    }

    /** A hull inscribed in a stretched shape that is smooth at its poles. */
    Hull hullOfRounded(Convex shape) {
        return hullOf(sample(shape, MERIDIANS, LATITUDES), 0);
    }

    /** A hull inscribed in any stretched shape. The poles are sampled too, since a vertex there may face no other sample. */
    Hull hullOfSamples(Convex shape) {
        double[] xyz = Arrays.copyOf(sample(shape, MERIDIANS, LATITUDES), 3 * (MERIDIANS * LATITUDES + 2));
        surfacePoint(shape, new Vec3(0, 1, 0)).store(xyz, xyz.length - 6);
        surfacePoint(shape, new Vec3(0, -1, 0)).store(xyz, xyz.length - 3);
        return hullOf(xyz, 0);
    }

    private static Vec3 surfacePoint(Convex shape, Vec3 direction) {
        Vec3 point = new Vec3();
        shape.support(direction, 0, point);
        return point.addScaled(direction, shape.rounding);
    }

    /** The support points of a grid of directions, as x, y, z, x, y, z… */
    static double[] sample(Convex shape, int meridians, int latitudes) {
        double[] xyz = new double[3 * meridians * latitudes];
        Vec3 direction = new Vec3();
        for (int i = 0; i < meridians * latitudes; i++) {
            int latitude = i / meridians;
            double down = Math.PI * (latitude + 0.5) / latitudes;
            double round = 2 * Math.PI * (i % meridians) / meridians;
            double across = Trig.sin(down);
            direction.set(across * Trig.cos(round), Trig.cos(down), across * Trig.sin(round));
            surfacePoint(shape, direction).store(xyz, 3 * i);
        }
        return xyz;
    }
}
