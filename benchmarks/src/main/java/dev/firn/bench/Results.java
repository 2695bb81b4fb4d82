package dev.firn.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything that has been measured on one machine.
 *
 * @param commands the command lines that measured it
 */
record Results(
        Machine machine, List<String> commands, List<Timing> timings, List<ColdStart> coldStarts, List<Extra> extras) {
    Results {
        Objects.requireNonNull(machine, "the results have no machine");
        commands = List.copyOf(commands);
        timings = List.copyOf(timings);
        coldStarts = List.copyOf(coldStarts);
        extras = List.copyOf(extras);
    }

    static Results none(Machine machine) {
        return new Results(machine, List.of(), List.of(), List.of(), List.of());
    }

    /** Newer timings of a scene replace all of its older ones, so that no ratio is between two separate runs. */
    Results updatedBy(Results newer) {
        List<String> retimed = newer.timings.stream().map(Timing::scene).toList();
        List<String> restarted = newer.coldStarts.stream().map(ColdStart::scene).toList();
        return new Results(
                machine,
                Stream.concat(commands.stream(), newer.commands.stream())
                        .distinct()
                        .toList(),
                Stream.concat(timings.stream().filter(old -> !retimed.contains(old.scene())), newer.timings.stream())
                        .sorted(Comparator.comparingInt(timing -> placeOf(timing.scene())))
                        .toList(),
                Stream.concat(
                                coldStarts.stream().filter(old -> !restarted.contains(old.scene())),
                                newer.coldStarts.stream())
                        .toList(),
                Stream.concat(
                                extras.stream()
                                        .filter(old -> newer.extras.stream().noneMatch(old::isOutdatedBy)),
                                newer.extras.stream())
                        .toList());
    }

    List<String> scenes() {
        return timings.stream().map(Timing::scene).distinct().toList();
    }

    /** One engine's timings of a scene, by rising thread count. */
    List<Timing> timingsOf(String scene, TimedEngine engine) {
        return timings.stream()
                .filter(timing -> timing.scene().equals(scene) && timing.engine() == engine)
                .sorted(Comparator.comparingInt(Timing::threads))
                .toList();
    }

    /** Firn's time over this one, on the same ticks and threads. Under 1, Firn is the faster. */
    Optional<Double> firnOver(Timing other) {
        return timingsOf(other.scene(), TimedEngine.FIRN).stream()
                .filter(firn -> other.engine() != TimedEngine.FIRN && firn.threads() == other.threads())
                .findFirst()
                .map(firn -> firn.over(other));
    }

    private static int placeOf(String scene) {
        return BenchScene.find(scene).map(BenchScene.ALL::indexOf).orElse(BenchScene.ALL.size());
    }
}
