package dev.firn.hockey.state;

import dev.firn.hockey.model.Side;

/** A count for each side. */
public final class Tally {
    private final Count home;
    private final Count away;

    public Tally(Ledger ledger) {
        home = ledger.count();
        away = ledger.count();
    }

    public int of(Side side) {
        return (side == Side.HOME ? home : away).value;
    }

    public void add(Side side) {
        (side == Side.HOME ? home : away).value++;
    }
}
