package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/**
 * GJK's simplex: up to four points of the Minkowski difference B − A, and the point of their hull closest to the
 * origin.
 */
final class Simplex {
    final Vec3 nearest = new Vec3();

    private final Vec3[] differences = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};
    private final Vec3[] pointsOfA = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};
    private final Vec3 side = new Vec3();
    private final Vec3 otherSide = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 scratch = new Vec3();
    private int count;
    private double nearestSquared;
    private int needed;

    void clear() {
        count = 0;
        nearestSquared = Double.POSITIVE_INFINITY;
    }

    /** Adds a point and drops those no longer needed. False, with nothing changed, if that gets no nearer. */
    boolean add(Vec3 onA, Vec3 onB) {
        pointsOfA[count].set(onA);
        differences[count].setDifference(onB, onA);
        needed = 0;
        switch (count) {
            case 0 -> accept(differences[0], 1);
            case 1 -> trySegment(0, 1);
            case 2 -> tryTriangle(0, 1, 2);
            default -> tryTetrahedron();
        }
        if (needed == 0) {
            return false;
        }
        count = 0;
        for (int rest = needed; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            differences[count].set(differences[i]);
            pointsOfA[count++].set(pointsOfA[i]);
        }
        return true;
    }

    /**
     * Writes the closest point on A, and destroys the simplex. It uses Gram-Schmidt, because barycentric ratios of
     * volumes are inaccurate on the slivers that a curved rim leaves.
     */
    Vec3 pointOfA(Vec3 out) {
        out.set(pointsOfA[0]);
        scratch.setDifference(nearest, differences[0]);
        for (int i = 1; i < count; i++) {
            Vec3 step = differences[i].sub(differences[0]);
            Vec3 stepOfA = pointsOfA[i].sub(pointsOfA[0]);
            for (int j = 1; j < i; j++) {
                double share = share(step, differences[j]);
                step.addScaled(differences[j], -share);
                stepOfA.addScaled(pointsOfA[j], -share);
            }
            double share = share(scratch, step);
            scratch.addScaled(step, -share);
            out.addScaled(stepOfA, share);
        }
        return out;
    }

    private static double share(Vec3 vector, Vec3 along) {
        double squared = along.lengthSquared();
        return squared > 0 ? vector.dot(along) / squared : 0;
    }

    /** Keeps a point if it is the closest so far. The bits of {@code among} are the vertices that span it. */
    private void accept(Vec3 point, int among) {
        double squared = point.lengthSquared();
        if (squared < nearestSquared) {
            nearestSquared = squared;
            nearest.set(point);
            needed = among;
        }
    }

    private void trySegment(int i, int j) {
        Vec3 from = differences[i];
        double squared = side.setDifference(differences[j], from).lengthSquared();
        double along = -from.dot(side);
        if (along <= 0) {
            accept(from, 1 << i);
        } else if (along >= squared) {
            accept(differences[j], 1 << j);
        } else {
            // A double cross product stays perpendicular to the segment, however short the distance is.
            accept(scratch.setCross(from, side).setCross(side, scratch).scale(1 / squared), 1 << i | 1 << j);
        }
    }

    /** The last point is the new one; the side without it has been tried before. */
    private void tryTriangle(int i, int j, int k) {
        Vec3 from = differences[i];
        normal.setCross(side.setDifference(differences[j], from), otherSide.setDifference(differences[k], from));
        double squared = normal.lengthSquared();
        double weightJ = scratch.setCross(otherSide, from).dot(normal);
        double weightK = scratch.setCross(from, side).dot(normal);
        if (weightJ > 0 && weightK > 0 && weightJ + weightK < squared) {
            accept(scratch.setScaled(normal, normal.dot(from) / squared), 1 << i | 1 << j | 1 << k);
        } else {
            trySegment(i, k);
            trySegment(j, k);
        }
    }

    private void tryTetrahedron() {
        double volume0 = volume(1, 2, 3);
        double volume1 = volume(2, 0, 3);
        double volume2 = volume(0, 1, 3);
        double volume3 = volume(1, 0, 2);
        double total = volume0 + volume1 + volume2 + volume3;
        if (volume0 * total > 0 && volume1 * total > 0 && volume2 * total > 0 && volume3 * total > 0) {
            accept(scratch.zero(), 0b1111);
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
