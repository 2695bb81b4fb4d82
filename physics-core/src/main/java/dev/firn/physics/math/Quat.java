package dev.firn.physics.math;

/** A reusable scratch rotation. Methods write into {@code this} and return it; any argument may be {@code this}. */
public final class Quat {
    /** Below this squared half angle, four terms of each series are exact to well under a float's precision. */
    private static final double SMALL_HALF_ANGLE_SQUARED = 0.04;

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

    public Quat load(float[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2], from[at + 3]);
    }

    public void store(float[] to, int at) {
        to[at] = (float) x;
        to[at + 1] = (float) y;
        to[at + 2] = (float) z;
        to[at + 3] = (float) w;
    }

    public Quat load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2], from[at + 3]);
    }

    public void store(double[] to, int at) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
        to[at + 3] = w;
    }

    public Quat normalize() {
        double factor = 1 / Math.sqrt(dot(this));
        return set(x * factor, y * factor, z * factor, w * factor);
    }

    public Quat invert() {
        return set(-x, -y, -z, w);
    }

    public double dot(Quat q) {
        return x * q.x + y * q.y + z * q.z + w * q.w;
    }

    /** No less than a point one metre out moves between this rotation and the other, and the angle if that is small. */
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

    /** Turns this by the rotation vector {@code spin × time}, about outer axes. Right at any angle. */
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
