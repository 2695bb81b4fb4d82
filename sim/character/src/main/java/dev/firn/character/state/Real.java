package dev.firn.character.state;

/** A real number in a {@link Ledger}. */
public final class Real {
    public double value;

    Real() {}
}
