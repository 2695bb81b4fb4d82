package dev.firn.cli.golden;

import dev.firn.physics.Fingerprints;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.recording.Replay;
import dev.firn.testing.format.GoldenFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A folder with a file for each golden, and how each file compares with this simulation. */
public record GoldenFolder(Path path) {
    /** How a file compares. */
    public enum Status {
        SAME,
        /** The same fingerprints, in a format of an earlier release. */
        OLD_FORMAT,
        /** The same fingerprints as far as both go. */
        OTHER_LENGTH,
        OTHER_SIMULATION,
        MISSING,
        DAMAGED,
        /** Other fingerprints under the same simulation version. */
        MOVED
    }

    /**
     * What was found for one golden.
     *
     * @param firstDifference null unless the file is of this simulation and can be read
     * @param simulationVersion the file's; null if it cannot be read
     */
    public record Comparison(
            Status status,
            @Nullable Integer firstDifference,
            @Nullable Integer simulationVersion,
            String message) {}

    public Path fileOf(Golden golden) {
        return path.resolve(golden.name() + ".txt");
    }

    /** Runs the golden up to its first difference, and only if its file is of this simulation. */
    public Comparison compare(Golden golden, TickExecutor executor) {
        Path file = fileOf(golden);
        if (!Files.exists(file)) {
            return new Comparison(Status.MISSING, null, null, file + ": no such file");
        }
        GoldenFile stored;
        try {
            stored = GoldenFile.read(file);
        } catch (IOException e) {
            return new Comparison(Status.DAMAGED, null, null, file + ": cannot be read: " + e);
        } catch (IllegalArgumentException e) {
            return new Comparison(Status.DAMAGED, null, null, String.valueOf(e.getMessage()));
        }
        return stored.versionMismatch()
                .map(why -> new Comparison(Status.OTHER_SIMULATION, null, stored.simulationVersion(), why))
                .orElseGet(() -> compareTicks(golden, stored, executor));
    }

    private Comparison compareTicks(Golden golden, GoldenFile stored, TickExecutor executor) {
        int version = World.SIMULATION_VERSION;
        int common = Math.min(stored.ticks(), golden.ticks()) + 1;
        Replay.Mismatch moved = golden.firstDifference(Arrays.copyOf(stored.fingerprints(), common), executor)
                .orElse(null);
        if (moved != null) {
            return new Comparison(
                    Status.MOVED,
                    moved.tick(),
                    version,
                    "differs first at tick " + moved.tick() + ": " + Fingerprints.text(moved.actual())
                            + ", but the file has " + Fingerprints.text(moved.expected()));
        }
        if (stored.ticks() != golden.ticks()) {
            return new Comparison(
                    Status.OTHER_LENGTH,
                    null,
                    version,
                    fileOf(golden) + ": ends at tick " + stored.ticks() + ", but should end at " + golden.ticks());
        }
        return new Comparison(stored.isInPresentFormat() ? Status.SAME : Status.OLD_FORMAT, null, version, "ok");
    }
}
