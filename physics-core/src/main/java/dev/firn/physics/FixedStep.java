package dev.firn.physics;

import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;

/** Turns frames of any length into whole ticks, and says how far between two ticks to draw. */
public final class FixedStep {
    private final double tickRate;
    private final int maxTicksPerFrame;
    private double owedTicks;

    /**
     * Starts with no time owed.
     *
     * @param tickRate ticks a second, as the world has
     * @param maxTicksPerFrame time beyond this many ticks is dropped, so that a slow frame does not make the next slower
     */
    public FixedStep(double tickRate, int maxTicksPerFrame) {
        this.tickRate = Require.positive("tickRate", tickRate);
        this.maxTicksPerFrame = Require.within("maxTicksPerFrame", maxTicksPerFrame, 1, Integer.MAX_VALUE);
    }

    /** Adds a frame's time, and returns how many ticks to run now. */
    public int advance(double seconds) {
        owedTicks += Require.notNegative("seconds", seconds) * tickRate;
        double whole = Math.floor(owedTicks + Tolerances.FIXED_STEP_ROUNDING);
        owedTicks = Math.max(0, owedTicks - whole);
        return (int) Math.min(whole, maxTicksPerFrame);
    }

    /** The time left over, as a share of a tick, for {@link World#readTransforms}. */
    public double blend() {
        return owedTicks;
    }
}
