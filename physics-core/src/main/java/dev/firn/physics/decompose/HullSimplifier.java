package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Hull;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.support.Aabb;
import java.util.ArrayList;
import java.util.List;

/** Builds a hull within a budget of vertices. */
public final class HullSimplifier {
    private HullSimplifier() {}

    public static Hull build(double[] xyz, int maxVertices) {
        HullBuilder.checkPoints(xyz);
        Aabb bounds = new Aabb().clear();
        List<Vec3> points = new ArrayList<>();
        for (int at = 0; at < xyz.length; at += 3) {
            points.add(new Vec3().load(xyz, at));
            bounds.include(points.get(at / 3));
        }
        Vec3 size = new Vec3().setDifference(bounds.max, bounds.min);
        if (points.size() <= maxVertices || !(size.x > 0 && size.y > 0 && size.z > 0)) {
            return HullBuilder.build(xyz, 0);
        }
        // Shares of volume are the same in the unit cube, where the integer grid is finest.
        Vec3 perUnit = new Vec3(1 / size.x, 1 / size.y, 1 / size.z);
        points.forEach(point -> point.sub(bounds.min).scale(perUnit));
        int[] kept = BudgetHull.vertexIndices(points, maxVertices);
        double[] chosen = new double[3 * kept.length];
        for (int i = 0; i < kept.length; i++) {
            System.arraycopy(xyz, 3 * kept[i], chosen, 3 * i, 3);
        }
        return HullBuilder.build(kept.length == 0 ? xyz : chosen, 0);
    }
}
