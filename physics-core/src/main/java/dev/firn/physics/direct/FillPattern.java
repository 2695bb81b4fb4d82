package dev.firn.physics.direct;

import java.util.Arrays;

/**
 * Which blocks of a Cholesky factor are not zero, for bodies that are eliminated in the order of their indices. Eliminating a body
 * connects all its later neighbours. In reverse breadth-first order a tree gains no block, and a net or a stack only a band.
 */
public final class FillPattern {
    int size;
    /** By column: where its blocks below the diagonal begin. */
    int[] starts = {};
    /** By block. They rise within a column. */
    int[] rows = {};

    /** For each column, a bit for each row. */
    private long[] bits = {};

    private int words;

    public void begin(int bodyCount) {
        size = bodyCount;
        words = (bodyCount + Long.SIZE - 1) / Long.SIZE;
        if (starts.length <= bodyCount) {
            starts = new int[2 * bodyCount + 1];
        }
        if (bits.length < words * bodyCount) {
            bits = new long[2 * words * bodyCount];
        }
        Arrays.fill(bits, 0, words * bodyCount, 0);
    }

    public void connect(int first, int second) {
        int row = Math.max(first, second);
        bits[Math.min(first, second) * words + row / Long.SIZE] |= 1L << row;
    }

    /** Adds the fill. Returns the work of one factoring, in products of blocks, or something over the most as soon as it is. */
    public long analyse(long mostWork) {
        long work = 0;
        int count = 0;
        for (int column = 0; column < size && work <= mostWork; column++) {
            starts[column] = count;
            if (rows.length < count + size) {
                rows = Arrays.copyOf(rows, 2 * (count + size));
            }
            for (int word = column / Long.SIZE; word < words; word++) {
                for (long left = bits[column * words + word]; left != 0; left &= left - 1) {
                    rows[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                }
            }
            int first = starts[column];
            for (int block = first + 1; block < count; block++) {
                connect(rows[first], rows[block]);
            }
            work += (count - first + 1L) * (count - first + 2) / 2;
        }
        starts[size] = count;
        return work;
    }

    /** Of two connected bodies. */
    int blockOf(int first, int second) {
        int column = Math.min(first, second);
        return Arrays.binarySearch(rows, starts[column], starts[column + 1], Math.max(first, second));
    }
}
