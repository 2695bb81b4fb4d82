package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExecutorOptions;
import dev.firn.cli.ExitCode;
import dev.firn.cli.ExtraCommand;
import dev.firn.cli.OpenExecutor;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import dev.firn.viewer.window.Window;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code firn view}. */
@Command(
        name = "view",
        description = "Show a scene or a match in a window.",
        sortOptions = false,
        footer = {
            "",
            "Drag to orbit, right-drag or Shift-drag to pan, and scroll to zoom.",
            "P takes control, H lists the keys, and Esc quits, or opens a match's menu."
        })
public final class ViewCommand implements ExtraCommand {
    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            defaultValue = "crates",
            description = ShowOptions.SUBJECTS + " The default is ${DEFAULT-VALUE}.")
    private String subject;

    @Option(names = "--paused", description = "Start paused, at tick 0.")
    private boolean paused;

    @Option(names = "--frames", paramLabel = "N", description = "Close the window after this many frames.")
    private @Nullable Integer frames;

    @Mixin
    private ShowOptions options = new ShowOptions();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    /** For the service loader. */
    public ViewCommand() {}

    @Override
    public Integer call() {
        long limit = frames == null
                ? Long.MAX_VALUE
                : BadInputException.requireRange("--frames", frames, 1, Integer.MAX_VALUE);
        Size size = options.size();
        try (OpenExecutor open = executors.open()) {
            options.check(subject);
            Playback playback = new Playback(options.source(subject, open.executor()));
            CameraHint camera = options.camera(playback.show());
            if (paused) {
                playback.togglePause();
            }
            SceneBrowser browser = new SceneBrowser(playback, subject, name -> options.source(name, open.executor()));
            try (Window window = options.openWindow(size, subject);
                    Pads pads = Pads.open();
                    Speaker speaker = new Speaker()) {
                new Viewer(window, playback, camera, new Seats(pads), speaker, browser).run(limit);
            }
        }
        return ExitCode.OK;
    }
}
