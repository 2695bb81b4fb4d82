package dev.firn.recording;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.net.Simulation;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A match as a {@link Simulation}, with any number of slots. A subclass says where its intents come from. */
public abstract class MatchSimulation<E> implements Simulation<E> {
    private final Match match;
    private final Map<Integer, MatchSnapshot> slots = new TreeMap<>();

    protected MatchSimulation(Match match) {
        this.match = match;
    }

    /** One that takes its intents from a log, and reports no events. Bots play wherever the log has none. */
    public static MatchSimulation<Void> following(IntentLog log, Match match) {
        return new MatchSimulation<>(match) {
            @Override
            public void step(long[] inputs, Consumer<Void> events) {
                log.step(match);
            }
        };
    }

    public final Match match() {
        return match;
    }

    @Override
    public final void save(int slot) {
        match.snapshot(slots.computeIfAbsent(slot, unused -> new MatchSnapshot()));
    }

    @Override
    public final void restore(int slot) {
        match.restore(Objects.requireNonNull(slots.get(slot), "nothing was saved in the slot"));
    }

    @Override
    public final long fingerprint() {
        return match.fingerprint();
    }

    @Override
    public final boolean isOver() {
        return match.isOver();
    }

    @Override
    public final byte[] dump() {
        return match.dump();
    }
}
