package dev.firn.scenes.play;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.Scene;

/** The level of the playground: a lake to the west, a steep hill to the north, a cliff to the east, and things to walk on. */
public final class Grounds {
    public static final double HALF_SIZE = 32;
    public static final double WATER_LEVEL = -0.3;

    /** Higher than an actor can climb on its stamina. */
    private static final double FENCE_HEIGHT = 40;

    private Grounds() {}

    /** The height of the ground at a whole number of metres. */
    public static double height(double x, double z) {
        double lake = -3 * Scalars.smoothStep((11 - distance(x + 17, z)) / 8);
        double hill = 7 * Scalars.smoothStep((9.5 - distance(x, z + 20)) / 7);
        double swell = 0.5 * Scalars.ramp(z, 12, 20) * Trig.sin(0.5 * x) * Trig.cos(0.4 * z);
        return lake + hill + swell;
    }

    static void build(Scene scene) {
        World world = scene.world();
        int samples = 2 * (int) HALF_SIZE + 1;
        double[][] heights = new double[samples][samples];
        for (int z = 0; z < samples; z++) {
            for (int x = 0; x < samples; x++) {
                heights[z][x] = height(x - HALF_SIZE, z - HALF_SIZE);
            }
        }
        world.add(BodyDef.fixed(Shapes.heightfield(heights, 1))
                .at(-HALF_SIZE, 0, -HALF_SIZE)
                .userObject(Prop.GROUND));
        world.add(BodyDef.fixed(Shapes.box(10, 2, 10))
                .at(-17, WATER_LEVEL - 2, 0)
                .water(1000, 1)
                .userObject(Prop.WATER));
        for (int sign = -1; sign <= 1; sign += 2) {
            block(world, Prop.FENCE, sign * HALF_SIZE, FENCE_HEIGHT, 0, 1, HALF_SIZE);
            block(world, Prop.FENCE, 0, FENCE_HEIGHT, sign * HALF_SIZE, HALF_SIZE, 1);
        }
        block(world, Prop.ROCK, 20, 6, -6, 5, 6);
        for (int step = 0; step < 8; step++) {
            block(world, Prop.WOOD, 6 + 0.36 * step, 0.2 * (step + 1), 3, 0.18, 1.2);
        }
        block(world, Prop.WOOD, 10.2, 1.6, 3, 1.5, 1.2);
        addTunnel(world);
        addPlatform(scene);
        for (int crate = 0; crate < 6; crate++) {
            scene.add(
                    "crate-" + crate,
                    BodyDef.dynamic(Shapes.box(0.35, 0.35, 0.35))
                            .mass(20)
                            .at(3 + 0.9 * (crate % 3), crate < 3 ? 0.35 : 1.05, -4)
                            .userObject(Prop.CRATE));
        }
    }

    /** Only a crouch gets through. */
    private static void addTunnel(World world) {
        block(world, Prop.ROCK, -3, 1.3, 6, 0.2, 1.5);
        block(world, Prop.ROCK, -1, 1.3, 6, 0.2, 1.5);
        world.add(BodyDef.fixed(Shapes.box(1.2, 0.1, 1.5)).at(-2, 1.4, 6).userObject(Prop.ROCK));
    }

    /** It is low enough to step on to, so it can crush nobody. */
    private static void addPlatform(Scene scene) {
        Body platform = scene.add(
                "platform",
                BodyDef.kinematic(Shapes.cylinder(1.8, 0.1)).at(7, 0.1, 9).userObject(Prop.PLATFORM));
        scene.addScript(tick -> {
            double seconds = (tick + 1) / scene.world().settings().tickRate();
            platform.moveTo(
                    7 + 3 * Trig.sin(0.4 * seconds), 0.1, 9, 0, Trig.sin(0.25 * seconds), 0, Trig.cos(0.25 * seconds));
        });
    }

    /** A box from under the ground up to a height. */
    private static void block(World world, Prop prop, double x, double top, double z, double halfX, double halfZ) {
        world.add(BodyDef.fixed(Shapes.box(halfX, (top + 1) / 2, halfZ))
                .at(x, (top - 1) / 2, z)
                .userObject(prop));
    }

    private static double distance(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }
}
