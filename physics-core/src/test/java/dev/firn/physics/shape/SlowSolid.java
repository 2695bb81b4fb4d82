package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A shape at a pose, measured by brute force from its dimensions alone. */
public record SlowSolid(Convex shape, Transform pose) {
    /** The greatest dot product with a unit direction. */
    public double extent(Vec3 direction) {
        Vec3 local = new Vec3().set(direction).rotateBack(pose.rotation);
        double extent = Double.NEGATIVE_INFINITY;
        if (shape instanceof Polytope polytope) {
            for (int at = 0; at < polytope.vertices.length; at += 3) {
                extent = Math.max(extent, local.dot(polytope.vertices, at) + shape.rounding);
            }
        } else {
            Axial axial = (Axial) shape;
            double across = shape instanceof Cylinder ? Math.sqrt(local.x * local.x + local.z * local.z) : 1;
            extent = axial.halfHeight * Math.abs(local.y) + axial.radius * across;
        }
        return extent + pose.position.dot(direction);
    }

    /** The distance from a point to the surface; negative inside. */
    public double distance(Vec3 point) {
        Vec3 local = new Vec3().set(point).transformBack(pose);
        if (shape instanceof Polytope polytope) {
            return coreDistance(polytope, local) - shape.rounding;
        }
        Axial axial = (Axial) shape;
        double across = Math.hypot(local.x, local.z);
        double pastEnd = Math.abs(local.y) - axial.halfHeight;
        if (shape instanceof Cylinder) {
            double pastSide = across - axial.radius;
            return pastSide > 0 && pastEnd > 0 ? Math.hypot(pastSide, pastEnd) : Math.max(pastSide, pastEnd);
        }
        return Math.hypot(across, Math.max(pastEnd, 0)) - axial.radius;
    }

    /** The normals of its faces, or its axis. */
    public List<Vec3> normals() {
        List<Vec3> normals = new ArrayList<>();
        if (shape instanceof Polytope polytope) {
            for (int face = 0; face < polytope.topology.faceCount; face++) {
                normals.add(polytope.normal(face, new Vec3()).rotate(pose.rotation));
            }
        } else {
            normals.add(new Vec3(0, 1, 0).rotate(pose.rotation));
        }
        return normals;
    }

    /** The directions of its edges, or its axis. */
    public List<Vec3> edges() {
        if (!(shape instanceof Polytope polytope)) {
            return normals();
        }
        List<Vec3> edges = new ArrayList<>();
        for (int edge = 0; edge < polytope.topology.edgeCount; edge++) {
            edges.add(polytope.edge(edge, new Vec3()).rotate(pose.rotation));
        }
        return edges;
    }

    private static double coreDistance(Polytope polytope, Vec3 point) {
        double highest = Double.NEGATIVE_INFINITY;
        double nearest = Double.POSITIVE_INFINITY;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            highest = Math.max(highest, polytope.height(face, point));
        }
        for (int face = 0; highest >= 0 && face < polytope.topology.faceCount; face++) {
            nearest = Math.min(nearest, faceDistance(polytope, face, point));
        }
        return highest < 0 ? highest : nearest;
    }

    private static double faceDistance(Polytope polytope, int face, Vec3 point) {
        int[] loop = polytope.topology.faceVertices(face);
        double nearest = Double.POSITIVE_INFINITY;
        boolean over = true;
        for (int i = 0; i < loop.length; i++) {
            Vec3 from = polytope.vertex(loop[i], new Vec3());
            Vec3 side = polytope.vertex(loop[(i + 1) % loop.length], new Vec3()).sub(from);
            Vec3 offset = new Vec3().setDifference(point, from);
            over &= new Vec3().setCross(side, offset).dot(polytope.planes, 4 * face) >= 0;
            double along = Math.max(0, Math.min(1, offset.dot(side) / side.lengthSquared()));
            nearest = Math.min(nearest, offset.addScaled(side, -along).length());
        }
        return over ? Math.abs(polytope.height(face, point)) : nearest;
    }
}
