package dev.firn.physics.work;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.snapshot.IntList;

/** A stage in which each entry of a list yields any number of ints. They come out in the list's order, whichever workers found them. */
public final class Gathering implements Batch {
    /** Adds to {@code out} what the entries from {@code from} up to {@code to} yield. */
    @FunctionalInterface
    public interface Run {
        void run(IntList list, int from, int to, int worker, IntList out);
    }

    /** For each item: its worker, and where its yield begins and ends in that worker's list. */
    private static final int SPAN = 3;

    private final TickExecutor executor;
    private final int longestRun;
    private final Run run;
    private final PerWorker<IntList> found;
    private final IntList spans = new IntList("span of an item");
    private final IntList gathered = new IntList("gathered");

    private IntList list = gathered;
    private int first;
    private int entries;
    private int items;

    public Gathering(TickExecutor executor, int longestRun, Run run) {
        this.executor = executor;
        this.longestRun = longestRun;
        this.run = run;
        found = new PerWorker<>(executor, () -> new IntList("found by a worker"));
    }

    /** The next call overwrites the result. */
    public IntList execute(IntList entryList, int from, int to) {
        list = entryList;
        first = from;
        entries = to - from;
        items = Shares.count(entries, longestRun / 2, longestRun, executor.workers());
        gathered.resize(0);
        if (items == 1) {
            run.run(list, from, to, 0, gathered);
        } else if (items > 1) {
            spans.room(SPAN * items);
            executor.run(this, items);
            join();
        }
        return gathered;
    }

    @Override
    public void run(int item, int worker) {
        IntList out = found.get(worker);
        spans.ints[SPAN * item] = worker;
        spans.ints[SPAN * item + 1] = out.size();
        run.run(list, start(item), start(item + 1), worker, out);
        spans.ints[SPAN * item + 2] = out.size();
    }

    private void join() {
        for (int at = 0; at < SPAN * items; at += SPAN) {
            gathered.addAll(found.get(spans.ints[at]), spans.ints[at + 1], spans.ints[at + 2]);
        }
        for (int worker = 0; worker < executor.workers(); worker++) {
            // Any worker may get all of the items next time.
            found.get(worker).room(gathered.size());
            found.get(worker).resize(0);
        }
    }

    private int start(int item) {
        return first + Shares.start(item, entries, items);
    }
}
