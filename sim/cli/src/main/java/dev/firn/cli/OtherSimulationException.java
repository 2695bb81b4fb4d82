package dev.firn.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A recording is sound, but this simulation would play another game from it. When this ends a command, {@link Handover}
 * gives the command line to the release that made the recording.
 */
final class OtherSimulationException extends BadInputException {
    final Path file;

    /** Null for a later file format, in which the version cannot be read. */
    final @Nullable Integer simulationVersion;

    /** The recording, if it came from a pipe and so cannot be read again. */
    final byte @Nullable [] piped;

    OtherSimulationException(Path file, @Nullable Integer simulationVersion, byte @Nullable [] piped, String what) {
        super(file + ": " + what);
        this.file = file;
        this.simulationVersion = simulationVersion;
        this.piped = piped;
    }
}
