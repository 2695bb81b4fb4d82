package dev.firn.physics.manifold;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/** Points between two segments, seen along the normal: each end that lies over the other, or else where they cross. */
final class SegmentContacts {
    private final ShapePair pair;
    private final ContactPoints points;
    private final Vec3 start = new Vec3();
    private final Vec3 run = new Vec3();
    private final Vec3 otherRun = new Vec3();
    private final Vec3 end = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 scratch = new Vec3();

    SegmentContacts(ShapePair pair, ContactPoints points) {
        this.pair = pair;
        this.points = points;
    }

    void add(Feature a, Feature b) {
        addEndsOver(a, b);
        addEndsOver(b, a);
        addCrossing(a, b);
    }

    private void addEndsOver(Feature base, Feature visitor) {
        load(visitor, otherRun);
        load(base, run);
        double squared = run.lengthSquared();
        double rise = run.dot(base.outward);
        double length = run.addScaled(base.outward, -rise).normalize();
        // Both must lie flat, and point the same way.
        boolean sideBySide = Math.abs(run.dot(otherRun)) * length * length
                > Tolerances.NEARLY_PARALLEL_COSINE * squared * otherRun.length();
        double radius = base.radius + visitor.radius;
        for (int i = 0; i < 2; i++) {
            double height =
                    offset.setDifference(visitor.outline.point(i, end), start).dot(base.outward);
            double along = offset.addScaled(base.outward, -height).dot(run);
            // Seen end on, a segment is its nearer end.
            double t = length > pair.slop ? Scalars.clamp(along / length, 0, 1) : rise > 0 ? 1 : 0;
            double sideways = offset.addScaled(run, -t * length).length();
            double fall = 0;
            if (sideways > pair.slop) {
                fall = radius - Math.sqrt(Scalars.max(radius * radius - sideways * sideways, 0));
                boolean overhangs = Math.abs(along - t * length) > pair.slop;
                if (!sideBySide
                        || overhangs
                        || sideways >= radius
                        || fall > Tolerances.ROD_CURVATURE_SLOPS * pair.slop) {
                    continue;
                }
                // The surfaces are nearest on the line between their axes.
                end.addScaled(offset.addScaled(base.outward, -fall), -visitor.radius / radius);
            }
            points.add(visitor.side, end, height - t * rise + fall, visitor.outline.pointCodes[i], Feature.INSIDE);
        }
    }

    private void addCrossing(Feature a, Feature b) {
        load(b, otherRun);
        offset.set(start);
        load(a, run);
        offset.sub(start);
        double turn = scratch.setCross(run, otherRun).dot(a.outward);
        double alongA = scratch.setCross(offset, otherRun).dot(a.outward) / turn;
        double alongB = scratch.setCross(offset, run).dot(a.outward) / turn;
        if (alongA >= 0 && alongA <= 1 && alongB >= 0 && alongB <= 1) {
            double separation =
                    offset.addScaled(otherRun, alongB).addScaled(run, -alongA).dot(a.outward);
            // The crossing of nearly parallel segments wanders, so it is added only if it is clearly deeper than the
            // ends.
            if (separation - pair.rounding < points.deepest - Tolerances.SAME_DEPTH_SLOPS * pair.slop) {
                points.add(
                        a.side,
                        start.addScaled(run, alongA),
                        separation,
                        a.outline.sideCodes[0],
                        b.outline.sideCodes[0]);
            }
        }
    }

    private void load(Feature segment, Vec3 direction) {
        segment.outline.point(1, direction).sub(segment.outline.point(0, start));
    }
}
