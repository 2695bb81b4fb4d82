package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;

/** A reusable record of how two shapes, A and B, meet. Everything is in A's frame. */
public final class Manifold {
    public static final int MAX_POINTS = 4;

    /** A unit vector from A to B. Set even when there are no points. */
    public final Vec3 normal = new Vec3();

    /**
     * The separation between the shapes along the normal, so never more than their distance; negative when they
     * overlap.
     */
    public double separation;

    public int count;

    /** On B's surface. The matching point on A is point − normal × its separation. */
    public final Vec3[] points = {new Vec3(), new Vec3(), new Vec3(), new Vec3()};

    public final double[] separations = new double[MAX_POINTS];

    /** Feature ids: distinct, and the same from tick to tick while the same features touch. */
    public final int[] ids = new int[MAX_POINTS];

    /**
     * The separating axis as {@link SatCache} packs it, to pass back for this pair next time. Any value is safe; 0
     * means none.
     */
    public int cachedAxis;
}
