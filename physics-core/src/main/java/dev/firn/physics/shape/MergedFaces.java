package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Quickhull.HullTriangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A hull's triangles, merged into faces that are flat within a tolerance. A tolerance of zero merges exact planes only.
 */
final class MergedFaces {
    /** The points at which three faces or more meet, in rising order. */
    final int[] corners;

    /** Whether some of the triangles' vertices lie within a face or along an edge. */
    final boolean hasSpareVertices;

    private final Quickhull hull;
    private final double tolerance;
    private final List<List<HullTriangle>> faces = new ArrayList<>();

    MergedFaces(Quickhull hull, int pointCount, double tolerance) {
        this.hull = hull;
        this.tolerance = tolerance;
        // Large triangles have the most accurate planes, so they go first and absorb the slivers.
        List<HullTriangle> bySize = new ArrayList<>(hull.triangles);
        bySize.sort(Comparator.comparingDouble(triangle -> -triangle.area.lengthSquared()));
        int[] facesAt = new int[pointCount];
        for (HullTriangle seed : bySize) {
            if (seed.face < 0) {
                List<HullTriangle> face = grow(seed);
                faces.add(face);
                face.stream()
                        .flatMapToInt(triangle -> Arrays.stream(triangle.corners))
                        .distinct()
                        .forEach(point -> facesAt[point]++);
            }
        }
        corners = IntStream.range(0, pointCount).filter(i -> facesAt[i] >= 3).toArray();
        hasSpareVertices = corners.length < hull.triangles.size() / 2 + 2;
    }

    private List<HullTriangle> grow(HullTriangle seed) {
        List<HullTriangle> members = new ArrayList<>(List.of(seed));
        seed.face = faces.size();
        Vec3 normal = new Vec3().set(seed.area);
        normal.normalize();
        double offset = normal.dot(hull.snapped(seed.corners[0]));
        for (int i = 0; i < members.size(); i++) {
            for (HullTriangle next : members.get(i).neighbors) {
                boolean flat = next.face < 0
                        && Arrays.stream(next.corners)
                                .allMatch(point -> seed.volumeTo(point) == 0
                                        || Math.abs(normal.dot(hull.snapped(point)) - offset) < tolerance);
                if (flat) {
                    next.face = seed.face;
                    members.add(next);
                }
            }
        }
        return members;
    }

    /** Each face's outline, as indices into {@link #corners}; null unless all are simple polygons. */
    int @Nullable [][] loops() {
        int[][] loops = new int[faces.size()][];
        int sides = 0;
        for (int face = 0; face < loops.length; face++) {
            loops[face] = outline(face);
            sides += loops[face].length;
            if (loops[face].length < 3) {
                return null;
            }
        }
        return corners.length - sides / 2 + loops.length == 2 ? loops : null;
    }

    /** Empty if the face has a hole or touches itself. */
    private int[] outline(int face) {
        TreeMap<Integer, Integer> next = new TreeMap<>();
        for (HullTriangle triangle : faces.get(face)) {
            for (int side = 0; side < 3; side++) {
                if (triangle.neighbors[side].face != face
                        && next.put(triangle.corners[side], triangle.corners[(side + 1) % 3]) != null) {
                    return new int[0];
                }
            }
        }
        IntStream.Builder loop = IntStream.builder();
        Map.Entry<Integer, Integer> first = next.firstEntry();
        for (Integer point = first == null ? null : first.getValue(); point != null; ) {
            Integer after = next.remove(point);
            if (after != null) {
                loop.add(Arrays.binarySearch(corners, point));
            }
            point = after;
        }
        return next.isEmpty() ? loop.build().filter(corner -> corner >= 0).toArray() : new int[0];
    }
}
