package dev.firn.scenes.laws.family;

import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.Xyz;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded random choices. Numbers have three digits, so that a scene file can be read. */
public final class Draws {
    private static final MathContext DIGITS = new MathContext(3);

    private final SplittableRandom random;

    /** The choices for one world, which no other world's affect. */
    public Draws(long seed, String family, int number) {
        long ofFamily = new SplittableRandom(new SplittableRandom(seed).nextLong() + family.hashCode()).nextLong();
        random = new SplittableRandom(new SplittableRandom(ofFamily + number).nextLong());
    }

    static double rounded(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }

    double between(double low, double high) {
        return rounded(low + (high - low) * random.nextDouble());
    }

    /** Every factor of ten is as likely as any other. */
    double scale(double low, double high) {
        return rounded(low * StrictMath.pow(high / low, random.nextDouble()));
    }

    /** Both ends are included. */
    int count(int least, int most) {
        return least + (int) ((most - least + 1) * random.nextDouble());
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(count(0, choices.size() - 1));
    }

    /** A point in the ball of this radius. */
    Xyz within(double radius) {
        return direction().times(radius * StrictMath.cbrt(random.nextDouble()));
    }

    Xyz direction() {
        double z = between(-1, 1);
        return Xyz.heading(between(-Math.PI, Math.PI))
                .times(Math.sqrt(1 - z * z))
                .plus(Xyz.Z, z);
    }

    /** A direction at right angles to another. */
    Xyz across(Xyz direction) {
        Xyz other = direction.cross(direction());
        return other.length() < 0.1 * direction.length() ? across(direction) : other.unit();
    }

    Quat rotation() {
        Xyz axis = direction();
        return new Quat().setAxisAngle(axis.x(), axis.y(), axis.z(), between(0, Math.PI));
    }

    Quat yaw() {
        return new Quat().setAxisAngle(0, 1, 0, between(-Math.PI, Math.PI));
    }
}
