package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** Stretches convex shapes along their own axes. */
public final class Scaling {
    /** Factors that differ by less than this share are the same, as those read from a float matrix should be. */
    private static final double SAME_FACTOR = 1e-6;

    /** A round shape that cannot stay round is sampled in this many directions about Y, at each latitude. */
    private static final int MERIDIANS = 20;

    private static final int CYLINDER_SIDES = 48;
    private static final int LATITUDES = 12;

    private Scaling() {}

    /** The same kind of shape where there is one that fits, and otherwise a hull of points on the stretched surface. */
    public static Convex scale(Convex shape, Vec3 factors) {
        double x = Math.abs(factors.x);
        double y = Math.abs(factors.y);
        double z = Math.abs(factors.z);
        boolean roundAboutY = Math.abs(x - z) <= SAME_FACTOR * x;
        boolean uniform = roundAboutY && Math.abs(x - y) <= SAME_FACTOR * x;
        if (shape instanceof Box box) {
            return new Box(size(box.halfX * x), size(box.halfY * y), size(box.halfZ * z));
        }
        if (shape instanceof Hull hull && (uniform || hull.rounding == 0)) {
            return stretchedHull(
                    hull.vertices.clone(), factors, Sizes.checkOrZero("the scaled rounding", hull.rounding * x));
        }
        if (shape instanceof Cylinder cylinder) {
            return roundAboutY
                    ? new Cylinder(size(cylinder.radius * x), size(cylinder.halfHeight * y))
                    : stretchedHull(sample(shape, CYLINDER_SIDES, 2), factors, 0);
        }
        if (shape instanceof Capsule capsule && uniform) {
            return new Capsule(size(capsule.radius * x), Sizes.checkOrZero("the scaled size", capsule.halfHeight * y));
        }
        return uniform
                ? new Sphere(size(shape.rounding * x))
                : stretchedHull(sample(shape, MERIDIANS, LATITUDES), factors, 0);
    }

    private static double size(double scaled) {
        return Sizes.check("the scaled size", scaled);
    }

    private static Hull stretchedHull(double[] xyz, Vec3 factors, double rounding) {
        Vec3 point = new Vec3();
        for (int at = 0; at < xyz.length; at += 3) {
            point.load(xyz, at).scale(factors).store(xyz, at);
        }
        return HullBuilder.build(xyz, rounding);
    }

    private static double[] sample(Convex shape, int meridians, int latitudes) {
        double[] xyz = new double[3 * meridians * latitudes];
        Vec3 direction = new Vec3();
        Vec3 point = new Vec3();
        for (int i = 0; i < meridians * latitudes; i++) {
            int latitude = i / meridians;
            double down = Math.PI * (latitude + 0.5) / latitudes;
            double round = 2 * Math.PI * (i % meridians) / meridians;
            double across = StrictMath.sin(down);
            direction.set(across * StrictMath.cos(round), StrictMath.cos(down), across * StrictMath.sin(round));
            shape.support(direction, 0, point);
            point.addScaled(direction, shape.rounding).store(xyz, 3 * i);
        }
        return xyz;
    }
}
