package dev.firn.hockey.state;

import dev.firn.hockey.tuning.Tuning;

/** Seeded random numbers whose whole state is one counter, by Steele, Lea and Flood's SplitMix method. */
public final class Dice implements Cell {
    private long counter;

    Dice(long seed) {
        counter = seed;
    }

    /** Uniform in [0, 1). */
    public double next() {
        counter += 0x9e3779b97f4a7c15L;
        long mixed = (counter ^ (counter >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1p-53;
    }

    /** Between −1 and 1, most likely near 0. */
    public double scatter() {
        double first = next();
        return first - next();
    }

    /** Whether something that happens this many times a second happens in this frame. */
    public boolean happens(double perSecond) {
        return next() < perSecond * Tuning.FRAME_SECONDS;
    }

    @Override
    public long bits() {
        return counter;
    }

    @Override
    public void load(long bits) {
        counter = bits;
    }
}
