package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.BinaryFile;
import dev.firn.cli.MatchOptions;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.recording.MatchSubject;
import dev.firn.recording.Recording;
import dev.firn.recording.SceneSubject;
import dev.firn.recording.Take;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Rig;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.catalog.Scenes;
import dev.firn.scenes.play.Outing;
import dev.firn.scenes.play.Playground;
import dev.firn.viewer.figure.Avatar;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.show.DrivingShow;
import dev.firn.viewer.show.PlaygroundShow;
import dev.firn.viewer.show.SceneShow;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that {@code view} and {@code capture} share: what to show, from where, and how large. */
final class ShowOptions {
    static final String SUBJECTS =
            "A name from 'firn scenes', 'match', 'shootout', or the path of a recording or a JSON, glTF, OBJ or .world file.";

    private static final String MATCH = "match";

    /** Beyond this many metres a double no longer holds millimetres. */
    private static final double FURTHEST = 1e12;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--size", paramLabel = "WxH", description = "Width and height in points (default: 1280x720).")
    private String size = "1280x720";

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z,X,Y,Z",
            description = "Where the camera is, then what it looks at, in metres (default: the scene's own view).")
    private @Nullable String camera;

    @Option(names = "--labels", description = "Write the names of a scene's moving bodies and of its joints.")
    private boolean labels;

    @Option(
            names = "--avatar",
            paramLabel = "FILE",
            description = "A glTF humanoid for the playground's player to wear.")
    private @Nullable Path avatar;

    /** Loaded once, since its textures stay on the GPU. */
    private @Nullable Avatar worn;

    @Mixin
    private MatchOptions matchOptions = new MatchOptions();

    Size size() {
        return Size.parse(size);
    }

    /** Refuses the options that the subject has no use for. */
    void check(String subject) {
        boolean hockey = isHockey(subject);
        Optional<String> given = matchOptions.anyGiven();
        if (!hockey && given.isPresent()) {
            throw new BadInputException(given.get() + " is for a match, but " + subject
                    + (isRecording(subject) ? " is a recording" : " is a scene"));
        } else if (hockey && labels) {
            throw new BadInputException("--labels is for a scene, as nothing in a match has a name");
        } else if (avatar != null && !subject.equalsIgnoreCase("playground")) {
            throw new BadInputException("--avatar is for the playground, but this is " + subject);
        }
    }

    /** A factory of the show at tick 0, which gives the same show each time. */
    Supplier<Show> source(String subject, TickExecutor executor) {
        if (isHockey(subject)) {
            MatchSettings game = matchOptions.settings().withExecutor(executor);
            return () -> new MatchShow(Match.create(subject.equalsIgnoreCase(MATCH) ? game : game.withShootoutOf(0)));
        } else if (!isRecording(subject)) {
            return source(Scenes.open(subject), executor);
        }
        Recording recording = BinaryFile.recording(Path.of(subject));
        if (recording.takes().size() > 1) {
            warn("only the first of its " + recording.takes().size() + " games is shown");
        }
        Take take = recording.takes().get(0);
        if (take.subject() instanceof MatchSubject match) {
            return () -> new MatchShow(
                    Match.create(match.settings().withExecutor(executor)),
                    match.intents().copy(),
                    take.ticks());
        }
        SceneDef def = ((SceneSubject) take.subject()).def();
        return source(
                new SceneDef(
                        def.name(),
                        def.description(),
                        take.ticks(),
                        def.camera(),
                        def.settings(),
                        def.contents(),
                        def.warnings()),
                executor);
    }

    boolean hasLabels() {
        return labels;
    }

    boolean hasCamera() {
        return camera != null;
    }

    private Supplier<Show> source(SceneDef def, TickExecutor executor) {
        def.warnings().forEach(this::warn);
        if (avatar != null && worn == null) {
            worn = load(avatar);
        }
        return () -> {
            Scene scene = def.build(settings -> settings.withExecutor(executor));
            if (!scene.cast(Outing.class).isEmpty()) {
                return new DrivingShow(scene, labels);
            }
            return scene.cast(Playground.class).isEmpty()
                    ? new SceneShow(scene, labels)
                    : new PlaygroundShow(scene, labels, worn);
        };
    }

    private void warn(String warning) {
        command.commandLine().getErr().println("warning: " + warning);
    }

    private Avatar load(Path file) {
        Rig rig = Scenes.rig(file);
        rig.warnings().forEach(this::warn);
        try {
            return Avatar.of(rig, this::warn);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " cannot be an avatar: " + e.getMessage(), e);
        }
    }

    private static boolean isHockey(String subject) {
        return subject.equalsIgnoreCase(MATCH) || subject.equalsIgnoreCase("shootout");
    }

    static boolean isSceneFile(String subject) {
        return isFile(subject) && !isRecording(subject);
    }

    private static boolean isRecording(String subject) {
        return isFile(subject) && BinaryFile.isRecording(Path.of(subject));
    }

    /** A name that is built in wins over a file of that name. */
    private static boolean isFile(String subject) {
        return !isHockey(subject)
                && Scenes.builtIn().stream().noneMatch(scene -> scene.name().equalsIgnoreCase(subject))
                && new File(subject).isFile();
    }

    CameraHint camera(Show show) {
        if (camera == null) {
            return show.camera();
        }
        double[] at = Arrays.stream(camera.split(",", -1))
                .mapToDouble(ShowOptions::number)
                .toArray();
        if (at.length != 6 || !Arrays.stream(at).allMatch(metres -> Math.abs(metres) <= FURTHEST)) {
            throw new BadInputException(
                    "--camera must be six numbers within 1e12 of zero, such as 0,5,10,0,1,0, but was " + camera);
        }
        if (Vector3d.distance(at[0], at[1], at[2], at[3], at[4], at[5]) == 0) {
            throw new BadInputException("--camera must look at a point other than its own, but was " + camera);
        }
        return new CameraHint(at[0], at[1], at[2], at[3], at[4], at[5]);
    }

    /** Opens a hidden window, or tells the user how to run the subject without one. */
    Window openWindow(Size points, String subject) {
        try {
            return Window.open(points.width(), points.height());
        } catch (NoGraphicsException e) {
            String headless = isHockey(subject)
                    ? subject.toLowerCase(Locale.ROOT)
                    : (isRecording(subject) ? "replay " : "run ") + subject;
            throw new BadInputException(
                    "cannot draw, because " + e.getMessage() + "; 'firn " + headless + "' runs without graphics", e);
        }
    }

    private static double number(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
