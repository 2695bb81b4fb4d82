package dev.firn.bench;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Firn, on the scene's own settings. */
final class FirnContender implements Contender {
    private static final int TICKS_PAST_THE_END = 5;
    private static final int MOST_WARM_UP_TICKS = 200;
    private static final int MOST_REPLAYS = 3;
    private static final long REPLAY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Scene scene;
    private final World world;
    private final @Nullable Body top;
    private final Vector3d topStart = new Vector3d();
    private final Runnable backToFirstTick;
    private final long startTick;
    private Allocation allocation = new Allocation();

    FirnContender(SceneDef def, TickExecutor executor) {
        scene = def.build(settings -> settings.withExecutor(executor));
        world = scene.world();
        startTick = world.tick();
        top = scene.namedBodies().get(Figures.TOP);
        if (top != null) {
            top.position(topStart);
        }
        scene.step();
        backToFirstTick = scene.snapshot();
    }

    /**
     * Runs copies of a scene until the JIT compiler is quiet. It takes every executor, or a timed run would trigger recompilation; and goes well
     * into the scene, since the compiler is also quiet while all is still falling.
     */
    static void warmUp(SceneDef def, List<TickExecutor> executors, int ticks) {
        List<FirnContender> copies = executors.stream()
                .map(executor -> new FirnContender(def, executor))
                .toList();
        AtomicInteger turn = new AtomicInteger();
        Runnable tick = () -> {
            int count = turn.getAndIncrement();
            // The first copy gets most turns, so as to reach the scene's later ticks.
            copies.get(count % 8 == 0 ? count / 8 % copies.size() : 0).stepWithin(ticks);
        };
        while (copies.get(0).ticksRun() < Math.min(ticks / 2, MOST_WARM_UP_TICKS)) {
            tick.run();
        }
        Jit.settle(Jit.MOST_SECONDS, tick);
    }

    @Override
    public void step() {
        scene.step();
    }

    private long ticksRun() {
        return world.tick() - startTick;
    }

    /** Steps, starting over at the end of a run of this many ticks. */
    private void stepWithin(int ticks) {
        if (ticksRun() >= ticks) {
            backToFirstTick.run();
        }
        step();
    }

    @Override
    public Figures finish() {
        Vector3d end = top != null && top.isValid() ? top.position(new Vector3d()) : null;
        return new Figures(
                world.contactCount(),
                (double) world.deepestOverlap(),
                end == null ? null : end.y,
                end == null ? null : Math.hypot(end.x - topStart.x, end.z - topStart.z),
                world.joints().stream().map(Joint::gap).max(Double::compare).orElse(null),
                steadyBytesPerTick());
    }

    @Override
    public void close() {}

    /**
     * Arrays have grown to fit the ticks already run, so repeating those ticks measures the steady state. This repeats
     * a few at the run's end, and as many from its start as fit in a second.
     */
    private double steadyBytesPerTick() {
        long lastTick = world.tick();
        Runnable backToEnd = scene.snapshot();
        for (int i = 0; i < TICKS_PAST_THE_END; i++) {
            step();
        }
        // The last script runs just before the world's tick, so the handles of bodies that scripts add are not counted.
        scene.addScript(tick -> allocation.beginTick());
        // The JVM allocates a little on a thread that has a method compiled. Unlike the engine's bytes, those do not
        // recur.
        double least = Double.POSITIVE_INFINITY;
        for (int replay = 0; replay < MOST_REPLAYS && least > 0; replay++) {
            least = Math.min(least, replayedBytesPerTick(backToEnd, lastTick));
        }
        return least;
    }

    private double replayedBytesPerTick(Runnable backToEnd, long lastTick) {
        allocation = new Allocation();
        backToEnd.run();
        for (int i = 0; i < TICKS_PAST_THE_END; i++) {
            step();
            allocation.endTick();
        }
        backToFirstTick.run();
        long start = System.nanoTime();
        while (world.tick() < lastTick && System.nanoTime() - start < REPLAY_NANOS) {
            step();
            allocation.endTick();
        }
        return allocation.bytesPerTick();
    }
}
