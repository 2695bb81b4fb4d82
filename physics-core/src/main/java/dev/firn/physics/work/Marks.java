package dev.firn.physics.work;

import dev.firn.physics.snapshot.IntList;
import java.util.Arrays;

/** Workers mark places in a list, each in a bit set of its own. Merged, the marks come out in the list's order. */
public final class Marks {
    /** Unused words at the end, so that two workers' sets never share a cache line. */
    private static final int PADDING = 8;

    private final long[][] words;
    private final IntList marked = new IntList("marked");
    private int usedWords;

    public Marks(int workers) {
        words = new long[workers][0];
    }

    public void reserve(int places) {
        int needed = (places + 63) / 64 + PADDING;
        for (int worker = 0; worker < words.length; worker++) {
            if (words[worker].length < needed) {
                words[worker] = new long[needed + needed / 2];
            }
        }
        marked.reserve(words[0].length * 64);
    }

    /** Clears the marks, ready for a list of this length. */
    public void begin(int places) {
        reserve(places);
        usedWords = (places + 63) / 64;
        for (long[] own : words) {
            Arrays.fill(own, 0, usedWords, 0);
        }
    }

    public void mark(int worker, int place) {
        words[worker][place >> 6] |= 1L << place;
    }

    /**
     * The marked entries of {@code list}. They are a copy, so {@code list} may change while they are read. The next
     * call overwrites them.
     */
    public IntList entriesOf(IntList list) {
        marked.clear();
        for (int word = 0; word < usedWords; word++) {
            long bits = 0;
            for (long[] own : words) {
                bits |= own[word];
            }
            for (; bits != 0; bits &= bits - 1) {
                marked.add(list.get(word * 64 + Long.numberOfTrailingZeros(bits)));
            }
        }
        return marked;
    }
}
