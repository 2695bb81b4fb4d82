package dev.firn.physics.query;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** A few half-spaces, and the nearest point that is in all of them, found exactly by Seidel's incremental method. */
final class PlaneSolver {
    /** Four numbers for each half-space n · x ≥ d: the unit normal n, then d. */
    private double[] planes = new double[4 * 32];

    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 crease = new Vec3();
    private int count;

    void clear() {
        count = 0;
    }

    void add(Vec3 normal, double least) {
        if (4 * count == planes.length) {
            planes = Arrays.copyOf(planes, 2 * planes.length);
        }
        normal.store(planes, 4 * count);
        planes[4 * count++ + 3] = least;
    }

    /** Writes the allowed point that is nearest the wanted one; false if no point is allowed. */
    boolean nearest(Vec3 wanted, Vec3 out) {
        out.set(wanted);
        for (int i = 0; i < count; i++) {
            if (violation(i, out) > Tolerances.PLANE_EPSILON && !nearestOnPlane(i, wanted, out)) {
                return false;
            }
        }
        return true;
    }

    private boolean nearestOnPlane(int i, Vec3 wanted, Vec3 out) {
        first.load(planes, 4 * i);
        out.set(wanted).addScaled(first, violation(i, wanted));
        for (int j = 0; j < i; j++) {
            if (violation(j, out) > Tolerances.PLANE_EPSILON && !nearestOnCrease(i, j, wanted, out)) {
                return false;
            }
        }
        return true;
    }

    private boolean nearestOnCrease(int i, int j, Vec3 wanted, Vec3 out) {
        double sine = crease.setCross(first, second.load(planes, 4 * j)).normalize();
        if (sine < Tolerances.PLANE_DEPENDENCE) {
            // The same plane twice, to within rounding, or two that face each other.
            out.addScaled(second, violation(j, out));
            return first.dot(second) > 0;
        }
        out.set(wanted).addScaled(first, violation(i, wanted));
        out.addScaled(second.setCross(crease, first), violation(j, out) / sine);
        boolean forward = false;
        boolean backward = false;
        for (int k = 0; k < j; k++) {
            double violation = violation(k, out);
            if (violation > Tolerances.PLANE_EPSILON) {
                double slope = crease.dot(planes, 4 * k);
                forward |= slope > -Tolerances.PLANE_DEPENDENCE;
                backward |= slope < Tolerances.PLANE_DEPENDENCE;
                if (forward && backward) {
                    return false;
                }
                out.addScaled(crease, violation / slope);
            }
        }
        for (int k = 0; k < j; k++) {
            if (violation(k, out) > 2 * Tolerances.PLANE_EPSILON) {
                return false;
            }
        }
        return true;
    }

    private double violation(int plane, Vec3 point) {
        return planes[4 * plane + 3] - point.dot(planes, 4 * plane);
    }
}
