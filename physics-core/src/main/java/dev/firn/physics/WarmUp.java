package dev.firn.physics;

import java.util.List;

/**
 * Shows the JVM the engine's hot code before the game needs it. A fresh JVM interprets that code at first, so its first
 * ticks take many times as long as later ones. A warm-up steps a small world of its own, with stacks, falling shapes,
 * joints and a mesh, and touches no world of yours.
 *
 * <p>Call {@link #run} behind a loading screen, or {@link #step} between that screen's frames. Once in a JVM is enough.
 */
public final class WarmUp {
    /** Long enough for the falling shapes to land, and for the first to fall asleep. */
    private static final int TICKS_A_ROUND = 100;

    private static final int ROUNDS = 8;

    /** The compiler tunes a loop to the lengths that it has seen, so the solver's blocks must be full. */
    private static final int WALL_BASE = 36;

    private static final int NET_SIDE = 16;
    private static final int HEAP_SIDE = 7;
    private static final int HEAP_LAYERS = 4;

    private final World world;
    private final Snapshot start;
    private int ticks;

    /**
     * Prepares a warm-up for worlds with these settings. It takes their executor, which must be stepping nothing else
     * during a {@link #step}, their substeps, iterations and friction model. Their pair filter is never called.
     */
    public WarmUp(WorldSettings settings) {
        world = World.create(WorldSettings.defaults()
                .withExecutor(settings.executor())
                .withSubsteps(settings.substeps())
                .withIterations(settings.iterations())
                .withFrictionModel(settings.frictionModel()));
        world.add(BodyDef.fixed(Shapes.box(50, 1, 50)).at(0, -1, 0));
        addWall();
        addHeap();
        addNet();
        addLimbs();
        start = world.snapshot();
    }

    /** Runs a whole warm-up, which takes a few seconds. See {@link #WarmUp(WorldSettings)}. */
    public static void run(WorldSettings settings) {
        WarmUp warmUp = new WarmUp(settings);
        while (warmUp.progress() < 1) {
            warmUp.step();
        }
    }

    /** Runs one tick. You may stop early, or go on past the end while there is time to spare. */
    public void step() {
        if (world.tick() == TICKS_A_ROUND) {
            world.restore(start);
        }
        world.step();
        ticks = Math.min(ticks + 1, ROUNDS * TICKS_A_ROUND);
    }

    /** The share of a whole warm-up's ticks that have been run, from 0 to 1. */
    public double progress() {
        return (double) ticks / (ROUNDS * TICKS_A_ROUND);
    }

    private void addWall() {
        BodyDef cube = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).allowSleep(false);
        for (int row = 0; row < WALL_BASE; row++) {
            for (int column = 0; column < WALL_BASE - row; column++) {
                world.add(cube.at(column + (row - WALL_BASE) / 2.0, row + 0.5, -10));
            }
        }
        // It rests alone, and so falls asleep.
        world.add(cube.allowSleep(true).at(0, 0.5, -20));
    }

    /** Half of it lands on a ramp of triangles. */
    private void addHeap() {
        double middle = HEAP_SIDE / 2.0;
        double[] ramp = {middle, 0, 3, middle, 0, 20, 20, 0.4, 20, 20, 0.4, 3};
        world.add(BodyDef.fixed(Shapes.mesh(ramp, new int[] {0, 1, 2, 0, 2, 3})));
        double[] rock = {
            0.5, 0, 0.1, -0.4, 0.1, 0.2, 0, 0.5, 0, 0.1, -0.4, 0, 0, 0.1, 0.5, 0.1, 0, -0.5, 0.3, 0.3, 0.3, -0.3, -0.2,
            -0.3
        };
        List<Shape> shapes = List.of(
                Shapes.box(0.4, 0.3, 0.35),
                Shapes.hull(rock),
                Shapes.sphere(0.4),
                Shapes.capsule(0.2, 0.3),
                Shapes.cylinder(0.35, 0.3));
        int aLayer = HEAP_SIDE * HEAP_SIDE;
        for (int i = 0; i < aLayer * HEAP_LAYERS; i++) {
            int layer = i / aLayer;
            int row = i % aLayer / HEAP_SIDE;
            world.add(BodyDef.dynamic(shapes.get(i % shapes.size()))
                    .at(i % HEAP_SIDE + 0.2 * layer, 1 + 1.2 * layer, 5 + row)
                    .rotated(i % 3, i % 4, i % 7, 2)
                    .velocity(0, i % 8 == 0 ? -20 : 0, 0)
                    .restitution(i % 9 == 0 ? 0.4 : 0));
        }
    }

    private void addNet() {
        Shape knot = Shapes.sphere(0.3);
        Body[] net = new Body[NET_SIDE * NET_SIDE];
        for (int i = 0; i < net.length; i++) {
            int row = i / NET_SIDE;
            double x = i % NET_SIDE;
            double y = 30 - row;
            net[i] = world.add(
                    (row == 0 ? BodyDef.fixed(knot) : BodyDef.dynamic(knot).allowSleep(false)).at(x, y, -30));
            if (row > 0) {
                world.add(JointDef.ball(net[i - NET_SIDE], net[i]).at(x, y + 0.5, -30));
            }
            if (row > 0 && x > 0) {
                world.add(JointDef.ball(net[i - 1], net[i]).at(x - 0.5, y, -30));
            }
        }
    }

    /** Chains with a ragdoll's joints. */
    private void addLimbs() {
        BodyDef bone = BodyDef.dynamic(Shapes.capsule(0.1, 0.15));
        Motor muscle = Motor.spring(Spring.hertz(1, 0.7)).withFriction(1);
        for (int chain = 0; chain < 20; chain++) {
            double x = -30 + chain;
            Body below = world.add(bone.at(x, 0.5, 0).velocity(0, 0, 2));
            for (int link = 1; link < 5; link++) {
                Body above = world.add(bone.at(x, 0.5 + 0.5 * link, 0));
                JointDef joint = link % 2 == 0
                        ? JointDef.revolute(below, above).limits(-1, 0.1)
                        : JointDef.ball(below, above).axis(0, 1, 0).cone(0.5).twist(-0.3, 0.3);
                world.add(joint.at(x, 0.25 + 0.5 * link, 0).motor(muscle));
                below = above;
            }
        }
    }
}
