package dev.firn.physics.math;

/**
 * A reusable scratch quaternion, at first the identity. Angles are in radians. Methods write into {@code this} and
 * return it; any argument may be {@code this}.
 */
public final class Quat {
    /** Below this squared half angle, four terms of each series are exact to well under a float's precision. */
    private static final double SMALL_HALF_ANGLE_SQUARED = 0.04;

    /** With a cosine this close to −1, two vectors are opposite, and their cross product gives no axis. */
    private static final double OPPOSITE_TOLERANCE = 1e-12;

    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Quat set(double x, double y, double z, double w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
        return this;
    }

    public Quat set(Quat q) {
        return set(q.x, q.y, q.z, q.w);
    }

    public Quat identity() {
        return set(0, 0, 0, 1);
    }

    /** Reads x, y, z and w from {@code at} on. */
    public Quat load(float[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2], from[at + 3]);
    }

    /** Writes x, y, z and w from {@code at} on, rounded to floats. */
    public void store(float[] to, int at) {
        to[at] = (float) x;
        to[at + 1] = (float) y;
        to[at + 2] = (float) z;
        to[at + 3] = (float) w;
    }

    /** Reads x, y, z and w from {@code at} on. */
    public Quat load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2], from[at + 3]);
    }

    /** Writes x, y, z and w from {@code at} on. */
    public void store(double[] to, int at) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
        to[at + 3] = w;
    }

    /** Sets this to a turn about a unit axis. */
    public Quat setAxisAngle(double axisX, double axisY, double axisZ, double angle) {
        double sine = Trig.sin(0.5 * angle);
        return set(axisX * sine, axisY * sine, axisZ * sine, Trig.cos(0.5 * angle));
    }

    /** Sets this to a roll about Z, then a pitch about X, then a yaw about Y. */
    public Quat setYawPitchRoll(double yaw, double pitch, double roll) {
        setAxisAngle(0, 0, 1, roll);
        setProduct(Trig.sin(0.5 * pitch), 0, 0, Trig.cos(0.5 * pitch), x, y, z, w);
        return setProduct(0, Trig.sin(0.5 * yaw), 0, Trig.cos(0.5 * yaw), x, y, z, w);
    }

    /** Sets this to the shortest turn that takes one unit vector to another. */
    public Quat setBetween(Vec3 from, Vec3 to) {
        double cosine = from.dot(to);
        if (cosine < -1 + OPPOSITE_TOLERANCE) {
            return (Math.abs(from.z) < Vec3.NEAR_AXIS_COSINE ? set(from.y, -from.x, 0, 0) : set(0, from.z, -from.y, 0))
                    .normalize();
        }
        return set(
                        from.y * to.z - from.z * to.y,
                        from.z * to.x - from.x * to.z,
                        from.x * to.y - from.y * to.x,
                        1 + cosine)
                .normalize();
    }

    /** Sets this to the rotation that takes X and Y to these unit vectors, which are at right angles. */
    public Quat setAxes(Vec3 ax, Vec3 ay) {
        double zx = ax.y * ay.z - ax.z * ay.y;
        double zy = ax.z * ay.x - ax.x * ay.z;
        double zz = ax.x * ay.y - ax.y * ay.x;
        if (ax.x + ay.y + zz > 0) {
            set(ay.z - zy, zx - ax.z, ax.y - ay.x, 1 + ax.x + ay.y + zz);
        } else if (ax.x > ay.y && ax.x > zz) {
            set(1 + ax.x - ay.y - zz, ax.y + ay.x, zx + ax.z, ay.z - zy);
        } else if (ay.y > zz) {
            set(ax.y + ay.x, 1 - ax.x + ay.y - zz, ay.z + zy, zx - ax.z);
        } else {
            set(zx + ax.z, ay.z + zy, 1 - ax.x - ay.y + zz, ax.y - ay.x);
        }
        return normalize();
    }

    /** The turn about Y that takes +Z to where this takes it, seen from above. */
    public double yaw() {
        return Trig.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y));
    }

    /** Scales to unit length. It must not be zero. */
    public Quat normalize() {
        double factor = 1 / Math.sqrt(dot(this));
        return set(x * factor, y * factor, z * factor, w * factor);
    }

    /** Sets this, which has unit length, to the opposite turn. */
    public Quat invert() {
        return set(-x, -y, -z, w);
    }

    public double dot(Quat q) {
        return x * q.x + y * q.y + z * q.z + w * q.w;
    }

    /**
     * An upper bound on how far a point one metre out moves between this rotation and the other. For a small angle, it
     * is the angle.
     */
    public double chordTo(Quat q) {
        double dx = x - q.x;
        double dy = y - q.y;
        double dz = z - q.z;
        double dw = w - q.w;
        return 2 * Math.sqrt(dx * dx + dy * dy + dz * dz + dw * dw);
    }

    /** Sets this to a × b: b first, then a. */
    public Quat setProduct(Quat a, Quat b) {
        return setProduct(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w);
    }

    /** Sets this to a⁻¹ × b: b as seen from a's frame. */
    public Quat setRelative(Quat a, Quat b) {
        return setProduct(-a.x, -a.y, -a.z, a.w, b.x, b.y, b.z, b.w);
    }

    /** Sets this to to × from⁻¹: the turn, about outer axes, that takes one to the other. */
    public Quat setChange(Quat from, Quat to) {
        return setProduct(to.x, to.y, to.z, to.w, -from.x, -from.y, -from.z, from.w);
    }

    private Quat setProduct(double ax, double ay, double az, double aw, double bx, double by, double bz, double bw) {
        return set(
                aw * bx + ax * bw + (ay * bz - az * by),
                aw * by + ay * bw + (az * bx - ax * bz),
                aw * bz + az * bw + (ax * by - ay * bx),
                aw * bw - (ax * bx + ay * by + az * bz));
    }

    /**
     * Turns this by the rotation vector {@code spin × time}, about outer axes. It is the exponential map, so it is
     * right at any angle.
     */
    public Quat turn(Vec3 spin, double time) {
        double half = 0.5 * time;
        double squared = spin.lengthSquared() * half * half;
        double sineOverAngle;
        double cosine;
        if (squared < SMALL_HALF_ANGLE_SQUARED) {
            sineOverAngle = 1 - squared * (1.0 / 6 - squared * (1.0 / 120 - squared * (1.0 / 5040)));
            cosine = 1 - squared * (0.5 - squared * (1.0 / 24 - squared * (1.0 / 720)));
        } else {
            double angle = Math.sqrt(squared);
            sineOverAngle = Trig.sin(angle) / angle;
            cosine = Trig.cos(angle);
        }
        double factor = half * sineOverAngle;
        return setProduct(spin.x * factor, spin.y * factor, spin.z * factor, cosine, x, y, z, w);
    }

    /** Writes axis × angle, going the short way round. */
    public Vec3 toRotationVector(Vec3 out) {
        double sine = out.set(x, y, z).length();
        if (sine == 0) {
            return out;
        }
        double angle = 2 * Trig.atan2(sine, Math.abs(w));
        return out.scale((w < 0 ? -angle : angle) / sine);
    }

    /** A normalised blend that goes the short way round. */
    public Quat setBlend(Quat from, Quat to, double t) {
        double a = 1 - t;
        double b = from.dot(to) < 0 ? -t : t;
        return set(a * from.x + b * to.x, a * from.y + b * to.y, a * from.z + b * to.z, a * from.w + b * to.w)
                .normalize();
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ", " + w + ")";
    }
}
