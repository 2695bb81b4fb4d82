package dev.firn.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times a native engine, starting its program anew for each run. */
interface PeerTimer extends Timer {
    Timing timeOnce(BenchScene benchScene, int ticks, int threads) throws IOException, InterruptedException;

    @Override
    default List<Timing> time(BenchScene benchScene, int ticks, List<Integer> threads)
            throws IOException, InterruptedException {
        List<Timing> timings = new ArrayList<>();
        for (int run = 0; run < benchScene.runs(); run++) {
            for (int count : threads) {
                timings.add(timeOnce(benchScene, ticks, count));
            }
        }
        return timings;
    }
}
