package dev.firn.physics.snapshot;

import dev.firn.physics.support.Require;

/**
 * A pool whose rows users hold handles to. It counts how often each row has been given out, so that a world which is restored
 * from a saved one can tell the row that a handle meant from a later use of its id.
 */
public class HandlePool extends Pool {
    final IntList generations;

    public HandlePool(Layout layout) {
        super(layout);
        generations = new IntList("generations of " + layout.name());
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

    /** Whether a row of this pool has been given out as often as the same row of another. */
    public final boolean isSameGeneration(int row, HandlePool other) {
        return row < rows() && row < other.rows() && generations.get(row) == other.generations.get(row);
    }

    @Override
    protected void checkLoaded() {
        super.checkLoaded();
        Require.within("the number of generations", generations.size(), rows(), rows());
    }
}
