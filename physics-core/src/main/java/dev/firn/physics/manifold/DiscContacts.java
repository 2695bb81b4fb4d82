package dev.firn.physics.manifold;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.SupportingFace.FaceFigure;
import dev.firn.physics.support.Tolerances;

/**
 * Contact points between a disc, such as a cylinder's cap, and a polygon, a segment or another disc.
 *
 * <p>A rim is sampled along four spokes at right angles. While the disc lies flat, they follow directions fixed in the
 * other shape, so they do not turn as it spins. As it tilts, they swing round until one ends at the lowest point. A
 * spoke's feature id is that of the fixed direction nearest to it.
 */
final class DiscContacts {
    private final ShapePair pair;
    private final ContactPoints points;
    private final Vec3[] spokes = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};
    private final Vec3 lean = new Vec3();
    private final Vec3 from = new Vec3();
    private final Vec3 to = new Vec3();
    private final Vec3 run = new Vec3();
    private final Vec3 hub = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 sidePlane = new Vec3();

    /** Where the line last given to {@link #meetCircle} enters and leaves. */
    private double entry;

    private double exit;

    DiscContacts(ShapePair pair, ContactPoints points) {
        this.pair = pair;
        this.points = points;
    }

    /** A cap against a polygon or a segment. */
    void addOutline(Feature disc, Feature other) {
        boolean isPolygon = other.figure == FaceFigure.POLYGON;
        if (isPolygon && other.alignment >= Tolerances.MIN_FACE_ALIGNMENT && addRimWithin(disc, other)) {
            return;
        }
        ClipPolygon outline = other.outline;
        double inside = (disc.radius + pair.slop) * (disc.radius + pair.slop);
        // Corners go before crossings, so that a corner on the rim keeps its own id.
        for (int i = 0; i < outline.count; i++) {
            double separation = flatten(disc, outline.point(i, from));
            if (from.lengthSquared() <= inside) {
                points.add(other.side, outline.point(i, point), separation, outline.pointCodes[i], Feature.INSIDE);
            }
        }
        for (int i = 0; i < (isPolygon ? outline.count : 1); i++) {
            flatten(disc, outline.point(i, from));
            flatten(disc, outline.point(outline.next(i), to));
            if (meetCircle(from, run.setDifference(to, from), disc.radius)) {
                addCrossing(disc, other, i, from.lengthSquared() <= inside ? -1 : entry, Feature.RIM_ENTRY);
                addCrossing(disc, other, i, to.lengthSquared() <= inside ? -1 : exit, Feature.RIM_EXIT);
            }
        }
    }

    private void addCrossing(Feature disc, Feature other, int corner, double t, int code) {
        if (t >= 0 && t <= 1) {
            ClipPolygon outline = other.outline;
            point.setLerp(outline.point(corner, point), outline.point(outline.next(corner), hub), t);
            points.add(other.side, point, disc.separationTo(point), outline.sideCodes[corner], code);
        }
    }

    /** Adds the spokes that end over a polygon, and says whether the whole rim is over it. */
    private boolean addRimWithin(Feature disc, Feature polygon) {
        polygon.outline.point(1, run).sub(polygon.origin);
        layOutSpokes(disc, run, leanToward(disc, polygon));
        int within = (1 << spokes.length) - 1;
        boolean whole = true;
        for (int corner = 0; corner < polygon.outline.count; corner++) {
            double room = polygon.sidePlane(corner, sidePlane) - sidePlane.dot(disc.origin) + pair.slop;
            whole &= room >= disc.radius;
            for (int spoke = 0; room < disc.radius && spoke < spokes.length; spoke++) {
                if (disc.radius * sidePlane.dot(spokes[spoke]) > room) {
                    within &= ~(1 << spoke);
                }
            }
        }
        for (int spoke = 0; spoke < spokes.length; spoke++) {
            if ((within >> spoke & 1) != 0) {
                addOnSpoke(disc, polygon, disc.origin, spoke, disc.radius);
            }
        }
        return whole;
    }

    /** Two caps: the spokes start from the middle of their overlap, and end at whichever rim comes first. */
    void addDisc(Feature a, Feature b) {
        Feature small = b.radius <= a.radius ? b : a;
        Feature large = b.radius <= a.radius ? a : b;
        flatten(small, to.set(large.origin));
        double apart = to.length();
        double swing = leanToward(small, large);
        hub.set(small.origin);
        if (apart > large.radius - small.radius + Tolerances.CAP_OVERHANG_SHARE * small.radius) {
            // The rims cross on this chord, so spokes from its middle find both crossings.
            double chord = (apart * apart + small.radius * small.radius - large.radius * large.radius) / (2 * apart);
            hub.addScaled(lean.setScaled(to, 1 / apart), Scalars.clamp(chord, 0, small.radius));
            swing = 1;
        }
        layOutSpokes(small, run.set(1, 0, 0), swing);
        flatten(large, from.set(hub));
        if (from.length() > large.radius + pair.slop) {
            return;
        }
        for (int spoke = 0; spoke < spokes.length; spoke++) {
            double length = meetCircle(to.setDifference(hub, small.origin), spokes[spoke], small.radius) ? exit : 0;
            run.set(spokes[spoke]).addScaled(large.outward, -spokes[spoke].dot(large.normal) / large.alignment);
            length = Scalars.min(length, meetCircle(from, run, large.radius) ? exit : 0);
            addOnSpoke(small, large, hub, spoke, length);
        }
    }

    private void addOnSpoke(Feature disc, Feature face, Vec3 start, int spoke, double length) {
        point.set(start).addScaled(spokes[spoke], length);
        points.add(disc.side, point, face.separationTo(point), Feature.FIRST_SECTOR + spoke, Feature.INSIDE);
    }

    /**
     * Points {@link #lean} at the rim's lowest point over a face, and returns how far the spokes swing there: 0 to 1.
     */
    private double leanToward(Feature disc, Feature face) {
        double tilt = lean.setScaled(disc.normal, face.normal.dot(disc.normal))
                .sub(face.normal)
                .normalize();
        return Scalars.clamp((tilt * disc.radius / pair.slop - 1) / (Tolerances.SPOKE_SWING_SLOPS - 1), 0, 1);
    }

    private void layOutSpokes(Feature disc, Vec3 fixed, double swing) {
        double length = fixed.length();
        if (spokes[0].set(fixed).addScaled(disc.normal, -fixed.dot(disc.normal)).normalize()
                < Tolerances.SPOKE_MIN_SINE * length) {
            spokes[0].setPerpendicular(disc.normal);
        }
        fanOut(disc, 0);
        if (swing > 0) {
            double first = spokes[0].dot(lean);
            double second = spokes[1].dot(lean);
            int nearest = Math.abs(first) >= Math.abs(second) ? (first > 0 ? 0 : 2) : (second > 0 ? 1 : 3);
            spokes[nearest].setLerp(spokes[nearest], lean, swing).normalize();
            fanOut(disc, nearest);
        }
    }

    private void fanOut(Feature disc, int given) {
        spokes[(given + 1) % 4].setCross(disc.normal, spokes[given]);
        spokes[(given + 2) % 4].setScaled(spokes[given], -1);
        spokes[(given + 3) % 4].setScaled(spokes[(given + 1) % 4], -1);
    }

    /**
     * Projects a point along the contact normal onto the disc's plane, relative to its centre, and returns the
     * distance.
     */
    private static double flatten(Feature disc, Vec3 point) {
        double separation = disc.separationTo(point);
        point.addScaled(disc.outward, -separation).sub(disc.origin);
        return separation;
    }

    /** Whether start + t × direction meets a circle about the origin. A line that grazes within the slop does. */
    private boolean meetCircle(Vec3 start, Vec3 direction, double radius) {
        double squared = direction.lengthSquared();
        double middle = -start.dot(direction) / squared;
        double nearest = sidePlane.set(start).addScaled(direction, middle).lengthSquared();
        double half = Math.sqrt(Scalars.max(radius * radius - nearest, 0) / squared);
        entry = middle - half;
        exit = middle + half;
        return nearest <= (radius + pair.slop) * (radius + pair.slop);
    }
}
