package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/**
 * A hash set of unordered pairs of unequal ints, the greater of them positive. It probes linearly, and is never more than half full. It
 * may keep values with each pair.
 */
public final class PairSet extends Table {
    private static final int LOW = 0;
    /** Zero only in an empty slot. */
    private static final int HIGH = 1;

    static final int VALUE = 2;

    private static final Layout TOTALS = new Layout("pair set");
    private static final int SIZE = TOTALS.ints("size", 1);

    private static final int LEAST_SLOTS = 16;

    private final Table totals;
    private final IntList moving = new IntList("cell of a slot");

    /** For slots with this many ints after the pair. */
    PairSet(Registry registry, int values) {
        super(layoutFor(values));
        totals = registry.addRow(TOTALS);
        clear(LEAST_SLOTS);
    }

    private static Layout layoutFor(int values) {
        Layout layout = new Layout("pair slot");
        layout.ints("lesser", 1);
        layout.ints("greater", 1);
        if (values > 0) {
            layout.ints("values", values);
        }
        return layout;
    }

    public int size() {
        return totals.getInt(0, SIZE);
    }

    /** Many threads may ask at once. */
    public boolean contains(int a, int b) {
        return getInt(slotOf(a, b), HIGH) != 0;
    }

    /** Reads the slots where these pairs would be looked for first, so that their cache misses overlap. The result means nothing. */
    public int prefetch(int[] pairs, int length) {
        int sum = 0;
        for (int i = 0; i < length; i += 2) {
            sum += getInt(homeOf(Math.min(pairs[i], pairs[i + 1]), Math.max(pairs[i], pairs[i + 1])), HIGH);
        }
        return sum;
    }

    /** The first value of a pair, or {@code NONE} if it is not there. */
    int valueOf(int a, int b) {
        int slot = slotOf(a, b);
        return getInt(slot, HIGH) == 0 ? NONE : getInt(slot, VALUE);
    }

    /** The pair must be new. Returns its slot, which is good until the next change. */
    public int add(int a, int b) {
        if (2 * size() == rows()) {
            grow();
        }
        int slot = slotOf(a, b);
        setInt(slot, LOW, Math.min(a, b));
        setInt(slot, HIGH, Math.max(a, b));
        totals.addInt(0, SIZE, 1);
        return slot;
    }

    /** Later entries of the same run move up into the hole, so that no search stops short of them. */
    void remove(int a, int b) {
        int mask = rows() - 1;
        int hole = slotOf(a, b);
        for (int slot = (hole + 1) & mask; getInt(slot, HIGH) != 0; slot = (slot + 1) & mask) {
            int home = homeOf(getInt(slot, LOW), getInt(slot, HIGH));
            if (((slot - home) & mask) >= ((slot - hole) & mask)) {
                touch(hole);
                for (int column = 0; column < intStride; column++) {
                    ints[intStride * hole + column] = getInt(slot, column);
                }
                hole = slot;
            }
        }
        setInt(hole, LOW, 0);
        setInt(hole, HIGH, 0);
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
        while (getInt(slot, HIGH) != 0 && ((getInt(slot, HIGH) ^ high) | (getInt(slot, LOW) ^ low)) != 0) {
            slot = (slot + 1) & (rows() - 1);
        }
        return slot;
    }

    private int homeOf(int low, int high) {
        long mixed = (low * 0xBF58476D1CE4E5B9L + high) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> (Long.SIZE - Integer.numberOfTrailingZeros(rows())));
    }

    private void grow() {
        moving.clear();
        for (int slot = 0; slot < rows(); slot++) {
            for (int column = 0; getInt(slot, HIGH) != 0 && column < intStride; column++) {
                moving.add(getInt(slot, column));
            }
        }
        clear(2 * rows());
        for (int i = 0; i < moving.size(); i += intStride) {
            int slot = slotOf(moving.get(i + LOW), moving.get(i + HIGH));
            System.arraycopy(moving.ints, i, ints, intStride * slot, intStride);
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
