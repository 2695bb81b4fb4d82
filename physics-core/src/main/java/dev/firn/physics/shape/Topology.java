package dev.firn.physics.shape;

import java.util.Arrays;

/**
 * How a polytope's vertices, edges and faces join. The arrays are public for speed, and never written after
 * construction.
 *
 * <p>A corner is one vertex of one face. A spoke is a half-edge, listed at the vertex that it leaves.
 */
public final class Topology {
    public final int vertexCount;
    public final int edgeCount;
    public final int faceCount;

    /**
     * Face f has the corners from {@code firstCorner[f]} up to {@code firstCorner[f + 1]}, counter-clockwise from
     * outside.
     */
    public final int[] firstCorner;

    public final int[] cornerVertex;

    /** The edge that leads from a corner to the next. */
    public final int[] cornerEdge;

    public final int[] edgeTail;
    public final int[] edgeHead;

    /** The face on the left when going from tail to head, seen from outside. */
    public final int[] edgeLeft;

    public final int[] edgeRight;

    /** Vertex v has the spokes from {@code firstSpoke[v]} up to {@code firstSpoke[v + 1]}. */
    public final int[] firstSpoke;

    public final int[] spokeEdge;

    /** The vertex at a spoke's far end. */
    public final int[] spokeVertex;

    /** The face on the left when going out along a spoke. */
    public final int[] spokeFace;

    /** The loops must close a surface: each edge is walked once in each direction. */
    Topology(int vertexCount, int[][] loops) {
        this.vertexCount = vertexCount;
        faceCount = loops.length;
        firstCorner = new int[faceCount + 1];
        for (int face = 0; face < faceCount; face++) {
            firstCorner[face + 1] = firstCorner[face] + loops[face].length;
        }
        cornerVertex = Arrays.stream(loops).flatMapToInt(Arrays::stream).toArray();
        cornerEdge = new int[cornerVertex.length];
        edgeCount = cornerVertex.length / 2;
        edgeTail = new int[edgeCount];
        edgeHead = new int[edgeCount];
        edgeLeft = new int[edgeCount];
        edgeRight = new int[edgeCount];
        firstSpoke = new int[vertexCount + 1];
        spokeEdge = new int[cornerVertex.length];
        spokeVertex = new int[cornerVertex.length];
        spokeFace = new int[cornerVertex.length];
        link();
    }

    /** The corner after this one, round its face. */
    public int nextCorner(int face, int corner) {
        return corner + 1 == firstCorner[face + 1] ? firstCorner[face] : corner + 1;
    }

    /** The face on the other side of the edge that leaves a corner. */
    public int faceAcross(int face, int corner) {
        return edgeLeft[cornerEdge[corner]] + edgeRight[cornerEdge[corner]] - face;
    }

    public int[] faceVertices(int face) {
        return Arrays.copyOfRange(cornerVertex, firstCorner[face], firstCorner[face + 1]);
    }

    private void link() {
        for (int vertex : cornerVertex) {
            firstSpoke[vertex + 1]++;
        }
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            firstSpoke[vertex + 1] += firstSpoke[vertex];
        }
        int[] nextSpoke = firstSpoke.clone();
        int edges = 0;
        for (int face = 0; face < faceCount; face++) {
            for (int corner = firstCorner[face]; corner < firstCorner[face + 1]; corner++) {
                int tail = cornerVertex[corner];
                int head = cornerVertex[nextCorner(face, corner)];
                int edge = edgeTo(tail, firstSpoke[head], nextSpoke[head]);
                if (edge < 0) {
                    edge = edges++;
                    edgeTail[edge] = tail;
                    edgeHead[edge] = head;
                    edgeLeft[edge] = face;
                } else {
                    edgeRight[edge] = face;
                }
                cornerEdge[corner] = edge;
                spokeEdge[nextSpoke[tail]] = edge;
                spokeFace[nextSpoke[tail]] = face;
                spokeVertex[nextSpoke[tail]++] = head;
            }
        }
    }

    private int edgeTo(int vertex, int fromSpoke, int toSpoke) {
        for (int spoke = fromSpoke; spoke < toSpoke; spoke++) {
            if (spokeVertex[spoke] == vertex) {
                return spokeEdge[spoke];
            }
        }
        return -1;
    }
}
