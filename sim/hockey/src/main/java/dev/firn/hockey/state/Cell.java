package dev.firn.hockey.state;

/** One value of the game's state, which a {@link Ledger} can save as 64 bits. */
interface Cell {
    long bits();

    void load(long bits);
}
