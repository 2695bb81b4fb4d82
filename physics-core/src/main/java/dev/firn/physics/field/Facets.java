package dev.firn.physics.field;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Topology;

/**
 * The surface of a convex shape as triangles, one at a time, for sums over it. Round shapes are cut into facets, and a
 * hull's rounding is left out, so a sum is a share of the same sum over the whole, not a size.
 */
abstract class Facets {
    private static final int SECTORS = 16;
    private static final int CAP_RINGS = 4;

    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 third = new Vec3();
    private final double[] cosines = new double[SECTORS + 1];
    private final double[] sines = new double[SECTORS + 1];

    Facets() {
        for (int sector = 0; sector <= SECTORS; sector++) {
            cosines[sector] = Trig.cos(2 * Math.PI * sector / SECTORS);
            sines[sector] = Trig.sin(2 * Math.PI * sector / SECTORS);
        }
    }

    /** Counter-clockwise from outside, in the shape's frame. The vectors may be changed. */
    abstract void visit(Vec3 a, Vec3 b, Vec3 c);

    final void visitAll(Convex shape) {
        if (shape instanceof Polytope polytope) {
            visitFaces(polytope);
        } else if (shape instanceof Axial axial) {
            visitBand(axial.radius, -axial.halfHeight, axial.radius, axial.halfHeight);
            visitCaps(axial);
        }
    }

    private void visitFaces(Polytope polytope) {
        Topology topology = polytope.topology;
        int[] vertices = topology.cornerVertex;
        for (int face = 0; face < topology.faceCount; face++) {
            int start = topology.firstCorner[face];
            for (int corner = start + 2; corner < topology.firstCorner[face + 1]; corner++) {
                visit(
                        polytope.vertex(vertices[start], first),
                        polytope.vertex(vertices[corner - 1], second),
                        polytope.vertex(vertices[corner], third));
            }
        }
    }

    private void visitCaps(Axial shape) {
        for (int ring = 0; ring < CAP_RINGS; ring++) {
            double outer = shape.radius * cosines[ring];
            double inner = shape.radius * cosines[ring + 1];
            double low = shape.halfHeight + shape.rounding * sines[ring];
            double high = shape.halfHeight + shape.rounding * sines[ring + 1];
            visitBand(outer, low, inner, high);
            visitBand(inner, -high, outer, -low);
        }
    }

    private void visitBand(double lowRadius, double low, double highRadius, double high) {
        for (int sector = 0; sector < SECTORS; sector++) {
            visit(
                    onRing(sector, lowRadius, low, first),
                    onRing(sector, highRadius, high, second),
                    onRing(sector + 1, highRadius, high, third));
            visit(
                    onRing(sector, lowRadius, low, first),
                    onRing(sector + 1, highRadius, high, second),
                    onRing(sector + 1, lowRadius, low, third));
        }
    }

    private Vec3 onRing(int sector, double radius, double y, Vec3 out) {
        return out.set(radius * cosines[sector], y, radius * sines[sector]);
    }
}
