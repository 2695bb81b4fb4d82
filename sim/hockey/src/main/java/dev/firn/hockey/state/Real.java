package dev.firn.hockey.state;

/** A real number of the game's state. */
public final class Real implements Cell {
    public double value;

    Real() {}

    @Override
    public long bits() {
        return Double.doubleToLongBits(value);
    }

    @Override
    public void load(long bits) {
        value = Double.longBitsToDouble(bits);
    }
}
