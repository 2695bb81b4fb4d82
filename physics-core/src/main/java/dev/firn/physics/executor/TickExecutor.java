package dev.firn.physics.executor;

/** Runs the batches of a tick. One executor may serve many worlds, but one tick at a time. */
public interface TickExecutor {
    /** How many items may run at once. It must not change. */
    int workers();

    /** Runs items 0 to {@code items − 1}, each once, and returns when all have ended and their writes are visible. */
    void run(Batch batch, int items);

    /** Called before a tick's first batch. Hundreds of short ones follow, so this is the time to keep threads awake. */
    default void beginTick() {}

    /** Called after a tick's last batch, even if the tick threw. */
    default void endTick() {}
}
