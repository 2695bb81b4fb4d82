package dev.firn.physics.support;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** A reusable scratch axis-aligned bounding box (AABB). */
public final class Aabb {
    public final Vec3 min = new Vec3();
    public final Vec3 max = new Vec3();

    public Aabb set(Aabb bounds) {
        min.set(bounds.min);
        max.set(bounds.max);
        return this;
    }

    public Aabb setAround(Vec3 center, double halfX, double halfY, double halfZ) {
        max.set(center.x + halfX, center.y + halfY, center.z + halfZ);
        min.set(center.x - halfX, center.y - halfY, center.z - halfZ);
        return this;
    }

    /** Empties this, ready to include points. */
    public Aabb clear() {
        min.set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        max.setScaled(min, -1);
        return this;
    }

    public Aabb include(Vec3 point) {
        return include(point, point);
    }

    public Aabb include(Aabb bounds) {
        return include(bounds.min, bounds.max);
    }

    private Aabb include(Vec3 low, Vec3 high) {
        min.set(Scalars.min(min.x, low.x), Scalars.min(min.y, low.y), Scalars.min(min.z, low.z));
        max.set(Scalars.max(max.x, high.x), Scalars.max(max.y, high.y), Scalars.max(max.z, high.z));
        return this;
    }

    public Aabb intersect(Aabb box) {
        min.set(Math.max(min.x, box.min.x), Math.max(min.y, box.min.y), Math.max(min.z, box.min.z));
        max.set(Math.min(max.x, box.max.x), Math.min(max.y, box.max.y), Math.min(max.z, box.max.z));
        return this;
    }

    public Aabb pad(double margin) {
        min.set(min.x - margin, min.y - margin, min.z - margin);
        max.set(max.x + margin, max.y + margin, max.z + margin);
        return this;
    }

    /** Grows this to cover everything it passes while moving by {@code velocity × time}. */
    public Aabb sweep(Vec3 velocity, double time) {
        double x = velocity.x * time;
        double y = velocity.y * time;
        double z = velocity.z * time;
        min.set(min.x + Scalars.min(x, 0), min.y + Scalars.min(y, 0), min.z + Scalars.min(z, 0));
        max.set(max.x + Scalars.max(x, 0), max.y + Scalars.max(y, 0), max.z + Scalars.max(z, 0));
        return this;
    }

    /** Becomes the AABB of this box at a pose. */
    public Aabb transform(Transform pose, Mat3 axes, Vec3 center) {
        center.setLerp(min, max, 0.5);
        Vec3 half = max.sub(center).transform(axes.setRotation(pose.rotation).setAbsolute(axes));
        return setAround(center.transform(pose), half.x, half.y, half.z);
    }

    /** Reads six numbers: the least corner, then the greatest. */
    public Aabb load(double[] from, int at) {
        min.load(from, at);
        max.load(from, at + 3);
        return this;
    }

    public void store(double[] to, int at) {
        min.store(to, at);
        max.store(to, at + 3);
    }

    public boolean overlaps(double[] box, int at) {
        return min.x <= box[at + 3]
                && max.x >= box[at]
                && min.y <= box[at + 4]
                && max.y >= box[at + 1]
                && min.z <= box[at + 5]
                && max.z >= box[at + 2];
    }

    public boolean overlaps(Aabb box) {
        return min.x <= box.max.x
                && max.x >= box.min.x
                && min.y <= box.max.y
                && max.y >= box.min.y
                && min.z <= box.max.z
                && max.z >= box.min.z;
    }

    /** One if they overlap, and zero if not, from sign bits alone. */
    public int countOverlap(double[] box, int at) {
        long signs = signOf(box[at + 3] - min.x)
                | signOf(box[at + 4] - min.y)
                | signOf(box[at + 5] - min.z)
                | signOf(max.x - box[at])
                | signOf(max.y - box[at + 1])
                | signOf(max.z - box[at + 2]);
        return (int) (~signs >>> 63);
    }

    /** How far inside the box this lies, on the side where that is least; negative if it sticks out. */
    public double depthIn(Aabb box) {
        double low = Math.min(Math.min(min.x - box.min.x, min.y - box.min.y), min.z - box.min.z);
        return Math.min(low, Math.min(Math.min(box.max.x - max.x, box.max.y - max.y), box.max.z - max.z));
    }

    public boolean isInside(double[] box, int at) {
        return min.x >= box[at]
                && min.y >= box[at + 1]
                && min.z >= box[at + 2]
                && max.x <= box[at + 3]
                && max.y <= box[at + 4]
                && max.z <= box[at + 5];
    }

    private static long signOf(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
