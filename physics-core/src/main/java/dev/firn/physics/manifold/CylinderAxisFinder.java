package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.support.Tolerances;

/** Offers the axes along which a cylinder can meet a point or a line of the other shape. */
final class CylinderAxisFinder {
    final PairSide side;
    private final ShapePair pair;
    private final Sat sat;
    private final Vec3 axis = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 outward = new Vec3();
    private final Vec3 scratch = new Vec3();

    CylinderAxisFinder(ShapePair pair, Sat sat, PairSide side) {
        this.pair = pair;
        this.sat = sat;
        this.side = side;
    }

    Cylinder cylinder() {
        return (Cylinder) side.shape;
    }

    void offerCaps() {
        for (int cap = 0; cap < 2; cap++) {
            side.axis(axis).scale(cap == 0 ? 1 : -1);
            sat.offerFace(side, cap, axis, pair.separationAlong(axis));
        }
    }

    /**
     * Whether the best axis is proven optimal: the other core's support point has that same signed distance from the
     * cylinder.
     */
    boolean confirmsBestAxis() {
        side.pointIn(pair.other(side).support(sat.best.normal, scratch));
        return cylinder().distance(scratch, scratch) <= sat.coreSeparation() + pair.epsilon;
    }

    /** The side and the rim against a point of the other core. */
    void offerPoint(Vec3 point) {
        side.pointIn(offset.set(point));
        if (outward.set(offset.x, 0, offset.z).normalize() <= pair.epsilon) {
            outward.set(1, 0, 0);
        }
        offer();
        cylinder().distance(offset, outward);
        if (outward.y != 0 && Math.abs(outward.y) != 1) {
            offer();
        }
    }

    /**
     * The side and the rims against a line of the other core. Seen along the line, the cylinder is a rectangle with
     * half an ellipse on each end, and the line is a point.
     */
    void offerLine(Vec3 point, Vec3 direction) {
        side.pointIn(offset.set(point));
        side.directionIn(axis.set(direction)).normalize();
        double sine = across.set(axis.z, 0, -axis.x).normalize();
        if (sine < Tolerances.CYLINDER_PARALLEL_SINE) {
            return;
        }
        up.setCross(axis, across);
        double x = offset.dot(across);
        if (x < 0) {
            across.negate();
        }
        outward.set(across);
        offer();
        outward.negate();
        offer();
        double radius = cylinder().radius;
        for (int cap = 0; cap < 2 && !sat.areApart(); cap++) {
            double y = offset.dot(up) - cylinder().halfHeight * sine;
            double slope = normalSlope(Math.abs(x) / radius, y / radius, sine * sine, Math.abs(axis.y));
            if (slope >= 0) {
                outward.set(up).addScaled(across, slope).normalize();
                offer();
            }
            up.negate();
        }
    }

    /**
     * Finds the closest point to (x, y) on the upper half of an ellipse with half axes 1 and {@code minor}. Returns the
     * slope s = n_x / n_y of the normal there, or −1 if there is none. It solves x = s (y + c² / √(s² + minor²)), where
     * c is the focal distance. The right side is concave in s, so Newton's method converges from below.
     */
    private static double normalSlope(double x, double y, double focalSquared, double minor) {
        double minorSquared = Scalars.max(minor * minor, Tolerances.ELLIPSE_MIN_ASPECT * Tolerances.ELLIPSE_MIN_ASPECT);
        double slope = y > 0 ? Scalars.max((x - focalSquared) / y, 0) : 0;
        for (int step = 0; step < Tolerances.ELLIPSE_MAX_ITERATIONS; step++) {
            double inverse = 1 / Math.sqrt(slope * slope + minorSquared);
            double shortfall = x - slope * (focalSquared * inverse + y);
            double rate = focalSquared * minorSquared * inverse * inverse * inverse + y;
            if (rate <= 0) {
                return -1;
            }
            slope += shortfall / rate;
            if (shortfall <= Tolerances.ELLIPSE_CONVERGENCE * x) {
                break;
            }
        }
        return Scalars.max(slope, 0);
    }

    /** Offers {@link #outward}, unless the point at {@link #offset} already bounds its separation below the best. */
    private void offer() {
        if (outward.dot(offset) - cylinder().extent(outward) > sat.coreSeparation()) {
            sat.offer(side.directionOut(scratch.setScaled(outward, side.sign)));
        }
    }
}
