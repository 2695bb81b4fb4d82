package dev.firn.physics.manifold;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * The expanding polytope algorithm (EPA, Gino van den Bergen), for the penetration depth of two overlapping cores.
 *
 * <p>The depth is the least of h(n) over unit vectors n, where h is the support function of the Minkowski difference A
 * − B. A polytope inside A − B bounds the depth from below by the distance to its nearest face, and h of that face's
 * normal bounds it from above. That support point joins the polytope, until the two bounds meet. Every normal that is
 * tried is offered with its measured separation, so stopping early still leaves a true axis.
 */
final class Epa {
    /** A closed surface of triangles has 2V − 4 faces. */
    private static final int MAX_FACES = 2 * Tolerances.EPA_MAX_VERTICES - 4;

    private static final int NONE = -1;

    private final ShapePair pair;
    private final Sat sat;
    private final double[] vertices = new double[3 * Tolerances.EPA_MAX_VERTICES];
    private int vertexCount;

    /** Three vertices for each face, counter-clockwise from outside. Edge k of a face leaves its corner k. */
    private final int[] corners = new int[3 * MAX_FACES];

    /** For each edge, the same edge in the face on its other side. */
    private final int[] twins = new int[3 * MAX_FACES];

    /** Four numbers for each face: its outward unit normal, and its signed distance from the origin. */
    private final double[] planes = new double[4 * MAX_FACES];

    private int faceCount;

    /** The faces that the new vertex sees, as a list and as flags. */
    private final int[] visible = new int[MAX_FACES];

    private final boolean[] isVisible = new boolean[MAX_FACES];
    private int visibleCount;

    /** The edges of the hidden faces that border the visible ones, in order round the loop. */
    private final int[] horizon = new int[Tolerances.EPA_MAX_VERTICES];

    /** For each vertex, the horizon's edge that ends there. */
    private final int[] horizonInto = new int[Tolerances.EPA_MAX_VERTICES];

    private final Vec3 direction = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 scratch = new Vec3();

    Epa(ShapePair pair, Sat sat) {
        this.pair = pair;
        this.sat = sat;
    }

    /**
     * Offers axes until the best is within the pair's noise of the true one. The guess is a unit vector from A to B.
     */
    void expand(Vec3 guess) {
        if (!buildTetrahedron(guess)) {
            return;
        }
        while (!sat.areApart()) {
            int face = nearestFace();
            double lowerBound = planes[4 * face + 3];
            double upperBound = support(direction.load(planes, 4 * face));
            if (Scalars.min(upperBound, -sat.coreSeparation()) - lowerBound <= pair.epsilon
                    || vertexCount == Tolerances.EPA_MAX_VERTICES
                    || !addVertex(face)) {
                return;
            }
        }
    }

    /** Leaves the support point of A − B in {@link #point}, offers the unit direction, and returns h of it. */
    private double support(Vec3 unit) {
        double height =
                pair.a.support(unit, point).sub(pair.b.support(unit, scratch)).dot(unit);
        sat.offer(unit, -height - pair.rounding, SatCache.DIRECTION);
        return height;
    }

    /**
     * Picks four support points, each off the span of those before it. They need not enclose the origin: a face that
     * has the origin outside it has a negative distance, and so is expanded first. Returns false if A − B is flat, in
     * which case a normal of its plane has been offered, and that is the best axis.
     */
    private boolean buildTetrahedron(Vec3 guess) {
        vertexCount = 0;
        support(guess);
        keepPoint();
        if (!keepFurthestAlong(direction.set(guess))) {
            return false;
        }
        vertex(1, first).sub(vertex(0, scratch)).normalize();
        if (!keepFurthestAlong(direction.setPerpendicular(first))) {
            return false;
        }
        direction.setCross(first, vertex(2, second).sub(vertex(0, scratch))).normalize();
        if (!keepFurthestAlong(direction)) {
            return false;
        }
        // The base must face away from the apex, vertex 3.
        boolean apexInFront = vertex(3, first).sub(vertex(0, scratch)).dot(direction) > 0;
        int b = apexInFront ? 2 : 1;
        int c = apexInFront ? 1 : 2;
        faceCount = 4;
        boolean sound = setFace(0, 0, b, c) && setFace(1, b, 0, 3) && setFace(2, c, b, 3) && setFace(3, 0, c, 3);
        for (int side = 0; side < 3; side++) {
            join(side, 3 * (1 + side));
            join(3 * (1 + side) + 2, 3 * (1 + (side + 1) % 3) + 1);
        }
        return sound;
    }

    /**
     * Keeps the support point, along a unit vector or against it, that is further from vertex 0. False if neither is
     * off it.
     */
    private boolean keepFurthestAlong(Vec3 unit) {
        double base = unit.dot(vertices, 0);
        double forward = support(unit) - base;
        point.store(vertices, 3 * vertexCount);
        double backward = support(second.setScaled(unit, -1)) + base;
        if (backward > forward) {
            point.store(vertices, 3 * vertexCount);
        }
        vertexCount++;
        return Scalars.max(forward, backward) > pair.epsilon;
    }

    private int keepPoint() {
        point.store(vertices, 3 * vertexCount);
        return vertexCount++;
    }

    private int nearestFace() {
        int nearest = 0;
        for (int face = 1; face < faceCount; face++) {
            if (planes[4 * face + 3] < planes[4 * nearest + 3]) {
                nearest = face;
            }
        }
        return nearest;
    }

    /**
     * Replaces the faces that {@link #point} sees with a fan from their horizon to it. False if rounding has spoilt
     * that.
     */
    private boolean addVertex(int seenFace) {
        findVisible(seenFace);
        int length = findHorizon();
        if (length < 3) {
            return false;
        }
        int apex = keepPoint();
        while (visibleCount < length) {
            visible[visibleCount++] = faceCount++;
        }
        for (int i = 0; i < length; i++) {
            int edge = horizon[i];
            if (!setFace(visible[i], head(edge), corners[edge], apex)) {
                return false;
            }
            join(3 * visible[i], edge);
            join(3 * visible[i] + 1, 3 * visible[(i + 1) % length] + 2);
        }
        // Slots that are left over can never be the nearest, and no live face borders them.
        for (int i = length; i < visibleCount; i++) {
            planes[4 * visible[i] + 3] = Double.POSITIVE_INFINITY;
        }
        return true;
    }

    /** A flood fill, so that the visible faces are connected even where rounding would scatter them. */
    private void findVisible(int seenFace) {
        Arrays.fill(isVisible, 0, faceCount, false);
        visible[0] = seenFace;
        isVisible[seenFace] = true;
        visibleCount = 1;
        for (int i = 0; i < visibleCount; i++) {
            for (int edge = 3 * visible[i]; edge < 3 * visible[i] + 3; edge++) {
                int face = twins[edge] / 3;
                if (!isVisible[face]
                        && point.dot(planes, 4 * face) - planes[4 * face + 3]
                                > Tolerances.EPA_COPLANAR_EPSILONS * pair.epsilon) {
                    isVisible[face] = true;
                    visible[visibleCount++] = face;
                }
            }
        }
    }

    /** Lists the horizon and returns its length, or 0 if it is not one simple loop. */
    private int findHorizon() {
        Arrays.fill(horizonInto, 0, vertexCount, NONE);
        int count = 0;
        for (int i = 0; i < visibleCount; i++) {
            for (int edge = 3 * visible[i]; edge < 3 * visible[i] + 3; edge++) {
                if (!isVisible[twins[edge] / 3]) {
                    if (horizonInto[corners[edge]] != NONE) {
                        return 0;
                    }
                    horizonInto[corners[edge]] = twins[edge];
                    horizon[0] = twins[edge];
                    count++;
                }
            }
        }
        for (int i = 1; i < count; i++) {
            horizon[i] = horizonInto[corners[horizon[i - 1]]];
            if (horizon[i] == horizon[0]) {
                return 0;
            }
        }
        return count;
    }

    /** False if the triangle has no area, and so no normal. */
    private boolean setFace(int face, int a, int b, int c) {
        corners[3 * face] = a;
        corners[3 * face + 1] = b;
        corners[3 * face + 2] = c;
        vertex(a, scratch);
        double twiceArea = first.setCross(
                        vertex(b, first).sub(scratch), vertex(c, second).sub(scratch))
                .normalize();
        first.store(planes, 4 * face);
        planes[4 * face + 3] = first.dot(scratch);
        return twiceArea > 0;
    }

    private void join(int edge, int twin) {
        twins[edge] = twin;
        twins[twin] = edge;
    }

    private int head(int edge) {
        return corners[edge % 3 == 2 ? edge - 2 : edge + 1];
    }

    private Vec3 vertex(int vertex, Vec3 out) {
        return out.load(vertices, 3 * vertex);
    }
}
