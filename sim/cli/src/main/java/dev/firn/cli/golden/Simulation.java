package dev.firn.cli.golden;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.scenes.Scene;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Anything deterministic that a golden can follow.
 *
 * @param step runs one tick
 * @param fingerprint sums up the present state
 * @param save saves the present state, and returns what brings it back
 */
public record Simulation(Runnable step, LongSupplier fingerprint, Supplier<Runnable> save) {
    public static Simulation of(Scene scene) {
        return new Simulation(scene::step, scene::fingerprint, scene::snapshot);
    }

    public static Simulation of(Match match) {
        return new Simulation(match::step, match::fingerprint, () -> {
            MatchSnapshot saved = match.snapshot();
            return () -> match.restore(saved);
        });
    }
}
