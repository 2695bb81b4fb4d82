package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Sat.Axis;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.shape.SupportingFace.FaceFigure;
import dev.firn.physics.support.Tolerances;

/**
 * Turns a separating axis into a manifold, by clipping the two supporting faces against each other as seen along it.
 */
final class ManifoldBuilder {
    private final ShapePair pair;
    private final Sat sat;
    private final Gjk gjk;
    private final Feature a;
    private final Feature b;
    private final ContactPoints points;
    private final PolygonContacts polygons;
    private final SegmentContacts segments;
    private final DiscContacts discs;
    private final Vec3 position = new Vec3();
    private final Vec3 faceAxis = new Vec3();

    ManifoldBuilder(ShapePair pair, Sat sat, Gjk gjk, ContactPoints points, PolygonContacts polygons) {
        this.pair = pair;
        this.sat = sat;
        this.gjk = gjk;
        this.points = points;
        this.polygons = polygons;
        a = new Feature(pair.a);
        b = new Feature(pair.b);
        segments = new SegmentContacts(pair, points);
        discs = new DiscContacts(pair, points);
    }

    /** Writes the manifold. The SAT must already have been offered the best axis. */
    void write(Manifold out) {
        Axis best = sat.best;
        if (sat.areApart()) {
            writeAxis(best, out);
            out.count = 0;
            return;
        }
        Axis preferred = sat.preferred();
        if (gather(preferred)) {
            writePoints(preferred, out);
            return;
        }
        if (preferred.cachedAxis == best.cachedAxis || !gather(best)) {
            points.clear(best);
            addClosestPoint(best);
            gatherFeatures(best);
        }
        writePoints(best, out);
    }

    /**
     * Offers the normal of each flat face that lies along the best axis. It is exact, where an iterated axis is not.
     */
    void offerSupportingFaces() {
        a.find(sat.best);
        b.find(sat.best);
        offerIfFlat(a);
        offerIfFlat(b);
    }

    private void offerIfFlat(Feature feature) {
        if (feature.figure != FaceFigure.SEGMENT) {
            faceAxis.setScaled(feature.normal, feature.side.sign);
            sat.offerFace(feature.side, feature.face, faceAxis, pair.separationAlong(faceAxis));
        }
    }

    /** Whether some gathered point is within a slop of the best axis's separation. */
    boolean hasDeepestPoint() {
        return points.deepest <= sat.best.separation + pair.slop;
    }

    void writePoints(Axis axis, Manifold out) {
        writeAxis(axis, out);
        points.write(out);
    }

    static void writeAxis(Axis axis, Manifold out) {
        out.normal.set(axis.normal);
        out.separation = axis.separation;
        out.cachedAxis = axis.cachedAxis == SatCache.DIRECTION ? SatCache.ofDirection(axis.normal) : axis.cachedAxis;
    }

    boolean gather(Axis axis) {
        points.clear(axis);
        gatherFeatures(axis);
        return hasDeepestPoint();
    }

    private void gatherFeatures(Axis axis) {
        if (pair.b.shape.kind == ConvexKind.SPHERE) {
            points.addDeepest(pair.b.position, Feature.INSIDE);
            return;
        }
        a.find(axis);
        b.find(axis);
        if (a.figure == FaceFigure.DISC && b.figure == FaceFigure.DISC) {
            discs.addDisc(a, b);
        } else if (a.figure == FaceFigure.DISC) {
            discs.addOutline(a, b);
        } else if (b.figure == FaceFigure.DISC) {
            discs.addOutline(b, a);
        } else if (a.figure == FaceFigure.SEGMENT && b.figure == FaceFigure.SEGMENT) {
            segments.add(a, b);
        } else if (a.figure == FaceFigure.SEGMENT) {
            gatherSegmentOnPolygon(axis, b, a);
        } else if (b.figure == FaceFigure.SEGMENT) {
            gatherSegmentOnPolygon(axis, a, b);
        } else {
            double bias = pair.larger.isA ? Tolerances.REFERENCE_FACE_BIAS : -Tolerances.REFERENCE_FACE_BIAS;
            boolean againstA = a.alignment + bias >= b.alignment;
            polygons.add(againstA ? a : b, againstA ? b : a);
        }
    }

    /** A rod that lies along a ridge is over neither face for its whole length, so it is clipped against the edge. */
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

    /**
     * For features that meet too steeply to clip: moves the cores just apart along the axis, and takes GJK's closest
     * point.
     */
    private void addClosestPoint(Axis axis) {
        double coreSeparation = axis.separation + pair.rounding;
        double shift = Scalars.max(pair.slop - coreSeparation, 0);
        position.set(pair.b.position);
        pair.b.position.addScaled(axis.normal, shift);
        gjk.betweenCores(pair, axis.normal, Double.POSITIVE_INFINITY);
        pair.b.position.set(position);
        points.addDeepest(gjk.pointB.addScaled(axis.normal, -shift), Feature.UNNAMED);
    }
}
