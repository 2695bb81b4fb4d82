package dev.firn.physics.workers;

import dev.firn.physics.executor.Batch;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The current batch, and which of its items are claimed. Each worker starts on a share of its own, so that it tends to
 * meet the same data in stage after stage. It then steals from the far end of the others' shares.
 */
final class WorkBoard {
    /**
     * The distance between counters, in longs. It is two cache lines, since neighbouring lines are fetched together.
     */
    private static final int SPACING = 16;

    private static final int UNFINISHED = SPACING;
    private static final int POSTED = 2 * SPACING;
    private static final int FIRST_SHARE = 3 * SPACING;

    private final int workers;
    /** The counters. A share is its next item in the high half and its end in the low half. */
    private final AtomicLongArray cells;

    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    /**
     * Read it only after claiming an item. The claim makes it visible, and it cannot change until that item is done.
     */
    private Batch batch = (item, worker) -> {};

    WorkBoard(int workers) {
        this.workers = workers;
        cells = new AtomicLongArray(FIRST_SHARE + workers * SPACING);
    }

    void post(Batch next, int items) {
        batch = next;
        cells.lazySet(UNFINISHED, items);
        for (int worker = 0; worker < workers; worker++) {
            cells.lazySet(cellOf(worker), boundary(items, worker) << 32 | boundary(items, worker + 1));
        }
        cells.lazySet(POSTED, cells.get(POSTED) + 1);
    }

    long batchesPosted() {
        return cells.get(POSTED);
    }

    /** Runs items until none is left to claim. */
    void work(int worker) {
        int done = 0;
        for (int offset = 0; offset < workers; offset++) {
            int share = cellOf((worker + offset) % workers);
            for (int item = claim(share, offset == 0); item >= 0; item = claim(share, offset == 0)) {
                attempt(batch, item, worker);
                done++;
            }
        }
        if (done > 0) {
            cells.getAndAdd(UNFINISHED, -done);
        }
    }

    /** Runs an item, and keeps what it throws for {@link #rethrow}. */
    void attempt(Batch owner, int item, int worker) {
        try {
            owner.run(item, worker);
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    boolean isFinished() {
        return cells.get(UNFINISHED) == 0;
    }

    /** Throws what an item of the finished batch threw, if any did. */
    void rethrow() {
        Throwable thrown = failure.get();
        if (thrown != null) {
            failure.set(null);
            WorkBoard.<RuntimeException>throwAsItIs(thrown);
        }
    }

    /** A filter in another JVM language may throw a checked exception, which must reach the caller as it does on one thread. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwAsItIs(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /**
     * Where a worker's share begins. It rounds up, so that the calling thread, which always takes part, gets the first
     * item.
     */
    private long boundary(int items, int worker) {
        return ((long) items * worker + workers - 1) / workers;
    }

    private static int cellOf(int worker) {
        return FIRST_SHARE + worker * SPACING;
    }

    private int claim(int cell, boolean fromFront) {
        while (true) {
            long share = cells.get(cell);
            int next = (int) (share >>> 32);
            int end = (int) share;
            if (next >= end) {
                return -1;
            }
            if (cells.compareAndSet(cell, share, fromFront ? share + (1L << 32) : share - 1)) {
                return fromFront ? next : end - 1;
            }
        }
    }
}
