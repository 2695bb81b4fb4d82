package dev.firn.bench;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.Vehicle;
import dev.firn.physics.VehicleDef;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The benchmark of cars with ray-cast wheels, each circling by itself on a hilly mesh. */
final class Traffic {
    static final double MASS = 1400;
    static final double HALF_WIDTH = 0.9;
    static final double HALF_HEIGHT = 0.3;
    static final double HALF_LENGTH = 2.2;

    /** What each driver holds, in m/s. */
    static final double SPEED = 5;

    /** Between cars, and between the mesh's vertices, in metres. */
    private static final int PITCH = 40;

    private static final int CELL = 2;

    private final int count;
    private final int side;
    private final int cells;

    Traffic(int count) {
        this.count = count;
        side = (int) Math.ceil(Math.sqrt(count));
        cells = (side + 1) * PITCH / CELL;
    }

    List<Extra> measure(InterleavedTimer turns, boolean bullet) {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.mesh(vertices(), indices())));
        List<Vehicle> cars = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            float[] at = startOf(i);
            Body chassis = world.add(BodyDef.dynamic(Shapes.box(HALF_WIDTH, HALF_HEIGHT, HALF_LENGTH))
                    .mass(MASS)
                    .at(at[0], at[1], at[2]));
            cars.add(world.add(VehicleDef.car(chassis)));
            cars.get(i).setSteering(0.6);
        }
        Runnable tick = () -> {
            for (int i = 0; i < cars.size(); i++) {
                cars.get(i).setThrottle(throttleAt(cars.get(i).speed()));
            }
            world.step();
        };
        List<Extra> figures = new ArrayList<>();
        List<LongSupplier> ticks = new ArrayList<>(List.of(InterleavedTimer.timed(underWay(tick))));
        try (BulletTraffic peer = bullet ? new BulletTraffic(this) : null) {
            if (peer != null) {
                ticks.add(InterleavedTimer.timed(underWay(peer::step)));
            }
            double[] nanos = turns.best(ticks.toArray(LongSupplier[]::new));
            figures.add(new Extra("cars", "A tick of " + count + " cars on a mesh", nanos[0] / 1e6, "ms"));
            if (peer != null) {
                figures.add(new Extra(
                        "cars-bullet",
                        "That against Bullet's ray-cast vehicles",
                        nanos[0] / nanos[1],
                        "times the time"));
            }
        }
        figures.add(new Extra(
                "cars-bytes", "Allocated in a tick of those cars", Allocation.bytesPerTick(tick, 600), "bytes"));
        cars.forEach(car -> requireUnderWay("Firn", car.speed()));
        return figures;
    }

    static double throttleAt(double speed) {
        return Math.max(0, Math.min(1, SPEED - speed));
    }

    static void requireUnderWay(String engine, double speed) {
        if (!(Math.abs(speed - SPEED) < SPEED / 2)) {
            throw new IllegalStateException("a car of " + engine + "'s ended at " + speed + " m/s, not near " + SPEED);
        }
    }

    int count() {
        return count;
    }

    float[] startOf(int car) {
        int x = PITCH * (1 + car % side);
        int z = PITCH * (1 + car / side);
        return new float[] {x, heightAt(x, z) + 0.9f, z};
    }

    float[] vertices() {
        float[] xyz = new float[3 * (cells + 1) * (cells + 1)];
        for (int i = 0; i < xyz.length / 3; i++) {
            int x = CELL * (i % (cells + 1));
            int z = CELL * (i / (cells + 1));
            System.arraycopy(new float[] {x, heightAt(x, z), z}, 0, xyz, 3 * i, 3);
        }
        return xyz;
    }

    int[] indices() {
        int[] indices = new int[6 * cells * cells];
        for (int cell = 0; cell < cells * cells; cell++) {
            int near = cell + cell / cells;
            int far = near + cells + 1;
            System.arraycopy(new int[] {near, far, near + 1, near + 1, far, far + 1}, 0, indices, 6 * cell, 6);
        }
        return indices;
    }

    private static float heightAt(int x, int z) {
        return (float) (0.4 * StrictMath.sin(0.2 * x) * StrictMath.cos(0.17 * z));
    }

    /** Runs it until the cars have landed and are up to speed. */
    private static Runnable underWay(Runnable tick) {
        for (int i = 0; i < 300; i++) {
            tick.run();
        }
        return tick;
    }
}
