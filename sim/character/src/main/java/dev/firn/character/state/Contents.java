package dev.firn.character.state;

import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries that a {@link Ledger} had at some time, in the order that they were made, and their values by type. Saves share it. Immutable. */
final class Contents {
    final List<LedgerEntry> entries;

    /** How many values there are. A save has one more long: the {@link #shape}. */
    final int size;

    /** A hash of the entries' types and lengths. */
    final long shape;

    private final Count[] counts;
    private final Real[] reals;
    private final Dice[] dice;
    private final Vec3[] vectors;
    private final double[][] arrays;

    Contents(List<LedgerEntry> present) {
        entries = List.copyOf(present);
        int width = 0;
        long hash = 0;
        for (LedgerEntry entry : entries) {
            width += entry.width();
            hash = entry.mixShapeInto(hash);
        }
        size = width;
        shape = hash;
        counts = all(Count.class).toArray(Count[]::new);
        reals = all(Real.class).toArray(Real[]::new);
        dice = all(Dice.class).toArray(Dice[]::new);
        vectors = all(Vec3.class).toArray(Vec3[]::new);
        arrays = all(double[].class).toArray(double[][]::new);
    }

    /** Whether a save is of entries like these. */
    boolean fits(long[] saved) {
        return saved.length == size + 1 && saved[size] == shape;
    }

    /** Those of its first entries that a save fits, if any are. */
    @Nullable
    Contents startThatFits(long[] saved) {
        int width = 0;
        long hash = 0;
        for (int count = 0; count <= entries.size() && width < saved.length; count++) {
            if (width + 1 == saved.length && hash == saved[width]) {
                return new Contents(entries.subList(0, count));
            }
            if (count < entries.size()) {
                width += entries.get(count).width();
                hash = entries.get(count).mixShapeInto(hash);
            }
        }
        return null;
    }

    long[] save(long[] buffer) {
        long[] saved = buffer.length == size + 1 ? buffer : new long[size + 1];
        int at = 0;
        for (Count count : counts) {
            saved[at++] = count.value;
        }
        for (Real real : reals) {
            saved[at++] = Double.doubleToLongBits(real.value);
        }
        for (Dice each : dice) {
            saved[at++] = each.counter;
        }
        for (Vec3 vector : vectors) {
            saved[at++] = Double.doubleToLongBits(vector.x);
            saved[at++] = Double.doubleToLongBits(vector.y);
            saved[at++] = Double.doubleToLongBits(vector.z);
        }
        for (double[] array : arrays) {
            for (double value : array) {
                saved[at++] = Double.doubleToLongBits(value);
            }
        }
        saved[at] = shape;
        return saved;
    }

    void restore(long[] saved) {
        int at = 0;
        for (Count count : counts) {
            count.value = (int) saved[at++];
        }
        for (Real real : reals) {
            real.value = real(saved, at++);
        }
        for (Dice each : dice) {
            each.counter = saved[at++];
        }
        for (Vec3 vector : vectors) {
            vector.set(real(saved, at), real(saved, at + 1), real(saved, at + 2));
            at += 3;
        }
        for (double[] array : arrays) {
            for (int element = 0; element < array.length; element++) {
                array[element] = real(saved, at++);
            }
        }
    }

    private static double real(long[] saved, int at) {
        return Double.longBitsToDouble(saved[at]);
    }

    private <T> Stream<T> all(Class<T> type) {
        return entries.stream()
                .map(entry -> entry.content)
                .filter(type::isInstance)
                .map(type::cast);
    }
}
