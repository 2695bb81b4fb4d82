package dev.firn.physics.lanes;

import java.util.Arrays;

/**
 * Algebra on a range of lanes.
 *
 * <p>Each operation is a short, branch-free counted loop over arrays at one index, which HotSpot turns into SIMD by
 * itself, with the same bits at any width. It silently stops doing so when a loop's body has more than seven
 * arrays, so longer sums are split. An output may also be an input.
 */
public class Lanes {
    /** For the arrays that a loop does not use. */
    private static final float[] NONE = {};

    protected int from;
    protected int to;

    private final LaneLoops loops = LaneLoops.ALL;

    public final void select(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** out = a · b */
    protected final void dot(float[] out, Lanes3 a, Lanes3 b) {
        sumOfProducts(out, a.x, b.x, a.y, b.y, a.z, b.z);
    }

    /** out += a · b */
    protected final void addDot(float[] out, Lanes3 a, Lanes3 b) {
        run(loops.addProducts, out, a.x, b.x, a.y, b.y, a.z, b.z);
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
        addDot(out.x, m.rowX, v);
        addDot(out.y, m.rowY, v);
        addDot(out.z, m.rowZ, v);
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
        run(loops.atPoint, out, v.x, v.y, v.z, arm1, arm2);
    }

    /** out = base + v · (1, arm1, arm2) */
    protected final void addAtPoint(float[] out, float[] base, Lanes3 v, float[] arm1, float[] arm2) {
        run(loops.addAtPoint, out, base, v.x, v.y, v.z, arm1, arm2);
    }

    /** out += impulse × (1, arm1, arm2): an impulse at a point, as impulses on its manifold's normal rows. */
    protected final void addFromPoint(Lanes3 out, float[] impulse, float[] arm1, float[] arm2) {
        run(loops.addFromPoint, out.x, out.y, out.z, impulse, arm1, arm2);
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
        run(loops.addProduct, out, a, b, 1);
    }

    protected final void subtractProduct(float[] out, float[] base, float[] x, float[] y) {
        run(loops.subtractProduct, out, base, x, y, NONE);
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
        run(loops.combine, out, a, b, sign);
    }

    protected final void multiply(float[] out, float[] a, float[] b) {
        run(loops.product, out, a, b, 1);
    }

    protected final void negatedProduct(float[] out, float[] a, float[] b) {
        run(loops.product, out, a, b, -1);
    }

    protected final void scale(Lanes3 out, Lanes3 v, float factor) {
        scale(out.x, v.x, factor);
        scale(out.y, v.y, factor);
        scale(out.z, v.z, factor);
    }

    protected final void scale(float[] out, float[] a, float factor) {
        run(loops.scale, out, a, a, factor);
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
        run(loops.gatherThree, source, rows, column, out.x, out.y, out.z, NONE, NONE, NONE);
    }

    protected final void gather(VelocityLanes out, float[] source, int[] rows, int column) {
        run(
                loops.gatherSix,
                source,
                rows,
                column,
                out.linear.x,
                out.linear.y,
                out.linear.z,
                out.angular.x,
                out.angular.y,
                out.angular.z);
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
        run(
                loops.scatterSix,
                target,
                rows,
                0,
                motion.linear.x,
                motion.linear.y,
                motion.linear.z,
                motion.angular.x,
                motion.angular.y,
                motion.angular.z);
    }

    private void combine(Lanes3 out, Lanes3 a, Lanes3 b, float sign) {
        combine(out.x, a.x, b.x, sign);
        combine(out.y, a.y, b.y, sign);
        combine(out.z, a.z, b.z, sign);
    }

    private void sumOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f) {
        run(loops.products, out, a, b, c, d, e, f);
    }

    protected final void differenceOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d) {
        run(loops.difference, out, a, b, c, d);
    }

    private void exchange(float[] a, float[] inverseMassA, float[] b, float[] inverseMassB, float[] impulse) {
        run(loops.exchange, a, inverseMassA, b, inverseMassB, impulse);
    }

    protected final void addDifferenceOfProducts(
            float[] out, float[] base, float[] a, float[] b, float[] c, float[] d) {
        run(loops.addDifference, out, base, a, b, c, d);
    }

    private void differencePlusCross(
            float[] out, float[] plus, float[] minus, float[] a, float[] b, float[] c, float[] d) {
        run(loops.differencePlusCross, out, plus, minus, a, b, c, d);
    }

    private void run(LaneLoops.OfThree loop, float[] a, float[] b, float[] c, float factor) {
        loop.run(from, to, a, b, c, factor);
    }

    private void run(LaneLoops.OfFive loop, float[] a, float[] b, float[] c, float[] d, float[] e) {
        loop.run(from, to, a, b, c, d, e);
    }

    private void run(LaneLoops.OfSix loop, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f) {
        loop.run(from, to, a, b, c, d, e, f);
    }

    private void run(
            LaneLoops.OfSeven loop, float[] a, float[] b, float[] c, float[] d, float[] e, float[] f, float[] g) {
        loop.run(from, to, a, b, c, d, e, f, g);
    }

    private void run(
            LaneLoops.Transfer loop,
            float[] table,
            int[] rows,
            int column,
            float[] a,
            float[] b,
            float[] c,
            float[] d,
            float[] e,
            float[] f) {
        loop.run(from, to, table, rows, column, a, b, c, d, e, f);
    }

    /** Exactly max(x, 0), in half the instructions of {@link Math#max}. */
    public static float positivePart(float x) {
        return 0.5f * (x + Math.abs(x));
    }
}
