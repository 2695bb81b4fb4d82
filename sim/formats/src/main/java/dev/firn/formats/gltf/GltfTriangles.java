package dev.firn.formats.gltf;

import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;

/** A triangle mesh, counter-clockwise from the front. Its arrays are shared, and must not be changed. */
final class GltfTriangles {
    private final double[] xyz;
    private final int[] indices;
    private final boolean doubleSided;

    GltfTriangles(double[] xyz, int[] indices, boolean doubleSided) {
        this.xyz = xyz;
        this.indices = indices;
        this.doubleSided = doubleSided;
    }

    static GltfTriangles join(List<GltfTriangles> meshes) {
        if (meshes.size() == 1) {
            return meshes.get(0);
        }
        double[] xyz =
                new double[meshes.stream().mapToInt(mesh -> mesh.xyz.length).sum()];
        int[] indices =
                new int[meshes.stream().mapToInt(mesh -> mesh.indices.length).sum()];
        int coordinates = 0;
        int corners = 0;
        for (GltfTriangles mesh : meshes) {
            System.arraycopy(mesh.xyz, 0, xyz, coordinates, mesh.xyz.length);
            for (int index : mesh.indices) {
                indices[corners++] = coordinates / 3 + index;
            }
            coordinates += mesh.xyz.length;
        }
        return new GltfTriangles(xyz, indices, meshes.stream().allMatch(GltfTriangles::isDoubleSided));
    }

    /** The vertices, as x, y, z, x, y, z… */
    double[] xyz() {
        return xyz;
    }

    /** Three vertices for each triangle. */
    int[] indices() {
        return indices;
    }

    /** A mirroring transform also reverses the winding, so that fronts stay fronts. */
    GltfTriangles transformed(NodeTransform transform) {
        GltfTriangles moved = new GltfTriangles(transform.points(xyz), indices, doubleSided);
        return Bases.mirrors(transform.basis()) ? moved.reversed() : moved;
    }

    GltfTriangles reversed() {
        int[] swapped = new int[indices.length];
        Arrays.setAll(swapped, i -> indices[i - i % 3 + (3 - i % 3) % 3]);
        return new GltfTriangles(xyz, swapped, doubleSided);
    }

    /** Drops unused vertices. A primitive has those when it shares its accessor with others. */
    GltfTriangles compacted() {
        int[] places = new int[xyz.length / 3];
        Arrays.stream(indices).forEach(index -> places[index] = 1);
        double[] used = new double[3 * Arrays.stream(places).sum()];
        int next = 0;
        for (int vertex = 0; vertex < places.length; vertex++) {
            if (places[vertex] != 0) {
                System.arraycopy(xyz, 3 * vertex, used, 3 * next, 3);
                places[vertex] = next++;
            }
        }
        return new GltfTriangles(
                used, Arrays.stream(indices).map(index -> places[index]).toArray(), doubleSided);
    }

    /** Whether its material draws the backs too. */
    boolean isDoubleSided() {
        return doubleSided;
    }

    boolean hasArea() {
        Vec3 a = new Vec3();
        Vec3 ab = new Vec3();
        Vec3 ac = new Vec3();
        for (int at = 0; at < indices.length; at += 3) {
            a.load(xyz, 3 * indices[at]);
            ab.load(xyz, 3 * indices[at + 1]).sub(a);
            ac.load(xyz, 3 * indices[at + 2]).sub(a);
            if (ab.setCross(ab, ac).length() != 0) {
                return true;
            }
        }
        return false;
    }
}
