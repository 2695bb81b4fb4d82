package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A triangle of the mesh, or the convex polygon that cuts have left of one. Its corners are never changed. */
record Facet(List<Vec3> corners, Vec3 normal) {
    static Facet triangle(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 normal = new Vec3().setCross(new Vec3().setDifference(b, a), new Vec3().setDifference(c, a));
        normal.normalize();
        return new Facet(List.of(a, b, c), normal);
    }

    Vec3 corner(int index) {
        return corners.get(index % corners.size());
    }

    Vec3 middle() {
        Vec3 sum = new Vec3();
        corners.forEach(sum::add);
        return sum.scale(1.0 / corners.size());
    }

    double area() {
        Vec3 twice = new Vec3();
        for (int i = 0; i < corners.size(); i++) {
            twice.addCross(corner(i), corner(i + 1));
        }
        return twice.length() / 2;
    }

    /** What lies below a plane. A facet in the plane belongs with the material behind it. */
    @Nullable
    Facet below(Plane plane) {
        double lowest = 0;
        double highest = 0;
        for (Vec3 corner : corners) {
            double height = plane.height(corner);
            lowest = Math.min(lowest, height);
            highest = Math.max(highest, height);
        }
        if (lowest == 0) {
            return highest == 0 && normal.dot(plane.normal()) > 0 ? this : null;
        }
        if (highest == 0) {
            return this;
        }
        List<Vec3> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            double from = plane.height(corner(i));
            double to = plane.height(corner(i + 1));
            if (from <= 0) {
                kept.add(corner(i));
            }
            if (from * to < 0) {
                kept.add(new Vec3().setLerp(corner(i), corner(i + 1), from / (from - to)));
            }
        }
        return new Facet(kept, normal);
    }
}
