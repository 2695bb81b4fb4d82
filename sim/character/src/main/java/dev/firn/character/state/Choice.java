package dev.firn.character.state;

import java.util.List;

/** One of a fixed list of things, in a {@link Ledger}. */
public final class Choice<T> {
    private final Count index;
    private final List<T> options;

    Choice(Count index, List<T> options) {
        this.index = index;
        this.options = options;
    }

    /** The one that is chosen. */
    public T get() {
        return options.get(index.value);
    }

    /** Chooses one of the options. */
    public void set(T option) {
        int place = options.indexOf(option);
        if (place < 0) {
            throw new IllegalArgumentException("option must be one of " + options + ", but was " + option);
        }
        index.value = place;
    }
}
