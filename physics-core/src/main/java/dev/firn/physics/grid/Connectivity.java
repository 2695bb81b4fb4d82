package dev.firn.physics.grid;

import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Hash;
import java.util.Arrays;

/**
 * Finds which filled cells are joined face to face. Searches from several cells take turns, and merge when they meet. So a hole in a wall costs a
 * few cells, and a cut costs about as much as the piece that it parts. It allocates only to grow.
 */
public final class Connectivity {
    private static final int COORDINATE_BITS = 21;
    private static final long COORDINATE_MASK = (1L << COORDINATE_BITS) - 1;
    private static final int FIRST_CAPACITY = 1024;

    /** The cells that have been reached, in order, and the search that reached each. */
    private long[] cells = new long[FIRST_CAPACITY];

    private int[] searches = new int[FIRST_CAPACITY];
    private int count;
    private int expanded;

    /** A hash table of places in that list, plus one. It is all zeros between uses. */
    private int[] slots = new int[2 * FIRST_CAPACITY];

    /** By search: the one that it has merged into, and how many cells it has yet to expand. */
    private final IntList parents = new IntList("parent of a search");

    private final IntList pending = new IntList("pending cells");
    private int separate;

    public Connectivity() {
        parents.reserve(FIRST_CAPACITY);
        pending.reserve(FIRST_CAPACITY);
    }

    public void begin() {
        // Last first, so that no probe stops at a slot that was just emptied.
        while (count > 0) {
            slots[slotOf(cells[--count])] = 0;
        }
        expanded = 0;
        separate = 0;
        parents.resize(0);
        pending.resize(0);
    }

    /** Starts a search from a cell, if it is filled and has not been reached. Returns whether it did. */
    public boolean seed(Grid grid, int x, int y, int z) {
        if (grid.kindAt(x, y, z) == 0 || slots[slotOf(keyOf(x, y, z))] != 0) {
            return false;
        }
        pending.add(0);
        reach(keyOf(x, y, z), parents.add(parents.size()));
        separate++;
        return true;
    }

    /** Whether all the seeds are in one piece. */
    public boolean areJoined(Grid grid) {
        while (separate > 1) {
            if (pending.get(expandNext(grid)) == 0 && separate > 1) {
                return false;
            }
        }
        return true;
    }

    /** Goes on until the seeds' pieces have been reached whole. */
    public void finish(Grid grid) {
        while (expanded < count) {
            expandNext(grid);
        }
    }

    /** How many cells have been reached. */
    public int count() {
        return count;
    }

    /** Of the cell at a place in the order in which they were reached. */
    public int coordinate(int place, int axis) {
        return (int) (cells[place] >>> (COORDINATE_BITS * axis) & COORDINATE_MASK) - Grid.REACH;
    }

    /** Returns its search. */
    private int expandNext(Grid grid) {
        int place = expanded++;
        int search = rootOf(searches[place]);
        pending.addInt(search, 0, -1);
        for (int face = 0; face < 6; face++) {
            int step = face % 2 == 0 ? 1 : -1;
            int x = coordinate(place, 0) + (face / 2 == 0 ? step : 0);
            int y = coordinate(place, 1) + (face / 2 == 1 ? step : 0);
            int z = coordinate(place, 2) + (face / 2 == 2 ? step : 0);
            if (grid.kindAt(x, y, z) == 0) {
                continue;
            }
            int known = slots[slotOf(keyOf(x, y, z))];
            int other = known == 0 ? search : rootOf(searches[known - 1]);
            if (known == 0) {
                reach(keyOf(x, y, z), search);
            } else if (other != search) {
                parents.setInt(other, 0, search);
                pending.addInt(search, 0, pending.get(other));
                separate--;
            }
        }
        return search;
    }

    private int rootOf(int start) {
        int search = start;
        while (parents.get(search) != search) {
            parents.setInt(search, 0, parents.get(parents.get(search)));
            search = parents.get(search);
        }
        return search;
    }

    private void reach(long cell, int search) {
        if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
            searches = Arrays.copyOf(searches, 2 * count);
            slots = new int[4 * count];
            for (int place = 0; place < count; place++) {
                slots[slotOf(cells[place])] = place + 1;
            }
        }
        cells[count] = cell;
        searches[count++] = search;
        slots[slotOf(cell)] = count;
        pending.addInt(search, 0, 1);
    }

    private int slotOf(long cell) {
        int slot = (int) Hash.mix(0, cell) & slots.length - 1;
        while (slots[slot] != 0 && cells[slots[slot] - 1] != cell) {
            slot = slot + 1 & slots.length - 1;
        }
        return slot;
    }

    private static long keyOf(int x, int y, int z) {
        return (long) (z + Grid.REACH) << (2 * COORDINATE_BITS)
                | (long) (y + Grid.REACH) << COORDINATE_BITS
                | (x + Grid.REACH);
    }
}
