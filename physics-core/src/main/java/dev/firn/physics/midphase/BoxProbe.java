package dev.firn.physics.midphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.support.Aabb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells cheaply that a box is clear of a shape, though it is within the shape's AABB: over a valley, or beside a planet. One for each thread. */
public final class BoxProbe implements Composite.PieceVisitor {
    private static final double STOP = -1;

    private final LoadedPiece piece = new LoadedPiece();
    private final double[] pieceBounds = new double[6];
    private final Aabb box = new Aabb();
    private final Vec3 center = new Vec3();
    private final Vec3 half = new Vec3();
    private final Vec3 vector = new Vec3();
    private @Nullable Composite composite;

    /** The box is in the shape's frame. */
    public boolean mayOverlap(Geometry shape, Aabb bounds) {
        if (shape instanceof Convex convex) {
            return mayOverlap(convex, bounds);
        }
        composite = (Composite) shape;
        box.set(bounds);
        half.setDifference(box.max, center.setLerp(box.min, box.max, 0.5));
        return composite.cast(center, vector.zero(), half, 0, this) == STOP;
    }

    /** Tries the axis from the centroid to the nearest point of the box. */
    private boolean mayOverlap(Convex shape, Aabb bounds) {
        shape.center(center);
        vector.set(
                Scalars.clamp(center.x, bounds.min.x, bounds.max.x),
                Scalars.clamp(center.y, bounds.min.y, bounds.max.y),
                Scalars.clamp(center.z, bounds.min.z, bounds.max.z));
        return half.setDifference(vector, center).normalize() == 0 || vector.dot(half) <= shape.extent(half);
    }

    @Override
    public double visit(int index, double limit) {
        Objects.requireNonNull(composite).pieceBounds(index, piece, pieceBounds);
        return box.overlaps(pieceBounds, 0) ? STOP : limit;
    }
}
