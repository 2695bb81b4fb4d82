package dev.firn.physics.snapshot;

/** A growable list of ints. It is scratch, unless it comes from {@link Registry#addList}. */
public sealed class IntList extends Table permits StampedList {
    public IntList(String name) {
        super(layoutFor(name));
    }

    private static Layout layoutFor(String name) {
        Layout layout = new Layout(name);
        layout.ints("entry", 1);
        return layout;
    }

    public final int size() {
        return rows();
    }

    public final boolean isEmpty() {
        return rows() == 0;
    }

    public final int get(int index) {
        return ints[index];
    }

    /** Returns the new entry's index. */
    public int add(int value) {
        int index = extend();
        ints[index] = value;
        return index;
    }

    /** For scratch lists alone: it stamps no row. */
    public final void addAll(IntList other) {
        addAll(other, 0, other.size());
    }

    public final void addAll(IntList other, int from, int to) {
        System.arraycopy(other.ints, from, room(size() + to - from), size(), to - from);
        resize(size() + to - from);
    }

    public int pop() {
        int last = get(size() - 1);
        resize(size() - 1);
        return last;
    }

    /** The array behind the list, with at least this length, for a caller that fills it and then calls {@link #resize}. */
    public final int[] room(int length) {
        if (length > ints.length) {
            reserve(2 * length);
        }
        return ints;
    }

    public void clear() {
        resize(0);
    }

    /** Adds a row of {@code owner}, which keeps its place in this list in {@code placeColumn}. */
    public final void enrol(Table owner, int placeColumn, int row) {
        owner.setInt(row, placeColumn, add(row));
    }

    /** Undoes {@link #enrol}; the last entry fills the gap. */
    public final void dismiss(Table owner, int placeColumn, int row) {
        int place = owner.getInt(row, placeColumn);
        int last = pop();
        if (last != row) {
            setInt(place, 0, last);
            owner.setInt(last, placeColumn, place);
        }
        owner.setInt(row, placeColumn, NONE);
    }
}
