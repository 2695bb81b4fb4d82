package dev.firn.physics.snapshot;

import java.util.function.IntToLongFunction;

/**
 * A stable merge sort of a scratch list by a key, which allocates only to grow. Lists are filled in an order that depends on the whole
 * world. Sorting by ids makes the order among one island's entries depend on that island alone.
 */
public final class KeySort {
    private final IntToLongFunction keyOf;
    private long[] keys = {};
    private long[] spareKeys = {};
    private int[] entries = {};
    private int[] spareEntries = {};

    public KeySort(IntToLongFunction keyOf) {
        this.keyOf = keyOf;
    }

    public void reserve(int count) {
        if (keys.length < count) {
            keys = new long[2 * count];
            spareKeys = new long[2 * count];
            entries = new int[2 * count];
            spareEntries = new int[2 * count];
        }
    }

    public void sort(IntList list) {
        int count = list.size();
        if (count < 2) {
            return;
        }
        reserve(count);
        for (int i = 0; i < count; i++) {
            entries[i] = list.get(i);
            keys[i] = keyOf.applyAsLong(entries[i]);
        }
        for (int width = 1; width < count; width *= 2) {
            for (int from = 0; from < count; from += 2 * width) {
                merge(from, Math.min(count, from + width), Math.min(count, from + 2 * width));
            }
            swapBuffers();
        }
        System.arraycopy(entries, 0, list.ints, 0, count);
    }

    private void merge(int from, int middle, int to) {
        for (int out = from, left = from, right = middle; out < to; out++) {
            int next = right == to || (left < middle && keys[left] <= keys[right]) ? left++ : right++;
            spareKeys[out] = keys[next];
            spareEntries[out] = entries[next];
        }
    }

    private void swapBuffers() {
        long[] mergedKeys = spareKeys;
        spareKeys = keys;
        keys = mergedKeys;
        int[] mergedEntries = spareEntries;
        spareEntries = entries;
        entries = mergedEntries;
    }
}
