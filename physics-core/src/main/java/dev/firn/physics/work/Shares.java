package dev.firn.physics.work;

/** Cuts a list into work items. No result may depend on where the cuts are, since they depend on the number of workers. */
public final class Shares {
    private Shares() {}

    /** How many items: none longer than the longest, and the same number for each worker, unless they would then be shorter than the shortest. */
    public static int count(int entries, int shortest, int longest, int workers) {
        int least = (entries + longest - 1) / longest;
        return Math.max(least, Math.min((least + workers - 1) / workers * workers, entries / shortest));
    }

    /** Where an item begins. */
    public static int start(int item, int entries, int items) {
        return (int) ((long) entries * item / items);
    }

    /** The item that an entry is in. */
    public static int itemOf(int entry, int entries, int items) {
        return (int) (((entry + 1L) * items - 1) / entries);
    }
}
