package dev.firn.physics.snapshot;

import dev.firn.physics.support.Require;

/** A table whose rows keep their index for life. A freed row is all zeros, and is the next to be reused. */
public class Pool extends Table {
    final StampedList freeRows;

    public Pool(Layout layout) {
        super(layout);
        freeRows = new StampedList("free rows of " + layout.name());
    }

    public int allocate() {
        return freeRows.isEmpty() ? append() : freeRows.pop();
    }

    public final void free(int row) {
        erase(row);
        freeRows.add(row);
    }

    public final int liveRows() {
        return rows() - freeRows.size();
    }

    /** Makes room for this many rows to come and go without allocating. */
    public void reserveLive(int wanted) {
        reserve(wanted);
        freeRows.reserve(wanted);
    }

    @Override
    protected void checkLoaded() {
        for (int i = 0; i < freeRows.size(); i++) {
            Require.within("a free row", freeRows.get(i), 0, rows() - 1);
        }
    }
}
