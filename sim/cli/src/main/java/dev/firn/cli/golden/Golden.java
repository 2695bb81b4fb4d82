package dev.firn.cli.golden;

import dev.firn.physics.executor.TickExecutor;
import java.util.Optional;
import java.util.function.Function;

/**
 * A simulation whose fingerprints are kept.
 *
 * @param ticks how many ticks are kept, after the state at tick 0
 * @param start builds the simulation afresh
 */
public record Golden(String name, int ticks, Function<TickExecutor, Simulation> start) {
    /** The first tick after which the simulation is not as the file says. */
    public record Difference(int tick, long expected, long actual) {}

    /** Runs the simulation; element {@code n} of the result is its fingerprint after {@code n} ticks. */
    public long[] fingerprints(TickExecutor executor) {
        Simulation simulation = start.apply(executor);
        long[] fingerprints = new long[ticks + 1];
        for (int tick = 0; tick <= ticks; tick++) {
            fingerprints[tick] = advance(simulation, tick);
        }
        return fingerprints;
    }

    /** Runs the simulation for as long as it agrees with the expected fingerprints. */
    public Optional<Difference> firstDifference(long[] expected, TickExecutor executor) {
        Simulation simulation = start.apply(executor);
        for (int tick = 0; tick < expected.length; tick++) {
            long actual = advance(simulation, tick);
            if (actual != expected[tick]) {
                return Optional.of(new Difference(tick, expected[tick], actual));
            }
        }
        return Optional.empty();
    }

    private static long advance(Simulation simulation, int tick) {
        if (tick > 0) {
            simulation.step().run();
        }
        return simulation.fingerprint().getAsLong();
    }
}
