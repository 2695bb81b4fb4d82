package dev.firn.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** A seeded, crowded world with every kind of shape, body and edit, and seeded questions to ask it. */
final class RandomLevel {
    private static final List<Material> MATERIALS = List.of(Material.of(0.1, 0), Material.of(0.9, 0.5));
    private static final double HALF_SIZE = 2;

    final World world = World.create(Lab.SPACE);
    final Random random;
    final RandomBodies bodies;
    final Vector3d center;

    /** Every other one is 30,000 km from the origin. */
    RandomLevel(long seed) {
        random = new Random(seed);
        bodies = new RandomBodies(random);
        center = random.nextBoolean() ? new Vector3d() : new Vector3d(3e7, -1e7, 2e7);
        for (int i = 0; i < 12; i++) {
            add();
        }
        Lab.run(world, 2);
        Snapshot snapshot = world.snapshot();
        edit();
        world.step();
        world.restore(snapshot);
        add(BodyDef.fixed(mesh()).mask(0));
        add(BodyDef.kinematic(Part.of(heightfield()).at(-1, 0, -1).rotated(bodies.rotation()))
                .mask(0));
        edit();
    }

    private void edit() {
        add();
        anyBody().teleport(point(), bodies.rotation());
        anyBody().setEnabled(false);
        Body changed = anyBody();
        if (changed.type() == BodyType.DYNAMIC) {
            changed.setShape(convex());
            changed.setType(BodyType.KINEMATIC);
        }
        world.remove(anyBody());
    }

    private void add() {
        List<Part> parts = new ArrayList<>(random.nextBoolean() ? bodies.parts() : List.of(Part.of(convex())));
        if (random.nextInt(4) == 0) {
            parts.add(Part.of(convex()).at(0, 0.5, 0).layer(4).userObject(4).sensor(true));
        }
        Body body = add(BodyDef.of(List.of(BodyType.values()).get(random.nextInt(3)), parts)
                .sensor(random.nextInt(8) == 0));
        if (body.type() != BodyType.STATIC) {
            body.setVelocity(bodies.vector(5));
        }
    }

    /** User objects record the layers. */
    private Body add(BodyDef def) {
        int layer = 1 << random.nextInt(3);
        return world.add(def.at(point()).rotated(bodies.rotation()).layer(layer).userObject(layer));
    }

    int layerOf(Body body, int part) {
        return (Integer) Objects.requireNonNullElse(
                body.parts().get(part).userObject(), Objects.requireNonNull(body.userObject()));
    }

    Body anyBody() {
        return world.bodies().get(random.nextInt(world.bodyCount()));
    }

    Shape convex() {
        return switch (random.nextInt(8)) {
            case 0 ->
                Shapes.hull(Stream.generate(() -> bodies.vector(0.4)).limit(7).toList(), 0.1);
            case 1 ->
                Shapes.hull(Stream.generate(() -> bodies.vector(0.4)).limit(9).toList())
                        .scaled(-1.5, 0.7, 1);
            default -> bodies.shape();
        };
    }

    private Shape mesh() {
        double[] xyz = random.doubles(3 * 12, -1.5, 1.5).toArray();
        int[] strip = new int[3 * 10];
        for (int at = 0; at < strip.length; at++) {
            strip[at] = at / 3 + at % 3;
        }
        return withMaterials(Shapes.mesh(xyz, strip)).scaled(1, random.nextBoolean() ? 1 : -0.5, 1);
    }

    private Shape heightfield() {
        double[][] heights = new double[6][];
        boolean[][] holes = new boolean[5][4];
        for (int z = 0; z < heights.length; z++) {
            heights[z] = random.doubles(5, -0.3, 0.3).toArray();
            holes[random.nextInt(5)][random.nextInt(4)] = true;
        }
        return withMaterials(Shapes.heightfield(heights, 0.7, 0.5).withHoles(holes))
                .scaled(1, 1.5, 1.2);
    }

    private Shape withMaterials(Shape shape) {
        return shape.withMaterials(
                MATERIALS, random.ints(shape.triangleCount(), -1, 2).toArray());
    }

    Vector3d point() {
        return new Vector3d(bodies.vector(HALF_SIZE)).add(center);
    }

    /** One in four runs along an axis. */
    Vector3d direction() {
        return random.nextInt(4) == 0
                ? new Vector3d().setComponent(random.nextInt(3), random.nextBoolean() ? 1 : -1)
                : new Vector3d(bodies.vector(1)).normalize();
    }

    double reach() {
        return random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : bodies.between(0, 4);
    }
}
