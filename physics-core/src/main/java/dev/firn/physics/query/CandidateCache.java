package dev.firn.physics.query;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;

/**
 * The convex parts and triangles near a mover, listed once for a move. Each keeps the plane that parted it from the mover when it
 * was last measured. No gap is less than that plane says, so most pieces need no second look.
 */
final class CandidateCache {
    private static final int USUAL_PIECES = 64;

    /** Everything that overlaps this box is listed. */
    final Aabb region = new Aabb();

    private final Vec3 origin = new Vec3();
    private int count;

    /** A collider and a triangle, or {@code NONE}, for each piece. */
    private int[] pieces = new int[2 * USUAL_PIECES];

    /** A normal, and the gap along it of a mover at the origin. */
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

    void remember(int candidate, Vec3 position, Vec3 normal, double gap) {
        normal.store(planes, 4 * candidate);
        planes[4 * candidate + 3] = gap - along(candidate, position);
    }

    /** No more than the least gap on a straight path, whose direction is zero if it has no length. */
    double leastGap(int candidate, Vec3 position, Vec3 direction, double length) {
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
