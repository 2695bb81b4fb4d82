package dev.firn.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;

/** A game that hashes its inputs, and reports each tick in which player 0 gave an odd one. */
class Counter implements Simulation<Integer> {
    private final long[][] slots = new long[SLOTS][];
    private final int length;
    private long[] state = new long[2];

    /** It goes astray in this tick. */
    int flawAt = -1;

    /** State that a snapshot misses. */
    int calls;

    boolean leaky;

    Counter(int length) {
        this.length = length;
    }

    @Override
    public void step(long[] inputs, Consumer<Integer> events) {
        if (!isOver()) {
            state[0]++;
            state[1] =
                    31 * state[1] + Arrays.hashCode(inputs) + (state[0] == flawAt ? 1 : 0) + (leaky ? calls++ / 20 : 0);
            if (inputs[0] % 2 != 0) {
                events.accept((int) state[0]);
            }
        }
    }

    @Override
    public void save(int slot) {
        slots[slot] = state.clone();
    }

    @Override
    public void restore(int slot) {
        state = slots[slot].clone();
    }

    @Override
    public long fingerprint() {
        return state[1];
    }

    @Override
    public boolean isOver() {
        return state[0] == length;
    }

    @Override
    public byte[] dump() {
        return ByteBuffer.allocate(16).putLong(state[0]).putLong(state[1]).array();
    }

    /** The same game, with a state of many packets that does not compress. */
    static final class Portable extends Counter implements PortableSimulation<Integer> {
        private static final int STATE_BYTES = 100_000;

        Portable(int length) {
            super(length);
        }

        @Override
        public byte[] exportState() {
            byte[] bytes = new byte[STATE_BYTES];
            new Random(fingerprint()).nextBytes(bytes);
            return ByteBuffer.wrap(bytes).put(dump()).array();
        }

        @Override
        public void importState(byte[] bytes) {
            ByteBuffer.wrap(bytes).asLongBuffer().get(super.state);
            assertThat(bytes).isEqualTo(exportState());
        }
    }
}
