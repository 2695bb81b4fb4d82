package dev.firn.physics.spline;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * A smooth curve through points, with an up direction all along it. Its parameter is the length of the chords. Beyond its ends an open one goes
 * straight on, and a closed one goes round again. Immutable.
 */
public final class Spline {
    public static final int MAX_POINTS = 1 << 20;

    /** Gauss-Legendre quadrature on [0, 1]: five nodes, each followed by its weight. */
    private static final double[] QUADRATURE = {
        0.046910077030668,
        0.118463442528095,
        0.230765344947158,
        0.239314335249683,
        0.5,
        0.284444444444444,
        0.769234655052842,
        0.239314335249683,
        0.953089922969332,
        0.118463442528095
    };

    public final boolean closed;

    private final double[] points;
    private final double[] ups;
    private final double[] chords;

    /** To each knot, and to the end. */
    private final double[] distances;

    private final Cubics curve;
    private final Cubics upCurve;

    /** It keeps the arrays, which have three numbers to a point. Without ups it stays as upright as it can without flipping over. */
    public Spline(double[] points, double[] givenUps, boolean closed) {
        int count = points.length / 3;
        Require.within("the number of points of a path", count, closed ? 3 : 2, MAX_POINTS);
        if (points.length != 3 * count || (givenUps.length != 0 && givenUps.length != points.length)) {
            throw Require.refusal(
                    "the ups of a path", "as many as its " + count + " points", String.valueOf(givenUps.length / 3));
        }
        for (int i = 0; i < count; i++) {
            Require.finite("point " + i + " of a path", points[3 * i], points[3 * i + 1], points[3 * i + 2]);
        }
        this.closed = closed;
        this.points = points;
        chords = new double[closed ? count : count - 1];
        Arrays.setAll(chords, this::chordFrom);
        curve = new Cubics(points, chords);
        distances = new double[chords.length + 1];
        Vec3 scratch = new Vec3();
        for (int span = 0; span < chords.length; span++) {
            distances[span + 1] = distances[span] + lengthTo(span, chords[span], scratch);
        }
        ups = givenUps;
        upCurve = new Cubics(upsAcross(givenUps), chords);
    }

    public double[] points() {
        return points.clone();
    }

    /** As they were given. */
    public double[] ups() {
        return ups.clone();
    }

    /** Its first point. */
    public Vec3 start(Vec3 out) {
        return out.load(points, 0);
    }

    public double length() {
        return distances[chords.length];
    }

    /** Finds the place that is so far along it. */
    public void locate(double distance, SplinePoint out) {
        double own = closed ? distance - lapOf(distance) : Scalars.clamp(distance, 0, length());
        int span = spanAt(own);
        double t = guess(span, own);
        for (int i = 0; i < Tolerances.SPLINE_ITERATIONS; i++) {
            t -= (distances[span] + lengthTo(span, t, out.vector) - own)
                    / curve.derivative(span, t, out.vector).length();
        }
        evaluate(span, t, out);
        out.position.addScaled(out.velocity, closed ? 0 : distance - own);
        out.distance = distance;
    }

    /** How far along it the nearest place to a point is. It looks at every span. */
    public double nearest(Vec3 point, SplinePoint out) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int span = 0; span < chords.length; span++) {
            project(point, (distances[span] + distances[span + 1]) / 2, out);
            double own = closed ? out.distance - lapOf(out.distance) : Scalars.clamp(out.distance, 0, length());
            double squared =
                    out.position.distanceSquared(point) + (closed ? 0 : (out.distance - own) * (out.distance - own));
            if (squared < least) {
                least = squared;
                best = own;
            }
        }
        // Just short of a lap is the start.
        return closed && length() - best < Tolerances.MIN_ROD_LENGTH ? 0 : best;
    }

    /** Finds the place that is nearest to a point, among those near a distance along it. */
    public void project(Vec3 point, double near, SplinePoint out) {
        double lap = closed ? lapOf(near) : 0;
        int span = spanAt(near - lap);
        double t = Scalars.clamp(guess(span, near - lap), 0, chords[span]);
        for (int i = 0; i < Tolerances.SPLINE_ITERATIONS; i++) {
            double move = newtonStep(span, t, point, out);
            t += move;
            for (; t > chords[span] && (closed || span + 1 < chords.length); span = (span + 1) % chords.length) {
                t -= chords[span];
                lap += span + 1 == chords.length ? length() : 0;
            }
            while (t < 0 && (closed || span > 0)) {
                lap -= span == 0 ? length() : 0;
                span = (span + chords.length - 1) % chords.length;
                t += chords[span];
            }
            t = Scalars.clamp(t, 0, chords[span]);
            if (!(Math.abs(move) > Tolerances.SPLINE_CONVERGENCE * chords[span])) {
                break;
            }
        }
        double distance = lap + distances[span] + lengthTo(span, t, out.vector);
        evaluate(span, t, out);
        double beyond = out.vector.setDifference(point, out.position).dot(out.velocity);
        out.position.addScaled(out.velocity, beyond);
        out.distance = distance + beyond;
    }

    /** Toward (x − p) · x' = 0. Beyond the centre of curvature that is a maximum, so the divisor is kept positive. */
    private double newtonStep(int span, double t, Vec3 point, SplinePoint out) {
        Vec3 offset = out.vector.setDifference(point, curve.value(span, t, out.position));
        double squared = curve.derivative(span, t, out.velocity).lengthSquared();
        double divisor =
                Scalars.max(squared - offset.dot(curve.secondDerivative(span, t, out.acceleration)), squared / 2);
        return Scalars.clamp(offset.dot(out.velocity) / (divisor + Tolerances.TINY), -length(), length());
    }

    /** It leaves the unit tangent as the point's velocity. The frame turns by x × x' + (y' · z) x. */
    private void evaluate(int span, double t, SplinePoint out) {
        curve.value(span, t, out.position);
        Vec3 tangent = curve.derivative(span, t, out.velocity);
        double speed = tangent.normalize() + Tolerances.TINY;
        Vec3 bend = curve.secondDerivative(span, t, out.acceleration).scale(1 / (speed * speed));
        double lean = upCurve.value(span, t, out.up).dot(tangent);
        double across = out.up.addScaled(tangent, -lean).normalize() + Tolerances.TINY;
        Vec3 side = out.vector.setCross(tangent, out.up);
        double twist = (upCurve.derivative(span, t, out.upRate).dot(side) / speed - lean * bend.dot(side)) / across;
        out.turnPerMetre.setCross(tangent, bend).addScaled(tangent, twist);
        out.rotation.setAxes(tangent, out.up);
    }

    private double lapOf(double distance) {
        return length() * Math.floor(distance / length());
    }

    private int spanAt(double distance) {
        int found = Arrays.binarySearch(distances, distance);
        return Math.max(0, Math.min(chords.length - 1, found < 0 ? -found - 2 : found));
    }

    private double guess(int span, double distance) {
        return chords[span] * (distance - distances[span]) / (distances[span + 1] - distances[span]);
    }

    private double lengthTo(int span, double t, Vec3 scratch) {
        double sum = 0;
        for (int i = 0; i < QUADRATURE.length; i += 2) {
            sum += QUADRATURE[i + 1]
                    * curve.derivative(span, QUADRATURE[i] * t, scratch).length();
        }
        return sum * t;
    }

    private double chordFrom(int knot) {
        int next = (knot + 1) % (points.length / 3);
        Vec3 chord = new Vec3().load(points, 3 * next).addScaled(points, 3 * knot, -1);
        if (chord.length() < Tolerances.MIN_ROD_LENGTH) {
            throw new IllegalArgumentException("points " + knot + " and " + next + " of a path are in one place");
        }
        return chord.length();
    }

    /** Unit vectors across the tangents at the knots. */
    private double[] upsAcross(double[] given) {
        double[] across = new double[points.length];
        Vec3 last = new Vec3(0, 1, 0);
        for (int knot = 0; 3 * knot < points.length; knot++) {
            int span = Math.min(knot, chords.length - 1);
            Vec3 tangent = curve.derivative(span, knot == span ? 0 : chords[span], new Vec3());
            if (tangent.normalize() < Tolerances.IN_LINE_SHARE) {
                throw new IllegalArgumentException("a path doubles back at point " + knot);
            }
            Vec3 up = given.length == 0 ? new Vec3(0, 1, 0) : new Vec3().load(given, 3 * knot);
            up.normalize();
            double sine = up.addScaled(tangent, -up.dot(tangent)).normalize();
            if (given.length > 0 && !(sine > Tolerances.IN_LINE_SHARE)) {
                throw Require.refusal(
                        "up " + knot + " of a path",
                        "across the path",
                        new Vec3().load(given, 3 * knot).toString());
            } else if (given.length == 0 && sine < Tolerances.STEEP_PATH_SINE) {
                if (up.set(last).addScaled(tangent, -last.dot(tangent)).normalize() < Tolerances.MIN_ROD_LENGTH) {
                    up.setPerpendicular(tangent);
                }
            } else if (given.length == 0
                    && knot > 0
                    && carried(last, knot, tangent).dot(up) < 0) {
                up.negate();
            }
            last.set(up).store(across, 3 * knot);
        }
        return across;
    }

    /** The last knot's up, turned as the tangent has since. */
    private Vec3 carried(Vec3 up, int knot, Vec3 tangent) {
        Vec3 before = curve.derivative(knot - 1, 0, new Vec3());
        before.normalize();
        return new Vec3().set(up).rotate(new Quat().setBetween(before, tangent));
    }
}
