package dev.firn.hockey.state;

import java.util.List;

/** One of a fixed list of things, as part of the game's state. It starts as the first. */
public final class Choice<T> implements Cell {
    private final List<T> options;
    private int index;

    Choice(List<T> options) {
        this.options = options;
    }

    public T get() {
        return options.get(index);
    }

    public void set(T option) {
        index = options.indexOf(option);
    }

    @Override
    public long bits() {
        return index;
    }

    @Override
    public void load(long bits) {
        index = (int) bits;
    }
}
