package dev.firn.scenes.laws;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A summary of some readings. A world counts once, however many it has.
 *
 * @param broken includes those that exploded
 * @param worst the furthest past its bound, or the nearest to it; null if there are no readings
 */
public record Score(
        int worlds, int broken, int exploded, @Nullable Reading worst) {
    public static Score of(List<Reading> readings, Predicate<Reading> wanted) {
        List<Reading> chosen = readings.stream().filter(wanted).collect(Collectors.toList());
        return new Score(
                worlds(chosen, reading -> true),
                worlds(chosen, Reading::isBroken),
                worlds(chosen, Reading::exploded),
                chosen.stream()
                        .max(Comparator.comparingDouble(Reading::severity))
                        .orElse(null));
    }

    private static int worlds(List<Reading> readings, Predicate<Reading> counted) {
        return (int)
                readings.stream().filter(counted).map(Reading::world).distinct().count();
    }
}
