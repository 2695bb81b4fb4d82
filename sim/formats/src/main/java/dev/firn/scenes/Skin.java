package dev.firn.scenes;

/**
 * Triangles of one colour that move with a skeleton. The arrays are shared, and must not be changed.
 */
public final class Skin {
    /** How many bones move a vertex. */
    public static final int INFLUENCES = 4;

    private final double[] vertices;
    private final int[] indices;
    private final int[] bones;
    private final double[] weights;
    private final int rgb;

    public Skin(double[] vertices, int[] indices, int[] bones, double[] weights, int rgb) {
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
}
