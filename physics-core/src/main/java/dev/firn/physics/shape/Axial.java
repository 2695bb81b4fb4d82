package dev.firn.physics.shape;

/** A shape of revolution about the Y axis, centred on the origin. */
public abstract class Axial extends Convex {
    public final double radius;

    /** Half the length of the straight part. Read only: none but a {@link EdgeSegment} changes it. */
    public double halfHeight;

    private final long fingerprint;

    Axial(Kind kind, double radius, double halfHeight) {
        super(kind, kind == Kind.CYLINDER ? 0 : radius);
        this.radius = radius;
        this.halfHeight = halfHeight;
        fingerprint = fold(0, kind.rank, radius, halfHeight);
    }

    @Override
    public final long fingerprint() {
        return fingerprint;
    }
}
