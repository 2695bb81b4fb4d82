package dev.firn.net;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A stream of numbers, one for each tick, that only grows at its end. */
final class Tape {
    private long[] values = new long[4096];
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return values[index];
    }

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /**
     * Writes as many as fit in a packet, starting at the first that is not acknowledged. So a lost packet needs no
     * resending.
     */
    void write(ByteBuffer out, int acknowledged) {
        int count = Math.max(0, Math.min(Wire.LONGEST_RUN, size - acknowledged));
        out.putInt(acknowledged).put((byte) count);
        for (int i = 0; i < count; i++) {
            out.putLong(values[acknowledged + i]);
        }
    }

    /** Checks a run and moves past it. */
    static void skip(ByteBuffer in) {
        Terms.require("a run's start", in.getInt(), 0, Integer.MAX_VALUE - Wire.LONGEST_RUN);
        int count = Terms.require("a run's length", in.get(), 0, Wire.LONGEST_RUN);
        in.position(in.position() + Long.BYTES * count);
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
