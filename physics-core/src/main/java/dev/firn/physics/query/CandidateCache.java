package dev.firn.physics.query;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;

/**
 * The convex parts and pieces near a mover, listed once for each move. Each keeps the separating plane from its last
 * measurement. That plane bounds the separation from below, so most candidates need no second test.
 */
final class CandidateCache {
    private static final int USUAL_PIECES = 64;

    /** Everything that overlaps this box is listed. */
    final Aabb region = new Aabb();

    private final Vec3 origin = new Vec3();
    private int count;

    /** For each candidate, a collider and its piece, or {@code NONE} if the collider is convex. */
    private int[] pieces = new int[2 * USUAL_PIECES];

    /** A normal, and the separation along it of a mover at the origin. */
    private double[] planes = new double[4 * USUAL_PIECES];

    void restart(Vec3 position) {
        origin.set(position);
        count = 0;
    }

    void add(int collider, int piece) {
        if (2 * count == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * pieces.length);
            planes = Arrays.copyOf(planes, 2 * planes.length);
        }
        pieces[2 * count] = collider;
        pieces[2 * count + 1] = piece;
        Arrays.fill(planes, 4 * count, 4 * count + 4, 0);
        count++;
    }

    int count() {
        return count;
    }

    int collider(int candidate) {
        return pieces[2 * candidate];
    }

    int piece(int candidate) {
        return pieces[2 * candidate + 1];
    }

    void remember(int candidate, Vec3 position, Vec3 normal, double separation) {
        normal.store(planes, 4 * candidate);
        planes[4 * candidate + 3] = separation - along(candidate, position);
    }

    /** A lower bound on the separation along a straight path. The direction is zero if the path has no length. */
    double minSeparation(int candidate, Vec3 position, Vec3 direction, double length) {
        return planes[4 * candidate + 3]
                + along(candidate, position)
                + Scalars.min(0, direction.dot(planes, 4 * candidate) * length);
    }

    private double along(int candidate, Vec3 position) {
        int at = 4 * candidate;
        return planes[at] * (position.x - origin.x)
                + planes[at + 1] * (position.y - origin.y)
                + planes[at + 2] * (position.z - origin.z);
    }
}
