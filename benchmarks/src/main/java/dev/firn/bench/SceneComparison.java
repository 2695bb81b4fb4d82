package dev.firn.bench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The engines take turns at a scene, so that a slow spell of the machine does not fall on one of them alone. */
record SceneComparison(List<Timer> timers, List<Integer> threads, int rounds, Consumer<String> progress) {
    private record Lane(TimedEngine engine, int threads) {}

    /** The best run of each engine that can run the scene, at each thread count. */
    List<Timing> run(BenchScene benchScene, int ticks) throws IOException, InterruptedException {
        Map<Lane, Timing> best = new LinkedHashMap<>();
        for (int round = 1; round <= rounds; round++) {
            for (Timer timer : timers) {
                if (timer.canRun(benchScene)) {
                    progress.accept(benchScene.scene() + ": " + timer.engine().title()
                            + (rounds > 1 ? ", round " + round + " of " + rounds : ""));
                    for (Timing timing : timer.time(benchScene, ticks, threads)) {
                        best.merge(new Lane(timing.engine(), timing.threads()), timing, Timing::orBetter);
                    }
                }
            }
        }
        return List.copyOf(best.values());
    }
}
