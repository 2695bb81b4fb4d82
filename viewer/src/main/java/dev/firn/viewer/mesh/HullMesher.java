package dev.firn.viewer.mesh;

import static java.util.Objects.requireNonNull;

import dev.firn.physics.Shape;
import dev.firn.viewer.mesh.MeshBuilder.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Meshes a box or hull. Rounding moves its faces out, and fills in with cylinders at edges and spheres at corners. */
final class HullMesher {
    /** Segments across a rounded edge. One count for all, so that edges and corners meet without cracks. */
    private static final int ARC_STEPS = 6;

    private record Edge(int from, int to) {
        Edge reversed() {
            return new Edge(to, from);
        }
    }

    private final Shape hull;
    private final MeshBuilder mesh = new MeshBuilder();

    /** The normal of the face to the left of each edge, seen from outside. */
    private final Map<Edge, Vector3dc> leftNormals = new LinkedHashMap<>();

    /** For each corner, a direction inside the cone of its faces' normals. It is not of unit length. */
    private final Map<Integer, Vector3d> cornerNormals = new HashMap<>();

    private HullMesher(Shape hull) {
        this.hull = hull;
    }

    static Mesh mesh(Shape hull) {
        HullMesher mesher = new HullMesher(hull);
        for (int face = 0; face < hull.faceCount(); face++) {
            mesher.addFace(hull.faceVertices(face));
        }
        if (hull.radius() > 0) {
            mesher.leftNormals.keySet().forEach(mesher::addRounding);
        }
        return mesher.mesh.build();
    }

    private void addFace(int[] corners) {
        Vector3d normal = MeshBuilder.normalOf(Arrays.stream(corners)
                .mapToObj(corner -> hull.vertex(corner, new Vector3d()))
                .toList());
        mesh.polygon(Arrays.stream(corners)
                .mapToObj(corner -> pushedOut(corner, normal))
                .toList());
        for (int i = 0; i < corners.length; i++) {
            leftNormals.put(new Edge(corners[i], corners[(i + 1) % corners.length]), normal);
            cornerNormals.computeIfAbsent(corners[i], unused -> new Vector3d()).add(normal);
        }
    }

    /** Adds a half-edge's slice of the rounded corner at its start. One of the two half-edges also adds the edge's cylinder. */
    private void addRounding(Edge edge) {
        List<Vector3dc> across = arc(leftNormal(edge.reversed()), leftNormal(edge));
        if (edge.from() < edge.to()) {
            mesh.strip(pushedOut(edge.to(), across), pushedOut(edge.from(), across));
        }
        Vector3dc middle = requireNonNull(cornerNormals.get(edge.from())).normalize(new Vector3d());
        for (int i = 1; i < across.size(); i++) {
            mesh.strip(
                    pushedOut(edge.from(), arc(across.get(i), middle)),
                    pushedOut(edge.from(), arc(across.get(i - 1), middle)));
        }
    }

    private Vector3dc leftNormal(Edge edge) {
        return requireNonNull(leftNormals.get(edge));
    }

    /** Even steps between two unit vectors. Swapping the ends gives the same bits, so neighbouring patches share vertices. */
    private static List<Vector3dc> arc(Vector3dc from, Vector3dc to) {
        double step =
                2 * Math.atan2(from.distance(to), from.add(to, new Vector3d()).length()) / ARC_STEPS;
        List<Vector3dc> arc = new ArrayList<>(List.of(from));
        for (int i = 1; i < ARC_STEPS; i++) {
            Vector3d sum = from.mul(Math.sin((ARC_STEPS - i) * step), new Vector3d())
                    .add(to.mul(Math.sin(i * step), new Vector3d()));
            arc.add(step == 0 ? from : sum.normalize());
        }
        arc.add(to);
        return arc;
    }

    private List<Vertex> pushedOut(int corner, List<Vector3dc> normals) {
        return normals.stream().map(normal -> pushedOut(corner, normal)).toList();
    }

    private Vertex pushedOut(int corner, Vector3dc normal) {
        return new Vertex(hull.vertex(corner, new Vector3d()).fma(hull.radius(), normal), normal);
    }
}
