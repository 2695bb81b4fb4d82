package dev.firn.physics.executor;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Runs serially, and fails a batch in which two items write the same body: on threads, that would be a race. */
public final class CheckingExecutor implements TickExecutor {
    private final SerialExecutor serial = new SerialExecutor();
    private final IntConsumer claim = this::claim;

    /** For each body, the last item to write it. Items are numbered on from batch to batch, starting at 1. */
    private long[] writers = {};

    private long firstOfBatch = 1;
    private long current;

    public CheckingExecutor() {}

    @Override
    public int workers() {
        return 1;
    }

    /** @throws IllegalStateException naming the two items and the body, before any item has run */
    @Override
    public void run(Batch batch, int items) {
        firstOfBatch = current + 1;
        for (int item = 0; item < items; item++) {
            current++;
            batch.forEachWrittenBody(item, claim);
        }
        serial.run(batch, items);
    }

    private void claim(int body) {
        if (body >= writers.length) {
            writers = Arrays.copyOf(writers, 2 * body + 1);
        }
        long earlier = writers[body];
        if (earlier >= firstOfBatch && earlier != current) {
            throw new IllegalStateException("items " + (earlier - firstOfBatch) + " and " + (current - firstOfBatch)
                    + " of one batch both write body " + body);
        }
        writers[body] = current;
    }
}
