package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/**
 * A convex shape whose core has flat faces. The core need not have a volume: a triangle is a polytope with two faces,
 * back to back.
 */
public abstract sealed class Polytope extends Convex permits Hull, Triangle {
    public final Topology topology;

    /** Three numbers a vertex. Open for speed; read only. */
    public final double[] vertices;

    /** Four numbers a face: the outward unit normal, then its dot product with the face's points. Read only. */
    public final double[] planes;

    Polytope(ConvexKind kind, Topology topology, double[] vertices, double[] planes, double rounding) {
        super(kind, rounding);
        this.topology = topology;
        this.vertices = vertices;
        this.planes = planes;
    }

    public final Vec3 vertex(int vertex, Vec3 out) {
        return out.load(vertices, 3 * vertex);
    }

    @Override
    public final int faceCount() {
        return topology.faceCount;
    }

    @Override
    public final Vec3 normal(int face, Vec3 out) {
        return out.load(planes, 4 * face);
    }

    /** Writes an edge's head minus its tail. */
    public final Vec3 edge(int edge, Vec3 out) {
        int tail = 3 * topology.edgeTail[edge];
        int head = 3 * topology.edgeHead[edge];
        return out.set(
                vertices[head] - vertices[tail],
                vertices[head + 1] - vertices[tail + 1],
                vertices[head + 2] - vertices[tail + 2]);
    }

    /** How far a point is above the plane of one of the core's faces. */
    public final double height(int face, Vec3 point) {
        return point.dot(planes, 4 * face) - planes[4 * face + 3];
    }

    @Override
    public final double extent(Vec3 direction) {
        return direction.dot(vertices, 3 * furthestVertex(direction, 0)) + rounding;
    }

    @Override
    public final int support(Vec3 direction, int start, Vec3 out) {
        int vertex = furthestVertex(direction, start);
        vertex(vertex, out);
        return vertex;
    }

    /**
     * The support vertex, by hill climbing from {@code start}. On a convex surface a local maximum is the global one.
     */
    public int furthestVertex(Vec3 direction, int start) {
        int[] firstSpoke = topology.firstSpoke;
        int[] spokeVertex = topology.spokeVertex;
        int best = start;
        double highest = direction.dot(vertices, 3 * best);
        int from;
        do {
            from = best;
            for (int spoke = firstSpoke[from], end = firstSpoke[from + 1]; spoke < end; spoke++) {
                int vertex = spokeVertex[spoke];
                double height = direction.dot(vertices, 3 * vertex);
                if (height > highest) {
                    highest = height;
                    best = vertex;
                }
            }
        } while (best != from);
        return best;
    }

    /** Whether every edge leaves a vertex downhill along a unit direction, with more than this sine. */
    public final boolean fallsAway(int vertex, Vec3 direction, double sine) {
        for (int spoke = topology.firstSpoke[vertex]; spoke < topology.firstSpoke[vertex + 1]; spoke++) {
            int end = 3 * topology.spokeVertex[spoke];
            double x = vertices[end] - vertices[3 * vertex];
            double y = vertices[end + 1] - vertices[3 * vertex + 1];
            double z = vertices[end + 2] - vertices[3 * vertex + 2];
            double rise = x * direction.x + y * direction.y + z * direction.z;
            if (rise * Math.abs(rise) > -sine * sine * (x * x + y * y + z * z)) {
                return false;
            }
        }
        return true;
    }

    /** Of the faces round a vertex, the one whose normal is nearest to a direction. */
    public final int faceToward(Vec3 direction, int vertex) {
        int nearest = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int spoke = topology.firstSpoke[vertex]; spoke < topology.firstSpoke[vertex + 1]; spoke++) {
            double alignment = direction.dot(planes, 4 * topology.spokeFace[spoke]);
            nearest = alignment > best ? topology.spokeFace[spoke] : nearest;
            best = Math.max(best, alignment);
        }
        return nearest;
    }

    /** Of the edges at a direction's support vertex, the one that is most nearly perpendicular to the direction. */
    public final int flattestEdge(Vec3 direction, int start) {
        int vertex = furthestVertex(direction, start);
        int flattest = 0;
        double leastSlope = Double.POSITIVE_INFINITY;
        for (int spoke = topology.firstSpoke[vertex]; spoke < topology.firstSpoke[vertex + 1]; spoke++) {
            int end = 3 * topology.spokeVertex[spoke];
            double x = vertices[end] - vertices[3 * vertex];
            double y = vertices[end + 1] - vertices[3 * vertex + 1];
            double z = vertices[end + 2] - vertices[3 * vertex + 2];
            double drop = x * direction.x + y * direction.y + z * direction.z;
            double slope = drop * drop / (x * x + y * y + z * z);
            if (slope < leastSlope) {
                leastSlope = slope;
                flattest = topology.spokeEdge[spoke];
            }
        }
        return flattest;
    }

    @Override
    public void bounds(Transform pose, Aabb out) {
        Vec3 row = out.min.set(1, 0, 0).rotateBack(pose.rotation);
        double xx = row.x;
        double xy = row.y;
        double xz = row.z;
        Vec3 rowY = out.min.set(0, 1, 0).rotateBack(pose.rotation);
        Vec3 rowZ = out.max.set(0, 0, 1).rotateBack(pose.rotation);
        double lowX = Double.POSITIVE_INFINITY;
        double lowY = lowX;
        double lowZ = lowX;
        double highX = Double.NEGATIVE_INFINITY;
        double highY = highX;
        double highZ = highX;
        for (int at = 0; at < vertices.length; at += 3) {
            double x = xx * vertices[at] + xy * vertices[at + 1] + xz * vertices[at + 2];
            double y = rowY.dot(vertices, at);
            double z = rowZ.dot(vertices, at);
            lowX = Math.min(lowX, x);
            lowY = Math.min(lowY, y);
            lowZ = Math.min(lowZ, z);
            highX = Math.max(highX, x);
            highY = Math.max(highY, y);
            highZ = Math.max(highZ, z);
        }
        out.min.set(lowX, lowY, lowZ).add(pose.position);
        out.max.set(highX, highY, highZ).add(pose.position);
        out.pad(rounding);
    }

    @Override
    public GeometryType type() {
        return GeometryType.HULL;
    }

    @Override
    public final double radius() {
        return rounding;
    }

    @Override
    public final double halfHeight() {
        return 0;
    }

    @Override
    public final double rollingRadius() {
        return innerRadius();
    }

    @Override
    public void castRay(RayCaster ray) {
        ray.polytope(this);
    }

    /** Rounding widens the core's outline as it would widen a disc of the same area. */
    @Override
    public final double projectedArea(Vec3 direction, Silhouette scratch) {
        double width = Math.sqrt(scratch.areaOf(this, direction)) + Math.sqrt(Math.PI) * rounding;
        return width * width;
    }

    @Override
    public Convex scaled(Scaling scaling) {
        return scaling.isUniform() || rounding == 0
                ? scaling.hullOf(vertices.clone(), Sizes.checkOrZero("the scaled rounding", rounding * scaling.x))
                : scaling.hullOfRounded(this);
    }

    /** The edges of the core. */
    @Override
    public final void draw(Wireframe out) {
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        for (int face = 0; face < topology.faceCount; face++) {
            for (int corner = topology.firstCorner[face]; corner < topology.firstCorner[face + 1]; corner++) {
                int tail = topology.cornerVertex[corner];
                int head = topology.cornerVertex[topology.nextCorner(face, corner)];
                // The two faces at an edge walk it in opposite directions, so one of them draws it.
                if (tail < head) {
                    out.line(vertex(tail, from), vertex(head, to));
                }
            }
        }
    }

    @Override
    final void tessellate(Tessellator out) {
        out.visitFaces(this);
    }

    @Override
    public String toString() {
        return "hull(" + topology.vertexCount + " vertices, rounding " + rounding + ")";
    }
}
