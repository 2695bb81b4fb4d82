package dev.firn.scenes.builtin;

import dev.firn.physics.math.Trig;

/** Stateless random numbers, so that a script that uses them rewinds with its world. */
final class SplitMix {
    private SplitMix() {}

    /** Draw number {@code index} of the SplitMix64 sequence (Steele, Lea and Flood), spread evenly over a range. */
    static double between(long index, double low, double high) {
        long bits = (index + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        bits ^= bits >>> 31;
        return low + (high - low) * ((bits >>> 11) * 0x1p-53);
    }

    /** Points drawn evenly from the surface of a sphere about the origin, as x, y, z triples. */
    static double[] pointsOnSphere(int count, double radius) {
        double[] xyz = new double[3 * count];
        for (int i = 0; i < count; i++) {
            // Bands of equal height on a sphere have equal areas.
            double height = between(2L * i, -1, 1);
            double heading = between(2L * i + 1, -Math.PI, Math.PI);
            double ring = Math.sqrt(1 - height * height);
            xyz[3 * i] = radius * ring * Trig.cos(heading);
            xyz[3 * i + 1] = radius * height;
            xyz[3 * i + 2] = radius * ring * Trig.sin(heading);
        }
        return xyz;
    }
}
