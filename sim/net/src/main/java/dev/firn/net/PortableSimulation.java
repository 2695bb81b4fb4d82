package dev.firn.net;

/**
 * A simulation that can give its state as bytes. Whoever joins its session late starts from the present, where with any other they run every tick
 * since the first.
 */
public interface PortableSimulation<E> extends Simulation<E> {
    /** The present state. The session compresses it. */
    byte[] exportState();

    /**
     * Becomes what a simulation with the same set-up exported, and from then on goes the same way.
     *
     * @throws IllegalArgumentException if the bytes are no such state
     */
    void importState(byte[] state);
}
