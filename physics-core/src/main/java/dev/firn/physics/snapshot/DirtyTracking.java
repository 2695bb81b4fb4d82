package dev.firn.physics.snapshot;

/**
 * Rows that know the epoch in which they were last written. A copy that was equal at the end of some epoch differs only in rows
 * with later stamps, so a snapshot copies only what changed: a static level or a sleeping pile is free.
 *
 * <p>The stamps form a tree of four levels, in which each node has the latest stamp below it: a leaf is one wide row or a few narrow
 * ones, a page is 8 leaves, a book is 8 pages, and a shelf is 64 books. Shelves skip a large static level in a few comparisons. Small
 * leaves keep static bodies from being copied along with an awake one whose id is next to theirs.
 */
public abstract class DirtyTracking {
    private static final int LEAST_LEAF_BYTES = 128;
    private static final int GROUP_SHIFT = 3;
    private static final int GROUP = 1 << GROUP_SHIFT;

    /** A shelf holds many books, which is cheap since few shelves change. */
    private static final int SHELF_SHIFT = 6;

    /** What {@link #findChanges} found: the first row of each run of changed rows, and the row after it. */
    int[] runs = {};

    private final int leafShift;

    /** The leaves, then the pages, the books and the shelves. One array has fewer checks, which every setter would make the JIT compiler copy. */
    private long[] stamps = {};

    private int pages;
    private int books;
    private int shelves;
    private long epoch = 1;

    DirtyTracking(int rowBytes) {
        int rowsInLeaf = (LEAST_LEAF_BYTES + rowBytes - 1) / rowBytes;
        leafShift = Integer.SIZE - Integer.numberOfLeadingZeros(rowsInLeaf - 1);
    }

    /** Workers may call this side by side: they all write the same value. */
    public final void touch(int row) {
        int leaf = row >> leafShift;
        if (stamps[leaf] != epoch) {
            stamp(leaf);
        }
    }

    /** Returns the epoch that has ended. */
    final long endEpoch() {
        return epoch++;
    }

    final void reserveStamps(int rows) {
        int bookCount = units(rows, leafShift + 2 * GROUP_SHIFT);
        int newPages = bookCount * GROUP * GROUP;
        int newBooks = newPages + bookCount * GROUP;
        int newShelves = newBooks + bookCount;
        long[] grown = new long[newShelves + units(bookCount, SHELF_SHIFT)];
        System.arraycopy(stamps, 0, grown, 0, pages);
        System.arraycopy(stamps, pages, grown, newPages, books - pages);
        System.arraycopy(stamps, books, grown, newBooks, shelves - books);
        System.arraycopy(stamps, shelves, grown, newShelves, stamps.length - shelves);
        stamps = grown;
        pages = newPages;
        books = newBooks;
        shelves = newShelves;
        runs = new int[pages + 1];
    }

    final void touchRange(int first, int end) {
        for (int leaf = first >> leafShift; leaf < units(end, leafShift); leaf++) {
            stamp(leaf);
        }
    }

    /** Lists in {@link #runs} those of the first rows that were written after an epoch. Returns how many entries that took. */
    final int findChanges(long since, int rows) {
        int count = 0;
        for (int book = 0; book < units(rows, leafShift + 2 * GROUP_SHIFT); book++) {
            if (stamps[shelves + (book >> SHELF_SHIFT)] <= since) {
                book |= (1 << SHELF_SHIFT) - 1;
                continue;
            }
            for (int left = stamps[books + book] > since ? later(pages, book, since) : 0; left != 0; left &= left - 1) {
                int page = book * GROUP + Integer.numberOfTrailingZeros(left);
                count = listRuns(page * GROUP, later(0, page, since), rows, count);
            }
        }
        return count;
    }

    private int listRuns(int firstLeaf, int changed, int rows, int listed) {
        int count = listed;
        // A bit is set wherever a run starts or ends.
        for (int edges = changed ^ (changed << 1); edges != 0; edges &= edges - 1) {
            int row = Math.min((firstLeaf + Integer.numberOfTrailingZeros(edges)) << leafShift, rows);
            if (count > 0 && runs[count - 1] == row) {
                count--;
            } else {
                runs[count++] = row;
            }
        }
        return count;
    }

    /** The upper levels are shared by many workers, so each is written once an epoch, to avoid false sharing. */
    private void stamp(int leaf) {
        stamps[leaf] = epoch;
        if (stamps[pages + (leaf >> GROUP_SHIFT)] != epoch) {
            stamps[pages + (leaf >> GROUP_SHIFT)] = epoch;
            stamps[books + (leaf >> (2 * GROUP_SHIFT))] = epoch;
            stamps[shelves + (leaf >> (2 * GROUP_SHIFT + SHELF_SHIFT))] = epoch;
        }
    }

    /** A bit for each member of a group whose stamp is later. It has no branch, since scattered writes would mispredict one. */
    private int later(int level, int group, long since) {
        int bits = 0;
        for (int i = 0; i < GROUP; i++) {
            bits |= (int) ((since - stamps[level + group * GROUP + i]) >>> (Long.SIZE - 1)) << i;
        }
        return bits;
    }

    private static int units(int count, int shift) {
        return (count + (1 << shift) - 1) >> shift;
    }
}
