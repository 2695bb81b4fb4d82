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
    private int items;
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
        int longest = Math.max(1, usualRunLength / weight);
        items = Shares.count(list.size(), (longest + 3) / 4, longest, executor.workers());
        if (items > 0) {
            executor.run(this, items);
        }
    }

    @Override
    public void run(int item, int worker) {
        run.run(start(item), start(item + 1), worker);
    }

    @Override
    public void forEachWrittenBody(int item, IntConsumer action) {
        for (int i = start(item); writesBodies && i < start(item + 1); i++) {
            action.accept(list.get(i));
        }
    }

    private int start(int item) {
        return Shares.start(item, list.size(), items);
    }
}
