package dev.firn.physics.query;

import dev.firn.physics.manifold.GjkRaycast;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.RayCaster;
import dev.firn.physics.shape.Topology;
import dev.firn.physics.support.Tolerances;

/**
 * Intersects a ray with a shape, in the shape's frame. Each primitive is an intersection of half-spaces and quadrics,
 * which clip the ray's interval in closed form. Other shapes go to {@link GjkRaycast}.
 *
 * <p>Results are distances along the ray: negative if it starts inside, and {@link #MISS} if it misses.
 */
final class RayIntersector implements RayCaster {
    static final double MISS = Double.POSITIVE_INFINITY;

    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final Vec3 ZERO = new Vec3();

    /** The outward normal where the ray entered. */
    final Vec3 normal = new Vec3();

    private final Vec3 origin;
    private final Vec3 direction;
    private final GjkRaycast gjk = new GjkRaycast();
    private final Vec3 offset = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 corner = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 entryNormal = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 up = new Vec3();

    /** The interval of the ray that is inside every slab and quadric so far. */
    private double enter;

    private double leave;

    /** The nearest entry into any of the convex pieces that the shape is the union of. */
    private double nearest;

    /** It reads the two vectors afresh in each call. The direction has unit length. */
    RayIntersector(Vec3 origin, Vec3 direction) {
        this.origin = origin;
        this.direction = direction;
    }

    double enter(Convex shape) {
        nearest = MISS;
        shape.castRay(this);
        return nearest;
    }

    @Override
    public void sphere(double y, double radius) {
        ball(corner.set(0, y, 0), radius);
    }

    @Override
    public void cylinder(double radius, double halfHeight) {
        tube(corner.set(0, -halfHeight, 0), UP, 2 * halfHeight, radius);
    }

    @Override
    public void general(Convex shape) {
        nearest = gjk.cast(shape, origin, direction);
        normal.set(gjk.normal);
    }

    /** Call it before {@link #cross}, whenever the direction has changed. */
    void aim() {
        up.setCross(direction, across.setPerpendicular(direction));
    }

    /**
     * Either side of a triangle; never negative. Watertight, after Woop, Benthin and Wald: a vertex is projected along
     * the ray to the same two numbers whichever triangle it is in, so the two triangles at an edge agree on which side
     * the ray is.
     */
    double cross(double[] corners, int at) {
        double ax = project(corners, at, across);
        double ay = project(corners, at, up);
        double bx = project(corners, at + 3, across);
        double by = project(corners, at + 3, up);
        double cx = project(corners, at + 6, across);
        double cy = project(corners, at + 6, up);
        double u = bx * cy - by * cx;
        double v = cx * ay - cy * ax;
        double w = ax * by - ay * bx;
        if ((Math.min(u, Math.min(v, w)) < 0 && Math.max(u, Math.max(v, w)) > 0) || u + v + w == 0) {
            return MISS;
        }
        double distance = (u * project(corners, at, direction)
                        + v * project(corners, at + 3, direction)
                        + w * project(corners, at + 6, direction))
                / (u + v + w);
        offset.load(corners, at);
        normal.setCross(
                        heading.load(corners, at + 3).sub(offset),
                        corner.load(corners, at + 6).sub(offset))
                .normalize();
        double slope = normal.dot(direction);
        if (slope > 0) {
            normal.negate();
        }
        return distance >= 0 && Math.abs(slope) >= Tolerances.RAY_PARALLEL_SLOPE ? distance : MISS;
    }

    @Override
    public void box(Box box) {
        begin();
        clipBetween(origin.x, direction.x, box.halfX, 1, 0, 0);
        clipBetween(origin.y, direction.y, box.halfY, 0, 1, 0);
        clipBetween(origin.z, direction.z, box.halfZ, 0, 0, 1);
        keep();
    }

    /** Keeps what is between two opposite faces of a box, which are across the axis (x, y, z). */
    private void clipBetween(double from, double speed, double half, double x, double y, double z) {
        if (speed == 0) {
            leave = Math.abs(from) > half ? Double.NEGATIVE_INFINITY : leave;
            return;
        }
        double sign = Scalars.withSignOf(1, speed);
        double near = (-sign * half - from) / speed;
        leave = Math.min(leave, (sign * half - from) / speed);
        if (near > enter) {
            enter = near;
            entryNormal.set(0 - sign * x, 0 - sign * y, 0 - sign * z);
        }
    }

    private double project(double[] corners, int at, Vec3 onto) {
        return (corners[at] - origin.x) * onto.x
                + (corners[at + 1] - origin.y) * onto.y
                + (corners[at + 2] - origin.z) * onto.z;
    }

    /** A rounded hull is its core with a slab on each face, a cylinder on each edge and a ball on each vertex. */
    @Override
    public void polytope(Polytope hull) {
        Topology topology = hull.topology;
        double rounding = hull.rounding;
        clipToFaces(hull, rounding);
        if (rounding == 0) {
            keep();
            return;
        }
        if (enter > leave || leave <= 0) {
            return;
        }
        clipToFaces(hull, 0);
        keep();
        for (int face = 0; face < topology.faceCount; face++) {
            slab(hull, face);
        }
        for (int edge = 0; edge < topology.edgeCount; edge++) {
            double length = hull.edge(edge, axis).normalize();
            tube(hull.vertex(topology.edgeTail[edge], corner), axis, length, rounding);
        }
        for (int vertex = 0; vertex < topology.vertexCount; vertex++) {
            ball(hull.vertex(vertex, corner), rounding);
        }
    }

    private void clipToFaces(Polytope hull, double growth) {
        begin();
        for (int face = 0; face < hull.topology.faceCount && enter <= leave; face++) {
            clipBelow(hull.normal(face, axis), hull.height(face, origin) - growth);
        }
    }

    private void slab(Polytope hull, int face) {
        Topology topology = hull.topology;
        begin();
        double height = hull.height(face, origin);
        clipBelow(hull.normal(face, axis), height - hull.rounding);
        clipBelow(heading.setScaled(axis, -1), -height - hull.rounding * Tolerances.RAY_PARALLEL_SLOPE);
        for (int at = topology.firstCorner[face]; at < topology.firstCorner[face + 1] && enter <= leave; at++) {
            hull.vertex(topology.cornerVertex[at], corner);
            hull.vertex(topology.cornerVertex[topology.nextCorner(face, at)], heading)
                    .sub(corner)
                    .setCross(heading, axis)
                    .normalize();
            clipBelow(heading, offset.setDifference(origin, corner).dot(heading));
        }
        entryNormal.set(axis);
        keep();
    }

    private void tube(Vec3 base, Vec3 along, double length, double radius) {
        begin();
        double height = offset.setDifference(origin, base).dot(along);
        clipBelow(along, height - length);
        clipBelow(heading.setScaled(along, -1), -height);
        clipToRound(base, along, radius);
        keep();
    }

    private void ball(Vec3 center, double radius) {
        begin();
        clipToRound(center, ZERO, radius);
        keep();
    }

    private void begin() {
        enter = -Double.MAX_VALUE;
        leave = Double.MAX_VALUE;
    }

    private void keep() {
        if (enter <= leave && leave > 0 && enter < nearest) {
            nearest = enter;
            normal.set(entryNormal);
        }
    }

    /** Keeps what is below a plane, given the origin's height above it. */
    private void clipBelow(Vec3 outward, double height) {
        double slope = outward.dot(direction);
        if (slope > 0) {
            leave = Scalars.min(leave, -height / slope);
        } else if (slope < 0 && -height / slope > enter) {
            enter = -height / slope;
            entryNormal.set(outward);
        } else if (slope == 0 && height > 0) {
            leave = Double.NEGATIVE_INFINITY;
        }
    }

    /**
     * Clips to an infinite cylinder, or to a sphere if {@code along} is zero. The quadratic is solved about the closest
     * approach, which avoids cancellation.
     */
    private void clipToRound(Vec3 center, Vec3 along, double radius) {
        offset.setDifference(origin, center).addScaled(along, -offset.dot(along));
        double speedSquared =
                heading.set(direction).addScaled(along, -direction.dot(along)).lengthSquared();
        boolean parallel = speedSquared < Tolerances.RAY_PARALLEL_SLOPE * Tolerances.RAY_PARALLEL_SLOPE;
        double pass = parallel ? 0 : -offset.dot(heading) / speedSquared;
        double room = radius * radius - offset.addScaled(heading, pass).lengthSquared();
        if (room < 0) {
            leave = Double.NEGATIVE_INFINITY;
        } else if (!parallel) {
            double half = Math.sqrt(room / speedSquared);
            leave = Scalars.min(leave, pass + half);
            if (pass - half > enter) {
                enter = pass - half;
                entryNormal.set(offset).addScaled(heading, -half).normalize();
            }
        }
    }
}
