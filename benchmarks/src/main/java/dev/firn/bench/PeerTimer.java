package dev.firn.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times a native engine, starting its program anew for each run. */
interface PeerTimer extends Timer {
    Timing timeOnce(Course course, int ticks, int threads) throws IOException, InterruptedException;

    @Override
    default List<Timing> time(Course course, int ticks, List<Integer> threads)
            throws IOException, InterruptedException {
        List<Timing> timings = new ArrayList<>();
        for (int run = 0; run < course.runs(); run++) {
            for (int count : threads) {
                timings.add(timeOnce(course, ticks, count));
            }
        }
        return timings;
    }
}
