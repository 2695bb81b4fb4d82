package dev.firn.cli;

import dev.firn.recording.Recording;
import dev.firn.recording.Subject;
import dev.firn.recording.Take;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --record} mixin. Without the option it takes no fingerprints. */
final class Recorder {
    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write a recording, for 'firn replay' and 'firn view'.")
    private @Nullable Path file;

    private final List<Take> takes = new ArrayList<>();
    private LongStream.Builder fingerprints = LongStream.builder();

    @Nullable
    Path file() {
        return file;
    }

    /** Does the work, which lasts at least this many ticks, and writes the takes that it made. A bad file is refused beforehand. */
    void record(long ticks, Runnable work) {
        if (file == null) {
            work.run();
            return;
        }
        requireRoom(ticks);
        OutputFile.writeBytes(file, out -> {
            work.run();
            try {
                out.write(new Recording(takes).bytes());
            } catch (IllegalStateException tooLarge) {
                throw new BadInputException("--record: " + tooLarge.getMessage(), tooLarge);
            }
        });
    }

    /** Call it at tick 0 and after each tick. */
    void note(LongSupplier fingerprint) {
        if (file != null) {
            fingerprints.add(fingerprint.getAsLong());
        }
    }

    /** Checks the tick limit after each take, so that a long series fails early. */
    void add(Take take) {
        if (file != null) {
            takes.add(take);
            requireRoom(takes.stream().mapToLong(Take::ticks).sum());
        }
    }

    void endTake(Subject subject) {
        if (file != null) {
            add(new Take(subject, fingerprints.build()));
            fingerprints = LongStream.builder();
        }
    }

    private static void requireRoom(long ticks) {
        if (ticks > Recording.MAX_TICKS) {
            throw new BadInputException(
                    "--record holds at most " + Recording.MAX_TICKS + " ticks, but this would run " + ticks);
        }
    }
}
