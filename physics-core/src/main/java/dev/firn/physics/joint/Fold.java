package dev.firn.physics.joint;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.support.Tolerances;

/**
 * Keeps a turn regular where a joint is folded right back. A turn is θ = 2 atan2(p, q), and there ρ = |(p, q)| is zero: θ has no value, and its
 * Jacobian grows as 1 / ρ. So near the fold, limits and motors act on a value that fades to the middle of what they allow, θ₀. With p and q
 * taken from θ₀, and ρ under ρ₀:
 *
 * <pre>
 * C = θ₀ + 2 atan2(p, √(q² + m²))      m = ρ₀ − ρ² / ρ₀
 * </pre>
 *
 * That is linear in p at the fold. Its Jacobian is its gradient, so a spring gives back what it took. Scratch.
 */
final class Fold {
    private final JointAxes jointAxes;

    /** ρ², and its gradient by the relative angular velocity. */
    private double squared;

    private final Vec3 gradient = new Vec3();

    /** θ₀ of the last angle that faded. */
    private double middle;

    Fold(JointAxes jointAxes) {
        this.jointAxes = jointAxes;
    }

    /** Whether a twist is near the fold, given the cosine of the swing. */
    static boolean isNearForTwist(double cosine) {
        return isNear((1 + cosine) / 2);
    }

    /** 1 + from · to, of unit vectors. Near the fold that sum is all rounding, and |from + to|² / 2 is not. */
    static double onePlusCosine(Vec3 from, Vec3 to) {
        double cosine = from.dot(to);
        double x = from.x + to.x;
        double y = from.y + to.y;
        double z = from.z + to.z;
        return isNearForTwist(cosine) ? (x * x + y * y + z * z) / 2 + Tolerances.TINY : 1 + cosine;
    }

    /** For a turn that is regular everywhere. */
    void placeFarAway() {
        squared = 1;
    }

    /** For the twist about A's axis {@code from}, which B has at {@code to}. Its ρ is the cosine of half the swing. */
    void placeForTwist(Vec3 from, Vec3 to) {
        squared = onePlusCosine(from, to) / 2;
        gradient.setCross(to, from).scale(0.5);
    }

    /** For the part of the swing that takes {@code from} toward {@code side}. Its p is to · side, and its q is 1 + to · from. */
    void placeForSwing(Vec3 from, Vec3 to, Vec3 side) {
        double p = side.dot(to);
        double q = onePlusCosine(from, to);
        squared = p * p + q * q;
        gradient.setScaled(side, 2 * p).addScaled(from, 2 * q);
        gradient.setCross(to, gradient);
    }

    /** Returns C, and turns ∇θ into J. Away from the fold, C is the angle with the whole turns that bring it nearest to the last. */
    double fade(int axisRow, double angle, double last, Vec3 jacobian) {
        if (!isNear(squared)) {
            return JointFrames.unwrapped(angle, last);
        }
        middle = middleOf(axisRow, JointFrames.unwrapped(angle, last));
        double half = (JointFrames.unwrapped(angle, middle) - middle) / 2;
        double radius = Math.sqrt(squared);
        double p = radius * Trig.sin(half);
        double q = radius * Trig.cos(half);
        double m = Tolerances.FOLD_RADIUS - squared / Tolerances.FOLD_RADIUS;
        double raised = Math.sqrt(q * q + m * m);
        double perSquared = p * m * (m / squared + 2 / Tolerances.FOLD_RADIUS) / (raised * (squared + m * m));
        jacobian.scale(q / raised).addScaled(gradient, perSquared);
        return middle + 2 * Trig.atan2(p, raised);
    }

    /** Whether the last turn has passed the fold since it had an earlier Jacobian. C − θ₀ and its Jacobian change their signs there, as q would. */
    boolean hasReversed(Vec3 jacobian, double[] earlier, int at) {
        return isNear(squared) && jacobian.dot(earlier, at) < 0;
    }

    /** A value of C as it is counted from the other side. */
    double mirror(double value) {
        return 2 * middle - value;
    }

    private static boolean isNear(double squaredRadius) {
        return squaredRadius < Tolerances.FOLD_RADIUS * Tolerances.FOLD_RADIUS;
    }

    /** θ₀, which is the angle itself if nothing depends on that. It is half a turn from a lone limit, so that C stays on the allowed side. */
    private double middleOf(int axisRow, double angle) {
        if (axisRow == Table.NONE) {
            return angle;
        }
        if (jointAxes.getInt(axisRow, JointAxes.LIMIT_MODE) != JointAxes.OFF) {
            double low = jointAxes.getDouble(axisRow, JointAxes.LOW);
            double high = jointAxes.getDouble(axisRow, JointAxes.HIGH);
            return Double.isInfinite(low) ? high - Math.PI : Double.isInfinite(high) ? low + Math.PI : (low + high) / 2;
        }
        int mode = jointAxes.getInt(axisRow, JointAxes.MOTOR_MODE);
        return mode == JointAxes.OFF || mode == JointAxes.BY_SPEED
                ? angle
                : jointAxes.getDouble(axisRow, JointAxes.TARGET);
    }
}
