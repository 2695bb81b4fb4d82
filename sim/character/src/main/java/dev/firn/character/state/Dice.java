package dev.firn.character.state;

/** Seeded random numbers in a {@link Ledger}, by Steele, Lea and Flood's SplitMix method. */
public final class Dice {
    long counter;

    Dice(long seed) {
        counter = seed;
    }

    /** Uniform from 0 up to 1. */
    public double next() {
        counter += 0x9e3779b97f4a7c15L;
        long mixed = (counter ^ (counter >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1p-53;
    }

    /** Uniform over a range. */
    public double between(double low, double high) {
        return low + (high - low) * next();
    }

    /** Between −1 and 1, most likely near 0. */
    public double scatter() {
        double first = next();
        return first - next();
    }

    /** True with this probability. */
    public boolean chance(double probability) {
        return next() < probability;
    }
}
