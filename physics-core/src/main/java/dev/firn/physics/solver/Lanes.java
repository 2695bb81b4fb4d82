package dev.firn.physics.solver;

/**
 * Algebra on a range of lanes.
 *
 * <p>Each operation is a short, branch-free counted loop over arrays at one index, which HotSpot turns into SIMD by
 * itself, with the same bits at any width. It silently stops doing so when a loop's body grows past about a dozen
 * arrays, so longer sums are split. An output may also be an input.
 */
class Lanes {
    int from;
    int to;

    final void select(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** out = a · b */
    final void dot(float[] out, Lanes3 a, Lanes3 b) {
        sumOfProducts(out, a.x, b.x, a.y, b.y, a.z, b.z);
    }

    /** out = base + a · b */
    final void addDot(float[] out, float[] base, Lanes3 a, Lanes3 b) {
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
    final void cross(Lanes3 out, Lanes3 a, Lanes3 b) {
        differenceOfProducts(out.x, a.y, b.z, a.z, b.y);
        differenceOfProducts(out.y, a.z, b.x, a.x, b.z);
        differenceOfProducts(out.z, a.x, b.y, a.y, b.x);
    }

    /** out = a + b */
    final void add(Lanes3 out, Lanes3 a, Lanes3 b) {
        combine(out, a, b, 1);
    }

    /** out = a − b */
    final void subtract(Lanes3 out, Lanes3 a, Lanes3 b) {
        combine(out, a, b, -1);
    }

    /** out = a ⊙ b, component by component */
    final void multiply(Lanes3 out, Lanes3 a, Lanes3 b) {
        multiply(out.x, a.x, b.x);
        multiply(out.y, a.y, b.y);
        multiply(out.z, a.z, b.z);
    }

    /** out += a × factor */
    final void addScaled(Lanes3 out, Lanes3 a, float[] factor) {
        float[] x = out.x;
        float[] y = out.y;
        float[] z = out.z;
        float[] ax = a.x;
        float[] ay = a.y;
        float[] az = a.z;
        for (int i = from, end = to; i < end; i++) {
            float f = factor[i];
            float newX = x[i] + ax[i] * f;
            float newY = y[i] + ay[i] * f;
            float newZ = z[i] + az[i] * f;
            x[i] = newX;
            y[i] = newY;
            z[i] = newZ;
        }
    }

    /** out = m v */
    final void transform(Lanes3 out, Lanes33 m, Lanes3 v) {
        dot(out.x, m.rowX, v);
        dot(out.y, m.rowY, v);
        dot(out.z, m.rowZ, v);
    }

    /** out += m v */
    final void addTransformed(Lanes3 out, Lanes33 m, Lanes3 v) {
        addDot(out.x, out.x, m.rowX, v);
        addDot(out.y, out.y, m.rowY, v);
        addDot(out.z, out.z, m.rowZ, v);
    }

    /** out = −v */
    final void negate(Lanes3 out, Lanes3 v) {
        scale(out.x, v.x, -1);
        scale(out.y, v.y, -1);
        scale(out.z, v.z, -1);
    }

    /** out = v.x + v.y × lever1 + v.z × lever2: what a point sees of the motion of its manifold's centre. */
    final void atPoint(float[] out, Lanes3 v, float[] lever1, float[] lever2) {
        float[] x = v.x;
        float[] y = v.y;
        float[] z = v.z;
        for (int i = from, end = to; i < end; i++) {
            out[i] = x[i] + y[i] * lever1[i] + z[i] * lever2[i];
        }
    }

    /** out = (a − b) · axis */
    final void differenceAlong(float[] out, Lanes3 a, Lanes3 b, Lanes3 axis) {
        float[] ax = a.x;
        float[] ay = a.y;
        float[] az = a.z;
        float[] bx = b.x;
        float[] by = b.y;
        float[] bz = b.z;
        float[] x = axis.x;
        float[] y = axis.y;
        float[] z = axis.z;
        for (int i = from, end = to; i < end; i++) {
            out[i] = (ax[i] - bx[i]) * x[i] + (ay[i] - by[i]) * y[i] + (az[i] - bz[i]) * z[i];
        }
    }

    /** out = (linearB + angularB × armB) − (linearA + angularA × armA) */
    final void relativeMotion(Lanes3 out, Motion a, Lanes3 armA, Motion b, Lanes3 armB) {
        Lanes3 wa = a.angular;
        Lanes3 wb = b.angular;
        relative(out.x, b.linear.x, wb.y, armB.z, wb.z, armB.y, a.linear.x, wa.y, armA.z, wa.z, armA.y);
        relative(out.y, b.linear.y, wb.z, armB.x, wb.x, armB.z, a.linear.y, wa.z, armA.x, wa.x, armA.z);
        relative(out.z, b.linear.z, wb.x, armB.y, wb.y, armB.x, a.linear.z, wa.x, armA.y, wa.y, armA.x);
    }

    /** a −= inverseMassA ⊙ impulse, b += inverseMassB ⊙ impulse */
    final void exchange(Lanes3 a, Lanes3 inverseMassA, Lanes3 b, Lanes3 inverseMassB, Lanes3 impulse) {
        exchange(a.x, inverseMassA.x, b.x, inverseMassB.x, impulse.x);
        exchange(a.y, inverseMassA.y, b.y, inverseMassB.y, impulse.y);
        exchange(a.z, inverseMassA.z, b.z, inverseMassB.z, impulse.z);
    }

    /** out = a + sign × b */
    final void combine(float[] out, float[] a, float[] b, float sign) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] + sign * b[i];
        }
    }

    final void multiply(float[] out, float[] a, float[] b) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * b[i];
        }
    }

    final void scale(float[] out, float[] a, float factor) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * factor;
        }
    }

    final void copy(float[] out, float[] source) {
        System.arraycopy(source, from, out, from, to - from);
    }

    final void copy(Lanes3 out, Lanes3 source) {
        copy(out.x, source.x);
        copy(out.y, source.y);
        copy(out.z, source.z);
    }

    final void gather(float[] out, float[] source, int[] rows, int column) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = source[rows[i] + column];
        }
    }

    final void gather(Lanes3 out, float[] source, int[] rows, int column) {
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

    final void gather(Motion out, float[] source, int[] rows, int column) {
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

    /** Lanes whose row is negative are left out. */
    final void scatter(Motion motion, float[] target, int[] rows) {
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

    private void differenceOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = a[i] * b[i] - c[i] * d[i];
        }
    }

    private void relative(
            float[] out,
            float[] vb,
            float[] b1,
            float[] b2,
            float[] b3,
            float[] b4,
            float[] va,
            float[] a1,
            float[] a2,
            float[] a3,
            float[] a4) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = (vb[i] - va[i]) + ((b1[i] * b2[i] - b3[i] * b4[i]) - (a1[i] * a2[i] - a3[i] * a4[i]));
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
}
