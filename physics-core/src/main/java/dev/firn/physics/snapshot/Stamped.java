package dev.firn.physics.snapshot;

import java.util.Arrays;

/**
 * Rows that know when they were last written. Two copies whose stamps agree hold the same rows there, so a snapshot copies
 * only what changed: a static level or a sleeping pile is free.
 *
 * <p>A leaf is one wide row, or a few narrow ones. Leaves are grouped in pages and pages in books, each with the latest stamp
 * within it. The books skip a large level in a few comparisons, and the leaves keep an awake body from dragging along the
 * static ones whose ids lie next to its own.
 */
public abstract class Stamped {
    private static final int LEAST_LEAF_BYTES = 128;
    private static final int GROUP_SHIFT = 4;
    private static final long UNKNOWN = 0;

    private final int leafShift;
    private long[] leaves = {};
    private long[] pages = {};
    private long[] books = {};
    private long epoch = UNKNOWN + 1;

    /** Changed rows that are yet to be copied, so that neighbours go in one piece. */
    private int runStart;

    private int runEnd;

    Stamped(int rowBytes) {
        int rowsInLeaf = (LEAST_LEAF_BYTES + rowBytes - 1) / rowBytes;
        leafShift = Integer.SIZE - Integer.numberOfLeadingZeros(rowsInLeaf - 1);
    }

    /** Workers may call this side by side: they all write the same value. */
    public final void touch(int row) {
        int leaf = row >> leafShift;
        if (leaves[leaf] != epoch) {
            stamp(leaf);
        }
    }

    /** Copies rows of another copy of this table to the same place. */
    abstract void copyRange(Table source, int first, int count);

    /** From now on, writes get a stamp that no copy has seen. */
    final void beginEpoch() {
        epoch++;
    }

    final void reserveStamps(int rows) {
        leaves = Arrays.copyOf(leaves, units(rows, leafShift));
        pages = Arrays.copyOf(pages, units(leaves.length, GROUP_SHIFT));
        books = Arrays.copyOf(books, units(pages.length, GROUP_SHIFT));
    }

    final void touchRange(int first, int end) {
        for (int leaf = first >> leafShift; leaf < units(end, leafShift); leaf++) {
            stamp(leaf);
        }
    }

    /** Takes the rows whose stamps differ from the source's, and forgets those of its own that the source lacks. */
    final void copyChanges(Table source, int ownRows) {
        Stamped from = source;
        int leafCount = units(source.rows(), leafShift);
        int pageCount = units(leafCount, GROUP_SHIFT);
        int bookCount = units(pageCount, GROUP_SHIFT);
        runStart = 0;
        runEnd = 0;
        for (int book = 0; book < bookCount; book++) {
            if (adopt(books, from.books, book)) {
                for (int page = book << GROUP_SHIFT; page < endOf(book, pageCount); page++) {
                    if (adopt(pages, from.pages, page)) {
                        copyLeaves(source, page << GROUP_SHIFT, endOf(page, leafCount));
                    }
                }
            }
        }
        copyRun(source);
        if (ownRows > source.rows()) {
            Arrays.fill(leaves, leafCount, units(ownRows, leafShift), UNKNOWN);
            Arrays.fill(pages, pageCount, units(ownRows, leafShift + GROUP_SHIFT), UNKNOWN);
            Arrays.fill(books, bookCount, units(ownRows, leafShift + 2 * GROUP_SHIFT), UNKNOWN);
        }
    }

    private void copyLeaves(Table source, int first, int end) {
        Stamped from = source;
        for (int leaf = first; leaf < end; leaf++) {
            if (adopt(leaves, from.leaves, leaf)) {
                if (leaf != runEnd) {
                    copyRun(source);
                    runStart = leaf;
                }
                runEnd = leaf + 1;
            }
        }
    }

    private void copyRun(Table source) {
        if (runEnd > runStart) {
            int first = runStart << leafShift;
            copyRange(source, first, Math.min(runEnd << leafShift, source.rows()) - first);
        }
    }

    /** The page and the book are shared by many workers, so they are written only once. */
    private void stamp(int leaf) {
        leaves[leaf] = epoch;
        if (pages[leaf >> GROUP_SHIFT] != epoch) {
            pages[leaf >> GROUP_SHIFT] = epoch;
            books[leaf >> 2 * GROUP_SHIFT] = epoch;
        }
    }

    /** Returns whether the stamp differed. */
    private static boolean adopt(long[] own, long[] source, int index) {
        boolean differed = own[index] != source[index];
        if (differed) {
            own[index] = source[index];
        }
        return differed;
    }

    private static int endOf(int group, int members) {
        return Math.min((group + 1) << GROUP_SHIFT, members);
    }

    private static int units(int count, int shift) {
        return (count + (1 << shift) - 1) >> shift;
    }
}
