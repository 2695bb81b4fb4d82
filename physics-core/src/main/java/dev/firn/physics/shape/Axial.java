package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** A shape of revolution about the Y axis, centred on the origin. */
public abstract sealed class Axial extends Convex permits Sphere, Capsule, Cylinder {
    private static final int WIRE_SEGMENTS = 24;

    public final double radius;

    /** Half the length of the straight part. Read only, except that an {@link EdgeSegment} changes its own. */
    public double halfHeight;

    private final long fingerprint;

    Axial(ConvexKind kind, double radius, double halfHeight, double rounding) {
        super(kind, rounding);
        this.radius = radius;
        this.halfHeight = halfHeight;
        fingerprint = fold(0, kind.rank, radius, halfHeight);
    }

    @Override
    public final long fingerprint() {
        return fingerprint;
    }

    @Override
    public final double radius() {
        return radius;
    }

    @Override
    public final double halfHeight() {
        return halfHeight;
    }

    @Override
    public final Vec3 center(Vec3 out) {
        return out.zero();
    }

    @Override
    public final double rollingRadius() {
        return radius;
    }

    /** The two ends project to a disc if they are round, or to an ellipse if they are flat, and the tube to a rectangle. */
    @Override
    public final double projectedArea(Vec3 direction, Silhouette scratch) {
        double along = Math.abs(direction.y);
        double ends = Math.PI * radius * radius * (rounding > 0 ? 1 : along);
        return ends + 4 * radius * halfHeight * Math.sqrt(Scalars.max(0, 1 - along * along));
    }

    /** A circle at each end of the tube, four lines along it, and two arcs over each round end. */
    @Override
    public final void draw(Wireframe out) {
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        for (int i = 0; i < WIRE_SEGMENTS; i++) {
            double x = radius * Trig.cos(2 * Math.PI * i / WIRE_SEGMENTS);
            double y = radius * Trig.sin(2 * Math.PI * i / WIRE_SEGMENTS);
            double nextX = radius * Trig.cos(2 * Math.PI * (i + 1) / WIRE_SEGMENTS);
            double nextY = radius * Trig.sin(2 * Math.PI * (i + 1) / WIRE_SEGMENTS);
            out.line(from.set(x, halfHeight, y), to.set(nextX, halfHeight, nextY));
            if (halfHeight > 0) {
                out.line(from.set(x, -halfHeight, y), to.set(nextX, -halfHeight, nextY));
            }
            if (halfHeight > 0 && i % (WIRE_SEGMENTS / 4) == 0) {
                out.line(from.set(x, -halfHeight, y), to.set(x, halfHeight, y));
            }
            if (rounding > 0) {
                double end = i < WIRE_SEGMENTS / 2 ? halfHeight : -halfHeight;
                out.line(from.set(x, end + y, 0), to.set(nextX, end + nextY, 0));
                out.line(from.set(0, end + y, x), to.set(0, end + nextY, nextX));
            }
        }
    }

    @Override
    final void tessellate(Tessellator out) {
        out.visitAxial(this);
    }
}
