package dev.firn.physics.manifold;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/**
 * Contact points by Sutherland-Hodgman clipping: the incident polygon or segment is cut by the reference face's side
 * planes.
 */
final class PolygonContacts {
    // While clipping, a point's code has the reference feature in its high bits and the incident feature in its low
    // bits. An edge that was made by side plane i has the code ~i.
    private static final int REFERENCE_SHIFT = 16;
    private static final int INCIDENT_MASK = (1 << REFERENCE_SHIFT) - 1;

    private final ShapePair pair;
    private final ContactPoints points;
    private final ClipPolygon[] buffers = {
        new ClipPolygon(ContactPoints.CAPACITY), new ClipPolygon(ContactPoints.CAPACITY)
    };
    private final Vec3 sideNormal = new Vec3();
    private final Vec3 from = new Vec3();
    private final Vec3 to = new Vec3();
    private int spare;

    PolygonContacts(ShapePair pair, ContactPoints points) {
        this.pair = pair;
        this.points = points;
    }

    void add(Feature reference, Feature incident) {
        if (reference.alignment < Tolerances.MIN_FACE_ALIGNMENT) {
            return;
        }
        ClipPolygon outline = incident.outline;
        for (int corner = 0; corner < reference.outline.count; corner++) {
            outline = clip(outline, reference.outline, corner, sideNormal, reference.sidePlane(corner, sideNormal));
        }
        sideNormal.setScaled(reference.normal, 1 / reference.alignment);
        addClipped(incident.side, outline, sideNormal, sideNormal.dot(reference.origin));
    }

    /**
     * Adds a clipped outline's points. The separation at each is its dot product with {@code slope}, less the offset.
     */
    void addClipped(ShapePair.PairSide owner, ClipPolygon outline, Vec3 slope, double offset) {
        for (int i = 0; i < outline.count; i++) {
            int code = outline.pointCodes[i];
            double separation = outline.point(i, from).dot(slope) - offset;
            points.add(owner, from, separation, code & INCIDENT_MASK, code >> REFERENCE_SHIFT);
        }
    }

    /**
     * Clips a polygon by the side plane of one reference edge. A point within the slop of the plane is kept as it is,
     * so that equal boxes in a stack keep their four ids.
     */
    ClipPolygon clip(ClipPolygon outline, ClipPolygon reference, int corner, Vec3 sidePlane, double offset) {
        for (int i = 0; i < outline.count; i++) {
            if (sidePlane.dot(outline.points, 3 * i) - offset > pair.slop) {
                spare ^= 1;
                cut(outline, reference, corner, sidePlane, offset, buffers[spare]);
                return buffers[spare];
            }
        }
        return outline;
    }

    private void cut(
            ClipPolygon outline, ClipPolygon reference, int corner, Vec3 sidePlane, double offset, ClipPolygon out) {
        out.count = 0;
        double past = sidePlane.dot(outline.points, 0) - offset;
        for (int i = 0; i < outline.count; i++) {
            int next = outline.next(i);
            double nextPast = sidePlane.dot(outline.points, 3 * next) - offset;
            boolean inside = past <= pair.slop;
            int side = outline.sideCodes[i];
            if (inside) {
                out.add(outline.point(i, from), outline.pointCodes[i], side);
            }
            if (inside != (nextPast <= pair.slop)) {
                double t = past / (past - nextPast);
                from.setLerp(outline.point(i, from), outline.point(next, to), Scalars.clamp(t, 0, 1));
                // A cut at a corner that is kept takes that corner's code.
                boolean atCorner = (inside ? past : nextPast) >= -pair.slop;
                int code = atCorner ? outline.pointCodes[inside ? i : next] : crossingCode(reference, corner, side);
                out.add(from, code, inside ? ~corner : side);
            }
            past = nextPast;
        }
    }

    private static int crossingCode(ClipPolygon reference, int corner, int side) {
        if (side >= 0) {
            return reference.sideCodes[corner] << REFERENCE_SHIFT | side;
        }
        int shared = reference.next(~side) == corner ? corner : reference.next(corner);
        return reference.pointCodes[shared] << REFERENCE_SHIFT;
    }
}
