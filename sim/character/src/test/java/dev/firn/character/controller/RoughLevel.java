package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Actors;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Checkpoint;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Block;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A generated level within four walls, all one body, and an actor that walks about it at random. */
final class RoughLevel {
    private static final double HALF = 5;
    private static final double WALL_HEIGHT = 12;

    /** The actor less 3 cm all round. */
    private static final Shape CORE = Shapes.capsule(0.27, 0.6);

    private static final Shape CAPSULE = Shapes.capsule(0.3, 0.6);

    private final Random random;
    private final World world = World.create(WorldSettings.defaults());
    private final Ledger ledger = new Ledger();
    private final Actors actors = new Actors(world, ledger);
    private final Queries queries = new Queries(world);
    private final List<Part> parts = new ArrayList<>();
    private final Body level;
    private final Actor actor;
    private final QueryFilter solids;
    private final Vec3 last = new Vec3();
    private final boolean sails;
    private @Nullable String fault;

    RoughLevel(int seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        parts.add(Part.of(Shapes.box(HALF + 1, 0.1, HALF + 1)).at(0, -0.1, 0));
        for (int side = -1; side <= 1; side += 2) {
            parts.add(Part.of(Shapes.box(0.05, WALL_HEIGHT / 2, HALF)).at(side * HALF, WALL_HEIGHT / 2, 0));
            parts.add(Part.of(Shapes.box(HALF, WALL_HEIGHT / 2, 0.05)).at(0, WALL_HEIGHT / 2, side * HALF));
        }
        switch (seed % 4) {
            case 0 -> addRubble(70);
            case 1 -> addHills();
            case 2 -> addBlocks();
            default -> addRubble(20);
        }
        sails = seed % 4 == 3;
        level = world.add(sails ? ship() : BodyDef.fixed(parts));
        actor = actors.add(ActorDef.capsule(0.3, 1.8), random.nextDouble(-4, 4), 4, random.nextDouble(-4, 4));
        actor.add(new Walk(actor, Gait.HUMAN));
        if (random.nextBoolean()) {
            actor.add(new Slide(actor, Gait.HUMAN));
        }
        solids = QueryFilter.SOLIDS.ignoring(actor.body());
        level.toLocal(centre(), last);
    }

    /** Returns what went wrong, or null. */
    @Nullable
    String play() {
        for (int leg = 0; leg < 16; leg++) {
            double heading = random.nextDouble(2 * Math.PI);
            actor.controls()
                    .move(Math.sin(heading), Math.cos(heading))
                    .hold(Controls.Button.JUMP, random.nextInt(3) == 0)
                    .hold(Controls.Button.SPRINT, random.nextBoolean());
            run(random.nextInt(10, 60));
        }
        actor.controls().clear();
        for (int tick = 0; tick < 300 && !actor.isGrounded(); tick++) {
            run(1);
        }
        if (!actor.isGrounded()) {
            note("never stands");
        } else if (isClearToJumpOut() && !getsAway()) {
            note("cannot get away");
        }
        return fault;
    }

    private BodyDef ship() {
        BodyDef hull = random.nextBoolean()
                ? BodyDef.kinematic(parts)
                : BodyDef.dynamic(parts).mass(1e6).gravityScale(0);
        return hull.velocity(random.nextDouble(-30, 30), 0, random.nextDouble(-30, 30));
    }

    private void addRubble(int count) {
        for (int i = 0; i < count; i++) {
            double size = random.nextDouble(0.15, 0.9);
            Shape rock = switch (i % 4) {
                case 0 -> Shapes.sphere(size);
                case 1 -> Shapes.box(size, random.nextDouble(0.1, 0.8), random.nextDouble(0.1, 0.8));
                case 2 -> Shapes.cylinder(size / 2, size);
                default -> Shapes.hull(random.doubles(36, -size, size).toArray());
            };
            parts.add(Part.of(rock)
                    .at(random.nextDouble(-HALF, HALF), random.nextDouble(0.5), random.nextDouble(-HALF, HALF))
                    .rotated(
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextGaussian(),
                            random.nextGaussian()));
        }
    }

    private void addHills() {
        int samples = random.nextInt(8, 30);
        double roughness = random.nextDouble(0.2, 1.5);
        double[][] heights = new double[samples][];
        Arrays.setAll(heights, row -> random.doubles(samples, 0, roughness).toArray());
        parts.add(Part.of(Shapes.heightfield(heights, 2 * HALF / (samples - 1))).at(-HALF, 0, -HALF));
    }

    private void addBlocks() {
        int side = random.nextBoolean() ? 10 : 20;
        int[] cells = new int[side * 3 * side];
        Arrays.setAll(cells, cell -> random.nextInt(3) == 0 ? random.nextInt(3) : Block.NONE);
        List<Block> blocks = List.of(Block.CUBE, Block.of(0, 0, 0, 1, 0.5, 1), Block.of(0.3, 0, 0.3, 0.7, 1, 0.7));
        parts.add(Part.of(Shapes.grid(2 * HALF / side, blocks).withCells(0, 0, 0, side, 3, side, cells))
                .at(-HALF, 0, -HALF));
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            if (sails) {
                Vec3 spin = new Vec3(0.1 * Math.cos(world.tick() / 60.0), 0.2, 0.08 * Math.cos(world.tick() / 45.0));
                level.setAngularVelocity(spin.rotate(level.rotation(new Quat())));
                Vec3 up = new Vec3(0, 1, 0).rotate(level.rotation(new Quat()));
                actor.setUp(up.x, up.y, up.z);
            }
            world.step();
            actors.update();
            inspect();
        }
    }

    private void inspect() {
        if (queries.overlapShapeAny(CORE, centre(), actor.horizon(new Quat()), solids)) {
            note("is inside something");
        }
        Vec3 from = level.toWorld(last, new Vec3());
        Vec3 way = centre().sub(from);
        double length = way.normalize();
        level.toLocal(centre(), last);
        // The chord of a move that slid round something may cut it, but never by the actor's radius.
        boolean crossed = length > 0 && length < 0.6 && queries.castRayAny(from, way, length, solids);
        if (crossed || Math.max(Math.abs(last.x), Math.abs(last.z)) > HALF || last.y < 0.85) {
            note("went through something");
        }
    }

    /** Whether it could rise by nine tenths of a jump, and then go a metre some way. */
    private boolean isClearToJumpOut() {
        Quat turn = actor.horizon(new Quat());
        Vec3 up = actor.up(new Vec3());
        Vec3 top = centre().addScaled(up, 0.95);
        return !queries.castShapeAny(CAPSULE, centre(), turn, up, 0.95, solids)
                && IntStream.range(0, 8)
                        .anyMatch(way -> !queries.castShapeAny(
                                CAPSULE, top, turn, heading(way).rotate(turn), 1, solids));
    }

    private boolean getsAway() {
        Checkpoint start = new Checkpoint(world, ledger);
        Vec3 from = new Vec3().set(last);
        for (int way = 0; way < 16; way++) {
            start.restore();
            last.set(from);
            for (int tick = 0; tick < 120; tick++) {
                // Straight up first, in the second round.
                double effort = way < 8 || tick % 60 > 10 ? 1 : 0;
                actor.controls()
                        .move(effort * heading(way).x, effort * heading(way).z)
                        .hold(Controls.Button.JUMP, tick % 60 < 5);
                run(1);
                if (Math.hypot(last.x - from.x, last.z - from.z) > 0.6) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Vec3 heading(int eighth) {
        return new Vec3(Math.sin(eighth * Math.PI / 4), 0, Math.cos(eighth * Math.PI / 4));
    }

    private Vec3 centre() {
        return actor.position(new Vec3()).addScaled(actor.up(new Vec3()), 0.9);
    }

    private void note(String what) {
        fault = fault == null
                ? what + " at tick " + world.tick() + ", in state " + actor.stateName() + " at " + last
                : fault;
    }
}
