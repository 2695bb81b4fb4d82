package dev.firn.testing.format;

import dev.firn.physics.Fingerprints;
import dev.firn.physics.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A golden as text: {@code firn-golden 2 simulation N}, then {@code tick fingerprint} for each tick from 0. The two formats
 * of Firn 0.1 name no simulation, and are read as simulation 1.
 */
public final class GoldenFile {
    private static final int FORMAT = 2;
    private static final Pattern HEADER = Pattern.compile("firn-golden " + FORMAT + " simulation (\\d{1,9})");
    private static final Pattern ANY_HEADER = Pattern.compile("firn-golden (\\d{1,9})\\b.*");

    /** Written by {@code firn golden} 0.1. */
    private static final String FIRST_HEADER = "firn-golden 1";

    /** Written by {@code GoldenRun} 0.1, whose lines have no tick numbers. */
    private static final String UNNUMBERED_HEADER = "firn golden run 1";

    private final int simulationVersion;
    private final boolean presentFormat;
    private final long[] fingerprints;

    private GoldenFile(int simulationVersion, boolean presentFormat, long[] fingerprints) {
        this.simulationVersion = simulationVersion;
        this.presentFormat = presentFormat;
        this.fingerprints = fingerprints;
    }

    /** The file for fingerprints that this simulation gave. */
    public static String text(long[] fingerprints) {
        StringBuilder text = new StringBuilder(header()).append('\n');
        for (int tick = 0; tick < fingerprints.length; tick++) {
            text.append(tick)
                    .append(' ')
                    .append(Fingerprints.text(fingerprints[tick]))
                    .append('\n');
        }
        return text.toString();
    }

    /**
     * Reads a golden in any of its formats.
     *
     * @throws IllegalArgumentException naming the file and the line, if it is not a golden
     */
    public static GoldenFile read(Path file) throws IOException {
        List<String> lines = Stream.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                        .replace("\uFEFF", "")
                        .split("\\R", -1))
                .map(String::trim)
                .collect(Collectors.toList());
        int[] filled = IntStream.range(0, lines.size())
                .filter(line -> !lines.get(line).isEmpty())
                .toArray();
        String header = filled.length == 0 ? "" : lines.get(filled[0]);
        Matcher present = HEADER.matcher(header);
        boolean numbered = !header.equals(UNNUMBERED_HEADER);
        if (!present.matches() && numbered && !header.equals(FIRST_HEADER)) {
            throw new IllegalArgumentException(file + ":1: " + faultOf(header));
        }
        if (filled.length == 1) {
            throw new IllegalArgumentException(file + ": it has no fingerprints");
        }
        long[] fingerprints = new long[filled.length - 1];
        for (int tick = 0; tick < fingerprints.length; tick++) {
            String line = lines.get(filled[tick + 1]);
            if (!line.matches((numbered ? tick + "\\s+" : "") + "\\p{XDigit}{16}")) {
                throw new IllegalArgumentException(file + ":" + (filled[tick + 1] + 1) + ": expected "
                        + (numbered ? "tick " + tick + " and " : "") + "16 hex digits");
            }
            fingerprints[tick] = Long.parseUnsignedLong(line.substring(line.length() - 16), 16);
        }
        return new GoldenFile(
                present.matches() ? Integer.parseInt(present.group(1)) : 1, present.matches(), fingerprints);
    }

    public int simulationVersion() {
        return simulationVersion;
    }

    /** Whether it is in the format that {@link #text} writes. */
    public boolean isInPresentFormat() {
        return presentFormat;
    }

    /** How many ticks follow the state at tick 0. */
    public int ticks() {
        return fingerprints.length - 1;
    }

    public long[] fingerprints() {
        return fingerprints.clone();
    }

    /** If another simulation wrote it, a clause that says so. Its ticks then say nothing about this one. */
    public Optional<String> versionMismatch() {
        return simulationVersion == World.SIMULATION_VERSION
                ? Optional.empty()
                : Optional.of("was written under simulation version " + simulationVersion
                        + ", but this Firn has version " + World.SIMULATION_VERSION + ", whose bits may differ");
    }

    private static String header() {
        return "firn-golden " + FORMAT + " simulation " + World.SIMULATION_VERSION;
    }

    private static String faultOf(String header) {
        Matcher any = ANY_HEADER.matcher(header);
        return any.matches() && Integer.parseInt(any.group(1)) > FORMAT
                ? "it is a golden of format version " + any.group(1) + ", which needs a newer Firn"
                : "the first line must be like \"" + header() + '"';
    }
}
