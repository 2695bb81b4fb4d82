package dev.firn.physics.snapshot;

import dev.firn.physics.support.Require;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A pool whose rows users hold handles to. It counts how often each row has been given out, so that a world which is restored
 * from a saved one can tell the row that a handle meant from a later use of its id.
 */
public class HandlePool extends Pool {
    final StampedList generations;

    public HandlePool(Layout layout) {
        super(layout);
        generations = new StampedList("generations of " + layout.name());
    }

    @Override
    public final int allocate() {
        int row = super.allocate();
        if (row == generations.size()) {
            generations.add(0);
        }
        generations.addInt(row, 0, 1);
        return row;
    }

    @Override
    public final void reserveLive(int wanted) {
        super.reserveLive(wanted);
        generations.reserve(wanted);
    }

    /**
     * Sets an empty pool up to become one that had these generations and free rows. Returns that pool's live rows, which {@link
     * #allocate} now gives out in that order.
     */
    public final int[] reissue(int[] storedGenerations, int[] storedFreeRows) {
        BitSet free = new BitSet();
        for (int row : storedFreeRows) {
            free.set(Require.within("a free row", row, 0, storedGenerations.length - 1));
            freeRows.add(row);
        }
        Require.within("the number of free rows", storedFreeRows.length, 0, free.cardinality());
        for (int row = 0; row < storedGenerations.length; row++) {
            append();
            generations.add(free.get(row) ? storedGenerations[row] : storedGenerations[row] - 1);
        }
        int[] live = IntStream.range(0, rows()).filter(row -> !free.get(row)).toArray();
        for (int i = live.length - 1; i >= 0; i--) {
            freeRows.add(live[i]);
        }
        return live;
    }

    /** How often a row has been given out. */
    public final int generation(int row) {
        return generations.get(row);
    }

    /** Whether a row of this pool has been given out as often as the same row in a snapshot of another world. */
    public final boolean isSameGeneration(int row, SnapshotBuffer other) {
        Table theirs = other.named(generations.layout.name());
        return row < rows() && row < theirs.rows() && generations.get(row) == theirs.getInt(row, 0);
    }

    @Override
    protected void checkLoaded() {
        super.checkLoaded();
        Require.within("the number of generations", generations.size(), rows(), rows());
    }
}
