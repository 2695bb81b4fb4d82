package dev.firn.bench;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;

/** Builds the worlds of the {@link Extras}, on a ground whose top is at y = 0. */
final class BenchWorlds {
    private static final BodyDef CUBE = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5));
    private static final int SETTLING_TICKS = 10;
    private static final int MOST_TICKS_TO_SLEEP = 600;

    private final World world;

    BenchWorlds() {
        this(new SerialExecutor());
    }

    BenchWorlds(TickExecutor executor) {
        world = World.create(WorldSettings.defaults().withExecutor(executor));
        world.add(BodyDef.fixed(Shapes.box(1000, 1, 1000)).at(0, -1, 0));
    }

    /** Adds wall-shaped pyramids of cubes that never sleep, on a square grid at positive x and z. */
    BenchWorlds pyramids(int count, int base) {
        BodyDef cube = CUBE.allowSleep(false);
        int side = sideOf(count);
        for (int i = 0; i < count; i++) {
            int gridRow = i / side;
            for (int row = 0; row < base; row++) {
                for (int column = 0; column < base - row; column++) {
                    world.add(cube.at((base + 1) * (i % side) + row / 2.0 + column, row + 0.5, (base + 1) * gridRow));
                }
            }
        }
        return this;
    }

    /** Adds static tiles of 10 m, as a floor below the ground. */
    BenchWorlds tiles(int count) {
        return spread(BodyDef.fixed(Shapes.box(5, 0.25, 5)), count, 10, -10);
    }

    /** Adds cubes that stand alone, and runs until they sleep. */
    BenchWorlds sleepers(int count) {
        int awake = world.awakeCount();
        spread(CUBE, count, 2, 0.5);
        for (int tick = 0; world.awakeCount() > awake; tick++) {
            if (tick == MOST_TICKS_TO_SLEEP) {
                throw new IllegalStateException("cubes on flat ground are still awake after " + tick + " ticks");
            }
            world.step();
        }
        return this;
    }

    World world() {
        return world;
    }

    /** The world, once its contacts have been found and carry their loads. */
    World settled() {
        for (int tick = 0; tick < SETTLING_TICKS; tick++) {
            world.step();
        }
        return world;
    }

    /** On a square grid at negative x and z. */
    private BenchWorlds spread(BodyDef body, int count, double pitch, double height) {
        int side = sideOf(count);
        for (int i = 0; i < count; i++) {
            int row = i / side;
            world.add(body.at(-pitch * (2 + i % side), height, -pitch * (2 + row)));
        }
        return this;
    }

    private static int sideOf(int count) {
        return (int) Math.ceil(Math.sqrt(count));
    }
}
