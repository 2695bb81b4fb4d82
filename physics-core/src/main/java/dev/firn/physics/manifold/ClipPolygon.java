package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;

/** A polygon for clipping, with a feature code for each corner and one for the edge that leaves it. */
final class ClipPolygon {
    final double[] points;
    final int[] pointCodes;
    final int[] sideCodes;
    int count;

    private final Vec3 scratch = new Vec3();
    private final Vec3 head = new Vec3();

    ClipPolygon(int capacity) {
        points = new double[3 * capacity];
        pointCodes = new int[capacity];
        sideCodes = new int[capacity];
    }

    void add(Vec3 point, int pointCode, int sideCode) {
        if (count < pointCodes.length) {
            point.store(points, 3 * count);
            pointCodes[count] = pointCode;
            sideCodes[count++] = sideCode;
        }
    }

    /** Sets this to a face of one of the shapes, in A's frame. */
    void setFace(ShapePair.PairSide side, Polytope polytope, int face) {
        Topology topology = polytope.topology;
        count = 0;
        for (int corner = topology.firstCorner[face]; corner < topology.firstCorner[face + 1]; corner++) {
            addVertex(side, polytope, topology.cornerVertex[corner], topology.cornerEdge[corner]);
        }
    }

    /** Sets this to an edge of one of the shapes, in A's frame. */
    void setEdge(ShapePair.PairSide side, Polytope polytope, int edge) {
        count = 0;
        addVertex(side, polytope, polytope.topology.edgeTail[edge], edge);
        addVertex(side, polytope, polytope.topology.edgeHead[edge], edge);
    }

    /**
     * Of the two edges at the corner that is furthest along a direction, keeps the one that falls away less steeply.
     */
    void keepFlattestEdge(Vec3 direction) {
        int top = 0;
        for (int i = 1; i < count; i++) {
            top = direction.dot(points, 3 * i) > direction.dot(points, 3 * top) ? i : top;
        }
        int before = (top + count - 1) % count;
        int tail = slope(before, direction) < slope(top, direction) ? before : top;
        int tailCode = pointCodes[tail];
        int headCode = pointCodes[next(tail)];
        int sideCode = sideCodes[tail];
        point(tail, scratch);
        point(next(tail), head);
        count = 0;
        add(scratch, tailCode, sideCode);
        add(head, headCode, sideCode);
    }

    private double slope(int edge, Vec3 direction) {
        point(next(edge), head).sub(point(edge, scratch)).normalize();
        return Math.abs(head.dot(direction));
    }

    private void addVertex(ShapePair.PairSide side, Polytope polytope, int vertex, int edge) {
        add(side.pointOut(polytope.vertex(vertex, scratch)), Feature.FIRST_VERTEX + vertex, Feature.FIRST_EDGE + edge);
    }

    Vec3 point(int index, Vec3 out) {
        return out.load(points, 3 * index);
    }

    int next(int index) {
        return index + 1 == count ? 0 : index + 1;
    }
}
