package dev.firn.character.state;

import dev.firn.physics.Fingerprints;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds every value that outlives a tick and is not in the world, so that all can be saved, restored and fingerprinted.
 * Save it whenever you snapshot the world, and restore the two together. Create all values before the first save.
 */
public final class Ledger {
    private final List<Count> counts = new ArrayList<>();
    private final List<Real> reals = new ArrayList<>();
    private final List<Dice> dice = new ArrayList<>();
    private final List<Vec3> vectors = new ArrayList<>();
    private final List<double[]> arrays = new ArrayList<>();
    private int size;
    private long[] scratch = {};

    /** An empty ledger. */
    public Ledger() {}

    /** A new whole number, 0 at first. */
    public Count count() {
        return enter(counts, new Count(), 1);
    }

    /** A new truth value, false at first. */
    public Flag flag() {
        return new Flag(count());
    }

    /** A new real number, 0 at first. */
    public Real real() {
        return enter(reals, new Real(), 1);
    }

    /** A new choice among these options, which starts at the first. */
    public <T> Choice<T> choice(List<T> options) {
        if (options.isEmpty()) {
            throw new IllegalArgumentException("options must not be empty");
        }
        return new Choice<>(count(), List.copyOf(options));
    }

    /** A new source of random numbers. */
    public Dice dice(long seed) {
        return enter(dice, new Dice(seed), 1);
    }

    /** A new vector, zero at first. */
    public Vec3 vector() {
        return enter(vectors, new Vec3(), 3);
    }

    /** A new array of zeros. */
    public double[] reals(int length) {
        return enter(arrays, new double[length], length);
    }

    /** Writes every value to the buffer, or to a new one if it is the wrong size, and returns that. */
    public long[] save(long[] buffer) {
        long[] saved = buffer.length == size ? buffer : new long[size];
        int at = 0;
        for (int i = 0; i < counts.size(); i++) {
            saved[at++] = counts.get(i).value;
        }
        for (int i = 0; i < reals.size(); i++) {
            saved[at++] = Double.doubleToLongBits(reals.get(i).value);
        }
        for (int i = 0; i < dice.size(); i++) {
            saved[at++] = dice.get(i).counter;
        }
        for (int i = 0; i < vectors.size(); i++) {
            Vec3 vector = vectors.get(i);
            saved[at++] = Double.doubleToLongBits(vector.x);
            saved[at++] = Double.doubleToLongBits(vector.y);
            saved[at++] = Double.doubleToLongBits(vector.z);
        }
        for (int i = 0; i < arrays.size(); i++) {
            for (double value : arrays.get(i)) {
                saved[at++] = Double.doubleToLongBits(value);
            }
        }
        return saved;
    }

    /**
     * Puts back what {@link #save} wrote.
     *
     * @throws IllegalArgumentException if the ledger has handed out another number of values
     */
    public void restore(long[] saved) {
        if (saved.length != size) {
            throw new IllegalArgumentException(
                    "saved must hold this ledger's " + size + " values, but held " + saved.length);
        }
        int at = 0;
        for (int i = 0; i < counts.size(); i++) {
            counts.get(i).value = (int) saved[at++];
        }
        for (int i = 0; i < reals.size(); i++) {
            reals.get(i).value = real(saved, at++);
        }
        for (int i = 0; i < dice.size(); i++) {
            dice.get(i).counter = saved[at++];
        }
        for (int i = 0; i < vectors.size(); i++) {
            vectors.get(i).set(real(saved, at), real(saved, at + 1), real(saved, at + 2));
            at += 3;
        }
        for (int i = 0; i < arrays.size(); i++) {
            double[] array = arrays.get(i);
            for (int element = 0; element < array.length; element++) {
                array[element] = real(saved, at++);
            }
        }
    }

    /** Folds every value into a fingerprint, such as a world's. */
    public long mixInto(long fingerprint) {
        scratch = save(scratch);
        long mixed = fingerprint;
        for (long bits : scratch) {
            mixed = Fingerprints.mix(mixed, bits);
        }
        return mixed;
    }

    private static double real(long[] saved, int at) {
        return Double.longBitsToDouble(saved[at]);
    }

    private <T> T enter(List<T> list, T entry, int values) {
        list.add(entry);
        size += values;
        return entry;
    }
}
