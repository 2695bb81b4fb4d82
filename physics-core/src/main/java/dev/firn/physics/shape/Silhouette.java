package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** Scratch for a convex shape's projected area: A = ½ Σ |n · d| × area, over the triangles of its surface. */
public final class Silhouette extends Tessellator {
    private final Vec3 direction = new Vec3();
    private final Vec3 twiceArea = new Vec3();
    private double area;

    double areaOf(Convex shape, Vec3 unitDirection) {
        direction.set(unitDirection);
        area = 0;
        shape.tessellate(this);
        return area;
    }

    @Override
    void visit(Vec3 a, Vec3 b, Vec3 c) {
        area += Math.abs(twiceArea.setCross(b.sub(a), c.sub(a)).dot(direction)) / 4;
    }
}
