package dev.firn.cli.golden;

import dev.firn.net.Simulation;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.recording.Replay;
import java.util.Optional;
import java.util.function.Function;

/**
 * A simulation whose fingerprints are kept in a file.
 *
 * @param ticks how many ticks are kept, after the state at tick 0
 * @param start builds the simulation afresh
 */
public record Golden(String name, int ticks, Function<TickExecutor, Simulation<?>> start) {
    /** Runs the simulation; element {@code n} of the result is its fingerprint after {@code n} ticks. */
    public long[] fingerprints(TickExecutor executor) {
        return Replay.fingerprints(start.apply(executor), ticks);
    }

    /** Runs the simulation for as long as it agrees with the expected fingerprints. */
    public Optional<Replay.Mismatch> firstDifference(long[] expected, TickExecutor executor) {
        return Replay.firstMismatch(start.apply(executor), expected);
    }
}
