package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;
import dev.firn.physics.support.Tolerances;

/**
 * The best axis between a polytope and a polytope, capsule or sphere.
 *
 * <p>It first finds a point of each core near the contact: from the last axis if its features still face each other, and
 * otherwise by {@link Gjk}. Cores that are apart then have their axis. For cores that overlap, those points rule out
 * most features ({@link FaceBounds}), and Gregorius's test on the Gauss map rules out most pairs of the edges that remain.
 */
final class PolytopeSat {


    /** An edge in A's frame, with the normals of its faces. */
    private static final class Edge {
        final Vec3 tail = new Vec3();
        final Vec3 run = new Vec3();
        final Vec3 left = new Vec3();
        final Vec3 right = new Vec3();
        int index;

        void load(Side side, int edge) {
            Polytope polytope = (Polytope) side.shape;
            Topology topology = polytope.topology;
            index = edge;
            side.pointOut(polytope.vertex(topology.edgeTail[edge], tail));
            side.directionOut(polytope.edge(edge, run));
            side.directionOut(polytope.normal(topology.edgeLeft[edge], left));
            side.directionOut(polytope.normal(topology.edgeRight[edge], right));
        }
    }

    private final Pair pair;
    private final Sat axes;
    private final Gjk distance;
    private final FaceBounds boundsA;
    private final FaceBounds boundsB;
    private final Edge edgeA = new Edge();
    private final Edge edgeB = new Edge();
    private final Vec3 onA = new Vec3();
    private final Vec3 onB = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 scratch = new Vec3();
    private final Vec3 offset = new Vec3();

    PolytopeSat(Pair pair, Sat axes, Gjk distance, FaceBounds boundsA) {
        this.pair = pair;
        this.axes = axes;
        this.distance = distance;
        this.boundsA = boundsA;
        boundsB = new FaceBounds(pair, pair.b);
    }

    void find() {
        if (retryLastFeatures()) {
            boolean coresApart = axes.coreGap() >= 0;
            offerFeatures(coresApart);
            // Stale features can face each other from the far side of cores that are apart.
            if (coresApart || axes.coreGap() <= 0) {
                return;
            }
        }
        if (!axes.areApart()) {
            offerFeatures(findNearestPoints());
        }
    }

    /** Offers whatever {@link #onA} and {@link #onB} do not rule out. */
    private void offerFeatures(boolean coresApart) {
        if (axes.areApart()) {
            return;
        }
        boolean arePolytopes = pair.b.shape instanceof Polytope;
        double least = Scalars.min(axes.coreGap(), 0) - pair.slop;
        boolean hasBest = coresApart
                || boundsA.rulesOutAll(onB, least, axes.coreGap())
                || (arePolytopes && boundsB.rulesOutAll(onA, least, axes.coreGap()));
        if (hasBest) {
            offerLikeFace(boundsA);
            if (arePolytopes) {
                offerLikeFace(boundsB);
            }
            return;
        }
        if (arePolytopes) {
            offerFaces(boundsB);
        }
        offerFaces(boundsA);
        boundsA.findEdges(axes.coreGap());
        if (arePolytopes) {
            offerEdgePairs();
        } else if (pair.b.shape.kind == Convex.Kind.CAPSULE) {
            offerEdgesAcrossCapsule();
        }
    }

    /** Offers a face that is so like the best axis that it may be used in its place. */
    private void offerLikeFace(FaceBounds bounds) {
        Side owner = bounds.side;
        if (SatCache.kind(axes.best.hint) != SatCache.faceKind(owner)) {
            Polytope polytope = bounds.polytope();
            owner.directionIn(scratch.setScaled(axes.best.normal, owner.sign));
            owner.vertex = polytope.furthestVertex(scratch, owner.vertex);
            int face = polytope.faceToward(scratch, owner.vertex);
            if (scratch.dot(polytope.planes, 4 * face) > Tolerances.NEARLY_PARALLEL_COSINE) {
                offerFace(bounds, face, scratch);
            }
        }
    }

    /** Offers the last axis. True if its features still face each other, and {@link #onA} and {@link #onB} lie on them. */
    private boolean retryLastFeatures() {
        boolean arePolytopes = pair.b.shape instanceof Polytope;
        int kind = SatCache.kind(axes.lastHint);
        int first = SatCache.first(axes.lastHint);
        int second = SatCache.second(axes.lastHint);
        if (kind == SatCache.FACE_A) {
            return retryFace(boundsA, first, second, onA, onB);
        }
        if (kind == SatCache.FACE_B && arePolytopes) {
            return retryFace(boundsB, first, second, onB, onA);
        }
        return kind == SatCache.EDGES && arePolytopes && retryEdges(first, second);
    }

    private boolean retryFace(FaceBounds bounds, int face, int vertex, Vec3 onFace, Vec3 deepest) {
        if (face >= bounds.polytope().topology.faceCount) {
            return false;
        }
        Side other = pair.other(bounds.side);
        if (other.shape instanceof Polytope polytope && vertex < polytope.topology.vertexCount) {
            other.vertex = vertex;
        }
        double coreGap = offerFace(bounds, face, deepest);
        onFace.set(deepest).addScaled(normal, -bounds.side.sign * coreGap);
        return !axes.areApart() && coreGap >= axes.coreGap() - pair.noise && bounds.covers(face, deepest);
    }

    private boolean retryEdges(int ofA, int ofB) {
        if (ofA >= boundsA.polytope().topology.edgeCount || ofB >= boundsB.polytope().topology.edgeCount) {
            return false;
        }
        edgeA.load(pair.a, ofA);
        edgeB.load(pair.b, ofB);
        pair.a.vertex = boundsA.polytope().topology.edgeTail[ofA];
        pair.b.vertex = boundsB.polytope().topology.edgeTail[ofB];
        if (!offerEdgePair()) {
            return false;
        }
        double turn = scratch.setCross(edgeA.run, edgeB.run).dot(normal);
        double alongA = scratch.setCross(offset, edgeB.run).dot(normal) / turn;
        double alongB = scratch.setCross(offset, edgeA.run).dot(normal) / turn;
        onA.set(edgeA.tail).addScaled(edgeA.run, alongA);
        onB.set(edgeB.tail).addScaled(edgeB.run, alongB);
        return alongA >= 0 && alongA <= 1 && alongB >= 0 && alongB <= 1;
    }

    /** Finds the cores' nearest points, or one that they share. True if the axis between them is the best there is. */
    private boolean findNearestPoints() {
        if (axes.best.gap > Double.NEGATIVE_INFINITY) {
            normal.set(axes.best.normal);
        } else if (SatCache.kind(axes.lastHint) == SatCache.DIRECTION) {
            SatCache.direction(axes.lastHint, normal);
        } else {
            distance.centerLine(pair, normal);
        }
        double apart = distance.betweenCores(pair, normal, pair.reach + pair.rounding + pair.noise);
        onA.set(distance.pointA);
        onB.set(distance.pointB);
        if (distance.coreGap > 0) {
            axes.offer(distance.normal, distance.coreGap - pair.rounding, hintForNearestPoints());
        }
        return apart > 0 && distance.coreGap >= apart - pair.noise;
    }

    /** Edges that are nearest now are likely to be next time, and are quicker to confirm than a direction. */
    private int hintForNearestPoints() {
        if (distance.coreGap - pair.rounding > pair.reach || !(pair.b.shape instanceof Polytope)) {
            return SatCache.DIRECTION;
        }
        int ofA = levelEdge(boundsA);
        int ofB = ofA < 0 ? -1 : levelEdge(boundsB);
        return ofB < 0 ? SatCache.DIRECTION : SatCache.of(SatCache.EDGES, ofA, ofB);
    }

    /** The edge that holds the core's nearest point and is square to the normal there, or −1. */
    private int levelEdge(FaceBounds bounds) {
        Side side = bounds.side;
        side.directionIn(offset.setScaled(distance.normal, side.sign));
        int edge = bounds.polytope().flattestEdge(offset, side.vertex);
        return Math.abs(bounds.polytope().edge(edge, scratch).dot(offset)) <= pair.noise ? edge : -1;
    }

    /** Offers the faces that may beat the best axis, and those so like it that they may be used in its place. */
    private void offerFaces(FaceBounds bounds) {
        Side owner = bounds.side;
        for (int i = 0; i < bounds.faceCount; i++) {
            int face = bounds.faces[i];
            double lead = bounds.heights[face] - axes.coreGap();
            if (lead > -pair.slop && (lead > 0 || isLikeBest(owner, face))) {
                offerFace(bounds, face, scratch);
            }
        }
    }

    private boolean isLikeBest(Side owner, int face) {
        owner.directionOut(((Polytope) owner.shape).normal(face, scratch));
        return owner.sign * scratch.dot(axes.best.normal) > Tolerances.NEARLY_PARALLEL_COSINE;
    }

    /** Writes the other core's deepest point under the face, and returns its height. */
    private double offerFace(FaceBounds bounds, int face, Vec3 deepest) {
        Side owner = bounds.side;
        owner.directionOut(bounds.polytope().normal(face, normal)).scale(owner.sign);
        pair.other(owner).support(normal, deepest);
        double coreGap = bounds.polytope().height(face, owner.pointIn(offset.set(deepest)));
        axes.offerFace(owner, face, normal, coreGap - pair.rounding);
        return coreGap;
    }

    private void offerEdgePairs() {
        if (boundsA.edgeCount == 0) {
            return;
        }
        boundsB.findEdges(axes.coreGap());
        Polytope a = boundsA.polytope();
        for (int j = 0; j < boundsB.edgeCount; j++) {
            edgeB.load(pair.b, boundsB.edges[j]);
            for (int i = 0; i < boundsA.edgeCount; i++) {
                int edge = boundsA.edges[i];
                double left = edgeB.run.dot(a.planes, 4 * a.topology.edgeLeft[edge]);
                if (left * edgeB.run.dot(a.planes, 4 * a.topology.edgeRight[edge]) < 0) {
                    edgeA.load(pair.a, edge);
                    offerEdgePair();
                }
            }
        }
    }

    /** Two edges give an axis only where the arcs between their faces' normals cross, B's being turned inside out. */
    private boolean offerEdgePair() {
        double leftA = edgeA.left.dot(edgeB.run);
        double leftB = edgeB.left.dot(edgeA.run);
        if (leftA * edgeA.right.dot(edgeB.run) >= 0 || leftB * edgeB.right.dot(edgeA.run) >= 0 || leftA * leftB <= 0) {
            return false;
        }
        double squared = normal.setCross(edgeA.run, edgeB.run).lengthSquared();
        if (squared <= Tolerances.EDGE_PARALLEL_SINE_SQUARED * edgeA.run.lengthSquared() * edgeB.run.lengthSquared()) {
            return false;
        }
        normal.scale((leftA > 0 ? 1 : -1) / Math.sqrt(squared));
        double gap = offset.setDifference(edgeB.tail, edgeA.tail).dot(normal) - pair.rounding;
        if (gap > axes.best.gap) {
            // Rounding can pass a pair whose arcs only graze, so the gap is measured on the whole shapes.
            double measured = pair.gapAlong(normal);
            axes.offer(normal, measured, SatCache.of(SatCache.EDGES, edgeA.index, edgeB.index));
            return measured >= gap - pair.noise;
        }
        return false;
    }

    private void offerEdgesAcrossCapsule() {
        for (int i = 0; i < boundsA.edgeCount; i++) {
            boundsA.polytope().edge(boundsA.edges[i], scratch);
            axes.offerBothWays(scratch.setCross(scratch, pair.b.axis(offset)));
        }
    }
}
