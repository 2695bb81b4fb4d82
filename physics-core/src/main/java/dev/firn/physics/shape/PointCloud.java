package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.function.ToDoubleFunction;

/**
 * Points stretched along their own length, width and thickness to fill the cube from −1 to 1. Stretching keeps hulls and
 * planes, so one tolerance suits needles, slabs and balls of any size, anywhere.
 */
final class PointCloud {
    /** The stretched points. */
    final Vec3[] points;

    /** The distance between two points that are far apart: from half the diameter up to all of it. */
    final double length;

    private final double[] xyz;
    private final Vec3[] axes = {new Vec3(), new Vec3(), new Vec3()};
    private final Vec3 halfSize = new Vec3();

    PointCloud(double[] xyz) {
        this.xyz = xyz;
        points = new Vec3[xyz.length / 3];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vec3().load(xyz, 3 * i);
        }
        Vec3 origin = new Vec3().set(furthest(point -> point.distanceSquared(points[0])));
        for (Vec3 point : points) {
            point.sub(origin);
        }
        length = axes[0].set(furthest(Vec3::lengthSquared)).normalize();
        Vec3 scratch = new Vec3();
        axes[2].setCross(
                axes[0], furthest(point -> scratch.setCross(axes[0], point).lengthSquared()));
        axes[2].addScaled(axes[0], -axes[2].dot(axes[0])).normalize();
        axes[1].setCross(axes[2], axes[0]);

        Aabb bounds = new Aabb().clear();
        for (Vec3 point : points) {
            bounds.include(point.set(point.dot(axes[0]), point.dot(axes[1]), point.dot(axes[2])));
        }
        halfSize.setDifference(bounds.max, bounds.min).scale(0.5);
        double thickness = 2 * Math.min(halfSize.y, halfSize.z);
        if (!(thickness
                > Tolerances.HULL_MIN_THICKNESS_SHARE * length
                        + Tolerances.HULL_MIN_THICKNESS_OF_OFFSET * origin.length())) {
            throw Require.refusal(
                    "hull points",
                    "spread in three dimensions",
                    "a flat set, " + (float) length + " long and " + (float) thickness + " thick");
        }
        Vec3 stretch = new Vec3(1 / halfSize.x, 1 / halfSize.y, 1 / halfSize.z);
        for (Vec3 point : points) {
            point.sub(bounds.min).sub(halfSize).scale(stretch);
        }
    }

    /** Maps a moved point back to the caller's frame. A point that has not moved comes back with the same bits. */
    Vec3 restore(int index, Vec3 moved) {
        Vec3 shift = new Vec3().setDifference(moved, points[index]).scale(halfSize);
        return new Vec3()
                .load(xyz, 3 * index)
                .addScaled(axes[0], shift.x)
                .addScaled(axes[1], shift.y)
                .addScaled(axes[2], shift.z);
    }

    private Vec3 furthest(ToDoubleFunction<Vec3> distance) {
        return points[Quickhull.greatest(points.length, i -> distance.applyAsDouble(points[i]))];
    }
}
