package dev.firn.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Stands in for the checkout until it is closed, as a launcher's {@code firn.home} does. */
record TemporaryHome(Path folder) implements AutoCloseable {
    static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";

    static TemporaryHome at(Path folder) throws IOException {
        System.setProperty("firn.home", Files.createDirectories(folder).toString());
        return new TemporaryHome(folder);
    }

    static String release(String version, int simulationVersion) {
        return version + " " + COMMIT + " " + simulationVersion;
    }

    void list(String... releases) throws IOException {
        Files.write(folder.resolve("releases.txt"), List.of(releases));
    }

    @Override
    public void close() {
        System.clearProperty("firn.home");
    }
}
