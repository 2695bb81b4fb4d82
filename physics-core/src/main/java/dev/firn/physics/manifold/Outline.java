package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** A closed chain of points, each with a code for itself and one for the side that leaves it. */
final class Outline {
    final double[] points;
    final int[] pointCodes;
    final int[] sideCodes;
    int count;

    Outline(int capacity) {
        points = new double[3 * capacity];
        pointCodes = new int[capacity];
        sideCodes = new int[capacity];
    }

    void add(Vec3 point, int pointCode, int sideCode) {
        if (count < pointCodes.length) {
            point.store(points, 3 * count);
            pointCodes[count] = pointCode;
            sideCodes[count++] = sideCode;
        }
    }

    Vec3 point(int index, Vec3 out) {
        return out.load(points, 3 * index);
    }

    int next(int index) {
        return index + 1 == count ? 0 : index + 1;
    }
}
