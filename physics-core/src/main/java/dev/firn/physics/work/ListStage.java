package dev.firn.physics.work;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.snapshot.IntList;
import java.util.function.IntConsumer;

/** A stage that does the same to every entry of a list, a run of entries to a work item. */
public final class ListStage implements Batch {
    /** What is done to the entries from {@code from} up to {@code to}. */
    @FunctionalInterface
    public interface Run {
        void run(int from, int to, int worker);
    }

    private final TickExecutor executor;
    private IntList list;
    private final int usualRunLength;
    private int runLength;
    private final boolean writesBodies;
    private final Run run;

    private ListStage(TickExecutor executor, IntList list, int runLength, boolean writesBodies, Run run) {
        this.executor = executor;
        this.list = list;
        usualRunLength = runLength;
        this.writesBodies = writesBodies;
        this.run = run;
    }

    /** For a list of bodies, each of which the stage writes. */
    public static ListStage writingBodies(TickExecutor executor, IntList bodies, int runLength, Run run) {
        return new ListStage(executor, bodies, runLength, true, run);
    }

    /** For a stage that only reads bodies. */
    public static ListStage over(TickExecutor executor, IntList list, int runLength, Run run) {
        return new ListStage(executor, list, runLength, false, run);
    }

    public void execute() {
        execute(1);
    }

    /** On another list, from now on. */
    public void execute(IntList entries, int weight) {
        list = entries;
        execute(weight);
    }

    /** For entries that each take this many times the usual work. */
    public void execute(int weight) {
        runLength = Math.max(1, usualRunLength / weight);
        if (!list.isEmpty()) {
            executor.run(this, (list.size() + runLength - 1) / runLength);
        }
    }

    @Override
    public void run(int item, int worker) {
        run.run(item * runLength, end(item), worker);
    }

    @Override
    public void forEachWrittenBody(int item, IntConsumer action) {
        for (int i = item * runLength; writesBodies && i < end(item); i++) {
            action.accept(list.get(i));
        }
    }

    private int end(int item) {
        return Math.min(list.size(), (item + 1) * runLength);
    }
}
