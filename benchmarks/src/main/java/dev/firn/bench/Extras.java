package dev.firn.bench;

import dev.firn.physics.Hit;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.workers.ForkJoinExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The benchmarks that are not scenes: queries, building, snapshots, small worlds, scaling and memory. */
final class Extras {
    /** A pyramid of this base has 10 cubes, and one of the wide base 55. */
    private static final int NARROW = 4;

    private static final int WIDE = 10;
    private static final int WIDE_CUBES = 55;
    private static final int CASTS = 1000;
    private static final double CAST_LENGTH = 100;

    private final int scale;
    private final InterleavedTimer turns;
    private final List<Extra> figures = new ArrayList<>();

    /** At a scale of 100, the sizes are those that are published. */
    Extras(int scale, InterleavedTimer turns) {
        this.scale = scale;
        this.turns = turns;
    }

    static Extras atFullSize() {
        return new Extras(100, new InterleavedTimer(Jit.MOST_SECONDS, TimeUnit.MILLISECONDS.toNanos(100)));
    }

    List<Extra> measure() {
        tenTimesTheBodies();
        sleepers();
        snapshots();
        smallWorlds();
        casts();
        building();
        return List.copyOf(figures);
    }

    private void tenTimesTheBodies() {
        int pyramids = Math.max(1, scale / 5);
        // A first world loads the classes, whose statics would be counted otherwise.
        new BenchWorlds().pyramids(1, WIDE).settled();
        long empty = Heap.liveBytes();
        World few = new BenchWorlds().pyramids(pyramids, WIDE).settled();
        long fewBytes = Heap.liveBytes() - empty;
        World many = new BenchWorlds().pyramids(10 * pyramids, WIDE).settled();
        long manyBytes = Heap.liveBytes() - empty - fewBytes;
        double[] nanos = turns.best(InterleavedTimer.timed(few::step), InterleavedTimer.timed(many::step));
        int cubes = 10 * pyramids * WIDE_CUBES;
        String both = NumberText.count(cubes) + " stacked cubes against " + NumberText.count(cubes / 10);
        add("ten-times-time", both, nanos[1] / nanos[0], "times the time");
        add("ten-times-memory", both, (double) manyBytes / fewBytes, "times the memory");
        add(
                "heap-per-box",
                "Heap for each resting cube of those, contacts included",
                (double) manyBytes / cubes,
                "bytes");
    }

    private void sleepers() {
        int count = 1000 * scale;
        World without = new BenchWorlds().pyramids(scale, NARROW).settled();
        World with = new BenchWorlds().pyramids(scale, NARROW).sleepers(count).settled();
        double[] nanos = turns.best(InterleavedTimer.timed(without::step), InterleavedTimer.timed(with::step));
        String what = NumberText.count(count) + " sleeping cubes added to " + NumberText.count(without.awakeCount())
                + " awake";
        add("sleepers", what, nanos[1] / nanos[0], "times the time");
    }

    private void snapshots() {
        snapshots("small", 100);
        snapshots("huge", 100 * scale * scale);
    }

    /** As in a rollback, each snapshot follows a tick, which has changed every awake body. */
    private void snapshots(String level, int tiles) {
        World world = new BenchWorlds().tiles(tiles).pyramids(scale, NARROW).settled();
        Snapshot snapshot = world.snapshot();
        LongSupplier save = InterleavedTimer.timed(() -> world.snapshot(snapshot));
        LongSupplier restore = InterleavedTimer.timed(() -> world.restore(snapshot));
        double[] nanos = turns.best(InterleavedTimer.timed(world::step), () -> {
            world.step();
            long saving = save.getAsLong();
            world.step();
            return saving + restore.getAsLong();
        });
        String what = "A snapshot and a restore of " + NumberText.count(world.awakeCount()) + " awake cubes among "
                + NumberText.count(tiles) + " static bodies";
        add("snapshot-" + level, what, nanos[1] / 1e3, "microseconds");
        add("snapshot-" + level + "-share", "That against their tick", nanos[1] / nanos[0], "times the time");
    }

    private void smallWorlds() {
        int threads = Math.max(2, Math.min(Runtime.getRuntime().availableProcessors(), 64));
        try (ForkJoinExecutor pool = new ForkJoinExecutor(threads)) {
            World serial = new BenchWorlds().pyramids(2, NARROW).settled();
            World pooled = new BenchWorlds(pool).pyramids(2, NARROW).settled();
            double[] one = turns.best(InterleavedTimer.timed(serial::step), InterleavedTimer.timed(pooled::step));
            add("small-world", "A tick of a world of 20 cubes", one[0] / 1e3, "microseconds");
            add(
                    "small-world-forkjoin",
                    "That on ForkJoin, " + NumberText.threads(threads),
                    one[1] / one[0],
                    "times the time");

            List<World> worlds = Stream.generate(
                            () -> new BenchWorlds().pyramids(2, NARROW).settled())
                    .limit(2L * scale)
                    .toList();
            double[] all = turns.best(
                    InterleavedTimer.timed(() -> worlds.forEach(World::step)),
                    InterleavedTimer.timed(() -> pool.stepAll(worlds)));
            add("worlds-serial", "A tick of " + worlds.size() + " such worlds, one after another", all[0] / 1e6, "ms");
            add("worlds-side-by-side", "Those side by side on " + NumberText.threads(threads), all[1] / 1e6, "ms");
        }
    }

    private void casts() {
        int pyramids = 2 * scale;
        World world = new BenchWorlds().pyramids(pyramids, WIDE).settled();
        double span = (WIDE + 1) * Math.sqrt(pyramids);
        Queries queries = new Queries(world);
        Hit hit = new Hit();
        Shape capsule = Shapes.capsule(0.3, 0.6);
        Quaternionf upright = new Quaternionf();
        double[] nanos = turns.best(
                casts(span, (from, along) -> queries.castRay(from, along, CAST_LENGTH, QueryFilter.SOLIDS, hit)),
                casts(
                        span,
                        (from, along) -> queries.castShape(
                                capsule, from, upright, along, CAST_LENGTH, QueryFilter.SOLIDS, hit)));
        String among = " to its first hit among " + NumberText.count(world.awakeCount()) + " cubes";
        add("ray-cast", "A ray cast" + among, nanos[0] / CASTS / 1e3, "microseconds");
        add("shape-cast", "A capsule cast" + among, nanos[1] / CASTS / 1e3, "microseconds");
    }

    /** From above the pyramids, down at a slant and in every heading, so that each ends on a cube or the ground. */
    private static LongSupplier casts(double span, BiPredicate<Vector3d, Vector3d> cast) {
        Random random = new Random(1);
        List<Vector3d> origins = IntStream.range(0, CASTS)
                .mapToObj(i -> new Vector3d(random.nextDouble(span), WIDE + 2, random.nextDouble(span)))
                .toList();
        List<Vector3d> directions = IntStream.range(0, CASTS)
                .mapToObj(i -> new Vector3d(random.nextDouble(-1, 1), -0.5, random.nextDouble(-1, 1)).normalize())
                .toList();
        return InterleavedTimer.timed(() -> {
            for (int i = 0; i < CASTS; i++) {
                if (!cast.test(origins.get(i), directions.get(i))) {
                    throw new IllegalStateException("a cast from " + origins.get(i) + " missed the ground");
                }
            }
        });
    }

    private void building() {
        int tiles = 1000 * scale;
        int pyramids = 2 * scale;
        double[] nanos = turns.best(
                InterleavedTimer.timed(
                        () -> new BenchWorlds().tiles(tiles).world().step()),
                InterleavedTimer.timed(
                        () -> new BenchWorlds().pyramids(pyramids, WIDE).world().step()));
        String firstTick = ", with its first tick";
        add(
                "build-static",
                "Building a world of " + NumberText.count(tiles) + " static bodies" + firstTick,
                nanos[0] / 1e6,
                "ms");
        String cubes = NumberText.count((long) pyramids * WIDE_CUBES);
        add("build-dynamic", "Building one of " + cubes + " stacked cubes" + firstTick, nanos[1] / 1e6, "ms");
    }

    private void add(String name, String what, double value, String unit) {
        figures.add(new Extra(name, what, value, unit));
    }
}
