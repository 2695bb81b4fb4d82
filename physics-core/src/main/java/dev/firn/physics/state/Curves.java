package dev.firn.physics.state;

import dev.firn.physics.math.Scalars;

/** Curves of straight pieces, kept as a run of floats: x and y of each point in turn. One with fewer points repeats its last. */
public final class Curves {
    public static final int POINTS = 8;
    public static final int LENGTH = 2 * POINTS;

    private Curves() {}

    /** It is level beyond its ends. */
    public static double valueAt(float[] numbers, int at, double x) {
        if (x <= numbers[at]) {
            return numbers[at + 1];
        }
        for (int next = at + 2; next < at + LENGTH; next += 2) {
            if (x < numbers[next]) {
                double share = (x - numbers[next - 2]) / (numbers[next] - numbers[next - 2]);
                return Scalars.lerp(numbers[next - 1], numbers[next + 1], share);
            }
        }
        return numbers[at + LENGTH - 1];
    }
}
