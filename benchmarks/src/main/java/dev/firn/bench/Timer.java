package dev.firn.bench;

import java.io.IOException;
import java.util.List;

/** Times one engine's turn at a scene. */
interface Timer {
    TimedEngine engine();

    boolean canRun(BenchScene benchScene);

    /**
     * Times {@link BenchScene#runs} runs at each thread count, each of the first {@code ticks} ticks of a fresh world.
     *
     * @return a timing for each run
     */
    List<Timing> time(BenchScene benchScene, int ticks, List<Integer> threads) throws IOException, InterruptedException;
}
