package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The part of the solid that lies below some cutting planes. Its hull is that of its facets' corners and its inner
 * corners. An inner corner is a point inside the solid where three cuts meet.
 */
record ClippedSolid(List<Facet> facets, List<Plane> cuts, List<Vec3> innerCorners) {
    ClippedSolid below(Plane plane, Predicate<Vec3> solid) {
        List<Facet> kept = new ArrayList<>();
        for (Facet facet : facets) {
            Facet part = facet.below(plane);
            if (part != null) {
                kept.add(part);
            }
        }
        List<Vec3> corners = cornersOn(plane, solid);
        innerCorners.stream().filter(corner -> plane.height(corner) <= 0).forEach(corners::add);
        List<Plane> planes = new ArrayList<>(cuts);
        planes.add(plane);
        return new ClippedSolid(kept, planes, corners);
    }

    /** The inner corners that a cut would make. */
    List<Vec3> cornersOn(Plane plane, Predicate<Vec3> solid) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < cuts.size(); i++) {
            for (int j = 0; j < i; j++) {
                Vec3 corner = Plane.meet(cuts.get(i), cuts.get(j), plane);
                if (corner != null && isBelowAllCuts(corner) && solid.test(corner)) {
                    corners.add(corner);
                }
            }
        }
        return corners;
    }

    List<Vec3> points() {
        List<Vec3> points = new ArrayList<>(innerCorners);
        facets.forEach(facet -> points.addAll(facet.corners()));
        return points;
    }

    private boolean isBelowAllCuts(Vec3 point) {
        for (Plane cut : cuts) {
            if (cut.height(point) > 0) {
                return false;
            }
        }
        return true;
    }
}
