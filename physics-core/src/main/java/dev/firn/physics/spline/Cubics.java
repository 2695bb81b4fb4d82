package dev.firn.physics.spline;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/** A cubic spline of vectors with two continuous derivatives: natural if it is open, and periodic if it is closed. Immutable. */
final class Cubics {
    private static final int STRIDE = 12;

    /** For each span: the four coefficients of a cubic in the parameter since the span began. */
    private final double[] coefficients;

    /** A closed one has as many spans as values, and an open one has one less. */
    Cubics(double[] values, double[] spans) {
        int count = values.length / 3;
        double[] second = secondDerivatives(values, spans);
        coefficients = new double[STRIDE * spans.length];
        for (int span = 0; span < spans.length; span++) {
            double h = spans[span];
            for (int axis = 0; axis < 3; axis++) {
                int from = 3 * span + axis;
                int to = 3 * ((span + 1) % count) + axis;
                int at = STRIDE * span + axis;
                coefficients[at] = values[from];
                coefficients[at + 3] = (values[to] - values[from]) / h - h * (2 * second[from] + second[to]) / 6;
                coefficients[at + 6] = second[from] / 2;
                coefficients[at + 9] = (second[to] - second[from]) / (6 * h);
            }
        }
    }

    Vec3 value(int span, double t, Vec3 out) {
        int at = STRIDE * span;
        return out.load(coefficients, at)
                .addScaled(coefficients, at + 3, t)
                .addScaled(coefficients, at + 6, t * t)
                .addScaled(coefficients, at + 9, t * t * t);
    }

    Vec3 derivative(int span, double t, Vec3 out) {
        int at = STRIDE * span;
        return out.load(coefficients, at + 3)
                .addScaled(coefficients, at + 6, 2 * t)
                .addScaled(coefficients, at + 9, 3 * t * t);
    }

    Vec3 secondDerivative(int span, double t, Vec3 out) {
        int at = STRIDE * span;
        return out.load(coefficients, at + 6).scale(2).addScaled(coefficients, at + 9, 6 * t);
    }

    /** h₀ M₀ + 2 (h₀ + h₁) M₁ + h₁ M₂ = 6 (slope₁ − slope₀) at each inner knot. The diagonal dominates, so sweeps solve it, open or closed. */
    private static double[] secondDerivatives(double[] values, double[] spans) {
        int count = values.length / 3;
        double[] second = new double[values.length];
        for (int pass = 0; pass < Tolerances.SPLINE_PASSES; pass++) {
            for (int knot = spans.length == count ? 0 : 1; knot < spans.length; knot++) {
                int previous = (knot + count - 1) % count;
                double before = spans[previous];
                double after = spans[knot];
                for (int axis = 0; axis < 3; axis++) {
                    int at = 3 * knot + axis;
                    int from = 3 * previous + axis;
                    int to = 3 * ((knot + 1) % count) + axis;
                    double bend = (values[to] - values[at]) / after - (values[at] - values[from]) / before;
                    second[at] = (6 * bend - before * second[from] - after * second[to]) / (2 * (before + after));
                }
            }
        }
        return second;
    }
}
