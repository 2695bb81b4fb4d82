package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;

/**
 * Rules out most of a polytope's faces and edges as separating axes. Take any point of the other core: no face can show a
 * gap greater than that point's height over it, and if the point is under both faces of an edge, neither can an axis
 * between their normals show more than they allow. A point near the contact leaves only the features near the contact.
 */
final class FaceBounds {
    private static final int MAX_FACES = 2 * HullBuilder.MAX_VERTICES - 4;
    private static final int MAX_EDGES = 3 * HullBuilder.MAX_VERTICES - 6;

    /** The greatest gap between the cores that each face can show. */
    final double[] heights = new double[MAX_FACES];

    /** The faces that {@link #measure} left in. */
    final int[] faces = new int[MAX_FACES];

    int faceCount;

    /** The edges that {@link #findEdges} left in. */
    final int[] edges = new int[MAX_EDGES];

    int edgeCount;

    final Side side;
    private final Pair pair;
    private final Vec3 local = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 wall = new Vec3();
    private final Vec3 corner = new Vec3();

    FaceBounds(Pair pair, Side side) {
        this.pair = pair;
        this.side = side;
    }

    Polytope polytope() {
        return (Polytope) side.shape;
    }

    /** Lists the faces that a point of the other core is higher than {@code least} over, the highest first. */
    private void measure(Vec3 point, double least) {
        Polytope polytope = polytope();
        side.pointIn(local.set(point));
        int count = 0;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            double height = polytope.height(face, local);
            heights[face] = height;
            if (height > least) {
                faces[count] = face;
                if (height > heights[faces[0]]) {
                    faces[count] = faces[0];
                    faces[0] = face;
                }
                count++;
            }
        }
        faceCount = count;
    }

    /**
     * The height at or under which a face rules out its edges, given the best gap between the cores. It is below zero, since
     * a point in the plane of a flat polytope may be any distance from it.
     */
    double ruledOutBelow(double coreGap) {
        return Scalars.min(coreGap + pair.noise, -pair.noise);
    }

    /** Measures a point, and says whether it lies so deep that no axis at all can beat this gap between the cores. */
    boolean rulesOutAll(Vec3 point, double least, double coreGap) {
        measure(point, least);
        return faceCount == 0 || heights[faces[0]] <= ruledOutBelow(coreGap);
    }

    /** Lists the edges that might beat this gap between the cores, which is no less than the one measured against. */
    void findEdges(double coreGap) {
        Topology topology = polytope().topology;
        double least = ruledOutBelow(coreGap);
        edgeCount = 0;
        for (int i = 0; i < faceCount; i++) {
            int face = faces[i];
            if (heights[face] > least) {
                for (int at = topology.firstCorner[face]; at < topology.firstCorner[face + 1]; at++) {
                    int edge = topology.cornerEdge[at];
                    if (topology.edgeLeft[edge] == face || heights[topology.edgeLeft[edge]] <= least) {
                        edges[edgeCount++] = edge;
                    }
                }
            }
        }
    }

    /** Whether a point lies straight over or under a face. */
    boolean covers(int face, Vec3 point) {
        Polytope polytope = polytope();
        Topology topology = polytope.topology;
        side.pointIn(local.set(point));
        polytope.normal(face, normal);
        for (int at = topology.firstCorner[face]; at < topology.firstCorner[face + 1]; at++) {
            polytope.vertex(topology.cornerVertex[at], corner);
            polytope.vertex(topology.cornerVertex[topology.nextCorner(face, at)], wall)
                    .sub(corner);
            if (wall.setCross(wall, normal).dot(corner.sub(local)) < 0) {
                return false;
            }
        }
        return true;
    }
}
