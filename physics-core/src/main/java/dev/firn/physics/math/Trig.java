package dev.firn.physics.math;

/**
 * Trigonometry from {@code + - * /} and {@code sqrt} alone, so that every machine rounds it alike. Accurate to 1e-12 for
 * angles, which are in radians, of up to a thousand.
 */
public final class Trig {
    private static final double HALF_PI = Math.PI / 2;
    private static final double TAN_EIGHTH_PI = Math.sqrt(2) - 1;

    private Trig() {}

    public static double sin(double angle) {
        return sinAfterQuarterTurns(angle, 0);
    }

    public static double cos(double angle) {
        return sinAfterQuarterTurns(angle, 1);
    }

    /** An angle in degrees, as radians. {@link Math#toRadians} rounds otherwise on some platforms. */
    public static double radians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    /** The same direction as an angle from −π to π. */
    public static double wrap(double angle) {
        return angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI) + 0.5);
    }

    /** The angle of the point (x, y), from −π to π; 0 at the origin. */
    public static double atan2(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        double angle;
        if (up > across) {
            angle = HALF_PI - atanUpToOne(across / up);
        } else {
            angle = across == 0 ? 0 : atanUpToOne(up / across);
        }
        if (x < 0) {
            angle = Math.PI - angle;
        }
        return y < 0 ? -angle : angle;
    }

    /** Like {@link #atan2}, but to 1e-8. Within 22° of the x axis it costs one division. */
    public static double quickAtan2(double y, double x) {
        if (Math.abs(y) < TAN_EIGHTH_PI * x) {
            return atanSeries(y / x);
        }
        double across = Math.abs(x);
        double up = Math.abs(y);
        double angle;
        if (across < TAN_EIGHTH_PI * up) {
            angle = HALF_PI - atanSeries(across / up);
        } else if (up > TAN_EIGHTH_PI * across) {
            angle = HALF_PI / 2 + atanSeries((up - across) / (up + across));
        } else {
            angle = across == 0 ? 0 : atanSeries(up / across);
        }
        angle = x < 0 ? Math.PI - angle : angle;
        return y < 0 ? -angle : angle;
    }

    private static double atanSeries(double t) {
        double s = t * t;
        double s2 = s * s;
        double head = (1 - s * (1.0 / 3)) + s2 * (1.0 / 5 - s * (1.0 / 7));
        double tail = (1.0 / 9 - s * (1.0 / 11)) + s2 * ((1.0 / 13 - s * (1.0 / 15)) + s2 * (1.0 / 17));
        return t * (head + s2 * s2 * tail);
    }

    private static double sinAfterQuarterTurns(double angle, int extraQuarters) {
        double quarters = Math.floor(angle / HALF_PI + 0.5);
        double rest = angle - quarters * HALF_PI;
        long quadrant = (long) quarters + extraQuarters;
        double value = (quadrant & 1) == 0 ? sinSeries(rest) : cosSeries(rest);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sinSeries(double x) {
        double s = x * x;
        double tail = 1.0 / 362_880 - s * (1.0 / 39_916_800 - s * (1.0 / 6_227_020_800L));
        return x * (1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 - s * tail))));
    }

    private static double cosSeries(double x) {
        double s = x * x;
        double tail = 1.0 / 40_320 - s * (1.0 / 3_628_800 - s * (1.0 / 479_001_600 - s * (1.0 / 87_178_291_200L)));
        return 1 - s * (0.5 - s * (1.0 / 24 - s * (1.0 / 720 - s * tail)));
    }

    /** Halving the angle twice brings the tangent under 0.2, where the series is short. */
    private static double atanUpToOne(double tangent) {
        double half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
        double t = half / (1 + Math.sqrt(1 + half * half));
        double s = t * t;
        double tail = 1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13 - s * (1.0 / 15 - s * (1.0 / 17))));
        return 4 * t * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * tail))));
    }
}
