package dev.firn.physics.manifold;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Polytope;

/** The best axis between a cylinder and a polytope, capsule or cylinder. Faces go first, as they usually settle it. */
final class CylinderSat {
    private final Pair pair;
    private final Sat axes;
    private final FaceBounds bounds;
    private final CylinderView viewA;
    private final CylinderView viewB;
    private final RimSat rims;
    private final Vec3 point = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 deepest = new Vec3();

    CylinderSat(Pair pair, Sat axes, FaceBounds boundsA) {
        this.pair = pair;
        this.axes = axes;
        bounds = boundsA;
        viewA = new CylinderView(pair, axes, pair.a);
        viewB = new CylinderView(pair, axes, pair.b);
        rims = new RimSat(pair, axes);
    }

    void polytopeAndCylinder() {
        if (axes.areApartAlongLastDirection()) {
            return;
        }
        Polytope polytope = bounds.polytope();
        offerFaces(polytope);
        if (axes.areApart()) {
            return;
        }
        pair.b.support(axes.best.normal, deepest);
        if (axes.coreGap() >= 0 && bounds.covers(SatCache.first(axes.best.hint), deepest)) {
            return;
        }
        if (bounds.rulesOutAll(deepest, bounds.ruledOutBelow(axes.coreGap()), axes.coreGap())) {
            return;
        }
        viewB.offerCaps();
        if (axes.areApart() || viewB.confirmsBestAxis()) {
            return;
        }
        bounds.findEdges(axes.coreGap());
        for (int i = 0; i < bounds.edgeCount && !axes.areApart(); i++) {
            int edge = bounds.edges[i];
            viewB.offerPoint(polytope.vertex(polytope.topology.edgeHead[edge], point));
            viewB.offerPoint(polytope.vertex(polytope.topology.edgeTail[edge], point));
            viewB.offerLine(point, polytope.edge(edge, direction));
        }
    }

    private void offerFaces(Polytope polytope) {
        double inner = pair.b.shape.innerRadius();
        for (int face = 0; face < polytope.topology.faceCount && !axes.areApart(); face++) {
            double height = polytope.height(face, pair.b.position) - pair.rounding;
            if (height - inner > axes.best.gap) {
                double extent = pair.b.shape.extent(pair.b.directionIn(polytope.normal(face, direction)));
                axes.offerFace(pair.a, face, polytope.normal(face, direction), height - extent);
            }
        }
    }

    void cylinderAndCapsule() {
        viewA.offerCaps();
        if (axes.areApart() || viewA.confirmsBestAxis()) {
            return;
        }
        double half = ((Axial) pair.b.shape).halfHeight;
        pair.b.axis(direction);
        viewA.offerPoint(point.set(pair.b.position).addScaled(direction, half));
        viewA.offerPoint(point.set(pair.b.position).addScaled(direction, -half));
        viewA.offerLine(pair.b.position, direction);
    }

    void cylinders() {
        if (axes.areApartAlongLastDirection()) {
            return;
        }
        viewA.offerCaps();
        viewB.offerCaps();
        if (isSettled()) {
            return;
        }
        viewA.offerPoint(pair.b.position);
        viewA.offerLine(pair.b.position, pair.b.axis(direction));
        viewB.offerLine(pair.a.position, pair.a.axis(direction));
        if (!isSettled()) {
            rims.offer();
        }
    }

    private boolean isSettled() {
        return axes.areApart() || viewA.confirmsBestAxis() || viewB.confirmsBestAxis();
    }
}
