package dev.firn.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.LongSupplier;

/** Holds a run to a text file of its fingerprints: one line before the first tick, and one after each. */
public final class GoldenRun {
    private static final String HEADER = "firn golden run 1";
    private static final String UPDATE = "firn.updateGoldens";

    private GoldenRun() {}

    /**
     * Runs the ticks and compares them with the file or, under {@code -Dfirn.updateGoldens=true}, writes the file.
     *
     * @throws AssertionError naming the first tick that differs, or if the file is missing or is for another number of ticks
     */
    public static void check(Path file, int ticks, Runnable step, LongSupplier fingerprint) {
        if (ticks < 1) {
            throw new IllegalArgumentException("ticks must be positive, but was " + ticks);
        }
        List<String> lines = new ArrayList<>(List.of(HEADER, HexFormat.of().toHexDigits(fingerprint.getAsLong())));
        for (int tick = 0; tick < ticks; tick++) {
            step.run();
            lines.add(HexFormat.of().toHexDigits(fingerprint.getAsLong()));
        }
        try {
            if (Boolean.getBoolean(UPDATE)) {
                write(file.toAbsolutePath(), lines);
            } else {
                compare(file, lines);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot use the golden " + file, e);
        }
    }

    private static void write(Path file, List<String> lines) throws IOException {
        Path draft = Path.of(file + ".new");
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(draft, String.join("\n", lines) + "\n");
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void compare(Path file, List<String> actual) throws IOException {
        if (!Files.exists(file)) {
            throw failure(file + " does not exist");
        }
        List<String> expected = new String(Files.readAllBytes(file), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (expected.size() < 2 || !expected.get(0).equals(HEADER)) {
            throw failure(file + " does not start with '" + HEADER + "' and a fingerprint");
        }
        for (int line = 1; line < Math.min(expected.size(), actual.size()); line++) {
            if (!expected.get(line).equals(actual.get(line))) {
                throw failure("tick " + (line - 1) + " gave " + actual.get(line) + ", but " + file + " has "
                        + expected.get(line));
            }
        }
        if (expected.size() != actual.size()) {
            throw failure(file + " has " + (expected.size() - 2) + " ticks, but the run has " + (actual.size() - 2));
        }
    }

    private static AssertionError failure(String cause) {
        return new AssertionError(cause + "; if that is meant, run once with -D" + UPDATE + "=true");
    }
}
