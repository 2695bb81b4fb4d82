package dev.firn.bench;

import dev.firn.bench.LoopBenchmark.LoopTime;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Whether the JIT compiler still vectorises every SIMD loop. It gives up silently, so each is timed with and without that optimisation. */
record Vectorisation(List<LoopTime> usual, List<LoopTime> scalar) {
    /** The narrowest vectors hold four floats, and a loop that has not been vectorised gains nothing. */
    static final double LEAST_GAIN = 1.7;

    static Vectorisation measure() throws IOException {
        return new Vectorisation(time(TimedEngine.FIRN), time(TimedEngine.FIRN_SCALAR));
    }

    private static List<LoopTime> time(TimedEngine engine) throws IOException {
        return List.of(Fork.run(LoopBenchmark.class, Map.of(), engine.jvmOptions(), 1, LoopTime[].class));
    }

    /** A figure for each loop that fails, and one for them all. */
    List<Extra> figures() {
        List<Extra> figures = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < usual.size(); i++) {
            least = Math.min(least, gain(i));
            if (gain(i) < LEAST_GAIN) {
                String loop = usual.get(i).loop();
                figures.add(new Extra(
                        "scalar-" + loop, loop + " is NOT VECTORISED", gain(i), "times as fast with vectors allowed"));
            }
        }
        figures.add(new Extra(
                "vector-gain",
                "The least that any of " + usual.size() + " SIMD loops gains from vectors",
                usual.isEmpty() ? 0 : least,
                "times as fast"));
        return figures;
    }

    boolean holds() {
        return !usual.isEmpty() && figures().size() == 1;
    }

    private double gain(int loop) {
        return scalar.get(loop).nanos() / usual.get(loop).nanos();
    }
}
