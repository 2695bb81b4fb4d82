package dev.firn.hockey.state;

/** A whole number of the game's state: a tally, an index, or frames left to wait. */
public final class Count implements Cell {
    public int value;

    Count() {}

    /** Takes a frame off a wait. */
    public void runDown() {
        value = Math.max(0, value - 1);
    }

    @Override
    public long bits() {
        return value;
    }

    @Override
    public void load(long bits) {
        value = (int) bits;
    }
}
