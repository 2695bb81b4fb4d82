package dev.firn.cli;

import dev.firn.physics.Fingerprints;
import dev.firn.recording.Recording;
import dev.firn.recording.Replay;
import dev.firn.recording.Take;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Simulate a recording again, and name the first tick that differs.",
        sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "What --record wrote.")
    private Path file;

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        Recording recording = BinaryFile.recording(file);
        try (OpenExecutor open = executors.open()) {
            for (Take take : recording.takes()) {
                Optional<Replay.Mismatch> difference = take.replay(open.executor());
                if (difference.isPresent()) {
                    return reportDifference(recording, take, difference.get());
                }
            }
        }
        int takes = recording.takes().size();
        String title = takes == 1 ? recording.takes().get(0).subject().title() : takes + " matches";
        output.report(
                reportOn(recording, true, title).put("firstDifference", null),
                TextTable.oneLine(title) + ": all " + recording.ticks() + " ticks are as recorded");
        return ExitCode.OK;
    }

    private int reportDifference(Recording recording, Take take, Replay.Mismatch difference) {
        String expected = Fingerprints.text(difference.expected());
        String actual = Fingerprints.text(difference.actual());
        String title = take.subject().title();
        output.report(
                reportOn(recording, false, title)
                        .put("firstDifference", difference.tick())
                        .put("expected", expected)
                        .put("actual", actual),
                TextTable.oneLine(title) + ": tick " + difference.tick() + " of " + take.ticks()
                        + " is the first to differ: recorded " + expected + ", but now " + actual);
        return ExitCode.CHECK_FAILED;
    }

    private static Report reportOn(Recording recording, boolean ok, String subject) {
        return new Report().put("ok", ok).put("subject", subject).put("ticks", recording.ticks());
    }
}
