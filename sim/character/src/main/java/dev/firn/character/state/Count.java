package dev.firn.character.state;

/** A whole number in a {@link Ledger}: a tally, an index, or ticks left to wait. */
public final class Count {
    public int value;

    Count() {}

    /** Takes a tick off a wait, and stops at zero. */
    public void runDown() {
        value = Math.max(0, value - 1);
    }
}
