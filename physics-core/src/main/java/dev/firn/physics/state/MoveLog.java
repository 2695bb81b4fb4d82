package dev.firn.physics.state;

import java.util.Arrays;

/**
 * When each body that is not awake last moved, so that a renderer can skip the rest. It shapes no result, and so is no
 * part of a snapshot.
 */
public final class MoveLog {
    private long[] movedAt = {};
    private long clock = 1;
    private long allMovedAt = clock;

    public void record(int body) {
        if (body >= movedAt.length) {
            movedAt = Arrays.copyOf(movedAt, 2 * body + 16);
        }
        movedAt[body] = clock;
    }

    public void recordAll() {
        allMovedAt = clock;
    }

    /** A time that is later than every move so far, and no later than any to come. */
    public long now() {
        return ++clock;
    }

    public boolean hasMovedSince(int body, long time) {
        return allMovedAt >= time || movedAt[body] >= time;
    }
}
