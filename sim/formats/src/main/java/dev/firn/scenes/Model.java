package dev.firn.scenes;

import java.util.List;

/** The triangles of a model file, all in one frame. Immutable. */
public final class Model {
    private final double[] vertices;
    private final int[] indices;
    private final List<String> warnings;

    /** Copies its arguments. */
    public Model(double[] vertices, int[] indices, List<String> warnings) {
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        this.warnings = List.copyOf(warnings);
    }

    /** A copy of the vertices, as x, y, z, x, y, z… */
    public double[] vertices() {
        return vertices.clone();
    }

    /** A copy of the indices: three vertices for each triangle, counter-clockwise from outside. */
    public int[] indices() {
        return indices.clone();
    }

    /** A line for each thing in the file that is left out or only approximated. */
    public List<String> warnings() {
        return warnings;
    }
}
