package dev.firn.cli;

import dev.firn.formats.file.ReadFailure;
import dev.firn.physics.SavedWorld;
import dev.firn.physics.World;
import dev.firn.physics.stream.Envelope;
import dev.firn.physics.stream.TooNew;
import dev.firn.recording.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;

/** Reads Firn's own binary files. One that is foreign, too new or too large is refused by its header alone. */
public final class BinaryFile {
    private BinaryFile() {}

    /**
     * Reads a recording that this simulation can play. Call it before the command has any effect: for a recording of
     * another simulation it throws, and the release that made it then runs the whole command.
     */
    public static Recording recording(Path file) {
        try {
            return read(file, Envelope.RECORDING, bytes -> {
                requireOwnSimulation(file, bytes);
                return Recording.read(bytes);
            });
        } catch (BadInputException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal && refusal.getCause() instanceof TooNew) {
                throw new OtherSimulationException(file, null, null, "the recording is in a later file format");
            }
            throw e;
        }
    }

    static SavedWorld savedWorld(Path file) {
        return read(file, Envelope.WORLD, SavedWorld::read);
    }

    /** Whether a file starts as a recording does, whatever its name. */
    public static boolean isRecording(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Envelope.RECORDING.isSignedIn(in.readNBytes(Envelope.HEADER_BYTES));
        } catch (IOException e) {
            return false;
        }
    }

    private static void requireOwnSimulation(Path file, byte[] recording) {
        int version = Recording.simulationVersionOf(recording);
        if (version != World.SIMULATION_VERSION) {
            throw new OtherSimulationException(
                    file,
                    version,
                    OutputFile.isStream(file) ? recording : null,
                    "the recording is of simulation version " + version + ", and this Firn has version "
                            + World.SIMULATION_VERSION);
        }
    }

    private static <T> T read(Path file, Envelope envelope, Function<byte[], T> reader) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = in.readNBytes(Envelope.HEADER_BYTES);
            // Ask for one byte more, to notice bytes after the declared end.
            byte[] rest = in.readNBytes(envelope.declaredLength(header) - header.length + 1);
            byte[] whole = Arrays.copyOf(header, header.length + rest.length);
            System.arraycopy(rest, 0, whole, header.length, rest.length);
            return reader.apply(whole);
        } catch (IOException e) {
            throw new BadInputException(file + ": " + ReadFailure.reason(file, e), e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
    }
}
