package dev.firn.recording;

import dev.firn.net.Simulation;
import java.util.Optional;

/** Runs a simulation that needs no players, and reads its fingerprint after each tick. */
public final class Replay {
    private static final long[] NO_INPUTS = {};

    /** A tick after which the fingerprint is not the expected one. */
    public record Mismatch(int tick, long expected, long actual) {}

    private Replay() {}

    public static void step(Simulation<?> simulation) {
        simulation.step(NO_INPUTS, event -> {});
    }

    /** Element {@code n} of the result is the fingerprint after {@code n} ticks. */
    public static long[] fingerprints(Simulation<?> simulation, int ticks) {
        long[] fingerprints = new long[ticks + 1];
        for (int tick = 0; tick <= ticks; tick++) {
            fingerprints[tick] = advance(simulation, tick);
        }
        return fingerprints;
    }

    /** Runs for as long as the fingerprints are the expected ones, which start with that of tick 0. */
    public static Optional<Mismatch> firstMismatch(Simulation<?> simulation, long[] expected) {
        for (int tick = 0; tick < expected.length; tick++) {
            long actual = advance(simulation, tick);
            if (actual != expected[tick]) {
                return Optional.of(new Mismatch(tick, expected[tick], actual));
            }
        }
        return Optional.empty();
    }

    private static long advance(Simulation<?> simulation, int tick) {
        if (tick > 0) {
            step(simulation);
        }
        return simulation.fingerprint();
    }
}
