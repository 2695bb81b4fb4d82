package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Scratch: the part of a convex shape that lies below a plane. Everything is in the shape's frame. */
public final class SubmergedVolume extends Tessellator {
    /** The share of the volume that is submerged. */
    public double share;

    /** The centre of buoyancy: the centroid of the submerged part. */
    public final Vec3 centroid = new Vec3();

    /** d(share) / d(level): the waterplane's area over the whole volume, in 1/m. */
    public double sharePerMetre;

    private final Vec3 up = new Vec3();
    private double level;
    /** The common apex of the tetrahedra. It lies in the plane, so the waterplane itself adds no volume. */
    private final Vec3 apex = new Vec3();

    private final Vec3 cut1 = new Vec3();
    private final Vec3 cut2 = new Vec3();
    private final Vec3 vector = new Vec3();
    private double wholeVolume;
    private double wetVolume;
    private double waterplane;

    /** The plane is x · upward = waterLevel, where {@code upward} has unit length. */
    public void measure(Convex shape, Vec3 upward, double waterLevel) {
        up.set(upward);
        level = waterLevel;
        sharePerMetre = 0;
        if (level >= shape.extent(up) || level <= -shape.extent(vector.setScaled(up, -1))) {
            share = level > shape.center(centroid).dot(up) ? 1 : 0;
        } else {
            shape.submerge(this);
        }
    }

    /** Clips each triangle to the plane, and sums the signed tetrahedra between them and a point of the plane. */
    void sumTetrahedra(Convex shape) {
        wholeVolume = 0;
        wetVolume = 0;
        waterplane = 0;
        centroid.zero();
        shape.center(apex).addScaled(up, level - apex.dot(up));
        shape.tessellate(this);
        share = Scalars.clamp(wetVolume / wholeVolume, 0, 1);
        sharePerMetre = Scalars.max(0, waterplane / wholeVolume);
        centroid.scale(wetVolume > 0 ? 1 / wetVolume : 0).add(apex);
    }

    /** A cap of depth h on a sphere of radius r has volume π h² (3r − h) / 3. */
    void measureSphericalCap(double radius) {
        double depth = level + radius;
        double cube = 4 * radius * radius * radius;
        double dry = 2 * radius - depth;
        share = depth * depth * (3 * radius - depth) / cube;
        sharePerMetre = 3 * depth * dry / cube;
        centroid.setScaled(up, -0.75 * dry * dry / (3 * radius - depth));
    }

    @Override
    void visit(Vec3 a, Vec3 b, Vec3 c) {
        wholeVolume += vector.setCross(b.sub(apex), c.sub(apex)).dot(a.sub(apex)) / 6;
        boolean wetA = a.dot(up) < 0;
        boolean wetB = b.dot(up) < 0;
        boolean wetC = c.dot(up) < 0;
        if (wetA == wetB && wetB == wetC) {
            addWet(a, b, c, wetA ? 1 : 0);
        } else if (wetB == wetC) {
            addClipped(a, b, c, wetA);
        } else if (wetA == wetC) {
            addClipped(b, c, a, wetB);
        } else {
            addClipped(c, a, b, wetC);
        }
    }

    /** The plane cuts the corner {@code odd} off the triangle. */
    private void addClipped(Vec3 odd, Vec3 b, Vec3 c, boolean oddIsWet) {
        double height = odd.dot(up);
        cut1.setLerp(odd, b, height / (height - b.dot(up)));
        cut2.setLerp(odd, c, height / (height - c.dot(up)));
        addWet(odd, cut1, cut2, oddIsWet ? 1 : -1);
        addWet(odd, b, c, oddIsWet ? 0 : 1);
    }

    private void addWet(Vec3 a, Vec3 b, Vec3 c, double weight) {
        if (weight != 0) {
            double volume = weight * vector.setCross(b, c).dot(a) / 6;
            wetVolume += volume;
            waterplane -= weight * vector.addCross(a, b).addCross(c, a).dot(up) / 2;
            centroid.addScaled(vector.set(a).add(b).add(c), volume / 4);
        }
    }
}
