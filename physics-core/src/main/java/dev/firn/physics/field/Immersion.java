package dev.firn.physics.field;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Sphere;

/** How much of a convex shape lies under a plane. Everything is in the shape's frame. */
final class Immersion extends Facets {
    /** The share of the volume that is under, its centroid, and the share that a metre more would add. */
    double share;

    final Vec3 centroid = new Vec3();
    double sharePerMetre;

    private final Vec3 up = new Vec3();
    /** On the plane. Tetrahedra are summed from here, so the cut itself adds nothing. */
    private final Vec3 apex = new Vec3();

    private final Vec3 cut1 = new Vec3();
    private final Vec3 cut2 = new Vec3();
    private final Vec3 vector = new Vec3();
    private double wholeVolume;
    private double wetVolume;
    private double waterplane;

    /** The plane is the points whose dot product with the unit vector {@code upward} is {@code level}. */
    void measure(Convex shape, Vec3 upward, double level) {
        up.set(upward);
        sharePerMetre = 0;
        if (level >= shape.extent(up) || level <= -shape.extent(vector.setScaled(up, -1))) {
            share = level > shape.center(centroid).dot(up) ? 1 : 0;
        } else if (shape instanceof Sphere) {
            measureCap(shape.rounding, level + shape.rounding);
        } else {
            wholeVolume = 0;
            wetVolume = 0;
            waterplane = 0;
            centroid.zero();
            shape.center(apex).addScaled(up, level - apex.dot(up));
            visitAll(shape);
            share = Scalars.clamp(wetVolume / wholeVolume, 0, 1);
            sharePerMetre = Scalars.max(0, waterplane / wholeVolume);
            centroid.scale(wetVolume > 0 ? 1 / wetVolume : 0).add(apex);
        }
    }

    private void measureCap(double radius, double depth) {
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
