package dev.firn.physics.engine;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.spline.Spline;
import org.jspecify.annotations.Nullable;

/**
 * A new joint's row of {@link Mechanisms}. A gear's radii are 1 and its ratio, until it is placed.
 *
 * @param first the point over a pulley's A; {@code second} is over its B
 */
public record MechanismSpec(
        int kind,
        double radiusA,
        double radiusB,
        Vec3 first,
        Vec3 second,
        @Nullable Spline spline) {
    public static MechanismSpec ofRadii(int kind, double radiusA, double radiusB) {
        return new MechanismSpec(kind, radiusA, radiusB, new Vec3(), new Vec3(), null);
    }
}
