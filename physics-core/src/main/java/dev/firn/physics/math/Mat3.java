package dev.firn.physics.math;

/** A reusable scratch 3 × 3 matrix; {@code xy} is row x, column y. Methods write into {@code this} and return it. */
public final class Mat3 {
    public double xx;
    public double xy;
    public double xz;
    public double yx;
    public double yy;
    public double yz;
    public double zx;
    public double zy;
    public double zz;

    /** Row by row. */
    public Mat3 set(double xx, double xy, double xz, double yx, double yy, double yz, double zx, double zy, double zz) {
        this.xx = xx;
        this.xy = xy;
        this.xz = xz;
        this.yx = yx;
        this.yy = yy;
        this.yz = yz;
        this.zx = zx;
        this.zy = zy;
        this.zz = zz;
        return this;
    }

    public Mat3 set(Mat3 m) {
        return set(m.xx, m.xy, m.xz, m.yx, m.yy, m.yz, m.zx, m.zy, m.zz);
    }

    /** From the diagonal and what is above it. */
    public Mat3 setSymmetric(double xx, double yy, double zz, double xy, double xz, double yz) {
        return set(xx, xy, xz, xy, yy, yz, xz, yz, zz);
    }

    public Mat3 setDiagonal(double xx, double yy, double zz) {
        return setSymmetric(xx, yy, zz, 0, 0, 0);
    }

    /** Reads six numbers: xx, yy, zz, xy, xz, yz. */
    public Mat3 loadSymmetric(float[] from, int at) {
        return setSymmetric(from[at], from[at + 1], from[at + 2], from[at + 3], from[at + 4], from[at + 5]);
    }

    /** Writes six numbers: xx, yy, zz, xy, xz, yz. */
    public void storeSymmetric(float[] to, int at) {
        to[at] = (float) xx;
        to[at + 1] = (float) yy;
        to[at + 2] = (float) zz;
        to[at + 3] = (float) xy;
        to[at + 4] = (float) xz;
        to[at + 5] = (float) yz;
    }

    /** Writes six numbers: xx, yy, zz, xy, xz, yz. */
    public void storeSymmetric(double[] to, int at) {
        to[at] = xx;
        to[at + 1] = yy;
        to[at + 2] = zz;
        to[at + 3] = xy;
        to[at + 4] = xz;
        to[at + 5] = yz;
    }

    /** Sets this to the matrix of a unit quaternion. Its columns are the turned axes. */
    public Mat3 setRotation(Quat q) {
        double x2 = q.x + q.x;
        double y2 = q.y + q.y;
        double z2 = q.z + q.z;
        xx = 1 - (q.y * y2 + q.z * z2);
        xy = q.x * y2 - q.w * z2;
        xz = q.x * z2 + q.w * y2;
        yx = q.x * y2 + q.w * z2;
        yy = 1 - (q.x * x2 + q.z * z2);
        yz = q.y * z2 - q.w * x2;
        zx = q.x * z2 - q.w * y2;
        zy = q.y * z2 + q.w * x2;
        zz = 1 - (q.x * x2 + q.y * y2);
        return this;
    }

    /** Adds m × factor. */
    public Mat3 addScaled(Mat3 m, double factor) {
        xx += m.xx * factor;
        xy += m.xy * factor;
        xz += m.xz * factor;
        yx += m.yx * factor;
        yy += m.yy * factor;
        yz += m.yz * factor;
        zx += m.zx * factor;
        zy += m.zy * factor;
        zz += m.zz * factor;
        return this;
    }

    public Mat3 scale(double f) {
        return set(xx * f, xy * f, xz * f, yx * f, yy * f, yz * f, zx * f, zy * f, zz * f);
    }

    /** Adds the inertia of a point of this mass at this offset: the parallel axis theorem. */
    public Mat3 addPointMass(double mass, Vec3 offset) {
        double x = offset.x;
        double y = offset.y;
        double z = offset.z;
        return setSymmetric(
                xx + mass * (y * y + z * z),
                yy + mass * (x * x + z * z),
                zz + mass * (x * x + y * y),
                xy - mass * x * y,
                xz - mass * x * z,
                yz - mass * y * z);
    }

    /** Sets this symmetric tensor to r × this × rᵀ. */
    public Mat3 rotateSymmetric(Mat3 r) {
        set(
                r.xx * xx + r.xy * yx + r.xz * zx,
                r.xx * xy + r.xy * yy + r.xz * zy,
                r.xx * xz + r.xy * yz + r.xz * zz,
                r.yx * xx + r.yy * yx + r.yz * zx,
                r.yx * xy + r.yy * yy + r.yz * zy,
                r.yx * xz + r.yy * yz + r.yz * zz,
                r.zx * xx + r.zy * yx + r.zz * zx,
                r.zx * xy + r.zy * yy + r.zz * zy,
                r.zx * xz + r.zy * yz + r.zz * zz);
        return timesTransposedToSymmetric(r);
    }

    private Mat3 timesTransposedToSymmetric(Mat3 r) {
        return setSymmetric(
                xx * r.xx + xy * r.xy + xz * r.xz,
                yx * r.yx + yy * r.yy + yz * r.yz,
                zx * r.zx + zy * r.zy + zz * r.zz,
                xx * r.yx + xy * r.yy + xz * r.yz,
                xx * r.zx + xy * r.zy + xz * r.zz,
                yx * r.zx + yy * r.zy + yz * r.zz);
    }

    /** Sets each entry to the magnitude of m's. That of a rotation takes a box's half sizes to those of its AABB. */
    public Mat3 setAbsolute(Mat3 m) {
        return set(
                Math.abs(m.xx),
                Math.abs(m.xy),
                Math.abs(m.xz),
                Math.abs(m.yx),
                Math.abs(m.yy),
                Math.abs(m.yz),
                Math.abs(m.zx),
                Math.abs(m.zy),
                Math.abs(m.zz));
    }

    public double determinant() {
        return xx * (yy * zz - yz * zy) - xy * (yx * zz - yz * zx) + xz * (yx * zy - yy * zx);
    }

    /** Inverts a symmetric matrix; a singular one becomes zero. */
    public Mat3 invertSymmetric() {
        double determinant = determinant();
        double f = determinant == 0 ? 0 : 1 / determinant;
        return setSymmetric(
                (yy * zz - yz * yz) * f,
                (xx * zz - xz * xz) * f,
                (xx * yy - xy * xy) * f,
                (xz * yz - xy * zz) * f,
                (xy * yz - xz * yy) * f,
                (xy * xz - xx * yz) * f);
    }
}
