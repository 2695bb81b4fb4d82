package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Sat.Axis;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.SupportingFace.Figure;
import dev.firn.physics.support.Tolerances;

/** Turns a separating axis into a manifold, by laying the two features that face along it over each other. */
final class Patch {


    private final Pair pair;
    private final Sat axes;
    private final Gjk distance;
    private final Feature a;
    private final Feature b;
    private final ContactPoints points;
    private final PolygonContacts polygons;
    private final SegmentContacts segments;
    private final DiscContacts discs;
    private final Vec3 position = new Vec3();
    private final Vec3 faceAxis = new Vec3();

    Patch(Pair pair, Sat axes, Gjk distance, ContactPoints points, PolygonContacts polygons) {
        this.pair = pair;
        this.axes = axes;
        this.distance = distance;
        this.points = points;
        this.polygons = polygons;
        a = new Feature(pair.a);
        b = new Feature(pair.b);
        segments = new SegmentContacts(pair, points);
        discs = new DiscContacts(pair, points);
    }

    /** Writes the manifold for the axes offered, the best of which must be the best there is. */
    void write(Manifold out) {
        Axis best = axes.best;
        if (axes.areApart()) {
            writeAxis(best, out);
            out.count = 0;
            return;
        }
        Axis steadiest = axes.steadiest();
        if (gather(steadiest)) {
            writePoints(steadiest, out);
            return;
        }
        if (steadiest.hint == best.hint || !gather(best)) {
            points.clear(best);
            addNearestPoint(best);
            gatherFeatures(best);
        }
        writePoints(best, out);
    }

    /** Offers the normal of each flat face that lies along the best axis. It is exact, where an iterated axis is not. */
    void offerSupportingFaces() {
        a.find(axes.best);
        b.find(axes.best);
        offerIfFlat(a);
        offerIfFlat(b);
    }

    private void offerIfFlat(Feature feature) {
        if (feature.figure != Figure.SEGMENT) {
            faceAxis.setScaled(feature.normal, feature.side.sign);
            axes.offerFace(feature.side, feature.face, faceAxis, pair.gapAlong(faceAxis));
        }
    }

    /** Whether the points gathered include one about as deep as the best axis says there is. */
    boolean hasDeepestPoint() {
        return points.deepest <= axes.best.gap + pair.slop;
    }

    void writePoints(Axis axis, Manifold out) {
        writeAxis(axis, out);
        points.write(out);
    }

    static void writeAxis(Axis axis, Manifold out) {
        out.normal.set(axis.normal);
        out.separation = axis.gap;
        out.hint = axis.hint == SatCache.DIRECTION ? SatCache.ofDirection(axis.normal) : axis.hint;
    }

    boolean gather(Axis axis) {
        points.clear(axis);
        gatherFeatures(axis);
        return hasDeepestPoint();
    }

    private void gatherFeatures(Axis axis) {
        if (pair.b.shape.kind == Convex.Kind.SPHERE) {
            points.addDeepest(pair.b.position, Feature.INSIDE);
            return;
        }
        a.find(axis);
        b.find(axis);
        if (a.figure == Figure.DISC && b.figure == Figure.DISC) {
            discs.addDisc(a, b);
        } else if (a.figure == Figure.DISC) {
            discs.addOutline(a, b);
        } else if (b.figure == Figure.DISC) {
            discs.addOutline(b, a);
        } else if (a.figure == Figure.SEGMENT && b.figure == Figure.SEGMENT) {
            segments.add(a, b);
        } else if (a.figure == Figure.SEGMENT) {
            gatherSegmentOnPolygon(axis, b, a);
        } else if (b.figure == Figure.SEGMENT) {
            gatherSegmentOnPolygon(axis, a, b);
        } else {
            double bias = pair.larger.isA ? Tolerances.REFERENCE_FACE_BIAS : -Tolerances.REFERENCE_FACE_BIAS;
            boolean againstA = a.alignment + bias >= b.alignment;
            polygons.add(againstA ? a : b, againstA ? b : a);
        }
    }

    /** Lying along a ridge, a rod is over neither face for its whole length, so it is laid against the edge. */
    private void gatherSegmentOnPolygon(Axis axis, Feature polygon, Feature segment) {
        if (polygon.alignment < Tolerances.SAME_NORMAL_COSINE && points.count == 0) {
            polygon.narrowToEdge();
            segments.add(polygon, segment);
            if (points.count > 1) {
                return;
            }
            points.clear();
            polygon.find(axis);
        }
        polygons.add(polygon, segment);
    }

    /** For features that meet too steeply to clip: draws the cores just apart, where they have nearest points. */
    private void addNearestPoint(Axis axis) {
        double coreGap = axis.gap + pair.rounding;
        double shift = Scalars.max(pair.slop - coreGap, 0);
        position.set(pair.b.position);
        pair.b.position.addScaled(axis.normal, shift);
        distance.betweenCores(pair, axis.normal, Double.POSITIVE_INFINITY);
        pair.b.position.set(position);
        points.addDeepest(distance.pointB.addScaled(axis.normal, -shift), Feature.UNNAMED);
    }
}
