package dev.firn.physics.lanes;

/**
 * The loops of {@link Lanes}. The kernels call them from some hundreds of places, and the JIT compiler would take seconds to unroll and vectorise a copy at
 * each. It cannot inline a call that goes to many classes, so all the loops of a kind are called from one place, through fields that are no constants.
 */
final class LaneLoops {
    static final LaneLoops ALL = new LaneLoops();

    @FunctionalInterface
    interface OfThree {
        void run(int from, int to, float[] a, float[] b, float[] c, float factor);
    }

    @FunctionalInterface
    interface OfFive {
        void run(int from, int to, float[] a, float[] b, float[] c, float[] d, float[] e);
    }

    @FunctionalInterface
    interface OfSix {
        void run(int from, int to, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f);
    }

    @FunctionalInterface
    interface OfSeven {
        void run(int from, int to, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f, float[] g);
    }

    /** Between up to six arrays and as many columns of a table. Each lane has the index at which its row begins. */
    @FunctionalInterface
    interface Transfer {
        void run(
                int from,
                int to,
                float[] table,
                int[] rows,
                int column,
                float[] a,
                float[] b,
                float[] c,
                float[] d,
                float[] e,
                float[] f);
    }

    final OfThree combine = LaneLoops::combine;
    final OfThree product = LaneLoops::product;
    final OfThree addProduct = LaneLoops::addProduct;
    final OfThree scale = LaneLoops::scale;
    final OfFive subtractProduct = LaneLoops::subtractProduct;
    final OfFive difference = LaneLoops::difference;
    final OfFive exchange = LaneLoops::exchange;
    final OfSix addDifference = LaneLoops::addDifference;
    final OfSix atPoint = LaneLoops::atPoint;
    final OfSix addFromPoint = LaneLoops::addFromPoint;
    final OfSeven products = LaneLoops::products;
    final OfSeven addProducts = LaneLoops::addProducts;
    final OfSeven differencePlusCross = LaneLoops::differencePlusCross;
    final OfSeven addAtPoint = LaneLoops::addAtPoint;
    final Transfer gatherThree = LaneLoops::gatherThree;
    final Transfer gatherSix = LaneLoops::gatherSix;
    final Transfer scatterSix = LaneLoops::scatterSix;

    private LaneLoops() {}

    private static void combine(int from, int to, float[] out, float[] a, float[] b, float factor) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] + factor * b[i];
        }
    }

    private static void product(int from, int to, float[] out, float[] a, float[] b, float factor) {
        for (int i = from; i < to; i++) {
            out[i] = factor * (a[i] * b[i]);
        }
    }

    private static void addProduct(int from, int to, float[] out, float[] a, float[] b, float factor) {
        for (int i = from; i < to; i++) {
            out[i] += factor * (a[i] * b[i]);
        }
    }

    private static void scale(int from, int to, float[] out, float[] a, float[] unused, float factor) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * factor;
        }
    }

    private static void subtractProduct(
            int from, int to, float[] out, float[] base, float[] a, float[] b, float[] unused) {
        for (int i = from; i < to; i++) {
            out[i] = base[i] - a[i] * b[i];
        }
    }

    private static void difference(int from, int to, float[] out, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i] - c[i] * d[i];
        }
    }

    private static void exchange(
            int from, int to, float[] a, float[] inverseMassA, float[] b, float[] inverseMassB, float[] impulse) {
        for (int i = from; i < to; i++) {
            float newA = a[i] - inverseMassA[i] * impulse[i];
            float newB = b[i] + inverseMassB[i] * impulse[i];
            a[i] = newA;
            b[i] = newB;
        }
    }

    private static void addDifference(
            int from, int to, float[] out, float[] base, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from; i < to; i++) {
            out[i] = base[i] + (a[i] * b[i] - c[i] * d[i]);
        }
    }

    private static void atPoint(
            int from, int to, float[] out, float[] x, float[] y, float[] z, float[] arm1, float[] arm2) {
        for (int i = from; i < to; i++) {
            out[i] = x[i] + y[i] * arm1[i] + z[i] * arm2[i];
        }
    }

    private static void addFromPoint(
            int from, int to, float[] x, float[] y, float[] z, float[] impulse, float[] arm1, float[] arm2) {
        for (int i = from; i < to; i++) {
            float newX = x[i] + impulse[i];
            float newY = y[i] + impulse[i] * arm1[i];
            float newZ = z[i] + impulse[i] * arm2[i];
            x[i] = newX;
            y[i] = newY;
            z[i] = newZ;
        }
    }

    private static void products(
            int from, int to, float[] out, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i] + c[i] * d[i] + e[i] * f[i];
        }
    }

    private static void addProducts(
            int from, int to, float[] out, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f) {
        for (int i = from; i < to; i++) {
            out[i] += a[i] * b[i] + c[i] * d[i] + e[i] * f[i];
        }
    }

    private static void differencePlusCross(
            int from, int to, float[] out, float[] plus, float[] minus, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from; i < to; i++) {
            out[i] = (plus[i] - minus[i]) + (a[i] * b[i] - c[i] * d[i]);
        }
    }

    private static void addAtPoint(
            int from, int to, float[] out, float[] base, float[] x, float[] y, float[] z, float[] arm1, float[] arm2) {
        for (int i = from; i < to; i++) {
            out[i] = base[i] + (x[i] + y[i] * arm1[i] + z[i] * arm2[i]);
        }
    }

    private static void gatherThree(
            int from,
            int to,
            float[] table,
            int[] rows,
            int column,
            float[] x,
            float[] y,
            float[] z,
            float[] unused1,
            float[] unused2,
            float[] unused3) {
        for (int i = from; i < to; i++) {
            int at = rows[i] + column;
            x[i] = table[at];
            y[i] = table[at + 1];
            z[i] = table[at + 2];
        }
    }

    private static void gatherSix(
            int from,
            int to,
            float[] table,
            int[] rows,
            int column,
            float[] vx,
            float[] vy,
            float[] vz,
            float[] wx,
            float[] wy,
            float[] wz) {
        for (int i = from; i < to; i++) {
            int at = rows[i] + column;
            vx[i] = table[at];
            vy[i] = table[at + 1];
            vz[i] = table[at + 2];
            wx[i] = table[at + 3];
            wy[i] = table[at + 4];
            wz[i] = table[at + 5];
        }
    }

    private static void scatterSix(
            int from,
            int to,
            float[] table,
            int[] rows,
            int column,
            float[] vx,
            float[] vy,
            float[] vz,
            float[] wx,
            float[] wy,
            float[] wz) {
        for (int i = from; i < to; i++) {
            int at = rows[i] + column;
            if (at >= 0) {
                table[at] = vx[i];
                table[at + 1] = vy[i];
                table[at + 2] = vz[i];
                table[at + 3] = wx[i];
                table[at + 4] = wy[i];
                table[at + 5] = wz[i];
            }
        }
    }
}
