package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Offers the axes between two cylinders' rims. Each axis joins two points at a local minimum of the circles' distance.
 * That has no closed form, so the smaller rim is searched by branch and bound, and each remaining arc is refined.
 */
final class RimSat {
    private static final int ARCS = 128;
    private static final double ARC = 2 * Math.PI / ARCS;

    private static final double[] COSINES = new double[ARCS + 1];
    private static final double[] SINES = new double[ARCS + 1];

    static {
        Arrays.setAll(COSINES, i -> Trig.cos(i % ARCS * ARC));
        Arrays.setAll(SINES, i -> Trig.sin(i % ARCS * ARC));
    }

    private final ShapePair pair;
    private final Sat sat;

    // The moving rim, in the frame of the fixed one, which lies in the XZ plane about the origin.
    private final Vec3 center = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 tangent = new Vec3();
    private final Vec3 between = new Vec3();
    private PairSide fixed;
    private double fixedRadius;
    private double movingRadius;
    private double nearest;

    RimSat(ShapePair pair, Sat sat) {
        this.pair = pair;
        this.sat = sat;
        fixed = pair.a;
    }

    void offer() {
        fixed = ((Cylinder) pair.a.shape).radius >= ((Cylinder) pair.b.shape).radius ? pair.a : pair.b;
        PairSide moving = pair.other(fixed);
        Cylinder large = (Cylinder) fixed.shape;
        Cylinder small = (Cylinder) moving.shape;
        fixedRadius = large.radius;
        movingRadius = small.radius;
        fixed.directionIn(moving.axis(axis));
        double askew = Math.sqrt(axis.x * axis.x + axis.z * axis.z) * pair.larger.shape.outerRadius();
        if (sat.best.separation < -2 * askew && askew < Tolerances.RIM_PARALLEL_SLOPS * pair.slop) {
            return;
        }
        second.setCross(axis, first.setPerpendicular(axis));
        nearest = Double.POSITIVE_INFINITY;
        // The first round only measures, so that the second starts with a fair bound.
        for (int round = 0; round < 2; round++) {
            for (int rims = 0; rims < 4 && !sat.areApart(); rims++) {
                fixed.pointIn(center.set(moving.position));
                center.addScaled(axis, (rims & 1) == 0 ? small.halfHeight : -small.halfHeight);
                center.y += (rims & 2) == 0 ? large.halfHeight : -large.halfHeight;
                if (round == 0) {
                    nearest = Scalars.min(nearest, Scalars.min(distanceAt(0), distanceAt(ARCS / 2)));
                } else {
                    search(0, ARCS);
                }
            }
        }
    }

    /**
     * Drops an arc that is further from the other rim than both the closest point so far and the best penetration so
     * far.
     */
    private void search(int from, int to) {
        if (to - from == 1) {
            refine(from);
            return;
        }
        int middle = (from + to) / 2;
        double distance = distanceAt(middle);
        nearest = Scalars.min(nearest, distance);
        if (distance - movingRadius * ARC * (to - middle) <= Scalars.max(nearest, -sat.best.separation)) {
            search(from, middle);
            search(middle, to);
        }
    }

    /** Finds where the distance stops falling, if it does in this arc, by false position with the Illinois rule. */
    private void refine(int arc) {
        double lowSlope = slopeAt(COSINES[arc], SINES[arc]);
        double highSlope = lowSlope > 0 ? -1 : slopeAt(COSINES[arc + 1], SINES[arc + 1]);
        if (highSlope < 0) {
            return;
        }
        double low = 0;
        double high = 1;
        double lastSlope = 0;
        for (int step = 0; step < Tolerances.RIM_MAX_ITERATIONS && highSlope > lowSlope; step++) {
            double at = low + (high - low) * lowSlope / (lowSlope - highSlope);
            point.set(COSINES[arc], SINES[arc], 0).scale(1 - at);
            point.addScaled(tangent.set(COSINES[arc + 1], SINES[arc + 1], 0), at)
                    .normalize();
            double slope = slopeAt(point.x, point.y);
            if (Math.abs(slope) <= Tolerances.EPSILON_SHARE * movingRadius) {
                break;
            }
            double fade = slope * lastSlope > 0 ? 0.5 : 1;
            low = slope < 0 ? at : low;
            high = slope < 0 ? high : at;
            lowSlope = slope < 0 ? slope : lowSlope * fade;
            highSlope = slope < 0 ? highSlope * fade : slope;
            lastSlope = slope;
        }
        // Two candidates: the line between the points vanishes if they touch, and the tangents' cross product if those
        // are parallel.
        sat.offerBothWays(fixed.directionOut(between));
        sat.offerBothWays(fixed.directionOut(tangent.setCross(tangent, point.set(point.z, 0, -point.x))));
    }

    private double distanceAt(int arc) {
        moveTo(COSINES[arc], SINES[arc]);
        return between.length();
    }

    private double slopeAt(double cosine, double sine) {
        moveTo(cosine, sine);
        return between.dot(tangent.setScaled(second, cosine).addScaled(first, -sine));
    }

    /** Sets the moving rim's point, and the vector to it from the closest point of the fixed rim. */
    private void moveTo(double cosine, double sine) {
        point.set(center).addScaled(first, movingRadius * cosine).addScaled(second, movingRadius * sine);
        if (between.set(point.x, 0, point.z).normalize() == 0) {
            between.set(1, 0, 0);
        }
        between.scale(-fixedRadius).add(point);
    }
}
