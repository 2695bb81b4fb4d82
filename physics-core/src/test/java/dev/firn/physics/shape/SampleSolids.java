package dev.firn.physics.shape;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Random;

/** Random shapes, directions and poses for tests. */
public enum SampleSolids {
    SPHERE,
    CAPSULE,
    CYLINDER,
    BOX,
    ROCK,
    PRISM,
    ROUNDED,
    TRIANGLE;

    /** A shape of this kind, about this large, at times twenty times thinner one way than another. */
    public Convex make(Random random, double size) {
        double x = size * dimension(random);
        double y = size * dimension(random);
        double z = size * dimension(random);
        return switch (this) {
            case SPHERE -> new Sphere(x);
            case CAPSULE -> new Capsule(x, y);
            case CYLINDER -> new Cylinder(x, y);
            case BOX -> new Box(x, y, z);
            case ROCK -> HullBuilder.build(onEllipsoid(random, 4 + random.nextInt(29), x, y, z), 0);
            case PRISM -> HullBuilder.build(prism(3 + random.nextInt(14), x, y), 0);
            case TRIANGLE -> new Triangle().set(new Vec3(-x, 0, -z), new Vec3(-x, 0, 2 * z), new Vec3(2 * x, 0, -z));
            case ROUNDED ->
                HullBuilder.build(
                        random.nextBoolean() ? new Box(x, y, z).vertices : onEllipsoid(random, 12, x, y, z),
                        0.2 * size * dimension(random));
        };
    }

    /** Half are round numbers, so that sizes often match exactly. */
    private static double dimension(Random random) {
        return random.nextBoolean() ? 0.5 * (1 + random.nextInt(2)) : Math.pow(20, -random.nextDouble());
    }

    public static double[] onEllipsoid(Random random, int count, double x, double y, double z) {
        double[] xyz = new double[3 * count];
        for (int i = 0; i < count; i++) {
            direction(random).scale(new Vec3(x, y, z)).store(xyz, 3 * i);
        }
        return xyz;
    }

    public static double[] prism(int sides, double radius, double halfHeight) {
        double[] xyz = new double[6 * sides];
        for (int i = 0; i < 2 * sides; i++) {
            double angle = 2 * Math.PI * (i % sides) / sides;
            new Vec3(radius * Math.cos(angle), i < sides ? halfHeight : -halfHeight, radius * Math.sin(angle))
                    .store(xyz, 3 * i);
        }
        return xyz;
    }

    public static double[] moved(double[] xyz, Transform pose) {
        double[] moved = new double[xyz.length];
        for (int at = 0; at < xyz.length; at += 3) {
            new Vec3().load(xyz, at).transform(pose).store(moved, at);
        }
        return moved;
    }

    public static Vec3 direction(Random random) {
        Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        direction.normalize();
        return direction;
    }

    public static Quat rotation(Random random) {
        return new Quat()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    public static Transform pose(Random random, double distance) {
        Transform pose = new Transform();
        pose.position.setScaled(direction(random), distance);
        pose.rotation.set(rotation(random));
        return pose;
    }
}
