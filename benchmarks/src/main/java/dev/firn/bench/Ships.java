package dev.firn.bench;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** The benchmarks of ships of many blocks, as a grid, as a compound, and as Bullet's compound. */
final class Ships {
    private static final int HEIGHT = 10;
    private static final int BEAM = 20;
    private static final int CHUNK = 16;
    private static final WorldSettings AWAKE = WorldSettings.defaults().withAllowSleep(false);
    private static final Shape EMPTY =
            Shapes.grid(1, List.of(Block.CUBE, Block.CUBE.density(2000), Block.of(0, 0, 0, 1, 0.5, 1)));
    private static final Shape CUBE = Shapes.box(0.5, 0.5, 0.5);
    private static final BodyDef GROUND = BodyDef.fixed(Shapes.box(500, 1, 500)).at(0, -1, 0);

    private final InterleavedTimer turns;
    private final int length;
    private final List<Extra> figures = new ArrayList<>();

    /** A ship has 200 blocks for each of its length. */
    Ships(InterleavedTimer turns, int length) {
        this.turns = turns;
        this.length = length;
    }

    List<Extra> measure(boolean bullet) {
        inFlight();
        landed(bullet);
        grinding();
        chunks();
        return List.copyOf(figures);
    }

    static Shape grid(int sizeX, int sizeY, int sizeZ) {
        return EMPTY.withCells(0, 0, 0, sizeX, sizeY, sizeZ, new int[sizeX * sizeY * sizeZ]);
    }

    static List<Part> parts(int sizeX, int sizeY, int sizeZ) {
        return IntStream.range(0, sizeX * sizeY * sizeZ)
                .mapToObj(i -> block(i % sizeX, i / sizeX / sizeZ, i / sizeX % sizeZ))
                .toList();
    }

    private static Part block(int x, int y, int z) {
        return Part.of(CUBE).at(x + 0.5, y + 0.5, z + 0.5);
    }

    private void inFlight() {
        double[] nanos = turns.best(
                flying(BodyDef.dynamic(CUBE)),
                flying(BodyDef.dynamic(grid(length, HEIGHT, BEAM))),
                flying(BodyDef.dynamic(parts(length, HEIGHT, BEAM))));
        add(
                "flying-grid",
                "A ship of " + blocks() + " cells in flight, against one box",
                nanos[1] / nanos[0],
                "times the time");
        add("flying-compound", "One of as many parts", nanos[2] / nanos[0], "times the time");
    }

    /** High over the ground, turning as it goes. */
    private static LongSupplier flying(BodyDef def) {
        World world = World.create(AWAKE);
        world.add(GROUND);
        Body body =
                world.add(def.at(0, 300, 0).gravityScale(0).velocity(20, 0, 0).angularVelocity(0, 0.2, 0));
        return InterleavedTimer.timed(() -> {
            body.setVelocity(world.tick() % 1200 == 0 ? 20 : -20, 0, 0);
            for (int tick = 0; tick < 600; tick++) {
                world.step();
            }
        });
    }

    /** In every tick a block is put on the deck or taken off it. */
    private void landed(boolean bullet) {
        List<LongSupplier> ticks = new ArrayList<>(List.of(editedGrid(), editedCompound()));
        try (BulletShip peer = bullet ? new BulletShip(length, HEIGHT, BEAM) : null) {
            if (peer != null) {
                ticks.add(InterleavedTimer.timed(peer::editAndStep));
            }
            double[] nanos = turns.best(ticks.toArray(LongSupplier[]::new));
            add("edited-grid", "A tick and an edit of a landed ship of " + blocks() + " cells", nanos[0] / 1e6, "ms");
            add("edited-compound", "Of one of as many parts", nanos[1] / 1e6, "ms");
            if (peer != null) {
                add("edited-grid-bullet", "The grid against Bullet's compound", nanos[0] / nanos[2], "times the time");
                add("edited-compound-bullet", "The compound against Bullet's", nanos[1] / nanos[2], "times the time");
            }
        }
    }

    private LongSupplier editedGrid() {
        World world = World.create(AWAKE);
        world.add(GROUND);
        BlockGrid ship = world.add(BodyDef.dynamic(grid(length, HEIGHT, BEAM))).grid();
        return InterleavedTimer.timed(() -> {
            ship.set((int) (world.tick() / 2 % length), HEIGHT, BEAM / 2, world.tick() % 2 == 0 ? 0 : Block.NONE);
            world.step();
        });
    }

    private LongSupplier editedCompound() {
        World world = World.create(AWAKE);
        world.add(GROUND);
        Body ship = world.add(BodyDef.dynamic(parts(length, HEIGHT, BEAM)));
        int[] added = {0};
        return InterleavedTimer.timed(() -> {
            if (world.tick() % 2 == 0) {
                added[0] = ship.addPart(block((int) (world.tick() / 2 % length), HEIGHT, BEAM / 2));
            } else {
                ship.removePart(added[0]);
            }
            world.step();
        });
    }

    private void grinding() {
        int tenth = Math.max(1, length / 10);
        double[] nanos = turns.best(grinding(length, HEIGHT), grinding(length, 10 * HEIGHT), grinding(tenth, HEIGHT));
        add("grinding", "A tick of one such grid turning on another", nanos[0] / 1e6, "ms");
        add("grinding-volume", "With ten times the volume, and the same area", nanos[1] / nanos[0], "times the time");
        add("grinding-area", "Against a tenth of the length", nanos[0] / nanos[2], "times the time");
    }

    /** The upper one is swung to and fro. Both have a pit in every third cell each way, so that neither face is one plane. */
    private static LongSupplier grinding(int length, int height) {
        World world = World.create(AWAKE);
        world.add(GROUND);
        BlockGrid lower = world.add(BodyDef.dynamic(grid(length, height, BEAM)).lock(AxisLock.TURN_X, AxisLock.TURN_Z))
                .grid();
        BlockGrid upper = world.add(BodyDef.dynamic(grid(length, height, BEAM))
                        .at(0, height, 0)
                        .lock(AxisLock.TURN_X, AxisLock.TURN_Z))
                .grid();
        for (int x = 1; x < length; x += 3) {
            for (int z = 1; z < BEAM; z += 3) {
                lower.set(x, height - 1, z, Block.NONE);
                upper.set(x, 0, z, Block.NONE);
            }
        }
        return InterleavedTimer.timed(() -> {
            double way = (world.tick() + 10) / 20 % 2 == 0 ? 1 : -1;
            upper.body().setVelocity(way, 0, way);
            upper.body().setAngularVelocity(0, 0.02 * way, 0);
            world.step();
        });
    }

    /** Every cell is drawn at random, which is the worst case. */
    private void chunks() {
        Random random = new Random(1);
        int count = 10 * length;
        World world = World.create(AWAKE);
        BlockGrid first = addChunk(world, 0, random);
        world.step();
        long before = Heap.liveBytes();
        for (int i = 1; i <= count; i++) {
            addChunk(world, i, random);
        }
        world.step();
        add(
                "chunk-bytes",
                "Heap for a 16³ chunk of random blocks, with its body",
                (double) (Heap.liveBytes() - before) / count,
                "bytes");
        Runnable edit = () ->
                first.set(random.nextInt(CHUNK), random.nextInt(CHUNK), random.nextInt(CHUNK), random.nextInt(4) - 1);
        add("chunk-edit", "An edit of one cell", turns.best(InterleavedTimer.timed(edit))[0] / 1e3, "microseconds");
        add("chunk-edit-bytes", "Allocated in it", Allocation.bytesPerTick(edit, 10_000), "bytes");
    }

    private static BlockGrid addChunk(World world, int number, Random random) {
        BlockGrid chunk = world.add(BodyDef.fixed(EMPTY).at(CHUNK * (number % 32), 0, CHUNK * (number >> 5)))
                .grid();
        chunk.set(
                0,
                0,
                0,
                CHUNK,
                CHUNK,
                CHUNK,
                random.ints(CHUNK * CHUNK * CHUNK, -1, 3).toArray());
        return chunk;
    }

    private String blocks() {
        return NumberText.count((long) length * HEIGHT * BEAM);
    }

    private void add(String name, String what, double value, String unit) {
        figures.add(new Extra(name, what, value, unit));
    }
}
