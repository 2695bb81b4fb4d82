package dev.firn.hockey.state;

import dev.firn.hockey.math.Vec2;
import dev.firn.physics.Fingerprints;
import java.util.ArrayList;
import java.util.List;

/**
 * Hands out every value that outlives a frame, and so can save, restore and fingerprint them all. Any other mutable field
 * in the game is scratch, written in each frame before it is read.
 */
public final class Ledger {
    private final List<Cell> cells = new ArrayList<>();

    public Count count() {
        return enter(new Count());
    }

    public Real real() {
        return enter(new Real());
    }

    public <T> Choice<T> choice(List<T> options) {
        return enter(new Choice<>(options));
    }

    public Dice dice(long seed) {
        return enter(new Dice(seed));
    }

    public Vec2 vector() {
        Vec2 vector = new Vec2();
        enter(new Component(vector, true));
        enter(new Component(vector, false));
        return vector;
    }

    /** Writes every value to the buffer, or to a new one if it is the wrong size, and returns that. */
    public long[] save(long[] buffer) {
        long[] saved = buffer.length == cells.size() ? buffer : new long[cells.size()];
        for (int i = 0; i < saved.length; i++) {
            saved[i] = cells.get(i).bits();
        }
        return saved;
    }

    public void restore(long[] saved) {
        for (int i = 0; i < saved.length; i++) {
            cells.get(i).load(saved[i]);
        }
    }

    public long mixInto(long fingerprint) {
        long mixed = fingerprint;
        for (int i = 0; i < cells.size(); i++) {
            mixed = Fingerprints.mix(mixed, cells.get(i).bits());
        }
        return mixed;
    }

    private <C extends Cell> C enter(C cell) {
        cells.add(cell);
        return cell;
    }

    private record Component(Vec2 vector, boolean isX) implements Cell {
        @Override
        public long bits() {
            return Double.doubleToLongBits(isX ? vector.x : vector.z);
        }

        @Override
        public void load(long bits) {
            double value = Double.longBitsToDouble(bits);
            vector.set(isX ? value : vector.x, isX ? vector.z : value);
        }
    }
}
