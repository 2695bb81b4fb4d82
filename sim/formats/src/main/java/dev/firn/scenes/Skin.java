package dev.firn.scenes;

import org.jspecify.annotations.Nullable;

/**
 * Triangles of one material that move with a skeleton. The arrays are shared, and must not be changed.
 */
public final class Skin {
    /** How many bones move a vertex. */
    public static final int INFLUENCES = 4;

    private final double[] vertices;
    private final int[] indices;
    private final int[] bones;
    private final double[] weights;
    private final int rgb;
    private final @Nullable SkinImage image;
    private final double[] imagePlaces;

    public Skin(double[] vertices, int[] indices, int[] bones, double[] weights, int rgb) {
        this(vertices, indices, bones, weights, rgb, null, new double[0]);
    }

    private Skin(
            double[] vertices,
            int[] indices,
            int[] bones,
            double[] weights,
            int rgb,
            @Nullable SkinImage image,
            double[] imagePlaces) {
        this.image = image;
        this.imagePlaces = imagePlaces;
        this.vertices = vertices;
        this.indices = indices;
        this.bones = bones;
        this.weights = weights;
        this.rgb = rgb;
    }

    /** As x, y, z, x, y, z…, in the character's frame with the skeleton at rest. */
    public double[] vertices() {
        return vertices;
    }

    /** Three vertices for each triangle. */
    public int[] indices() {
        return indices;
    }

    /** {@link #INFLUENCES} for each vertex. */
    public int[] bones() {
        return bones;
    }

    /** One for each of {@link #bones}. */
    public double[] weights() {
        return weights;
    }

    /** Its base colour in sRGB, as 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }

    /** A copy whose colour is multiplied by an image. */
    public Skin withImage(SkinImage picture, double[] places) {
        return new Skin(vertices, indices, bones, weights, rgb, picture, places);
    }

    /** Null if it has none. */
    public @Nullable SkinImage image() {
        return image;
    }

    /** As u, v, u, v…, in widths and heights from the image's top left corner, past which it repeats. Empty if it has no image. */
    public double[] imagePlaces() {
        return imagePlaces;
    }
}
