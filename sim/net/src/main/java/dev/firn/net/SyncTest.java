package dev.firn.net;

import java.util.OptionalInt;
import java.util.function.Consumer;

/** Plays a simulation locally, and rolls it back in every tick, to catch state that its snapshots miss. */
public final class SyncTest<E> {
    private final Simulation<E> simulation;
    private final int depth;
    private final long[][] inputs = new long[Simulation.SLOTS][];
    private final long[] fingerprints = new long[Simulation.SLOTS];
    private int tick;

    /** One that goes back this many ticks each time, from 1 to 63. */
    public SyncTest(Simulation<E> simulation, int depth) {
        this.simulation = simulation;
        this.depth = Terms.require("depth", depth, 1, Simulation.SLOTS - 1);
    }

    /** Runs a tick, and the last few again. Returns the first tick, counted from 1, that came out differently, if any did. */
    public OptionalInt step(long[] given, Consumer<E> events) {
        int slot = tick++ % Simulation.SLOTS;
        inputs[slot] = given.clone();
        simulation.save(slot);
        simulation.step(inputs[slot], events);
        fingerprints[slot] = simulation.fingerprint();
        int first = Math.max(0, tick - depth);
        simulation.restore(first % Simulation.SLOTS);
        for (int again = first; again < tick; again++) {
            simulation.step(inputs[again % Simulation.SLOTS], repeated -> {});
            if (simulation.fingerprint() != fingerprints[again % Simulation.SLOTS]) {
                return OptionalInt.of(again + 1);
            }
        }
        return OptionalInt.empty();
    }
}
