package dev.firn.physics;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Seeded bodies of every shape. */
final class RandomBodies {
    private final Random random;

    RandomBodies(Random random) {
        this.random = random;
    }

    double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    Vector3f vector(double size) {
        return new Vector3f((float) between(-size, size), (float) between(-size, size), (float) between(-size, size));
    }

    /** Somewhere over the middle of a floor. */
    Vector3d place() {
        return new Vector3d(between(-2, 2), between(0.3, 3), between(-2, 2));
    }

    Quaternionf rotation() {
        Vector3f axis = vector(1);
        return new Quaternionf(axis.x, axis.y, axis.z, (float) between(0.01, 1));
    }

    Shape shape() {
        return switch (random.nextInt(5)) {
            case 0 -> Shapes.sphere(size());
            case 1 -> Shapes.box(size(), size(), size());
            case 2 -> Shapes.capsule(0.5 * size(), 0.5 * size());
            case 3 -> Shapes.cylinder(size(), size());
            default ->
                Shapes.hull(Stream.generate(() -> vector(1).normalize((float) size()))
                        .limit(12)
                        .toList());
        };
    }

    /** Within a metre of the origin. */
    List<Part> parts() {
        return random.nextInt(4) > 0
                ? List.of(Part.of(shape()))
                : List.of(
                        Part.of(shape()).at(0.25, 0, 0).rotated(rotation()),
                        Part.of(shape()).at(-0.25, 0, 0));
    }

    /** Any part that a dynamic body may have, grids and tapered shapes included. */
    Part anyPart() {
        Shape shape = switch (random.nextInt(8)) {
            case 0, 1, 2 ->
                Grids.EMPTY_SMALL.withCells(
                        -2,
                        -1,
                        -1,
                        3,
                        2,
                        3,
                        random.ints(18, Block.NONE, Grids.BLOCKS.size()).toArray());
            case 3 -> Shapes.taperedCylinder(size(), random.nextInt(2) * size(), size());
            case 4 -> Shapes.taperedCapsule(0.8 * size(), 0.3 * size(), 0.5 * size());
            default -> shape();
        };
        return Part.of(shape).at(new Vector3d(vector(0.4))).rotated(rotation());
    }

    /** A dynamic body in cell {@code index} of a lattice that is wide enough to keep any two apart. */
    BodyDef inCell(int index) {
        Vector3d cell =
                new Vector3d(index % 3 - 1, Math.floorDiv(index, 9) + 0.5, Math.floorDiv(index, 3) % 3 - 1).mul(2.1);
        return BodyDef.dynamic(parts())
                .at(cell)
                .rotated(rotation())
                .friction(between(0, 1))
                .density(between(500, 2000));
    }

    private double size() {
        return between(0.2, 0.42);
    }
}
