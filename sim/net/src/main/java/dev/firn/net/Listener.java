package dev.firn.net;

/** Receives what a {@link Session} has confirmed. It is called during {@link Session#update}. */
public interface Listener<E> {
    /** An event of a confirmed tick. Each is reported once. */
    default void event(int tick, E event) {}

    /** The inputs that led to this tick, counted from 1, are final, and so is its fingerprint. The array is reused. */
    default void confirmed(int tick, long[] inputs, long fingerprint) {}

    /** A player has left, or has been dropped, and is {@link Simulation#ABSENT} until they have returned. */
    default void left(int player) {}

    /** A player who had left has their seat back, and their inputs count again. */
    default void returned(int player) {}

    /**
     * Two peers have diverged. It is called on both.
     *
     * @param tick the first after which they differed
     * @param state this peer's {@link Simulation#dump} after that tick or, if it is no longer kept, the earliest that is
     */
    default void desync(int tick, byte[] state) {}
}
