package dev.firn.cli.golden;

import dev.firn.physics.Fingerprints;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A golden on disk: a line that gives the format's version, then {@code tick fingerprint} for each tick from 0. */
public final class GoldenFile {
    private static final String FIRST_LINE = "firn-golden 1";

    private GoldenFile() {}

    public static Path path(Path folder, Golden golden) {
        return folder.resolve(golden.name() + ".txt");
    }

    public static String text(long[] fingerprints) {
        StringBuilder text = new StringBuilder(FIRST_LINE).append('\n');
        for (int tick = 0; tick < fingerprints.length; tick++) {
            text.append(tick)
                    .append(' ')
                    .append(Fingerprints.text(fingerprints[tick]))
                    .append('\n');
        }
        return text.toString();
    }

    /** Reads all the fingerprints of a golden. If the file is damaged, the exception's message says where. */
    public static long[] read(Path folder, Golden golden) throws IOException {
        Path file = path(folder, golden);
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + ": no such file");
        }
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        List<String> lines =
                text.replace("\uFEFF", "").strip().lines().map(String::strip).toList();
        if (lines.isEmpty() || !lines.get(0).equals(FIRST_LINE)) {
            throw new IOException(file + ":1: the first line must be \"" + FIRST_LINE + '"');
        }
        long[] fingerprints = new long[lines.size() - 1];
        for (int tick = 0; tick < fingerprints.length; tick++) {
            String line = lines.get(tick + 1);
            if (!line.matches(tick + " [0-9a-f]{16}")) {
                throw new IOException(file + ":" + (tick + 2) + ": expected tick " + tick + " and 16 hex digits");
            }
            fingerprints[tick] = Long.parseUnsignedLong(line.substring(line.length() - 16), 16);
        }
        if (fingerprints.length != golden.ticks() + 1) {
            throw new IOException(
                    file + ": ends at tick " + (fingerprints.length - 1) + ", but should end at " + golden.ticks());
        }
        return fingerprints;
    }
}
