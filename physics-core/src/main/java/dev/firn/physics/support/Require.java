package dev.firn.physics.support;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Argument checks. Each returns the value if it is valid, and otherwise throws with the argument's name and value. */
public final class Require {
    /** Beyond this a square no longer fits a float, so larger magnitudes are refused like infinities. */
    public static final double LARGEST = 1e18;

    private Require() {}

    public static double finite(String name, double value) {
        return check(Math.abs(value) <= LARGEST, name, "finite", value);
    }

    public static double positive(String name, double value) {
        return check(value > 0 && value <= LARGEST, name, "positive and finite", value);
    }

    public static double notNegative(String name, double value) {
        return check(value >= 0 && value <= LARGEST, name, "zero or more, and finite", value);
    }

    public static double within(String name, double value, double low, double high) {
        if (!(value >= low && value <= high)) {
            throw refusal(name, "from " + plain(low) + " to " + plain(high), plain(value));
        }
        return value;
    }

    public static int within(String name, int value, int low, int high) {
        return (int) within(name, (double) value, low, high);
    }

    public static void finite(String name, double x, double y, double z) {
        if (!(Math.abs(x) <= LARGEST && Math.abs(y) <= LARGEST && Math.abs(z) <= LARGEST)) {
            throw refusal(name, "finite" + limitNote(x + y + z), new Vec3(x, y, z).toString());
        }
    }

    /** For an angle that cannot pass half a turn. One over a whole turn, and up to 360, was surely given in degrees. */
    public static double radians(String name, double angle) {
        if (Math.abs(angle) > 2 * Math.PI && Math.abs(angle) <= 360) {
            throw refusal(
                    name, "in radians", plain(angle) + ", which looks like degrees; Math.toRadians converts them");
        }
        return angle;
    }

    /** Writes the quaternion, normalised, to {@code out}, which is untouched when it is refused. */
    public static Quat rotation(String name, double x, double y, double z, double w, Quat out) {
        double squared = x * x + y * y + z * z + w * w;
        if (!(squared > 1 / LARGEST && squared < LARGEST)) {
            throw refusal(
                    name,
                    "a finite quaternion other than zero",
                    new Quat().set(x, y, z, w).toString());
        }
        return out.set(x, y, z, w).normalize();
    }

    public static IllegalArgumentException refusal(String name, String needed, String given) {
        return new IllegalArgumentException(name + " must be " + needed + ", but was " + given);
    }

    private static double check(boolean fine, String name, String needed, double value) {
        if (!fine) {
            throw refusal(name, needed + limitNote(value), plain(value));
        }
        return value;
    }

    private static String limitNote(double value) {
        return Double.isFinite(value) && Math.abs(value) > LARGEST ? " (at most " + LARGEST + ")" : "";
    }

    private static String plain(double value) {
        return value == (long) value && Math.abs(value) < 1e15 ? Long.toString((long) value) : Double.toString(value);
    }

    /** The JVM's own message would name whatever first used it. */
    public static void notNull(String name, @Nullable Object value) {
        if (value == null) {
            throw new NullPointerException(name + " must not be null");
        }
    }
}
