package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.support.Tolerances;

/** Offers the axes along which a cylinder can meet a point or a line of the other shape. */
final class CylinderView {




    final Side side;
    private final Pair pair;
    private final Sat axes;
    private final Vec3 axis = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 outward = new Vec3();
    private final Vec3 scratch = new Vec3();

    CylinderView(Pair pair, Sat axes, Side side) {
        this.pair = pair;
        this.axes = axes;
        this.side = side;
    }

    Cylinder cylinder() {
        return (Cylinder) side.shape;
    }

    void offerCaps() {
        for (int cap = 0; cap < 2; cap++) {
            side.axis(axis).scale(cap == 0 ? 1 : -1);
            axes.offerFace(side, cap, axis, pair.gapAlong(axis));
        }
    }

    /** Whether the other core's deepest point is as deep in the cylinder as the best axis says, so that none is better. */
    boolean confirmsBestAxis() {
        side.pointIn(pair.other(side).support(axes.best.normal, scratch));
        return cylinder().distance(scratch, scratch) <= axes.coreGap() + pair.noise;
    }

    /** The side and the rim against a point of the other core. */
    void offerPoint(Vec3 point) {
        side.pointIn(offset.set(point));
        if (outward.set(offset.x, 0, offset.z).normalize() <= pair.noise) {
            outward.set(1, 0, 0);
        }
        offer();
        cylinder().distance(offset, outward);
        if (outward.y != 0 && Math.abs(outward.y) != 1) {
            offer();
        }
    }

    /**
     * The side and the rims against a line of the other core. Seen along the line, the cylinder is a rectangle with half
     * an ellipse on each end, and the line is a point.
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
        for (int cap = 0; cap < 2 && !axes.areApart(); cap++) {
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
     * The slope, across over up, of the normal to the upper half of an ellipse from which (x, y) is locally nearest; −1 if
     * there is none. The half axes are 1 and {@code minor}. The equation is concave, so Newton's method climbs to its root.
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

    /** Offers {@link #outward}, unless the point at {@link #offset} alone shows that it cannot be the best. */
    private void offer() {
        if (outward.dot(offset) - cylinder().extent(outward) > axes.coreGap()) {
            axes.offer(side.directionOut(scratch.setScaled(outward, side.sign)));
        }
    }
}
