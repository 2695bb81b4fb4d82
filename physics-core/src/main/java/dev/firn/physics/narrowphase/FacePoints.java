package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TrianglePass;

/**
 * Finds the corners of a convex shape that are over a triangle, or will land on it. They are the ones that would meet the
 * triangle's whole plane, and have their ids from the shape alone. So a flat surface acts as one plane, however it is cut.
 */
final class FacePoints {



    private final TrianglePass pass;
    private final Triangle triangle;
    private final Vec3 normal;
    private final Sweep mover;
    private final PairMargins tolerances;
    private final SurfacePoints points;
    private final Manifolds manifolds = new Manifolds();

    /** A cylinder's points on the last plane that it was laid on. */
    private final Manifold rim = new Manifold();

    private boolean hasRim;
    private double rimOffset;
    private final Triangle plane = new Triangle();

    private final Manifold whole = new Manifold();
    private final Vec3 local = new Vec3();
    private final Vec3 corner = new Vec3();
    private final Vec3 move = new Vec3();
    private final Vec3 spot = new Vec3();
    private final Vec3 wall = new Vec3();
    private final Vec3 beyond = new Vec3();

    /** The planes that stand on the edges, once they are needed. */
    private final double[] walls = new double[12];

    private boolean hasWalls;

    private int index;
    private double planeGap;
    /** The gap to the triangle itself, or NaN until it is needed. */
    private double trueGap;

    FacePoints(TrianglePass pass, PairMargins tolerances, SurfacePoints points) {
        this.pass = pass;
        triangle = pass.triangle;
        normal = pass.normal;
        mover = pass.mover;
        this.tolerances = tolerances;
        this.points = points;
    }

    void beginPair() {
        hasRim = false;
    }

    /** Adds the points on the loaded triangle. */
    void add(int triangleIndex, double gapToPlane) {
        index = triangleIndex;
        planeGap = gapToPlane;
        trueGap = Double.NaN;
        hasWalls = false;
        Convex shape = pass.shape();
        switch (shape.kind) {
            case SPHERE -> addCorner(corner.zero(), 0);
            case CAPSULE -> {
                addCorner(corner.set(0, -((Axial) shape).halfHeight, 0), 0);
                addCorner(corner.set(0, ((Axial) shape).halfHeight, 0), 1);
            }
            case POLYTOPE, BOX -> addVertices((Polytope) shape);
            // The general path, which is right for any shape.
            default -> addPlaneManifold();
        }
    }

    private void addVertices(Polytope polytope) {
        local.set(normal).transformBack(pass.rotation);
        double highest =
                tolerances.reach + polytope.rounding - triangle.height(Triangle.FRONT, mover.startPose().position);
        for (int vertex = 0; vertex < polytope.topology.vertexCount; vertex++) {
            if (local.dot(polytope.vertices, 3 * vertex) <= highest) {
                addCorner(polytope.vertex(vertex, corner), vertex);
            }
        }
    }

    private void addCorner(Vec3 inShape, int id) {
        offer(inShape.transform(pass.rotation).add(mover.startPose().position), id);
    }

    /** Collides the shape with a large triangle in the same plane. Coplanar triangles share the result. */
    private void addPlaneManifold() {
        double offset = triangle.planes[3];
        if (!hasRim || normal.dot(rim.normal) < 1 - Tolerances.SAME_PLANE || Math.abs(offset - rimOffset) > Tolerances.SAME_PLANE) {
            double size = 4 * pass.shape().outerRadius();
            spot.set(pass.center).addScaled(normal, -triangle.height(Triangle.FRONT, pass.center));
            wall.setPerpendicular(normal).scale(size);
            beyond.setCross(normal, wall);
            plane.set(
                    corner.set(spot).sub(wall).sub(beyond),
                    move.set(spot).add(wall).sub(beyond),
                    spot.add(beyond));
            manifolds.collideAlong(plane, pass.shape(), mover.startPose(), normal, tolerances.reach, rim);
            hasRim = true;
            rimOffset = offset;
        }
        for (int p = 0; p < rim.count; p++) {
            offer(corner.set(rim.points[p]).addScaled(normal, pass.shape().rounding), rim.ids[p]);
        }
    }

    /** Takes a point of the shape's core, if the triangle is what it presses on. */
    private void offer(Vec3 core, int id) {
        Convex shape = pass.shape();
        double gap = triangle.height(Triangle.FRONT, core) - shape.rounding;
        if (gap > tolerances.reach) {
            return;
        }
        move.set(mover.travel).addCross(mover.turn, spot.setDifference(core, mover.center));
        double change = move.dot(normal);
        if (Scalars.min(gap, gap + change) >= tolerances.near) {
            return;
        }
        boolean lands = gap > -tolerances.slop && -change > Scalars.max(gap, 0);
        double time = lands && gap > 0 ? gap / -change : 0;
        // A wheel's lowest point goes along with its hub, not with its tread.
        Vec3 path = shape.kind.isCurved ? mover.travel : move;
        if (!isOver(spot.set(core).addScaled(path, time), gap, time)) {
            if (time == 0 || gap > tolerances.slop || !isOver(core, gap, 0)) {
                return;
            }
        }
        if (gap > -Tolerances.SHALLOW_CORNER_SLOPS * tolerances.slop || isReallySoDeep(gap)) {
            spot.set(core).addScaled(normal, -shape.rounding);
            points.add(index, id, spot, normal, gap, change, tolerances.isImpact(gap, gap + change) ? time : 0);
        }
    }

    /** Past a concave edge the plane is buried, so it may reach a little further there. */
    private boolean isOver(Vec3 point, double gap, double time) {
        Edges edges = pass.surface().edges;
        if (!hasWalls) {
            for (int edge = 0; edge < 3; edge++) {
                walls[4 * edge + 3] = triangle.wall(edge, wall);
                wall.store(walls, 4 * edge);
            }
            hasWalls = true;
        }
        boolean overhangs = false;
        int brinks = 0;
        for (int edge = 0; edge < 3; edge++) {
            double past = point.dot(walls, 4 * edge) - walls[4 * edge + 3];
            int kind = edges.kind(index, edge);
            double allowed = kind == Edges.CONCAVE
                    ? tolerances.margin
                    : kind == Edges.FLAT ? Tolerances.FLAT_EDGE_OVERLAP_SLOPS * tolerances.slop : tolerances.slop;
            if (past > allowed) {
                return false;
            }
            overhangs |= past > 0;
            brinks |= kind == Edges.CONVEX && past > Scalars.min(gap, 0) - tolerances.slop ? 1 << edge : 0;
        }
        for (int edge = 0; brinks != 0 && edge < 3; edge++) {
            if ((brinks >> edge & 1) != 0 && !isOnThisSideOf(edge, time)) {
                return false;
            }
        }
        return !overhangs || isBeside(point);
    }

    /** At a table's brink a corner is over the top and the side alike. The shape as a whole says which it is on. */
    private boolean isOnThisSideOf(int edge, double time) {
        pass.surface().normalAcross(index, edge, triangle, beyond, wall);
        if (beyond.dot(normal) > Tolerances.SHARP_EDGE_COSINE) {
            return true;
        }
        double otherGap =
                pass.gapToPlane(beyond, beyond.dot(triangle.vertices, 3 * edge)) + time * mover.travel.dot(beyond);
        return otherGap < Scalars.min(planeGap, 0) - tolerances.slop;
    }

    /** The allowances at two edges add up to a long spike beyond a sliver's tip. This cuts it off. */
    private boolean isBeside(Vec3 point) {
        beyond.set(point).addScaled(normal, -triangle.height(Triangle.FRONT, point));
        double radius = triangle.outerRadius() + tolerances.margin;
        return beyond.distanceSquared(triangle.center(wall)) <= radius * radius;
    }

    /** A corner can be far behind a triangle without having gone through it, as a ladder's foot is under a table. */
    private boolean isReallySoDeep(double gap) {
        if (Double.isNaN(trueGap)) {
            manifolds.collide(triangle, pass.shape(), mover.startPose(), tolerances.margin, 0, whole);
            trueGap = whole.separation;
        }
        return pass.surface().edges.isSharp(index) ? gap > 2 * trueGap - tolerances.slop : trueGap < 0;
    }
}
