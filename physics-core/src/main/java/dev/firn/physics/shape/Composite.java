package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import org.jspecify.annotations.Nullable;

/**
 * A shape made of numbered convex pieces, with a spatial index of its own: a {@link Surface} of triangles, or a {@link Grid} of boxes.
 * Queries and internal-edge removal use this interface alone. Contacts, sensors and CCD also need to know how pieces join.
 *
 * <p>Everything is in the composite's frame, and a piece's number is the one that hits report.
 */
public abstract sealed class Composite extends Geometry permits Surface, Grid {
    /** Is handed the pieces that a cast may hit. */
    @FunctionalInterface
    public interface PieceVisitor {
        /** Returns the new limit: the old one to go on, a hit's time to look only for nearer hits, or −1 to stop. */
        double visit(int piece, double limit);
    }

    Composite() {
        super(0);
    }

    /** Appends the pieces whose AABBs overlap a box. Their order depends only on the shape and the box. */
    public abstract void overlapping(Aabb bounds, IntList out);

    /**
     * Visits each piece that a box may touch while its centre goes from {@code origin} to {@code origin + limit × travel},
     * roughly from near to far, and returns the last limit. A ray is a box of no size.
     */
    public abstract double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, PieceVisitor visitor);

    /** Writes a piece's AABB as six numbers: its least corner, then its greatest. It is cheaper than {@link #load}. */
    public abstract void pieceBounds(int piece, LoadedPiece scratch, double[] out);

    /** Makes {@code out} one of the pieces, and returns it. */
    public abstract LoadedPiece load(int piece, LoadedPiece out);

    /** A piece's own material, or null if it takes its part's. */
    public abstract @Nullable TriangleMaterial material(int piece);

    @Override
    public final double radius() {
        return 0;
    }

    @Override
    public final double halfHeight() {
        return 0;
    }
}
