package dev.firn.physics.workers;

import dev.firn.physics.World;
import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world's ticks on the calling thread and the threads of a {@link ForkJoinPool}, with the same results as on one.
 *
 * <p>Waking a thread takes longer than most stages of a tick, so helpers are woken once, at the first stage that can use
 * them, and spin between stages until the tick ends. The caller works too, and waits only for items that a helper has
 * begun: a pool that is busy or shut down makes a tick slower, and never stalls it.
 */
public final class ForkJoinExecutor implements TickExecutor, AutoCloseable {
    private static final int MAX_THREADS = 256;

    private final ForkJoinPool pool;
    private final boolean ownsPool;
    private final WorkBoard board;
    private final Helper[] helpers;
    private final AtomicBoolean ticking = new AtomicBoolean();
    private volatile @Nullable String serialReason;

    /** Works on this many threads, the caller's included, from 1 to 256. It has a pool of its own: close it. */
    public ForkJoinExecutor(int threads) {
        this(new ForkJoinPool(Math.max(1, checked(threads) - 1)), threads, true);
    }

    /** Works on the caller's thread and on up to {@code threads − 1} of your pool's. Closing leaves the pool running. */
    public ForkJoinExecutor(ForkJoinPool pool, int threads) {
        this(pool, checked(threads), false);
    }

    private ForkJoinExecutor(ForkJoinPool pool, int threads, boolean ownsPool) {
        this.pool = pool;
        this.ownsPool = ownsPool;
        if (threads == 1) {
            serialReason = "one thread was asked for";
        } else if (Runtime.getRuntime().availableProcessors() == 1) {
            serialReason = "this JVM has one processor";
        }
        helpers = new Helper[serialReason == null ? Math.min(threads - 1, pool.getParallelism()) : 0];
        Arrays.setAll(helpers, index -> new Helper(index + 1));
        board = new WorkBoard(helpers.length + 1);
    }

    private static int checked(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", but was " + threads);
        }
        return threads;
    }

    @Override
    public int workers() {
        return helpers.length + 1;
    }

    /** Why everything runs on the calling thread; empty while helpers can join in. */
    public Optional<String> serialReason() {
        String reason = serialReason;
        return Optional.ofNullable(reason == null && pool.isShutdown() ? "the pool is shut down" : reason);
    }

    /**
     * Runs one tick of each world, side by side. For small worlds that gains more than sharing out each tick would. The
     * worlds must be distinct, and must not use this executor themselves. If one throws, the others still step.
     */
    public void stepAll(List<World> worlds) {
        for (World world : worlds) {
            if (world.settings().executor() == this) {
                throw new IllegalArgumentException("worlds that are stepped side by side need executors of their own");
            }
        }
        beginTick();
        try {
            run((item, worker) -> worlds.get(item).step(), worlds.size());
        } finally {
            endTick();
        }
    }

    /** @throws IllegalStateException if it is in a tick already */
    @Override
    public void beginTick() {
        if (!ticking.compareAndSet(false, true)) {
            throw new IllegalStateException("an executor runs one tick at a time; give each stepping thread its own");
        }
    }

    @Override
    public void run(Batch batch, int items) {
        if (items <= 1 || serialReason != null) {
            for (int item = 0; item < items; item++) {
                board.attempt(batch, item, 0);
            }
        } else {
            board.post(batch, items);
            enlist(Math.min(items - 1, helpers.length));
            board.work(0);
            long idleSince = System.nanoTime();
            while (!board.isFinished()) {
                Idling.pause(idleSince);
            }
        }
        board.rethrow();
    }

    @Override
    public void endTick() {
        ticking.set(false);
    }

    /** Shuts down its own pool, if it has one. Worlds that use it carry on, on the calling thread. */
    @Override
    public void close() {
        serialReason = "the executor is closed";
        if (ownsPool) {
            pool.shutdown();
        }
    }

    private void enlist(int count) {
        try {
            for (int index = 0; index < count; index++) {
                if (!helpers[index].enlisted) {
                    helpers[index].enlisted = true;
                    pool.execute(helpers[index]);
                }
            }
        } catch (RejectedExecutionException refusal) {
            serialReason = pool.isShutdown() ? "the pool is shut down" : "the pool refused work: " + refusal;
        }
    }

    /** A task that never completes, so that it can be submitted tick after tick without being allocated again. */
    @SuppressWarnings("serial")
    private final class Helper extends ForkJoinTask<@Nullable Void> {
        private final int worker;
        volatile boolean enlisted;

        Helper(int worker) {
            this.worker = worker;
        }

        /** Spins for a moment after the tick, which saves a wake-up when ticks come back to back. */
        @Override
        protected boolean exec() {
            long seen = -1;
            long idleSince = System.nanoTime();
            while (ticking.get() || Idling.isShort(idleSince)) {
                long posted = board.batchesPosted();
                if (posted == seen) {
                    Idling.pause(idleSince);
                } else {
                    seen = posted;
                    board.work(worker);
                    idleSince = System.nanoTime();
                }
            }
            enlisted = false;
            return false;
        }

        @Override
        public @Nullable Void getRawResult() {
            return null;
        }

        @Override
        protected void setRawResult(@Nullable Void value) {}
    }
}
