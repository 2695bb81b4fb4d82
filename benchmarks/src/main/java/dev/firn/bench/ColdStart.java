package dev.firn.bench;

import java.util.Objects;

/**
 * The first ticks of a scene in a fresh JVM, on one thread, the very first included.
 *
 * @param warmedUp whether {@link dev.firn.physics.WarmUp#run} came before them
 * @param warmUpMs how long that call took
 */
record ColdStart(String scene, boolean warmedUp, double warmUpMs, int ticks, double msPerTick, double worstMs) {
    static final int TICKS = 100;

    ColdStart {
        Objects.requireNonNull(scene, "a cold start has no scene");
    }
}
