package dev.firn.physics.math;

/**
 * A reusable scratch vector. Methods write into {@code this} and return it; any argument may be {@code this}.
 *
 * <p>Scalar arithmetic costs the same in doubles as in floats, so scratch values are doubles even where the stored
 * state is float.
 */
public final class Vec3 {
    /** A unit vector within this cosine (about 45°) of z is crossed with x instead, so the product is never short. */
    static final double NEAR_AXIS_COSINE = 0.7;

    public double x;
    public double y;
    public double z;

    /** Zero. */
    public Vec3() {}

    public Vec3(double x, double y, double z) {
        set(x, y, z);
    }

    public Vec3 set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vec3 set(Vec3 v) {
        return set(v.x, v.y, v.z);
    }

    public Vec3 zero() {
        return set(0, 0, 0);
    }

    /** Reads x, y and z from {@code at} on. */
    public Vec3 load(float[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2]);
    }

    /** Reads x, y and z from {@code at} on. */
    public Vec3 load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2]);
    }

    /** Writes x, y and z from {@code at} on, rounded to floats. */
    public void store(float[] to, int at) {
        to[at] = (float) x;
        to[at + 1] = (float) y;
        to[at + 2] = (float) z;
    }

    /** Writes x, y and z from {@code at} on. */
    public void store(double[] to, int at) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
    }

    public Vec3 add(Vec3 v) {
        return set(x + v.x, y + v.y, z + v.z);
    }

    public Vec3 sub(Vec3 v) {
        return set(x - v.x, y - v.y, z - v.z);
    }

    /** Adds v × factor. */
    public Vec3 addScaled(Vec3 v, double factor) {
        return set(x + v.x * factor, y + v.y * factor, z + v.z * factor);
    }

    /** Adds a multiple of the three numbers at {@code at}. */
    public Vec3 addScaled(double[] from, int at, double factor) {
        return set(x + from[at] * factor, y + from[at + 1] * factor, z + from[at + 2] * factor);
    }

    /** Adds a × b. */
    public Vec3 addCross(Vec3 a, Vec3 b) {
        return set(x + (a.y * b.z - a.z * b.y), y + (a.z * b.x - a.x * b.z), z + (a.x * b.y - a.y * b.x));
    }

    public Vec3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Multiplies component by component. */
    public Vec3 scale(Vec3 factors) {
        return set(x * factors.x, y * factors.y, z * factors.z);
    }

    public Vec3 negate() {
        return set(-x, -y, -z);
    }

    /** Sets this to a − b. */
    public Vec3 setDifference(Vec3 a, Vec3 b) {
        return set(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    /** Sets this to v × factor. */
    public Vec3 setScaled(Vec3 v, double factor) {
        return set(v.x * factor, v.y * factor, v.z * factor);
    }

    /** Sets this to a × b. */
    public Vec3 setCross(Vec3 a, Vec3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Sets this to the point that is the share t of the way from one to the other. */
    public Vec3 setLerp(Vec3 from, Vec3 to, double t) {
        return set(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, from.z + (to.z - from.z) * t);
    }

    /** Sets this to a unit vector at right angles to {@code unit}; a coordinate axis gets another coordinate axis. */
    public Vec3 setPerpendicular(Vec3 unit) {
        if (Math.abs(unit.z) < NEAR_AXIS_COSINE) {
            set(unit.y, -unit.x, 0);
        } else {
            set(0, unit.z, -unit.y);
        }
        return scale(1 / length());
    }

    /** Scales to unit length, unless it is zero, and returns the length it had. */
    public double normalize() {
        double length = length();
        if (length > 0) {
            scale(1 / length);
        }
        return length;
    }

    /** Shortens this to the given length, if it is longer. */
    public Vec3 limit(double length) {
        double squared = lengthSquared();
        return squared > length * length ? scale(length / Math.sqrt(squared)) : this;
    }

    public double dot(Vec3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    /** The dot product with the three numbers at {@code at}. */
    public double dot(double[] from, int at) {
        return x * from[at] + y * from[at + 1] + z * from[at + 2];
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(lengthSquared());
    }

    public double distanceSquared(Vec3 v) {
        double dx = x - v.x;
        double dy = y - v.y;
        double dz = z - v.z;
        return dx * dx + dy * dy + dz * dz;
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }

    /** Component 0, 1 or 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** Turns this by a unit quaternion. */
    public Vec3 rotate(Quat q) {
        return rotate(q.x, q.y, q.z, q.w);
    }

    /** Undoes {@link #rotate(Quat)}. */
    public Vec3 rotateBack(Quat q) {
        return rotate(-q.x, -q.y, -q.z, q.w);
    }

    private Vec3 rotate(double qx, double qy, double qz, double qw) {
        double tx = 2 * (qy * z - qz * y);
        double ty = 2 * (qz * x - qx * z);
        double tz = 2 * (qx * y - qy * x);
        return set(
                x + qw * tx + (qy * tz - qz * ty),
                y + qw * ty + (qz * tx - qx * tz),
                z + qw * tz + (qx * ty - qy * tx));
    }

    /** Sets this to m × this. */
    public Vec3 transform(Mat3 m) {
        return set(m.xx * x + m.xy * y + m.xz * z, m.yx * x + m.yy * y + m.yz * z, m.zx * x + m.zy * y + m.zz * z);
    }

    /** The same for the symmetric matrix at {@code at}: xx, yy, zz, xy, xz, yz. */
    public Vec3 transformSymmetric(double[] m, int at) {
        return set(
                m[at] * x + m[at + 3] * y + m[at + 4] * z,
                m[at + 3] * x + m[at + 1] * y + m[at + 5] * z,
                m[at + 4] * x + m[at + 5] * y + m[at + 2] * z);
    }

    /** Sets this to mᵀ × this. */
    public Vec3 transformBack(Mat3 m) {
        return set(m.xx * x + m.yx * y + m.zx * z, m.xy * x + m.yy * y + m.zy * z, m.xz * x + m.yz * y + m.zz * z);
    }

    /** Takes this point from the pose's frame to the frame that the pose is given in. */
    public Vec3 transform(Transform pose) {
        return rotate(pose.rotation).add(pose.position);
    }

    /** Takes this point into the pose's frame. */
    public Vec3 transformBack(Transform pose) {
        return sub(pose.position).rotateBack(pose.rotation);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
