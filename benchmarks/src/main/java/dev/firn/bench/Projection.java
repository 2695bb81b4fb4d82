package dev.firn.bench;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;
import java.util.function.LongSupplier;

/** What more workers than the machine has would gain; see {@link ProjectingExecutor}. */
record Projection(int workers) {
    /** So that each copy finds its own data in the caches, and both meet the same state of the machine. */
    private static final int TICKS_A_TURN = 10;

    /** A copy of the scene on one worker and a copy on many take turns. */
    Extra of(String scene, int ticks) {
        SceneDef def = Scenes.open(scene);
        ProjectingExecutor executor = new ProjectingExecutor(workers, System::nanoTime);
        FirnContender.warmUp(def, List.of(new SerialExecutor(), executor), ticks);
        FirnContender one = new FirnContender(def, new SerialExecutor());
        FirnContender many = new FirnContender(def, executor);
        long serial = 0;
        long projected = 0;
        for (int tick = 1; tick < ticks; tick += TICKS_A_TURN) {
            int turn = Math.min(TICKS_A_TURN, ticks - tick);
            serial += time(one, turn, System::nanoTime);
            projected += time(many, turn, executor::projectedNanos);
        }
        return new Extra(
                "projection-" + scene,
                "A projection of " + ticks + " ticks of " + scene + " onto " + workers + " workers",
                (double) serial / projected,
                "times as fast as one");
    }

    private static long time(FirnContender contender, int ticks, LongSupplier clock) {
        long start = clock.getAsLong();
        for (int tick = 0; tick < ticks; tick++) {
            contender.step();
        }
        return clock.getAsLong() - start;
    }
}
