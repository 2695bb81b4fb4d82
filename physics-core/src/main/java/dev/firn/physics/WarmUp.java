package dev.firn.physics;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * Shows the JVM the engine's hot code before the game needs it. A fresh JVM interprets that code at first, so its first
 * ticks take many times as long as later ones. A warm-up steps a small world of its own, with stacks, falling shapes, compounds,
 * joints, terrain, sensors and queries, and touches no world of yours.
 *
 * <p>Call {@link #run} behind a loading screen, or {@link #step} between that screen's frames. Once in a JVM is enough.
 */
public final class WarmUp {
    /** Long enough for the falling shapes to land, and for the first to fall asleep. */
    private static final int TICKS_A_ROUND = 70;

    private static final int ROUNDS = 2;

    /** The compiler tunes a loop to the lengths that it has seen, so the solver's blocks must be full. */
    private static final int WALL_BASE = 28;

    private static final int NET_SIDE = 12;
    private static final int HEAP_SIDE = 6;
    private static final int HEAP_LAYERS = 3;

    private static final int CHAINS = 8;
    private static final int QUERIES_A_TICK = 8;

    /** Small islands still take finer steps and the direct solver, which would otherwise take most of the time. */
    private static final int STEP_BUDGET = 10;

    private final World world;
    private final Queries queries;
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();
    private final Shape probe = Shapes.capsule(0.3, 0.5);
    private final Vec3 origin = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Quat upright = new Quat();
    private final Snapshot start;
    private int ticks;

    /**
     * Prepares a warm-up for worlds with these settings. It takes their executor, which must be stepping nothing else
     * during a {@link #step}, their substeps, iterations and friction model. Their pair filter is never called.
     */
    public WarmUp(WorldSettings settings) {
        world = World.create(WorldSettings.defaults()
                .withExecutor(settings.executor())
                .withStepBudget(STEP_BUDGET)
                .withSubsteps(settings.substeps())
                .withIterations(settings.iterations())
                .withFrictionModel(settings.frictionModel()));
        world.add(BodyDef.fixed(Shapes.box(50, 1, 50)).at(0, -1, 0));
        addWall();
        addHeap();
        addNet();
        addLimbs();
        queries = new Queries(world);
        start = world.snapshot();
    }

    /** Runs a whole warm-up, which takes about two seconds. See {@link #WarmUp(WorldSettings)}. */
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
        ask();
        ticks = Math.min(ticks + 1, ROUNDS * TICKS_A_ROUND);
    }

    /** The share of a whole warm-up's ticks that have been run, from 0 to 1. */
    public double progress() {
        return (double) ticks / (ROUNDS * TICKS_A_ROUND);
    }

    /** From above the heap, down at a slant. */
    private void ask() {
        for (int i = 0; i < QUERIES_A_TICK; i++) {
            origin.set(i, 8, 5 + ticks % HEAP_SIDE);
            direction.set(i % 3 - 1, -3, i % 2).normalize();
            queries.castRay(origin, direction, 20, QueryFilter.SOLIDS, hit);
            queries.castShape(probe, origin, upright, direction, 20, QueryFilter.SOLIDS, hit);
            queries.overlapShape(probe, origin.addScaled(direction, 7), upright, QueryFilter.SOLIDS, hits);
        }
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

    /** Half of it lands on a ramp of triangles, and a corner on a heightfield. Some falls through a sensor. */
    private void addHeap() {
        double middle = HEAP_SIDE / 2.0;
        double[] ramp = {middle, 0, 3, middle, 0, 20, 20, 0.4, 20, 20, 0.4, 3};
        world.add(BodyDef.fixed(Shapes.mesh(ramp, new int[] {0, 1, 2, 0, 2, 3})));
        world.add(BodyDef.fixed(Shapes.heightfield(new double[][] {{0, 0.1, 0}, {0.2, 0.4, 0.1}, {0, 0.2, 0}}, 2))
                .at(0, 0.05, 6));
        world.add(BodyDef.fixed(Shapes.box(1, 0.5, 2)).sensor(true).at(middle, 1, 9));
        double[] rock = {
            0.5, 0, 0.1, -0.4, 0.1, 0.2, 0, 0.5, 0, 0.1, -0.4, 0, 0, 0.1, 0.5, 0.1, 0, -0.5, 0.3, 0.3, 0.3, -0.3, -0.2,
            -0.3
        };
        Part bar = Part.of(Shapes.box(0.35, 0.1, 0.1));
        List<BodyDef> kinds = List.of(
                BodyDef.dynamic(Shapes.box(0.4, 0.3, 0.35)),
                BodyDef.dynamic(Shapes.hull(rock)),
                BodyDef.dynamic(Shapes.sphere(0.4)),
                BodyDef.dynamic(Shapes.capsule(0.2, 0.3)),
                BodyDef.dynamic(Shapes.cylinder(0.35, 0.3)),
                BodyDef.dynamic(bar.at(0, 0.2, 0), bar.at(0, 0, 0.2)));
        int aLayer = HEAP_SIDE * HEAP_SIDE;
        for (int i = 0; i < aLayer * HEAP_LAYERS; i++) {
            int layer = i / aLayer;
            int row = i % aLayer / HEAP_SIDE;
            world.add(kinds.get(i % kinds.size())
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

    /** Chains with a ragdoll's joints, and a weld at the top. */
    private void addLimbs() {
        BodyDef bone = BodyDef.dynamic(Shapes.capsule(0.1, 0.15));
        Motor muscle = Motor.spring(Spring.hertz(1, 0.7)).withFriction(1);
        for (int chain = 0; chain < CHAINS; chain++) {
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
            world.add(JointDef.weld(below, world.add(bone.at(x, 3, 0))).at(x, 2.75, 0));
        }
    }
}
