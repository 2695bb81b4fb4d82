package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;

/**
 * Prunes a polytope's faces and edges before SAT. For any point p of the other core, a face's separation is at most p's
 * height over that face. If p is under both faces of an edge, the same holds for every axis between their normals. So a
 * point near the contact leaves only the features near the contact.
 */
final class FacePruner {
    private static final int MAX_FACES = 2 * HullBuilder.MAX_VERTICES - 4;
    private static final int MAX_EDGES = 3 * HullBuilder.MAX_VERTICES - 6;

    /** For each face, the upper bound on its separation. */
    final double[] heights = new double[MAX_FACES];

    /** The faces that {@link #measure} left in. */
    final int[] faces = new int[MAX_FACES];

    int faceCount;

    /** The edges that {@link #findEdges} left in. */
    final int[] edges = new int[MAX_EDGES];

    int edgeCount;

    final PairSide side;
    private final ShapePair pair;
    private final Vec3 local = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 sidePlane = new Vec3();
    private final Vec3 corner = new Vec3();

    FacePruner(ShapePair pair, PairSide side) {
        this.pair = pair;
        this.side = side;
    }

    Polytope polytope() {
        return (Polytope) side.shape;
    }

    /** Lists the faces over which a point of the other core is higher than {@code least}. The highest comes first. */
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
     * The height at or under which a face's edges are pruned, given the best separation of the cores. It is negative,
     * because a point in the plane of a flat polytope may be any distance from it.
     */
    double ruledOutBelow(double coreSeparation) {
        return Scalars.min(coreSeparation + pair.epsilon, -pair.epsilon);
    }

    /** Measures a point, and returns whether it proves that no axis can beat this separation of the cores. */
    boolean rulesOutAll(Vec3 point, double least, double coreSeparation) {
        measure(point, least);
        return faceCount == 0 || heights[faces[0]] <= ruledOutBelow(coreSeparation);
    }

    /**
     * Lists the edges that might beat this separation of the cores. It must be at least the one given to {@link
     * #rulesOutAll}.
     */
    void findEdges(double coreSeparation) {
        Topology topology = polytope().topology;
        double least = ruledOutBelow(coreSeparation);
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
            polytope.vertex(topology.cornerVertex[topology.nextCorner(face, at)], sidePlane)
                    .sub(corner);
            if (sidePlane.setCross(sidePlane, normal).dot(corner.sub(local)) < 0) {
                return false;
            }
        }
        return true;
    }
}
