package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** Up to four points of the set of differences B − A, and the point of their hull that is nearest the origin. */
final class Simplex {
    final Vec3 nearest = new Vec3();

    private final Vec3[] differences = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};
    private final Vec3[] pointsOfA = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};
    private final double[] weights = new double[4];
    private final Vec3 side = new Vec3();
    private final Vec3 otherSide = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 scratch = new Vec3();
    private int count;
    private double nearestSquared;
    private boolean improved;

    void clear() {
        count = 0;
        nearestSquared = Double.POSITIVE_INFINITY;
    }

    /** Adds a point and drops those no longer needed. False, with nothing changed, if that gets no nearer. */
    boolean add(Vec3 onA, Vec3 onB) {
        pointsOfA[count].set(onA);
        differences[count].setDifference(onB, onA);
        improved = false;
        switch (count) {
            case 0 -> tryPoint(0);
            case 1 -> trySegment(0, 1);
            case 2 -> tryTriangle(0, 1, 2);
            default -> tryTetrahedron();
        }
        if (improved) {
            dropUnweighted();
        }
        return improved;
    }

    /** Writes the point of A that the nearest point comes from. */
    Vec3 pointOfA(Vec3 out) {
        out.set(pointsOfA[0]);
        for (int i = 1; i < count; i++) {
            out.addScaled(scratch.setDifference(pointsOfA[i], pointsOfA[0]), weights[i]);
        }
        return out;
    }

    private void dropUnweighted() {
        int kept = 0;
        for (int i = 0; i <= count; i++) {
            if (weights[i] > 0) {
                differences[kept].set(differences[i]);
                pointsOfA[kept].set(pointsOfA[i]);
                weights[kept++] = weights[i];
            }
        }
        count = kept;
    }

    /** Takes this as the nearest point if it is, leaving the caller to fill in the weights. */
    private boolean accept(Vec3 point) {
        double squared = point.lengthSquared();
        if (!(squared < nearestSquared)) {
            return false;
        }
        nearestSquared = squared;
        nearest.set(point);
        weights[0] = weights[1] = weights[2] = weights[3] = 0;
        improved = true;
        return true;
    }

    private void tryPoint(int i) {
        if (accept(differences[i])) {
            weights[i] = 1;
        }
    }

    private void trySegment(int i, int j) {
        Vec3 from = differences[i];
        double squared = side.setDifference(differences[j], from).lengthSquared();
        double along = -from.dot(side);
        if (along <= 0) {
            tryPoint(i);
        } else if (along >= squared) {
            tryPoint(j);
        } else if (accept(scratch.setCross(from, side).setCross(side, scratch).scale(1 / squared))) {
            // Crossing twice keeps the direction square to the segment however short the distance is.
            weights[j] = along / squared;
            weights[i] = (squared - along) / squared;
        }
    }

    private void tryTriangle(int i, int j, int k) {
        Vec3 from = differences[i];
        normal.setCross(side.setDifference(differences[j], from), otherSide.setDifference(differences[k], from));
        double squared = normal.lengthSquared();
        double weightJ = scratch.setCross(otherSide, from).dot(normal);
        double weightK = scratch.setCross(from, side).dot(normal);
        double weightI = squared - weightJ - weightK;
        if (weightI > 0 && weightJ > 0 && weightK > 0) {
            if (accept(scratch.setScaled(normal, normal.dot(from) / squared))) {
                weights[i] = weightI / squared;
                weights[j] = weightJ / squared;
                weights[k] = weightK / squared;
            }
            return;
        }
        // The last point is the new one, and a side without it has been tried before.
        trySegment(i, k);
        trySegment(j, k);
    }

    private void tryTetrahedron() {
        double volume0 = volume(1, 2, 3);
        double volume1 = volume(2, 0, 3);
        double volume2 = volume(0, 1, 3);
        double volume3 = volume(1, 0, 2);
        double total = volume0 + volume1 + volume2 + volume3;
        if (volume0 * total > 0 && volume1 * total > 0 && volume2 * total > 0 && volume3 * total > 0) {
            accept(scratch.zero());
            weights[0] = volume0 / total;
            weights[1] = volume1 / total;
            weights[2] = volume2 / total;
            weights[3] = volume3 / total;
            return;
        }
        if (volume0 * total <= 0) {
            tryTriangle(1, 2, 3);
        }
        if (volume1 * total <= 0) {
            tryTriangle(2, 0, 3);
        }
        if (volume2 * total <= 0) {
            tryTriangle(0, 1, 3);
        }
    }

    /** Six times the signed volume between three points and the origin. */
    private double volume(int i, int j, int k) {
        Vec3 from = differences[i];
        return scratch.setCross(side.setDifference(differences[j], from), otherSide.setDifference(differences[k], from))
                .dot(from);
    }
}
