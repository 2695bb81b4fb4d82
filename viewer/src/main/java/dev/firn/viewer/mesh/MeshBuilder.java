package dev.firn.viewer.mesh;

import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gathers triangles into a {@link Mesh}, sharing the vertices that are equal. */
public final class MeshBuilder {
    /** A point of a surface, and the unit normal there. */
    public record Vertex(Vector3dc position, Vector3dc normal) {}

    private final Map<Vertex, Integer> numbers = new LinkedHashMap<>();
    private final IntStream.Builder indices = IntStream.builder();

    /** Adds a triangle, counter-clockwise from outside, unless two of its corners are at one place. */
    public MeshBuilder triangle(Vertex a, Vertex b, Vertex c) {
        if (apart(a, b) && apart(b, c) && apart(c, a)) {
            indices.add(number(a)).add(number(b)).add(number(c));
        }
        return this;
    }

    /** Adds a convex polygon, counter-clockwise from outside. */
    public MeshBuilder polygon(List<Vertex> corners) {
        for (int i = 2; i < corners.size(); i++) {
            triangle(corners.get(0), corners.get(i - 1), corners.get(i));
        }
        return this;
    }

    /** Adds a flat convex polygon, counter-clockwise from outside. */
    public MeshBuilder face(List<? extends Vector3dc> corners) {
        Vector3d normal = normalOf(corners);
        return polygon(
                corners.stream().map(corner -> new Vertex(corner, normal)).toList());
    }

    /** Joins two rows of equal length. From outside, they run left to right and {@code upper} is above. */
    public MeshBuilder strip(List<Vertex> lower, List<Vertex> upper) {
        for (int i = 1; i < lower.size(); i++) {
            polygon(List.of(lower.get(i - 1), lower.get(i), upper.get(i), upper.get(i - 1)));
        }
        return this;
    }

    /** The builder must not be used afterwards. */
    public Mesh build() {
        FloatBuffer floats = FloatBuffer.allocate(numbers.size() * Mesh.FLOATS_PER_VERTEX);
        for (Vertex vertex : numbers.keySet()) {
            for (Vector3dc vector : List.of(vertex.position(), vertex.normal())) {
                floats.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
            }
        }
        return new Mesh(floats.array(), indices.build().toArray());
    }

    /** The unit normal of a polygon, summed over its whole area so that collinear corners do no harm. */
    static Vector3d normalOf(List<? extends Vector3dc> corners) {
        Vector3d area = new Vector3d();
        Vector3dc first = corners.get(0);
        for (int i = 2; i < corners.size(); i++) {
            Vector3d side = corners.get(i - 1).sub(first, new Vector3d());
            area.add(side.cross(corners.get(i).sub(first, new Vector3d())));
        }
        return area.normalize();
    }

    private static boolean apart(Vertex a, Vertex b) {
        return a.position().distanceSquared(b.position()) > 0;
    }

    private int number(Vertex vertex) {
        return numbers.computeIfAbsent(vertex, unused -> numbers.size());
    }
}
