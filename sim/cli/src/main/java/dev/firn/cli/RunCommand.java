package dev.firn.cli;

import dev.firn.physics.Fingerprints;
import dev.firn.physics.World;
import dev.firn.recording.SceneSubject;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.catalog.Scenes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Simulate a built-in scene or a scene file.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    private static final int MOST_BODIES_IN_SUMMARY = 12;

    @Parameters(
            paramLabel = "SCENE",
            description = "A name from 'firn scenes', or the path of a JSON, glTF, OBJ or .world file.")
    private String sceneName;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks to run (default: the scene's own).")
    private @Nullable Integer ticks;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write CSV, a row for each named body after each tick.")
    private @Nullable Path trace;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the world after the last tick. A name that ends in .world opens as a scene.")
    private @Nullable Path save;

    @Mixin
    private Recorder recorder = new Recorder();

    @Mixin
    private StageTimes stages = new StageTimes();

    @Mixin
    private ExecutorOptions executors = new ExecutorOptions();

    @Mixin
    private Output output = new Output();

    /** Time spent in the ticks themselves, leaving out the trace. */
    private long nanos;

    @Override
    public Integer call() throws IOException {
        SceneSubject subject = openScene();
        SceneDef def = subject.def();
        def.warnings().forEach(warning -> output.progress("warning: " + warning));
        int count = ticks == null
                ? def.defaultTicks()
                : BadInputException.requireRange("--ticks", ticks, 0, Integer.MAX_VALUE);
        refuseClashingFiles(subject);
        try (OpenExecutor open = executors.open()) {
            Scene scene = def.build(settings -> settings.withExecutor(open.executor()));
            stages.watch(scene.world());
            JointStates joints = new JointStates(scene);
            recorder.record(count, () -> {
                recorder.note(scene::fingerprint);
                runAndSave(scene, joints, count);
                recorder.endTake(subject);
            });
            report(scene, joints, open.name(), count == 0 ? 0 : nanos / 1e6 / count);
        }
        return ExitCode.OK;
    }

    private SceneSubject openScene() {
        try {
            return recorder.file() == null ? SceneSubject.open(sceneName) : SceneSubject.openToRecord(sceneName);
        } catch (SceneException e) {
            if (new File(sceneName).isFile() && BinaryFile.isRecording(Path.of(sceneName))) {
                throw new BadInputException(sceneName + ": it is a recording, not a scene; 'firn replay' plays it", e);
            }
            throw e;
        }
    }

    private void refuseClashingFiles(SceneSubject subject) throws IOException {
        for (Path input : subject.files()) {
            String what = input.equals(Path.of(sceneName)) ? "the scene file" : "a file of the scene";
            OutputFile.refuseOverwriting("--trace", trace, input, what);
            OutputFile.refuseOverwriting("--record", recorder.file(), input, what);
            // --save may overwrite the saved world that is being run.
            if (!Scenes.isSavedWorld(input)) {
                OutputFile.refuseOverwriting("--save", save, input, what);
            }
        }
        OutputFile.refuseSharing("--trace", trace, "--record", recorder.file());
        OutputFile.refuseSharing("--trace", trace, "--save", save);
        OutputFile.refuseSharing("--save", save, "--record", recorder.file());
    }

    private void runAndSave(Scene scene, JointStates joints, int count) {
        if (save == null) {
            run(scene, joints, count);
            return;
        }
        OutputFile.writeBytes(save, out -> {
            run(scene, joints, count);
            out.write(scene.world().save());
        });
    }

    private void run(Scene scene, JointStates joints, int count) {
        if (trace == null) {
            for (int tick = 0; tick < count; tick++) {
                step(scene, joints);
            }
            return;
        }
        OutputFile.write(trace, out -> {
            out.write(Trace.HEADER);
            for (int tick = 0; tick < count; tick++) {
                step(scene, joints);
                Trace.writeRows(scene, out);
            }
        });
        if (scene.namedBodies().isEmpty()) {
            output.progress("the trace has no rows, because no body of the scene has a name");
        }
    }

    private void step(Scene scene, JointStates joints) {
        long start = System.nanoTime();
        scene.step();
        nanos += System.nanoTime() - start;
        stages.addLastTick(scene.world());
        joints.noteBreaks();
        recorder.note(scene::fingerprint);
    }

    private void report(Scene scene, JointStates joints, String executor, double msPerTick) {
        World world = scene.world();
        List<BodyState> bodies = BodyState.of(scene);
        QueryResults queries = new QueryResults(scene);
        String fingerprint = Fingerprints.text(scene.fingerprint());
        Report report = new Report()
                .put("scene", scene.name())
                .put("ticks", world.tick())
                .put("fingerprint", fingerprint)
                .put("executor", executor)
                .put("msPerTick", msPerTick)
                .put("islands", world.islandCount())
                .put("awake", world.awakeCount())
                .put("contacts", world.contactCount())
                .put("deepestOverlap", world.deepestOverlap())
                .put("bodies", bodies.stream().map(BodyState::report).toList())
                .put("joints", joints.reports())
                .put("queries", queries.reports());
        String summary = String.format(
                Locale.ROOT,
                "%s: %d ticks, %.3f ms a tick (%s)%nbodies %d, awake %d, islands %d, contacts %d%nfingerprint %s%n",
                scene.name(),
                world.tick(),
                msPerTick,
                executor,
                world.bodyCount(),
                world.awakeCount(),
                world.islandCount(),
                world.contactCount(),
                fingerprint);
        output.report(
                stages.addTo(report),
                summary + joints.summary() + positions(bodies) + queries.summary() + stages.summary());
    }

    private static String positions(List<BodyState> bodies) {
        if (bodies.isEmpty() || bodies.size() > MOST_BODIES_IN_SUMMARY) {
            return "";
        }
        TextTable table = new TextTable(1, "body", "x", "y", "z", "");
        for (BodyState body : bodies) {
            List<String> xyz = body.position().stream()
                    .map(metres -> String.format(Locale.ROOT, "%.3f", metres))
                    .toList();
            table.row(
                    TextTable.oneLine(body.name()), xyz.get(0), xyz.get(1), xyz.get(2), body.asleep() ? "asleep" : "");
        }
        return "\n" + table;
    }
}
