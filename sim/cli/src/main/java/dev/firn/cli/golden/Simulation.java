package dev.firn.cli.golden;

import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Anything deterministic that a golden can follow.
 *
 * @param step runs one tick
 * @param fingerprint sums up the present state
 * @param save saves the present state, and returns what brings it back
 */
public record Simulation(Runnable step, LongSupplier fingerprint, Supplier<Runnable> save) {}
