package dev.firn.physics.lanes;

import java.util.Arrays;

/**
 * Algebra on a range of lanes.
 *
 * <p>Each operation is a short, branch-free counted loop over arrays at one index, which HotSpot turns into SIMD by
 * itself, with the same bits at any width. It silently stops doing so when a loop's body has more than eight
 * arrays, so longer sums are split. An output may also be an input.
 */
public class Lanes {
    protected int from;
    protected int to;

    public final void select(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** out = a · b */
    protected final void dot(float[] out, Lanes3 a, Lanes3 b) {
        sumOfProducts(out, a.x, b.x, a.y, b.y, a.z, b.z);
    }

    /** out = base + a · b */
    protected final void addDot(float[] out, float[] base, Lanes3 a, Lanes3 b) {
        float[] ax = a.x;
        float[] ay = a.y;
        float[] az = a.z;
        float[] bx = b.x;
        float[] by = b.y;
        float[] bz = b.z;
        for (int i = from, end = to; i < end; i++) {
            out[i] = base[i] + (ax[i] * bx[i] + ay[i] * by[i] + az[i] * bz[i]);
        }
    }

    /** out = a × b */
    protected final void cross(Lanes3 out, Lanes3 a, Lanes3 b) {
        differenceOfProducts(out.x, a.y, b.z, a.z, b.y);
        differenceOfProducts(out.y, a.z, b.x, a.x, b.z);
        differenceOfProducts(out.z, a.x, b.y, a.y, b.x);
    }

    /** out = a + b */
    protected final void add(Lanes3 out, Lanes3 a, Lanes3 b) {
        combine(out, a, b, 1);
    }

    /** out = a − b */
    protected final void subtract(Lanes3 out, Lanes3 a, Lanes3 b) {
        combine(out, a, b, -1);
    }

    /** out = a ⊙ b, component by component */
    protected final void multiply(Lanes3 out, Lanes3 a, Lanes3 b) {
        multiply(out.x, a.x, b.x);
        multiply(out.y, a.y, b.y);
        multiply(out.z, a.z, b.z);
    }

    /** out = m v */
    protected final void transform(Lanes3 out, Lanes33 m, Lanes3 v) {
        dot(out.x, m.rowX, v);
        dot(out.y, m.rowY, v);
        dot(out.z, m.rowZ, v);
    }

    /** out += m v */
    protected final void addTransformed(Lanes3 out, Lanes33 m, Lanes3 v) {
        addDot(out.x, out.x, m.rowX, v);
        addDot(out.y, out.y, m.rowY, v);
        addDot(out.z, out.z, m.rowZ, v);
    }

    /** out = −v */
    protected final void negate(Lanes3 out, Lanes3 v) {
        scale(out, v, -1);
    }

    protected final void clear(Lanes3 out) {
        Arrays.fill(out.x, from, to, 0);
        Arrays.fill(out.y, from, to, 0);
        Arrays.fill(out.z, from, to, 0);
    }

    /** out = v · (1, arm1, arm2): a point's normal velocity, from those of its manifold's normal rows. */
    protected final void atPoint(float[] out, Lanes3 v, float[] arm1, float[] arm2) {
        float[] x = v.x;
        float[] y = v.y;
        float[] z = v.z;
        for (int i = from, end = to; i < end; i++) {
            out[i] = x[i] + y[i] * arm1[i] + z[i] * arm2[i];
        }
    }

    /** out = base + v · (1, arm1, arm2) */
    protected final void addAtPoint(float[] out, float[] base, Lanes3 v, float[] arm1, float[] arm2) {
        float[] x = v.x;
        float[] y = v.y;
        float[] z = v.z;
        for (int i = from, end = to; i < end; i++) {
            out[i] = base[i] + (x[i] + y[i] * arm1[i] + z[i] * arm2[i]);
        }
    }

    /** out += impulse × (1, arm1, arm2): an impulse at a point, as impulses on its manifold's normal rows. */
    protected final void addFromPoint(Lanes3 out, float[] impulse, float[] arm1, float[] arm2) {
        float[] x = out.x;
        float[] y = out.y;
        float[] z = out.z;
        for (int i = from, end = to; i < end; i++) {
            float newX = x[i] + impulse[i];
            float newY = y[i] + impulse[i] * arm1[i];
            float newZ = z[i] + impulse[i] * arm2[i];
            x[i] = newX;
            y[i] = newY;
            z[i] = newZ;
        }
    }

    /** out = base + a × b */
    protected final void addCross(Lanes3 out, Lanes3 base, Lanes3 a, Lanes3 b) {
        addDifferenceOfProducts(out.x, base.x, a.y, b.z, a.z, b.y);
        addDifferenceOfProducts(out.y, base.y, a.z, b.x, a.x, b.z);
        addDifferenceOfProducts(out.z, base.z, a.x, b.y, a.y, b.x);
    }

    /** out = (linearB + angularB × armB) − (linearA + angularA × armA) */
    protected final void relativeMotion(Lanes3 out, VelocityLanes a, Lanes3 armA, VelocityLanes b, Lanes3 armB) {
        Lanes3 w = b.angular;
        differencePlusCross(out.x, b.linear.x, a.linear.x, w.y, armB.z, w.z, armB.y);
        differencePlusCross(out.y, b.linear.y, a.linear.y, w.z, armB.x, w.x, armB.z);
        differencePlusCross(out.z, b.linear.z, a.linear.z, w.x, armB.y, w.y, armB.x);
        addCross(out, out, armA, a.angular);
    }

    /** out += a × b */
    protected final void addProduct(float[] out, float[] a, float[] b) {
        for (int i = from, end = to; i < end; i++) {
            out[i] += a[i] * b[i];
        }
    }

    protected final void subtractProduct(float[] out, float[] base, float[] x, float[] y) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = base[i] - x[i] * y[i];
        }
    }

    /** out = u × a + v × b + w × c */
    protected final void blend(Lanes3 out, Lanes3 u, float[] a, Lanes3 v, float[] b, Lanes3 w, float[] c) {
        sumOfProducts(out.x, u.x, a, v.x, b, w.x, c);
        sumOfProducts(out.y, u.y, a, v.y, b, w.y, c);
        sumOfProducts(out.z, u.z, a, v.z, b, w.z, c);
    }

    /** a −= inverseMassA ⊙ impulse, b += inverseMassB ⊙ impulse */
    protected final void exchange(Lanes3 a, Lanes3 inverseMassA, Lanes3 b, Lanes3 inverseMassB, Lanes3 impulse) {
        exchange(a.x, inverseMassA.x, b.x, inverseMassB.x, impulse.x);
        exchange(a.y, inverseMassA.y, b.y, inverseMassB.y, impulse.y);
        exchange(a.z, inverseMassA.z, b.z, inverseMassB.z, impulse.z);
    }

    /** out = a + sign × b */
    protected final void combine(float[] out, float[] a, float[] b, float sign) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] + sign * b[i];
        }
    }

    protected final void multiply(float[] out, float[] a, float[] b) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * b[i];
        }
    }

    protected final void scale(Lanes3 out, Lanes3 v, float factor) {
        scale(out.x, v.x, factor);
        scale(out.y, v.y, factor);
        scale(out.z, v.z, factor);
    }

    protected final void scale(float[] out, float[] a, float factor) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * factor;
        }
    }

    protected final void copy(float[] out, float[] source) {
        System.arraycopy(source, from, out, from, to - from);
    }

    protected final void copy(Lanes3 out, Lanes3 source) {
        copy(out.x, source.x);
        copy(out.y, source.y);
        copy(out.z, source.z);
    }

    protected final void gather(float[] out, float[] source, int[] rows, int column) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = source[rows[i] + column];
        }
    }

    protected final void gather(Lanes3 out, float[] source, int[] rows, int column) {
        float[] x = out.x;
        float[] y = out.y;
        float[] z = out.z;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + column;
            x[i] = source[at];
            y[i] = source[at + 1];
            z[i] = source[at + 2];
        }
    }

    protected final void gather(VelocityLanes out, float[] source, int[] rows, int column) {
        float[] vx = out.linear.x;
        float[] vy = out.linear.y;
        float[] vz = out.linear.z;
        float[] wx = out.angular.x;
        float[] wy = out.angular.y;
        float[] wz = out.angular.z;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + column;
            vx[i] = source[at];
            vy[i] = source[at + 1];
            vz[i] = source[at + 2];
            wx[i] = source[at + 3];
            wy[i] = source[at + 4];
            wz[i] = source[at + 5];
        }
    }

    protected final void scatter(Lanes3 values, float[] target, int[] rows, int column) {
        float[] x = values.x;
        float[] y = values.y;
        float[] z = values.z;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + column;
            target[at] = x[i];
            target[at + 1] = y[i];
            target[at + 2] = z[i];
        }
    }

    /** Lanes whose row is negative are left out. */
    protected final void scatter(VelocityLanes motion, float[] target, int[] rows) {
        float[] vx = motion.linear.x;
        float[] vy = motion.linear.y;
        float[] vz = motion.linear.z;
        float[] wx = motion.angular.x;
        float[] wy = motion.angular.y;
        float[] wz = motion.angular.z;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i];
            if (at >= 0) {
                target[at] = vx[i];
                target[at + 1] = vy[i];
                target[at + 2] = vz[i];
                target[at + 3] = wx[i];
                target[at + 4] = wy[i];
                target[at + 5] = wz[i];
            }
        }
    }

    private void combine(Lanes3 out, Lanes3 a, Lanes3 b, float sign) {
        combine(out.x, a.x, b.x, sign);
        combine(out.y, a.y, b.y, sign);
        combine(out.z, a.z, b.z, sign);
    }

    private void sumOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * b[i] + c[i] * d[i] + e[i] * f[i];
        }
    }

    protected final void differenceOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * b[i] - c[i] * d[i];
        }
    }

    private void exchange(float[] a, float[] inverseMassA, float[] b, float[] inverseMassB, float[] impulse) {
        for (int i = from, end = to; i < end; i++) {
            float newA = a[i] - inverseMassA[i] * impulse[i];
            float newB = b[i] + inverseMassB[i] * impulse[i];
            a[i] = newA;
            b[i] = newB;
        }
    }

    protected final void addDifferenceOfProducts(
            float[] out, float[] base, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = base[i] + (a[i] * b[i] - c[i] * d[i]);
        }
    }

    private void differencePlusCross(
            float[] out, float[] plus, float[] minus, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = (plus[i] - minus[i]) + (a[i] * b[i] - c[i] * d[i]);
        }
    }

    /** Exactly max(x, 0), in half the instructions of {@link Math#max}. */
    public static float positivePart(float x) {
        return 0.5f * (x + Math.abs(x));
    }
}
