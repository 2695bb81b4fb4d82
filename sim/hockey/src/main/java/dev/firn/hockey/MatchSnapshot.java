package dev.firn.hockey;

import dev.firn.physics.Snapshot;
import org.jspecify.annotations.Nullable;

/** A reusable buffer for a whole match: fill it with {@link Match#snapshot(MatchSnapshot)}, go back with {@link Match#restore}. */
public final class MatchSnapshot {
    final Snapshot world = new Snapshot();
    long[] game = {};
    long[] brains = {};

    @Nullable
    MatchSettings settings;

    /** An empty buffer. */
    public MatchSnapshot() {}
}
