package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExecutorOptions;
import dev.firn.cli.ExitCode;
import dev.firn.cli.ExtraCommand;
import dev.firn.cli.OpenExecutor;
import dev.firn.cli.Output;
import dev.firn.cli.Report;
import dev.firn.hockey.Match;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.gl.GlException;
import dev.firn.viewer.hockey.Highlights;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.hockey.Studio;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code firn capture}. */
@Command(name = "capture", description = "Write screenshots of a scene or a match.", sortOptions = false)
public final class CaptureCommand implements ExtraCommand {
    private static final int LARGEST_PIXEL_RATIO = 4;
    private static final String STUDIO = "studio";

    /** The window only lends its OpenGL context. */
    private static final Size HIDDEN_WINDOW = new Size(64, 64);

    @Parameters(paramLabel = "SCENE", description = ShowOptions.SUBJECTS + " 'studio' is a sheet of poses.")
    private String subject;

    @SuppressWarnings("NullAway.Init") // picocli requires it
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder for the PNG files.")
    private Path folder;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            split = ",",
            description = "Take a picture after each of these numbers of ticks (default: start, middle and end).")
    private List<Integer> ticks = new ArrayList<>();

    @Option(
            names = "--pixel-ratio",
            paramLabel = "N",
            description = "Pixels to a point of --size, as on a dense screen (default: 1).")
    private int pixelRatio = 1;

    @Option(
            names = "--sheets",
            description = "Write contact sheets of a match's first rush, cycle, hit on the boards, rebound and goal.")
    private boolean sheets;

    @Mixin
    private ShowOptions options = new ShowOptions();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    /** For the service loader. */
    public CaptureCommand() {}

    @Override
    @SuppressWarnings("try") // the window is used through its context
    public Integer call() {
        Size pixels = pixels();
        ticks.forEach(tick -> BadInputException.requireRange("--ticks", tick, 0, Integer.MAX_VALUE));
        if (sheets && !(subject.equalsIgnoreCase("match") && ticks.isEmpty() && !options.hasCamera())) {
            throw new BadInputException("--sheets is for a match, and chooses its own ticks and cameras");
        }
        if (subject.equalsIgnoreCase(STUDIO) && (!ticks.isEmpty() || options.hasCamera() || options.hasLabels())) {
            output.progress("warning: the studio is a sheet of poses, and ignores --ticks, --camera and --labels");
        }
        try (OpenExecutor open = executors.open()) {
            options.check(subject);
            Show show = subject.equalsIgnoreCase(STUDIO)
                    ? null
                    : options.source(subject, open.executor()).get();
            CameraHint camera = show == null ? Studio.CAMERA : options.camera(show);
            try (Window window = options.openWindow(HIDDEN_WINDOW, show == null ? "match" : subject)) {
                Photographer photographer = new Photographer(pixels, pixelRatio, new PngFolder(folder));
                if (show == null) {
                    photographer.studio();
                } else if (show instanceof MatchShow match && sheets) {
                    List<Highlights.Passage> passages =
                            Highlights.of(Match.create(match.match().settings()));
                    photographer.sheets(match, passages);
                    if (passages.size() < Highlights.Kind.values().length) {
                        output.progress(
                                "this match has only " + passages.size() + " of the passages; try a longer one");
                    }
                } else if (show instanceof MatchShow match && ticks.isEmpty() && !options.hasCamera()) {
                    photographer.highlights(match);
                } else {
                    photographer.series(
                            show,
                            camera,
                            !options.hasCamera(),
                            ticks.isEmpty() ? List.of(0, show.defaultTicks() / 2, show.defaultTicks()) : ticks);
                }
                Report report = new Report()
                        .put("scene", show == null ? STUDIO : show.name())
                        .put("width", pixels.width())
                        .put("height", pixels.height())
                        .put("files", photographer.files);
                output.report(report, String.join("\n", photographer.files));
                return ExitCode.OK;
            } catch (GlException | Photographer.BlankFrameException e) {
                output.progress("cannot capture: " + e.getMessage());
                return ExitCode.CHECK_FAILED;
            }
        }
    }

    private Size pixels() {
        Size points = options.size();
        int ratio = BadInputException.requireRange("--pixel-ratio", pixelRatio, 1, LARGEST_PIXEL_RATIO);
        int longest = ratio * Math.max(points.width(), points.height());
        BadInputException.requireRange("--size times --pixel-ratio", longest, 1, Size.LARGEST);
        return new Size(ratio * points.width(), ratio * points.height());
    }
}
