package dev.firn.physics.executor;

import java.util.function.IntConsumer;

/** One stage of a tick: numbered work items that may run in any order, or all at once. */
@FunctionalInterface
public interface Batch {
    /**
     * Runs one item.
     *
     * @param worker which scratch memory to use, below {@link TickExecutor#workers()}; no two items may run at the same
     *     time under the same number
     */
    void run(int item, int worker);

    /** Reports the id of each body that the item writes to, for {@link CheckingExecutor}. */
    default void forEachWrittenBody(int item, IntConsumer action) {}
}
