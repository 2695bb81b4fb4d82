package dev.firn.physics.shape;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;

/**
 * Mass properties in a form that pieces can be added to and taken from: Σm, Σm c, and the inertia about the frame's origin. They are a run
 * of double columns of a table. One for each thread.
 */
public final class MassSums {
    public static final int LENGTH = 10;

    private static final int MOMENT = 1;
    private static final int INERTIA = 4;

    private final Vec3 vector = new Vec3();
    private final Mat3 inertia = new Mat3();
    private final double[] terms = new double[LENGTH];

    public static void clear(Table table, int row, int column) {
        for (int i = 0; i < LENGTH; i++) {
            table.setDouble(row, column + i, 0);
        }
    }

    public static MassData read(Table table, int row, int column, MassData out) {
        return read(table, row, column, column, 0, out);
    }

    /** Of one run of columns, plus a multiple of another. */
    public static MassData read(Table table, int row, int column, int otherColumn, double factor, MassData out) {
        double[] sums = table.doubles;
        int a = row * table.doubleStride + column;
        int b = row * table.doubleStride + otherColumn;
        double mass = sums[a] + factor * sums[b];
        if (!(mass > 0)) {
            return out.clear();
        }
        out.mass = mass;
        out.center.load(sums, a + MOMENT).addScaled(sums, b + MOMENT, factor).scale(1 / mass);
        a += INERTIA;
        b += INERTIA;
        out.inertia
                .setSymmetric(
                        sums[a] + factor * sums[b],
                        sums[a + 1] + factor * sums[b + 1],
                        sums[a + 2] + factor * sums[b + 2],
                        sums[a + 3] + factor * sums[b + 3],
                        sums[a + 4] + factor * sums[b + 4],
                        sums[a + 5] + factor * sums[b + 5])
                .addPointMass(-mass, out.center);
        return out;
    }

    /** The sign is 1 to add the piece, and −1 to take it away. */
    public void add(Table table, int row, int column, MassData piece, int sign) {
        terms[0] = piece.mass;
        vector.setScaled(piece.center, piece.mass).store(terms, MOMENT);
        inertia.set(piece.inertia).addPointMass(piece.mass, piece.center).storeSymmetric(terms, INERTIA);
        for (int i = 0; i < LENGTH; i++) {
            table.setDouble(row, column + i, table.getDouble(row, column + i) + sign * terms[i]);
        }
    }
}
