package dev.firn.cli;

import dev.firn.cli.release.Edition;
import dev.firn.cli.release.Release;
import dev.firn.cli.release.ReleaseProgram;
import dev.firn.cli.release.Releases;
import dev.firn.cli.release.UnavailableException;
import dev.firn.cli.release.UnavailableException.Reason;
import dev.firn.physics.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Gives a whole command line to the release that made its recording, or says why that cannot be done. */
final class Handover {
    private final OtherSimulationException recording;
    private final CommandLine command;
    private final PrintWriter err;

    Handover(OtherSimulationException recording, CommandLine command) {
        this.recording = recording;
        this.command = command;
        err = command.getErr();
    }

    /** Returns the release's exit code, or {@link ExitCode#BAD_INPUT} if there is no release to run. */
    int run(List<String> arguments) {
        Integer version = recording.simulationVersion;
        if (version == null || version > World.SIMULATION_VERSION) {
            return refuse(Reason.TOO_NEW, null, "it needs a newer Firn");
        }
        Release release = null;
        try {
            Releases releases = Releases.in(Home.folder());
            release = releases.newestOf(version).orElse(null);
            if (release == null) {
                return refuse(Reason.NO_RELEASE, null, "no release has that version; use the build that recorded it");
            }
            Path jars = releases.jars(release, edition(), err::println);
            try (ReleaseProgram program = new ReleaseProgram(release, jars)) {
                err.println(recording.getMessage() + ", so Firn " + release.version() + " plays it");
                return program.run(command.getOut(), err, withPipeCopied(arguments));
            }
        } catch (UnavailableException e) {
            String needed = release == null ? "" : "it needs Firn " + release.version() + ", but ";
            return refuse(e.reason(), release, needed + e.getMessage());
        }
    }

    /** The commands of other modules that read recordings are the viewer's. */
    private Edition edition() {
        Object called = command.getCommand();
        return called instanceof ExtraCommand ? Edition.VIEWER : Edition.HEADLESS;
    }

    private String[] withPipeCopied(List<String> arguments) {
        byte[] piped = recording.piped;
        if (piped == null) {
            return arguments.toArray(String[]::new);
        }
        String given = command.getParseResult()
                .matchedPositional(0)
                .originalStringValues()
                .get(0);
        try {
            Path copy = Files.createTempFile("firn-", ".rec");
            copy.toFile().deleteOnExit();
            Files.write(copy, piped);
            return arguments.stream()
                    .map(argument -> argument.equals(given) ? copy.toString() : argument)
                    .toArray(String[]::new);
        } catch (IOException e) {
            throw new UnavailableException(
                    Reason.NO_COPY, "it came through a pipe and no temporary copy can be written (" + e + ")");
        }
    }

    private int refuse(Reason reason, @Nullable Release release, String why) {
        String message = recording.getMessage() + ".\nIt was not played: " + why;
        err.println(message);
        if (command.getParseResult().matchedOptionValue("--json", false)) {
            Report unplayable = new Report()
                    .put("reason", MatchOptions.word(reason))
                    .put("simulationVersion", recording.simulationVersion)
                    .put("release", release == null ? null : release.version())
                    .put("message", message.replace('\n', ' '));
            command.getOut()
                    .println(new Report()
                            .put("ok", false)
                            .put("firstDifference", null)
                            .put("unplayable", unplayable)
                            .toJson());
        }
        return ExitCode.BAD_INPUT;
    }
}
