package dev.firn.net;

import java.util.function.Consumer;

/**
 * A game whose course depends on its inputs alone.
 *
 * @param <E> what it reports, such as a goal
 */
public interface Simulation<E> {
    /** The input of a player who has left, for the game to replace by a bot. No real input may equal it. */
    long ABSENT = Long.MIN_VALUE;

    /** How many states it must be able to keep. */
    int SLOTS = 64;

    /** Runs one tick, with one input for each player. It may be called again for the same tick, and after the game is over. */
    void step(long[] inputs, Consumer<E> events);

    /** Keeps the present state, in a slot under {@link #SLOTS}. */
    void save(int slot);

    /** Goes back to a state that was kept. */
    void restore(int slot);

    /** A hash of the present state. */
    long fingerprint();

    /** Whether the game has ended. */
    boolean isOver();

    /** The present state, for people to compare after a desync. */
    byte[] dump();
}
