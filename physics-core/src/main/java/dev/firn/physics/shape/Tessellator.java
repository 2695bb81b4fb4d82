package dev.firn.physics.shape;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * Visits the surface of a convex shape as triangles, for integrals over it. Curved surfaces are approximated, and a
 * polytope's rounding is left out. One for each thread.
 */
abstract class Tessellator {
    private static final int SECTORS = 16;
    private static final int CAP_RINGS = 4;

    private final SupportGrid grid = new SupportGrid();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 third = new Vec3();
    private final double[] cosines = new double[SECTORS + 1];
    private final double[] sines = new double[SECTORS + 1];

    Tessellator() {
        for (int sector = 0; sector <= SECTORS; sector++) {
            cosines[sector] = Trig.cos(2 * Math.PI * sector / SECTORS);
            sines[sector] = Trig.sin(2 * Math.PI * sector / SECTORS);
        }
    }

    /** Counter-clockwise from outside, in the shape's frame. The vectors may be changed. */
    abstract void visit(Vec3 a, Vec3 b, Vec3 c);

    final void visitAxial(Axial shape) {
        visitBand(shape.radius, -shape.halfHeight, shape.radius, shape.halfHeight);
        visitCaps(shape);
    }

    final void visitSupportGrid(Convex shape) {
        grid.sample(shape);
        for (int ring = 0; ring < SupportGrid.RINGS; ring++) {
            for (int sector = 0; sector < SupportGrid.SECTORS; sector++) {
                visit(
                        grid.point(ring + 1, sector, first),
                        grid.point(ring, sector, second),
                        grid.point(ring, sector + 1, third));
                visit(
                        grid.point(ring + 1, sector, first),
                        grid.point(ring, sector + 1, second),
                        grid.point(ring + 1, sector + 1, third));
            }
        }
    }

    final void visitFaces(Polytope polytope) {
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
