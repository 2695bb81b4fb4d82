package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.Sweep;

/**
 * Finds the corners of a convex shape that are over a triangle, or will land on it. A curved shape's corners are the
 * points of its manifold with the triangle's plane. Their feature ids come from the shape alone, so a flat surface acts
 * as one plane however it is triangulated.
 */
final class FacePoints {
    private final MeshSweep pass;
    private final Triangle triangle;
    private final Vec3 normal;
    private final Sweep mover;
    private final PairMargins margins;
    private final SurfacePoints points;
    private final Manifolds manifolds = new Manifolds();

    /** A curved shape's manifold with the last plane that it was collided with. */
    private final Manifold planeManifold = new Manifold();

    private boolean hasPlaneManifold;
    private double planeOffset;
    private final Triangle plane = new Triangle();

    private final Manifold whole = new Manifold();
    private final Vec3 local = new Vec3();
    private final Vec3 corner = new Vec3();
    private final Vec3 move = new Vec3();
    private final Vec3 spot = new Vec3();
    private final Vec3 sidePlane = new Vec3();
    private final Vec3 inward = new Vec3();
    private final Vec3 beyond = new Vec3();

    /** The triangle's three side planes, computed when first needed. */
    private final double[] sidePlanes = new double[12];

    private boolean hasSidePlanes;

    private int index;
    private double planeSeparation;
    /** The separation to the triangle itself, or NaN until it is needed. */
    private double triangleSeparation;

    FacePoints(MeshSweep pass, PairMargins margins, SurfacePoints points) {
        this.pass = pass;
        triangle = pass.triangle;
        normal = pass.normal;
        mover = pass.mover;
        this.margins = margins;
        this.points = points;
    }

    void beginPair() {
        hasPlaneManifold = false;
    }

    /** Adds the points on the loaded triangle. */
    void add(int triangleIndex, double separationFromPlane) {
        index = triangleIndex;
        planeSeparation = separationFromPlane;
        triangleSeparation = Double.NaN;
        hasSidePlanes = false;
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
                margins.maxSeparation + polytope.rounding - triangle.height(Triangle.FRONT, mover.startPose().position);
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
        if (!hasPlaneManifold
                || normal.dot(planeManifold.normal) < 1 - Tolerances.SAME_PLANE
                || Math.abs(offset - planeOffset) > Tolerances.SAME_PLANE) {
            double size = 4 * pass.shape().outerRadius();
            spot.set(pass.center).addScaled(normal, -triangle.height(Triangle.FRONT, pass.center));
            sidePlane.setPerpendicular(normal).scale(size);
            beyond.setCross(normal, sidePlane);
            plane.set(
                    corner.set(spot).sub(sidePlane).sub(beyond),
                    move.set(spot).add(sidePlane).sub(beyond),
                    spot.add(beyond));
            manifolds.collideAlong(
                    plane, pass.shape(), mover.startPose(), normal, margins.maxSeparation, planeManifold);
            hasPlaneManifold = true;
            planeOffset = offset;
        }
        for (int p = 0; p < planeManifold.count; p++) {
            offer(corner.set(planeManifold.points[p]).addScaled(normal, pass.shape().rounding), planeManifold.ids[p]);
        }
    }

    /** Adds a point of the shape's core, if it touches this triangle or will land on it. */
    private void offer(Vec3 core, int id) {
        Convex shape = pass.shape();
        double separation = triangle.height(Triangle.FRONT, core) - shape.rounding;
        if (separation > margins.maxSeparation) {
            return;
        }
        move.set(mover.travel).addCross(mover.turn, spot.setDifference(core, mover.center));
        double change = move.dot(normal);
        if (Scalars.min(separation, separation + change) >= margins.near) {
            return;
        }
        boolean lands = separation > -margins.slop && -change > Scalars.max(separation, 0);
        double time = lands && separation > 0 ? separation / -change : 0;
        // A wheel's lowest point goes along with its hub, not with its tread.
        Vec3 path = shape.kind.isCurved ? mover.travel : move;
        if (!isOver(spot.set(core).addScaled(path, time), separation, time)) {
            boolean touches = time == 0
                    ? wentThrough(core, separation)
                    : separation <= margins.slop && isOver(core, separation, 0);
            if (!touches) {
                return;
            }
        }
        if (-change > margins.slop
                && separation > -margins.slop
                && isAtSharpVertex(spot.set(core).addScaled(path, time))) {
            return;
        }
        if (separation > -Tolerances.SHALLOW_CORNER_SLOPS * margins.slop || confirmsPenetration(core, separation)) {
            spot.set(core).addScaled(normal, -shape.rounding);
            points.add(
                    index,
                    id,
                    spot,
                    normal,
                    separation,
                    change,
                    margins.isImpact(separation, separation + change) ? time : 0);
        }
    }

    /** A tip that has gone in aslant may lie under a neighbour that the shape does not touch. It belongs to the triangle that it went through, at {@link #spot}. */
    private boolean wentThrough(Vec3 core, double separation) {
        double depth = -(separation + pass.shape().rounding);
        if (depth <= Tolerances.SHALLOW_CORNER_SLOPS * margins.slop) {
            return false;
        }
        double share = depth / (depth + triangle.height(Triangle.FRONT, pass.center));
        return isOver(spot.setDifference(pass.center, core).scale(share).add(core), 0, 0);
    }

    /** From a point that {@link #isOver} the triangle to its nearest convex or open edge. */
    private double distanceToBrink(Vec3 point) {
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < 3; edge++) {
            if (pass.surface().edges.isActive(index, edge)) {
                least = Scalars.min(least, sidePlanes[4 * edge + 3] - point.dot(sidePlanes, 4 * edge));
            }
        }
        return least;
    }

    /**
     * Whether a point projects into the triangle. Past a concave edge the plane runs inside the solid, so a margin is
     * allowed there.
     */
    private boolean isOver(Vec3 point, double separation, double time) {
        Edges edges = pass.surface().edges;
        if (!hasSidePlanes) {
            for (int edge = 0; edge < 3; edge++) {
                sidePlanes[4 * edge + 3] = triangle.sidePlane(edge, sidePlane);
                sidePlane.store(sidePlanes, 4 * edge);
            }
            hasSidePlanes = true;
        }
        boolean overhangs = false;
        int convexEdges = 0;
        for (int edge = 0; edge < 3; edge++) {
            double past = point.dot(sidePlanes, 4 * edge) - sidePlanes[4 * edge + 3];
            int kind = edges.kind(index, edge);
            double allowed = kind == Edges.CONCAVE
                    ? margins.margin
                    : kind == Edges.FLAT ? Tolerances.FLAT_EDGE_OVERLAP_SLOPS * margins.slop : margins.slop;
            if (past > allowed) {
                return false;
            }
            overhangs |= past > 0;
            convexEdges |= kind == Edges.CONVEX && past > Scalars.min(separation, 0) - margins.slop ? 1 << edge : 0;
        }
        for (int edge = 0; convexEdges != 0 && edge < 3; edge++) {
            if ((convexEdges >> edge & 1) != 0 && !isOnThisSideOf(edge, time)) {
                return false;
            }
        }
        return !overhangs || isBeside(point);
    }

    /**
     * Near a table's edge, a corner is behind both the top and the side. The whole shape's separations decide which it
     * touches.
     */
    private boolean isOnThisSideOf(int edge, double time) {
        pass.surface().normalAcross(index, edge, triangle, beyond, sidePlane);
        if (beyond.dot(normal) > Tolerances.SHARP_EDGE_COSINE) {
            return true;
        }
        double otherSeparation = pass.separationFromPlane(beyond, beyond.dot(triangle.vertices, 3 * edge))
                + time * mover.travel.dot(beyond);
        return otherSeparation < Scalars.min(planeSeparation, 0) - margins.slop;
    }

    /** An impact there is left to the edges. This triangle may have no edge on the face that the shape is skimming. */
    private boolean isAtSharpVertex(Vec3 point) {
        Surface surface = pass.surface();
        point.addScaled(normal, -triangle.height(Triangle.FRONT, point));
        for (int vertex = 0; surface.edges.isSharp(index) && vertex < 3; vertex++) {
            if (triangle.vertex(vertex, beyond).distanceSquared(point) < margins.slop * margins.slop) {
                return surface.edges.rises(
                        surface.triangles.vertexAt(index, vertex),
                        inward.setScaled(normal, -1),
                        Tolerances.SHARP_VERTEX_SINE,
                        beyond,
                        sidePlane);
            }
        }
        return false;
    }

    /** Beyond a sliver's tip, the allowances of two edges overlap in a long spike. A bounding sphere cuts that off. */
    private boolean isBeside(Vec3 point) {
        beyond.set(point).addScaled(normal, -triangle.height(Triangle.FRONT, point));
        double radius = triangle.outerRadius() + margins.margin;
        return beyond.distanceSquared(triangle.center(sidePlane)) <= radius * radius;
    }

    /**
     * Whether the whole shape penetrates about as deeply as this corner. A corner can be far behind a triangle without
     * having gone through it, as a ladder's foot is under a table. But beside a wall or a flat edge the whole shape seems to have a short way out that it has not, so a tip that went through well away from any brink counts too.
     */
    private boolean confirmsPenetration(Vec3 core, double separation) {
        if (wentThrough(core, separation) && -separation < Scalars.max(margins.margin, 2 * distanceToBrink(spot))) {
            return true;
        }
        if (Double.isNaN(triangleSeparation)) {
            manifolds.collide(triangle, pass.shape(), mover.startPose(), margins.margin, 0, whole);
            triangleSeparation = whole.separation;
        }
        return pass.surface().edges.isSharp(index)
                ? separation > 2 * triangleSeparation - margins.slop
                : triangleSeparation < 0;
    }
}
