package dev.firn.physics.shape;

import dev.firn.physics.support.Require;

/** The range of a shape's dimensions, in metres. Outside it an inertia or its inverse no longer fits a float. */
public final class Sizes {
    private static final double SMALLEST = 1e-6;
    private static final double LARGEST = 1e6;

    private Sizes() {}

    public static double check(String name, double size) {
        return Require.within(name, Require.positive(name, size), SMALLEST, LARGEST);
    }

    public static double checkOrZero(String name, double size) {
        return Require.within(name, Require.notNegative(name, size), 0, LARGEST);
    }
}
