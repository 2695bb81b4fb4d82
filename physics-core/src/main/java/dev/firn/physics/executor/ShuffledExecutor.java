package dev.firn.physics.executor;

import dev.firn.physics.support.Require;
import java.util.Random;

/**
 * Runs each batch on the calling thread, in a seeded random order and under random worker numbers. It shows, repeatably,
 * that neither matters.
 */
public final class ShuffledExecutor implements TickExecutor {
    private static final int DEFAULT_WORKERS = 4;

    private final Random random;
    private final int workers;
    private int[] order = {};

    /** The seed decides every order. */
    public ShuffledExecutor(long seed) {
        this(seed, DEFAULT_WORKERS);
    }

    /** Poses as this many workers, from 1 to 256. */
    public ShuffledExecutor(long seed, int workers) {
        this.workers = Require.within("workers", workers, 1, 256);
        random = new Random(seed);
    }

    @Override
    public int workers() {
        return workers;
    }

    @Override
    public void run(Batch batch, int items) {
        if (order.length < items) {
            order = new int[2 * items];
        }
        for (int item = 0; item < items; item++) {
            int place = random.nextInt(item + 1);
            order[item] = order[place];
            order[place] = item;
        }
        for (int i = 0; i < items; i++) {
            batch.run(order[i], random.nextInt(workers));
        }
    }
}
