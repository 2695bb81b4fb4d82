package dev.firn.hockey;

import dev.firn.character.state.Ledger;
import dev.firn.physics.Snapshot;
import org.jspecify.annotations.Nullable;

/** A reusable buffer for a whole match: fill it with {@link Match#snapshot(MatchSnapshot)}, go back with {@link Match#restore}. */
public final class MatchSnapshot {
    final Snapshot world = new Snapshot();
    long[] game = {};
    long[] brains = {};

    /** Whose those are. */
    @Nullable
    Ledger brainLedger;

    /** For each player: the bits of the intent that was played, and of the one that was asked for, and 1 if one was. */
    long[] intents = {};

    @Nullable
    MatchSettings settings;

    /** An empty buffer. */
    public MatchSnapshot() {}
}
