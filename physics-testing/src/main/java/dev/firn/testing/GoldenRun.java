package dev.firn.testing;

import dev.firn.physics.Fingerprints;
import dev.firn.testing.format.GoldenFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Checks a run against a text file of its fingerprints: one from before the first tick, and one after each. */
public final class GoldenRun {
    private static final String UPDATE = "firn.updateGoldens";

    private GoldenRun() {}

    /**
     * Runs the ticks and compares them with the file or, under {@code -Dfirn.updateGoldens=true}, writes the file.
     *
     * @throws AssertionError naming the first tick that differs; or if the file is missing or damaged, is for another number
     *     of ticks, or was written under another {@link dev.firn.physics.World#SIMULATION_VERSION}
     */
    public static void check(Path file, int ticks, Runnable step, LongSupplier fingerprint) {
        if (ticks < 1) {
            throw new IllegalArgumentException("ticks must be positive, but was " + ticks);
        }
        long[] actual = new long[ticks + 1];
        actual[0] = fingerprint.getAsLong();
        for (int tick = 1; tick <= ticks; tick++) {
            step.run();
            actual[tick] = fingerprint.getAsLong();
        }
        try {
            if (Boolean.getBoolean(UPDATE)) {
                write(file.toAbsolutePath(), actual);
            } else {
                compare(file, actual);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot use the golden " + file, e);
        }
    }

    private static void write(Path file, long[] fingerprints) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.createDirectories(file.resolveSibling(""));
        Files.write(draft, GoldenFile.text(fingerprints).getBytes(StandardCharsets.UTF_8));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void compare(Path file, long[] actual) throws IOException {
        GoldenFile golden = read(file);
        golden.versionMismatch().ifPresent(mismatch -> {
            throw failure(file + " " + mismatch);
        });
        long[] expected = golden.fingerprints();
        int shared = Math.min(expected.length, actual.length);
        int tick = IntStream.range(0, shared)
                .filter(at -> expected[at] != actual[at])
                .findFirst()
                .orElse(expected.length == actual.length ? -1 : shared);
        if (tick == Math.min(expected.length, actual.length)) {
            throw failure(file + " has " + golden.ticks() + " ticks, but the run has " + (actual.length - 1));
        }
        if (tick >= 0) {
            throw failure("tick " + tick + " gave " + Fingerprints.text(actual[tick]) + ", but " + file + " has "
                    + Fingerprints.text(expected[tick]));
        }
    }

    private static GoldenFile read(Path file) throws IOException {
        if (!Files.exists(file)) {
            throw failure(file + " does not exist");
        }
        try {
            return GoldenFile.read(file);
        } catch (IllegalArgumentException damaged) {
            throw failure(String.valueOf(damaged.getMessage()));
        }
    }

    private static AssertionError failure(String cause) {
        return new AssertionError(cause + "; if that is meant, run once with -D" + UPDATE + "=true");
    }
}
