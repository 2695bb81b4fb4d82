package dev.firn.bench;

/** One engine's freshly built copy of a scene, with its first tick behind it. */
interface Contender extends AutoCloseable {
    void step();

    /**
     * The state that the ticks so far have led to, and what a steady tick allocates. Finding that out runs more
     * ticks, so this comes last.
     */
    Figures finish();

    @Override
    void close();
}
