package dev.firn.net;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A stream of numbers, one for each tick from some first one, that only grows at its end. */
final class Tape {
    private final int first;
    private long[] values = new long[4096];
    private int size;

    Tape(int first) {
        this.first = first;
        size = first;
    }

    /** Counting those before the first, which it lacks. */
    int size() {
        return size;
    }

    long get(int index) {
        return values[index - first];
    }

    /** The value at an index or, past the end, the last one; 0 if there is none. */
    long latest(int index) {
        return size == first ? 0 : get(Math.min(index, size - 1));
    }

    void add(long value) {
        if (size - first == values.length) {
            values = Arrays.copyOf(values, 2 * values.length);
        }
        values[size++ - first] = value;
    }

    void fill(long value, int leastSize) {
        while (size < leastSize) {
            add(value);
        }
    }

    /**
     * Writes as many as fit in a packet, from the first that is not acknowledged up to an end. So a lost packet needs no
     * resending.
     */
    void write(ByteBuffer out, int acknowledged, int end) {
        int count = Math.max(0, Math.min(Wire.LONGEST_RUN, end - acknowledged));
        out.putInt(Math.min(acknowledged, size)).put((byte) count);
        for (int i = 0; i < count; i++) {
            out.putLong(get(acknowledged + i));
        }
    }

    /** Checks a run and moves past it. */
    static void skip(ByteBuffer in) {
        Terms.require("a run's start", in.getInt(), 0, Integer.MAX_VALUE - Wire.LONGEST_RUN);
        int count = Terms.require("a run's length", in.get(), 0, Wire.LONGEST_RUN);
        Wire.at(in, in.position() + Long.BYTES * count);
    }

    /** Takes what is new in a run that has been checked, up to a size. */
    void read(ByteBuffer in, int most) {
        int start = in.getInt();
        int count = in.get();
        for (int i = 0; i < count; i++) {
            long value = in.getLong();
            if (start + i == size && size < most) {
                add(value);
            }
        }
    }
}
