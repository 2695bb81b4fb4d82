package dev.firn.viewer.mesh;

import org.jspecify.annotations.Nullable;

/** Immutable indexed triangles with normals, counter-clockwise from outside. Equal only to itself. */
public final class Mesh {
    /** A position, then a unit normal, or a zero one for triangles that are shaded flat. */
    public static final int FLOATS_PER_VERTEX = 6;

    private final float[] vertices;
    private final int[] indices;
    private final @Nullable Texture texture;
    private final float[] texturePlaces;

    /** Takes ownership of both arrays. */
    public Mesh(float[] vertices, int[] indices) {
        this(vertices, indices, null, new float[0]);
    }

    /** With a texture, which has two numbers for each vertex. */
    public Mesh(float[] vertices, int[] indices, @Nullable Texture texture, float[] texturePlaces) {
        this.texture = texture;
        this.texturePlaces = texturePlaces;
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

    public @Nullable Texture texture() {
        return texture;
    }

    /** A copy of the vertices' places on the texture. */
    public float[] texturePlaces() {
        return texturePlaces.clone();
    }
}
