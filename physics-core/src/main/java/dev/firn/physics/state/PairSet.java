package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** The pairs of colliders that have a contact: a hash set with linear probing, never more than half full. */
public final class PairSet extends Table {
    private static final Layout LAYOUT = new Layout("pair slot");
    private static final int LOW = LAYOUT.ints("first collider", 1);
    /** The greater id, and so zero only in an empty slot. */
    private static final int HIGH = LAYOUT.ints("second collider", 1);

    private static final Layout TOTALS = new Layout("pair set");
    private static final int SIZE = TOTALS.ints("size", 1);

    private static final int LEAST_SLOTS = 16;

    private final Table totals;
    private final IntList moving = new IntList("collider of a pair");

    PairSet(Registry registry) {
        super(LAYOUT);
        totals = registry.addRow(TOTALS);
        clear(LEAST_SLOTS);
    }

    public int size() {
        return totals.getInt(0, SIZE);
    }

    /** Many threads may ask at once. */
    public boolean contains(int a, int b) {
        return getInt(slotOf(a, b), HIGH) != 0;
    }

    /** The pair must be new. */
    public void add(int a, int b) {
        if (2 * size() == rows()) {
            grow();
        }
        put(slotOf(a, b), a, b);
        totals.addInt(0, SIZE, 1);
    }

    /** Later entries of the same run move up into the hole, so that no search stops short of them. */
    void remove(int a, int b) {
        int mask = rows() - 1;
        int hole = slotOf(a, b);
        for (int slot = (hole + 1) & mask; getInt(slot, HIGH) != 0; slot = (slot + 1) & mask) {
            int home = homeOf(getInt(slot, LOW), getInt(slot, HIGH));
            if (((slot - home) & mask) >= ((slot - hole) & mask)) {
                put(hole, getInt(slot, LOW), getInt(slot, HIGH));
                hole = slot;
            }
        }
        put(hole, 0, 0);
        totals.addInt(0, SIZE, -1);
    }

    void reserveFor(int pairs) {
        reserve(4 * Integer.highestOneBit(pairs));
        moving.reserve(2 * pairs);
    }

    /** A search ends only at an empty slot. */
    @Override
    protected void checkLoaded() {
        int filled = 0;
        for (int slot = 0; slot < rows(); slot++) {
            filled += getInt(slot, HIGH) == 0 ? 0 : 1;
        }
        if (Integer.bitCount(rows()) != 1 || filled != size() || filled > rows() / 2) {
            throw new IllegalArgumentException(filled + " of " + rows() + " slots cannot hold " + size() + " pairs");
        }
    }

    /** Where the pair is, or the empty slot where it would go. */
    private int slotOf(int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        int slot = homeOf(low, high);
        while (ints[2 * slot + HIGH] != 0 && ((ints[2 * slot + HIGH] ^ high) | (ints[2 * slot + LOW] ^ low)) != 0) {
            slot = (slot + 1) & (rows() - 1);
        }
        return slot;
    }

    private int homeOf(int low, int high) {
        long mixed = (low * 0xBF58476D1CE4E5B9L + high) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> (Long.SIZE - Integer.numberOfTrailingZeros(rows())));
    }

    private void put(int slot, int a, int b) {
        setInt(slot, LOW, Math.min(a, b));
        setInt(slot, HIGH, Math.max(a, b));
    }

    private void grow() {
        moving.clear();
        for (int slot = 0; slot < rows(); slot++) {
            if (getInt(slot, HIGH) != 0) {
                moving.add(getInt(slot, LOW));
                moving.add(getInt(slot, HIGH));
            }
        }
        clear(2 * rows());
        for (int i = 0; i < moving.size(); i += 2) {
            put(slotOf(moving.get(i), moving.get(i + 1)), moving.get(i), moving.get(i + 1));
        }
    }

    private void clear(int slots) {
        truncate(0);
        reserve(slots);
        while (rows() < slots) {
            append();
        }
    }
}
