package dev.firn.viewer.mesh;

import dev.firn.physics.Shape;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Meshes for a mesh or heightfield. They carry no normals and are shaded flat, so triangles can share vertices. */
public final class SurfaceMesher {
    private static final int UNUSED = -1;

    private SurfaceMesher() {}

    /** A mesh for each {@link Shape#materialIndex} that is in use, without the holes. */
    public static SortedMap<Integer, Mesh> byMaterial(Shape shape) {
        Map<Integer, IntStream.Builder> corners = new TreeMap<>();
        for (int triangle = 0; triangle < shape.triangleCount(); triangle++) {
            if (shape.hasTriangle(triangle)) {
                IntStream.Builder list =
                        corners.computeIfAbsent(shape.materialIndex(triangle), unused -> IntStream.builder());
                for (int corner = 0; corner < 3; corner++) {
                    list.add(shape.triangleVertex(triangle, corner));
                }
            }
        }
        int[] numbers = new int[shape.vertexCount()];
        Arrays.fill(numbers, UNUSED);
        SortedMap<Integer, Mesh> meshes = new TreeMap<>();
        corners.forEach((material, list) ->
                meshes.put(material, mesh(shape, list.build().toArray(), numbers)));
        return meshes;
    }

    /** Copies only the vertices that the corners use. {@code numbers} is a scratch index map, clear before and after. */
    private static Mesh mesh(Shape shape, int[] corners, int[] numbers) {
        int[] used = new int[Math.min(corners.length, numbers.length)];
        int count = 0;
        for (int i = 0; i < corners.length; i++) {
            if (numbers[corners[i]] == UNUSED) {
                numbers[corners[i]] = count;
                used[count++] = corners[i];
            }
            corners[i] = numbers[corners[i]];
        }
        FloatBuffer floats = FloatBuffer.allocate(count * Mesh.FLOATS_PER_VERTEX);
        Vector3d at = new Vector3d();
        for (int i = 0; i < count; i++) {
            shape.vertex(used[i], at);
            floats.position(i * Mesh.FLOATS_PER_VERTEX)
                    .put((float) at.x)
                    .put((float) at.y)
                    .put((float) at.z);
            numbers[used[i]] = UNUSED;
        }
        return new Mesh(floats.array(), corners);
    }
}
