package dev.firn.viewer.mesh;

/** Immutable indexed triangles with normals, counter-clockwise from outside. Equal only to itself. */
public final class Mesh {
    /** A position, then a unit normal, or a zero one for triangles that are shaded flat. */
    public static final int FLOATS_PER_VERTEX = 6;

    private final float[] vertices;
    private final int[] indices;

    /** Takes ownership of both arrays. */
    public Mesh(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
    }

    /** A copy of the vertices. */
    public float[] vertices() {
        return vertices.clone();
    }

    /** A copy of the indices, three to a triangle. */
    public int[] indices() {
        return indices.clone();
    }
}
