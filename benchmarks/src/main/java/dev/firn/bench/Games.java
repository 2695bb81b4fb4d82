package dev.firn.bench;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The benchmarks of what is built on the engine: a frame of hockey, its rollback, and a crowd of characters. */
final class Games {
    private static final int ROLLED_BACK = 8;

    private final InterleavedTimer turns;
    private final int frames;
    private final List<Extra> figures = new ArrayList<>();

    /** Each pass plays the first so many frames of a match. */
    Games(InterleavedTimer turns, int frames) {
        this.turns = turns;
        this.frames = frames;
    }

    static Games atFullSize() {
        return new Games(
                new InterleavedTimer(Jit.MOST_SECONDS, TimeUnit.MILLISECONDS.toNanos(100)), 180 * Match.FRAME_RATE);
    }

    /** Takes the milliseconds of Box3D's large-pyramid tick, if this run timed it. */
    List<Extra> hockey(OptionalDouble box3dMs) {
        Match match = Match.create(MatchSettings.defaults());
        MatchSnapshot start = match.snapshot();
        Runnable pass = () -> {
            match.restore(start);
            for (int frame = 0; frame < frames; frame++) {
                match.step();
            }
        };
        MatchSnapshot[] ring =
                Stream.generate(MatchSnapshot::new).limit(ROLLED_BACK).toArray(MatchSnapshot[]::new);
        double[] nanos = turns.best(InterleavedTimer.timed(pass), () -> {
            match.restore(start);
            return rollbacks(match, ring);
        });
        double ms = nanos[0] / frames / 1e6;
        add(
                "hockey-frame",
                "A frame of 5-on-5 hockey, with physics, bots and the poses that play needs",
                1e3 * ms,
                "microseconds");
        box3dMs.ifPresent(peer ->
                add("hockey-frames-a-tick", "Box3D's large-pyramid tick against that", peer / ms, "times the time"));
        match.restore(start);
        add("hockey-bytes", "Allocated in such a frame", Allocation.bytesPerTick(match::step, frames), "bytes");
        add(
                "hockey-rollback",
                "Going back " + ROLLED_BACK + " frames and playing them again, with a snapshot of each",
                ROLLED_BACK * nanos[1] / nanos[0],
                "times the time of one");
        return List.copyOf(figures);
    }

    /** Each scene starts again when it has run its length. */
    Extra crowd() {
        double[] nanos = turns.best(ticks("large-pyramid"), ticks("crowd"));
        return new Extra(
                "crowd",
                "1,000 walking characters against Firn's large-pyramid",
                nanos[1] / nanos[0],
                "times the time");
    }

    private static LongSupplier ticks(String name) {
        SceneDef def = Scenes.open(name);
        Scene[] scene = {def.build()};
        return () -> {
            if (scene[0].world().tick() >= def.defaultTicks()) {
                scene[0] = def.build();
                scene[0].step();
            }
            return InterleavedTimer.timed(scene[0]::step).getAsLong();
        };
    }

    /** Plays a pass that rolls back and repeats every frame, and returns the nanoseconds of the restores and the repeats. */
    private long rollbacks(Match match, MatchSnapshot[] ring) {
        long nanos = 0;
        for (int frame = 0; frame < frames; frame += ROLLED_BACK) {
            playAndKeep(match, ring);
            long start = System.nanoTime();
            match.restore(ring[0]);
            playAndKeep(match, ring);
            nanos += System.nanoTime() - start;
        }
        return nanos;
    }

    private static void playAndKeep(Match match, MatchSnapshot[] ring) {
        for (MatchSnapshot slot : ring) {
            match.snapshot(slot);
            match.step();
        }
    }

    private void add(String name, String what, double value, String unit) {
        figures.add(new Extra(name, what, value, unit));
    }
}
