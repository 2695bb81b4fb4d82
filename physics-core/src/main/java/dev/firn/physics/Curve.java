package dev.firn.physics;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Curves;
import dev.firn.physics.support.Require;
import java.util.function.DoubleUnaryOperator;

/** A function of straight pieces through up to eight points, and level beyond its ends. Immutable. */
public final class Curve {
    private final double[] points;

    private Curve(double[] points) {
        this.points = points;
    }

    /**
     * Takes x and y of each point in turn.
     *
     * @throws IllegalArgumentException unless there are two to eight points, x rises, and nothing is negative
     */
    public static Curve of(double... xy) {
        Require.notNull("xy", xy);
        if (xy.length % 2 != 0) {
            throw Require.refusal("a curve", "pairs of x and y", xy.length + " numbers");
        }
        Require.within("the number of points of a curve", xy.length / 2, 2, Curves.POINTS);
        for (int i = 0; i < xy.length; i++) {
            Require.notNegative((i % 2 == 0 ? "x" : "y") + " of point " + i / 2 + " of a curve", xy[i]);
            if (i % 2 == 0 && i > 0 && !((float) xy[i] > (float) xy[i - 2])) {
                throw Require.refusal(
                        "x of point " + i / 2 + " of a curve", "over " + xy[i - 2], String.valueOf(xy[i]));
            }
        }
        return new Curve(xy.clone());
    }

    /** A copy of what it was made from. */
    public double[] points() {
        return points.clone();
    }

    /** The greatest y. */
    public double peak() {
        return points[peakPlace() + 1];
    }

    /** The first x at which it has that. */
    double peakX() {
        return points[peakPlace()];
    }

    Curve scaled(double factor) {
        double[] scaled = points();
        for (int i = 1; i < scaled.length; i += 2) {
            scaled[i] *= factor;
        }
        return of(scaled);
    }

    /** As {@link Curves} has it, with each x in other units. */
    void write(Table table, int row, int column, DoubleUnaryOperator unit) {
        for (int i = 0; i < Curves.LENGTH; i += 2) {
            int from = Math.min(i, points.length - 2);
            table.setFloat(row, column + i, unit.applyAsDouble(points[from]));
            table.setFloat(row, column + i + 1, points[from + 1]);
        }
    }

    private int peakPlace() {
        int best = 0;
        for (int i = 2; i < points.length; i += 2) {
            best = points[i + 1] > points[best + 1] ? i : best;
        }
        return best;
    }
}
