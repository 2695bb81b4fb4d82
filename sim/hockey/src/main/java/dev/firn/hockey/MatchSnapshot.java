package dev.firn.hockey;

import dev.firn.physics.Snapshot;

/** A reusable buffer for a whole match: fill it with {@link Match#snapshot(MatchSnapshot)}, go back with {@link Match#restore}. */
public final class MatchSnapshot {
    final Snapshot world = new Snapshot();
    long[] game = {};
    long[] brains = {};

    /** An empty buffer. */
    public MatchSnapshot() {}
}
