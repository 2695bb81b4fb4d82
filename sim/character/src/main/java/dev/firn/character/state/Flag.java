package dev.firn.character.state;

/** A truth value in a {@link Ledger}. */
public final class Flag {
    private final Count count;

    Flag(Count count) {
        this.count = count;
    }

    /** Its value. */
    public boolean get() {
        return count.value != 0;
    }

    /** Changes its value. */
    public void set(boolean value) {
        count.value = value ? 1 : 0;
    }
}
