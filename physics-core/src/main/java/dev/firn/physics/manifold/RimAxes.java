package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Cylinder;

/**
 * Offers the axes between two cylinders' rims. Each joins two points at which the circles are locally nearest. These have no
 * closed form, so the smaller rim is halved again and again, dropping arcs that stay too far from the other.
 */
final class RimAxes {
    private static final int ARCS = 256;
    private static final double ARC = 2 * Math.PI / ARCS;
    private static final int REFINEMENTS = 40;
    private static final double CONVERGED = 1e-11;

    /** Cylinders out of parallel by less than this share of the slop overlap most shallowly at a cap or a side. */
    private static final double PARALLEL_SHARE = 0.01;

    private final Pair pair;
    private final Axes axes;

    // The moving rim, in the frame of the fixed one, which lies in the XZ plane about the origin.
    private final Vec3 center = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 tangent = new Vec3();
    private final Vec3 between = new Vec3();
    private Side fixed;
    private double fixedRadius;
    private double movingRadius;
    private double nearest;

    RimAxes(Pair pair, Axes axes) {
        this.pair = pair;
        this.axes = axes;
        fixed = pair.a;
    }

    void offer() {
        fixed = ((Cylinder) pair.a.shape).radius >= ((Cylinder) pair.b.shape).radius ? pair.a : pair.b;
        Side moving = pair.other(fixed);
        Cylinder large = (Cylinder) fixed.shape;
        Cylinder small = (Cylinder) moving.shape;
        fixedRadius = large.radius;
        movingRadius = small.radius;
        fixed.directionIn(moving.axis(axis));
        double askew = Math.sqrt(axis.x * axis.x + axis.z * axis.z) * pair.larger.shape.outerRadius();
        if (axes.best.gap < -askew && askew < PARALLEL_SHARE * pair.slop) {
            return;
        }
        second.setCross(axis, first.setPerpendicular(axis));
        nearest = Double.POSITIVE_INFINITY;
        // The first round only measures, so that the second starts with a fair bound.
        for (int round = 0; round < 2; round++) {
            for (int rims = 0; rims < 4 && !axes.areApart(); rims++) {
                fixed.pointIn(center.set(moving.position));
                center.addScaled(axis, (rims & 1) == 0 ? small.halfHeight : -small.halfHeight);
                center.y += (rims & 2) == 0 ? large.halfHeight : -large.halfHeight;
                if (round == 0) {
                    nearest = Scalars.min(nearest, Scalars.min(distanceAt(0), distanceAt(ARCS / 2.0)));
                } else {
                    search(0, ARCS);
                }
            }
        }
    }

    /** Rims that overlap the wanted way are nearer than the best depth so far; those apart are the nearest of all. */
    private void search(int from, int to) {
        double distance = distanceAt((from + to) / 2.0);
        nearest = Scalars.min(nearest, distance);
        if (distance - movingRadius * ARC * (to - from) / 2 > Scalars.max(nearest, -axes.best.gap)) {
            return;
        }
        if (to - from > 1) {
            search(from, (from + to) / 2);
            search((from + to) / 2, to);
        } else {
            refine(from, to);
        }
    }

    /** Finds where the distance stops falling, if it does in this arc, by false position with the Illinois rule. */
    private void refine(double from, double to) {
        double low = from;
        double high = to;
        double lowSlope = slopeAt(low);
        double highSlope = slopeAt(high);
        if (lowSlope > 0 || highSlope < 0) {
            return;
        }
        double lastSlope = 0;
        for (int step = 0; step < REFINEMENTS && highSlope > lowSlope; step++) {
            double at = low + (high - low) * lowSlope / (lowSlope - highSlope);
            double slope = slopeAt(at);
            if (Math.abs(slope) <= CONVERGED * movingRadius) {
                break;
            }
            double fade = slope * lastSlope > 0 ? 0.5 : 1;
            low = slope < 0 ? at : low;
            high = slope < 0 ? high : at;
            lowSlope = slope < 0 ? slope : lowSlope * fade;
            highSlope = slope < 0 ? highSlope * fade : slope;
            lastSlope = slope;
        }
        // The line between the points fails when they touch, and the one square to both rims when those are parallel.
        axes.offerBothWays(fixed.directionOut(between));
        axes.offerBothWays(fixed.directionOut(tangent.setCross(tangent, point.set(point.z, 0, -point.x))));
    }

    private double distanceAt(double arcs) {
        moveTo(arcs);
        return between.length();
    }

    private double slopeAt(double arcs) {
        moveTo(arcs);
        return between.dot(tangent);
    }

    /** Sets the moving rim's point and tangent, and the way to that point from the nearest of the fixed rim. */
    private void moveTo(double arcs) {
        double angle = (arcs == ARCS ? 0 : arcs) * ARC;
        double cosine = Trig.cos(angle);
        double sine = Trig.sin(angle);
        point.set(center).addScaled(first, movingRadius * cosine).addScaled(second, movingRadius * sine);
        tangent.setScaled(second, cosine).addScaled(first, -sine);
        if (between.set(point.x, 0, point.z).normalize() == 0) {
            between.set(1, 0, 0);
        }
        between.scale(-fixedRadius).add(point);
    }
}
