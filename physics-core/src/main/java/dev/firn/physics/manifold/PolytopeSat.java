package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;
import dev.firn.physics.support.Tolerances;

/**
 * SAT between a polytope and a polytope, capsule or sphere.
 *
 * <p>It first finds a point of each core near the contact: from the cached axis if its features still face each other,
 * and otherwise by {@link Gjk}. If the cores are apart, those points give the axis. If they overlap, the points prune
 * most features ({@link FacePruner}), and Gregorius's test on the Gauss map prunes most of the remaining edge pairs.
 */
final class PolytopeSat {
    /** An edge in A's frame, with the normals of its faces. */
    private static final class PlacedEdge {
        final Vec3 tail = new Vec3();
        final Vec3 run = new Vec3();
        final Vec3 left = new Vec3();
        final Vec3 right = new Vec3();
        int index;

        void load(PairSide side, int edge) {
            Polytope polytope = (Polytope) side.shape;
            Topology topology = polytope.topology;
            index = edge;
            side.pointOut(polytope.vertex(topology.edgeTail[edge], tail));
            side.directionOut(polytope.edge(edge, run));
            side.directionOut(polytope.normal(topology.edgeLeft[edge], left));
            side.directionOut(polytope.normal(topology.edgeRight[edge], right));
        }
    }

    private final ShapePair pair;
    private final Sat sat;
    private final Gjk gjk;
    private final FacePruner prunerA;
    private final FacePruner prunerB;
    private final PlacedEdge edgeA = new PlacedEdge();
    private final PlacedEdge edgeB = new PlacedEdge();
    private final Vec3 onA = new Vec3();
    private final Vec3 onB = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 scratch = new Vec3();
    private final Vec3 offset = new Vec3();

    PolytopeSat(ShapePair pair, Sat sat, Gjk gjk, FacePruner prunerA) {
        this.pair = pair;
        this.sat = sat;
        this.gjk = gjk;
        this.prunerA = prunerA;
        prunerB = new FacePruner(pair, pair.b);
    }

    void find() {
        if (retryLastFeatures()) {
            boolean coresApart = sat.coreSeparation() >= 0;
            offerFeatures(coresApart);
            // Stale features can face each other from the far side of cores that are apart.
            if (coresApart || sat.coreSeparation() <= 0) {
                return;
            }
        }
        if (!sat.areApart()) {
            offerFeatures(findClosestPoints());
        }
    }

    /** Offers the faces and edges that {@link #onA} and {@link #onB} do not prune. */
    private void offerFeatures(boolean coresApart) {
        if (sat.areApart()) {
            return;
        }
        boolean arePolytopes = pair.b.shape instanceof Polytope;
        double least = Scalars.min(sat.coreSeparation(), 0) - pair.slop;
        boolean hasBest = coresApart
                || prunerA.rulesOutAll(onB, least, sat.coreSeparation())
                || (arePolytopes && prunerB.rulesOutAll(onA, least, sat.coreSeparation()));
        if (hasBest) {
            offerLikeFace(prunerA);
            if (arePolytopes) {
                offerLikeFace(prunerB);
            }
            return;
        }
        if (arePolytopes) {
            offerFaces(prunerB);
        }
        offerFaces(prunerA);
        prunerA.findEdges(sat.coreSeparation());
        if (arePolytopes) {
            offerEdgePairs();
        } else if (pair.b.shape.kind == ConvexKind.CAPSULE) {
            offerEdgesAcrossCapsule();
        }
    }

    /** Offers the face that is nearly parallel to the best axis, if there is one, since it may be preferred. */
    private void offerLikeFace(FacePruner pruner) {
        PairSide owner = pruner.side;
        if (SatCache.kind(sat.best.cachedAxis) != SatCache.faceKind(owner)) {
            Polytope polytope = pruner.polytope();
            owner.directionIn(scratch.setScaled(sat.best.normal, owner.sign));
            owner.vertex = polytope.furthestVertex(scratch, owner.vertex);
            int face = polytope.faceToward(scratch, owner.vertex);
            if (scratch.dot(polytope.planes, 4 * face) > Tolerances.NEARLY_PARALLEL_COSINE) {
                offerFace(pruner, face, scratch);
            }
        }
    }

    /**
     * Offers the last axis. True if its features still face each other, and {@link #onA} and {@link #onB} lie on them.
     */
    private boolean retryLastFeatures() {
        boolean arePolytopes = pair.b.shape instanceof Polytope;
        int kind = SatCache.kind(sat.lastCachedAxis);
        int first = SatCache.first(sat.lastCachedAxis);
        int second = SatCache.second(sat.lastCachedAxis);
        if (kind == SatCache.FACE_A) {
            return retryFace(prunerA, first, second, onA, onB);
        }
        if (kind == SatCache.FACE_B && arePolytopes) {
            return retryFace(prunerB, first, second, onB, onA);
        }
        return kind == SatCache.EDGES && arePolytopes && retryEdges(first, second);
    }

    private boolean retryFace(FacePruner pruner, int face, int vertex, Vec3 onFace, Vec3 deepest) {
        if (face >= pruner.polytope().topology.faceCount) {
            return false;
        }
        PairSide other = pair.other(pruner.side);
        if (other.shape instanceof Polytope polytope && vertex < polytope.topology.vertexCount) {
            other.vertex = vertex;
        }
        double coreSeparation = offerFace(pruner, face, deepest);
        onFace.set(deepest).addScaled(normal, -pruner.side.sign * coreSeparation);
        return !sat.areApart() && coreSeparation >= sat.coreSeparation() - pair.epsilon && pruner.covers(face, deepest);
    }

    private boolean retryEdges(int ofA, int ofB) {
        if (ofA >= prunerA.polytope().topology.edgeCount || ofB >= prunerB.polytope().topology.edgeCount) {
            return false;
        }
        edgeA.load(pair.a, ofA);
        edgeB.load(pair.b, ofB);
        pair.a.vertex = prunerA.polytope().topology.edgeTail[ofA];
        pair.b.vertex = prunerB.polytope().topology.edgeTail[ofB];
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
    private boolean findClosestPoints() {
        if (sat.best.separation > Double.NEGATIVE_INFINITY) {
            normal.set(sat.best.normal);
        } else if (SatCache.kind(sat.lastCachedAxis) == SatCache.DIRECTION) {
            SatCache.direction(sat.lastCachedAxis, normal);
        } else {
            gjk.centerLine(pair, normal);
        }
        double apart = gjk.betweenCores(pair, normal, pair.maxSeparation + pair.rounding + pair.epsilon);
        onA.set(gjk.pointA);
        onB.set(gjk.pointB);
        if (gjk.coreSeparation > 0) {
            sat.offer(gjk.normal, gjk.coreSeparation - pair.rounding, cachedAxisForClosestPoints());
        }
        return apart > 0 && gjk.coreSeparation >= apart - pair.epsilon;
    }

    /**
     * Caches the closest edges if there are two. They are likely to be closest next time, and are quicker to confirm
     * than a direction.
     */
    private int cachedAxisForClosestPoints() {
        if (gjk.coreSeparation - pair.rounding > pair.maxSeparation || !(pair.b.shape instanceof Polytope)) {
            return SatCache.DIRECTION;
        }
        int ofA = levelEdge(prunerA);
        int ofB = ofA < 0 ? -1 : levelEdge(prunerB);
        return ofB < 0 ? SatCache.DIRECTION : SatCache.of(SatCache.EDGES, ofA, ofB);
    }

    /** The edge that holds the core's closest point and is perpendicular to the normal, or −1. */
    private int levelEdge(FacePruner pruner) {
        PairSide side = pruner.side;
        side.directionIn(offset.setScaled(gjk.normal, side.sign));
        int edge = pruner.polytope().flattestEdge(offset, side.vertex);
        return Math.abs(pruner.polytope().edge(edge, scratch).dot(offset)) <= pair.epsilon ? edge : -1;
    }

    /** Offers the faces that may beat the best axis, and those nearly parallel to it, which may be preferred. */
    private void offerFaces(FacePruner pruner) {
        PairSide owner = pruner.side;
        for (int i = 0; i < pruner.faceCount; i++) {
            int face = pruner.faces[i];
            double lead = pruner.heights[face] - sat.coreSeparation();
            if (lead > -pair.slop && (lead > 0 || isLikeBest(owner, face))) {
                offerFace(pruner, face, scratch);
            }
        }
    }

    private boolean isLikeBest(PairSide owner, int face) {
        owner.directionOut(((Polytope) owner.shape).normal(face, scratch));
        return owner.sign * scratch.dot(sat.best.normal) > Tolerances.NEARLY_PARALLEL_COSINE;
    }

    /** Writes the other core's deepest point under the face, and returns its height. */
    private double offerFace(FacePruner pruner, int face, Vec3 deepest) {
        PairSide owner = pruner.side;
        owner.directionOut(pruner.polytope().normal(face, normal)).scale(owner.sign);
        pair.other(owner).support(normal, deepest);
        double coreSeparation = pruner.polytope().height(face, owner.pointIn(offset.set(deepest)));
        sat.offerFace(owner, face, normal, coreSeparation - pair.rounding);
        return coreSeparation;
    }

    private void offerEdgePairs() {
        if (prunerA.edgeCount == 0) {
            return;
        }
        prunerB.findEdges(sat.coreSeparation());
        Polytope a = prunerA.polytope();
        for (int j = 0; j < prunerB.edgeCount; j++) {
            edgeB.load(pair.b, prunerB.edges[j]);
            for (int i = 0; i < prunerA.edgeCount; i++) {
                int edge = prunerA.edges[i];
                double left = edgeB.run.dot(a.planes, 4 * a.topology.edgeLeft[edge]);
                if (left * edgeB.run.dot(a.planes, 4 * a.topology.edgeRight[edge]) < 0) {
                    edgeA.load(pair.a, edge);
                    offerEdgePair();
                }
            }
        }
    }

    /**
     * Two edges give an axis only if they form a face of the Minkowski difference: A's arc on the Gauss map crosses B's
     * negated arc.
     */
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
        double separation = offset.setDifference(edgeB.tail, edgeA.tail).dot(normal) - pair.rounding;
        if (separation > sat.best.separation) {
            // Rounding can pass a pair whose arcs only graze, so the separation is measured on the whole shapes.
            double measured = pair.separationAlong(normal);
            sat.offer(normal, measured, SatCache.of(SatCache.EDGES, edgeA.index, edgeB.index));
            return measured >= separation - pair.epsilon;
        }
        return false;
    }

    private void offerEdgesAcrossCapsule() {
        for (int i = 0; i < prunerA.edgeCount; i++) {
            prunerA.polytope().edge(prunerA.edges[i], scratch);
            sat.offerBothWays(scratch.setCross(scratch, pair.b.axis(offset)));
        }
    }
}
