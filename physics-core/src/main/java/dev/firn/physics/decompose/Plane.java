package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import org.jspecify.annotations.Nullable;

/** The points whose dot product with a unit normal is the offset. As a half-space, what lies below them. */
record Plane(Vec3 normal, double offset) {

    /** How far a point is above the plane; exactly 0 if it is on it. */
    double height(Vec3 point) {
        double height = normal.dot(point) - offset;
        return Math.abs(height) < Tolerances.DECOMPOSE_ON_PLANE ? 0 : height;
    }

    Plane flipped() {
        return new Plane(new Vec3().setScaled(normal, -1), -offset);
    }

    /** The point that three planes share, if there is just one. */
    static @Nullable Vec3 meet(Plane a, Plane b, Plane c) {
        Vec3 point = new Vec3().setCross(b.normal, c.normal);
        double determinant = point.dot(a.normal);
        if (Math.abs(determinant) < Tolerances.DECOMPOSE_MIN_DETERMINANT) {
            return null;
        }
        Vec3 term = new Vec3();
        return point.scale(a.offset)
                .addScaled(term.setCross(c.normal, a.normal), b.offset)
                .addScaled(term.setCross(a.normal, b.normal), c.offset)
                .scale(1 / determinant);
    }
}
