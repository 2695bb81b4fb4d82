package dev.firn.physics;

import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.support.Require;

/**
 * How finely {@link ConvexDecomposition} works. Defaults are given in brackets. A mesh's size is the longest side of its
 * bounds.
 *
 * <p>Immutable: each {@code with} method returns a changed copy, or throws {@link IllegalArgumentException} naming the
 * bad value.
 */
public final class DecompositionOptions {
    private final int resolution;
    private final int maxHulls;
    private final double concavity;
    private final int maxVertices;

    private DecompositionOptions(int resolution, int maxHulls, double concavity, int maxVertices) {
        this.resolution = Require.within("resolution", resolution, 8, 256);
        this.maxHulls = Require.within("maxHulls", maxHulls, 1, 256);
        this.concavity = Require.within("concavity", concavity, 0.0, 1.0);
        this.maxVertices = Require.within("maxVertices", maxVertices, 8, HullBuilder.MAX_VERTICES);
    }

    /** Resolution 64, at most 32 hulls of 32 vertices, concavity 0.02. */
    public static DecompositionOptions defaults() {
        return new DecompositionOptions(64, 32, 0.02, 32);
    }

    /** Voxels along the mesh's size, 8 to 256 (64). Gaps under two voxels wide may close. Memory grows with its cube. */
    public DecompositionOptions withResolution(int resolution) {
        return new DecompositionOptions(resolution, maxHulls, concavity, maxVertices);
    }

    /** The most hulls, 1 to 256 (32). It wins over the concavity. */
    public DecompositionOptions withMaxHulls(int maxHulls) {
        return new DecompositionOptions(resolution, maxHulls, concavity, maxVertices);
    }

    /** How far a hull may stick out of the mesh, as a share of the mesh's size, 0 to 1 (0.02). Less makes more hulls. */
    public DecompositionOptions withConcavity(double concavity) {
        return new DecompositionOptions(resolution, maxHulls, concavity, maxVertices);
    }

    /** The most vertices of one hull, 8 to 255 (32). More follow curves better, and collide more slowly. */
    public DecompositionOptions withMaxVertices(int maxVertices) {
        return new DecompositionOptions(resolution, maxHulls, concavity, maxVertices);
    }

    /** See {@link #withResolution}. */
    public int resolution() {
        return resolution;
    }

    /** See {@link #withMaxHulls}. */
    public int maxHulls() {
        return maxHulls;
    }

    /** See {@link #withConcavity}. */
    public double concavity() {
        return concavity;
    }

    /** See {@link #withMaxVertices}. */
    public int maxVertices() {
        return maxVertices;
    }
}
