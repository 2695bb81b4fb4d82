package dev.firn.bench;

/** One engine's freshly built copy of a scene, after its first tick. */
interface Contender extends AutoCloseable {
    void step();

    /**
     * Figures of the present state, and what a steady tick allocates. Measuring allocation runs more
     * ticks, so call this last.
     */
    Figures finish();

    @Override
    void close();
}
