package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Polytope;

/**
 * SAT between a cylinder and a polytope, capsule or cylinder. Faces are tried first, as one of them is usually the
 * best.
 */
final class CylinderSat {
    private final ShapePair pair;
    private final Sat sat;
    private final FacePruner pruner;
    private final CylinderAxisFinder finderA;
    private final CylinderAxisFinder finderB;
    private final RimSat rims;
    private final Vec3 point = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 deepest = new Vec3();

    CylinderSat(ShapePair pair, Sat sat, FacePruner prunerA) {
        this.pair = pair;
        this.sat = sat;
        pruner = prunerA;
        finderA = new CylinderAxisFinder(pair, sat, pair.a);
        finderB = new CylinderAxisFinder(pair, sat, pair.b);
        rims = new RimSat(pair, sat);
    }

    void polytopeAndCylinder() {
        if (sat.areApartAlongLastDirection()) {
            return;
        }
        Polytope polytope = pruner.polytope();
        offerFaces(polytope);
        if (sat.areApart()) {
            return;
        }
        pair.b.support(sat.best.normal, deepest);
        if (sat.coreSeparation() >= 0 && pruner.covers(SatCache.first(sat.best.cachedAxis), deepest)) {
            return;
        }
        if (pruner.rulesOutAll(deepest, pruner.ruledOutBelow(sat.coreSeparation()), sat.coreSeparation())) {
            return;
        }
        finderB.offerCaps();
        if (sat.areApart() || finderB.confirmsBestAxis()) {
            return;
        }
        pruner.findEdges(sat.coreSeparation());
        for (int i = 0; i < pruner.edgeCount && !sat.areApart(); i++) {
            int edge = pruner.edges[i];
            finderB.offerPoint(polytope.vertex(polytope.topology.edgeHead[edge], point));
            finderB.offerPoint(polytope.vertex(polytope.topology.edgeTail[edge], point));
            finderB.offerLine(point, polytope.edge(edge, direction));
        }
    }

    private void offerFaces(Polytope polytope) {
        double inner = pair.b.shape.innerRadius();
        for (int face = 0; face < polytope.topology.faceCount && !sat.areApart(); face++) {
            double height = polytope.height(face, pair.b.position) - pair.rounding;
            if (height - inner > sat.best.separation) {
                double extent = pair.b.shape.extent(pair.b.directionIn(polytope.normal(face, direction)));
                sat.offerFace(pair.a, face, polytope.normal(face, direction), height - extent);
            }
        }
    }

    void cylinderAndCapsule() {
        finderA.offerCaps();
        if (sat.areApart() || finderA.confirmsBestAxis()) {
            return;
        }
        double half = ((Axial) pair.b.shape).halfHeight;
        pair.b.axis(direction);
        finderA.offerPoint(point.set(pair.b.position).addScaled(direction, half));
        finderA.offerPoint(point.set(pair.b.position).addScaled(direction, -half));
        finderA.offerLine(pair.b.position, direction);
    }

    void cylinders() {
        if (sat.areApartAlongLastDirection()) {
            return;
        }
        finderA.offerCaps();
        finderB.offerCaps();
        if (isSettled()) {
            return;
        }
        finderA.offerPoint(pair.b.position);
        finderA.offerLine(pair.b.position, pair.b.axis(direction));
        finderB.offerLine(pair.a.position, pair.a.axis(direction));
        if (!isSettled()) {
            rims.offer();
        }
    }

    private boolean isSettled() {
        return sat.areApart() || finderA.confirmsBestAxis() || finderB.confirmsBestAxis();
    }
}
