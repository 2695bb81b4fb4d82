package dev.firn.bench;

import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Times Box3D through its own {@code benchmark} program. */
final class Box3dTimer implements PeerTimer {
    private final PeerProgram program;

    /** Checks that the program is Box3D's, and has the scenes. */
    Box3dTimer(Path path, List<BenchScene> benchScenes) throws IOException, InterruptedException {
        program = new PeerProgram("--box3d", path);
        PeerProgram.Answer list = program.ask("-l");
        list.printed("(Registered benchmarks)", "Box3D's list of benchmarks");
        benchScenes.stream()
                .map(BenchScene::box3d)
                .filter(Objects::nonNull)
                .forEach(name -> list.printed("\\b(" + name + ")\\b", name + " among its benchmarks"));
    }

    @Override
    public TimedEngine engine() {
        return TimedEngine.BOX3D;
    }

    @Override
    public boolean canRun(BenchScene benchScene) {
        return benchScene.box3d() != null;
    }

    /** The program always runs a whole scene, so for a shorter run the later ticks are dropped. */
    @Override
    public Timing timeOnce(BenchScene benchScene, int ticks, int threads) throws IOException, InterruptedException {
        int whole = Scenes.open(benchScene.scene()).defaultTicks();
        PeerProgram.Answer answer =
                program.run("-b=" + benchScene.box3d(), "-t=" + threads, "-w=" + threads, "-r=1", "-s");
        answer.printed("steps = (" + whole + ")\\b", "steps = " + whole + "; it must be a release build");
        answer.printed("thread count: (" + threads + ")\\b", "that it ran on " + NumberText.threads(threads));
        double total = program.time(answer.printed("run 0 : (\\S+) \\(ms\\)", "the time of its run"));
        int contacts = Integer.parseInt(answer.printed("/ contact (\\d{1,9}) /", "its contact count"));
        List<Double> steps = answer.column(benchScene.box3d() + "_t" + threads + ".dat", 0, 0, whole)
                .subList(1, whole);
        // Box3D's total includes the scene's script, as Firn's time does. Its times for each step do not.
        double scale = total / steps.stream().mapToDouble(ms -> ms).sum();
        List<Double> tickMs =
                steps.stream().limit(ticks - 1).map(ms -> ms * scale).toList();
        Figures figures = ticks == whole ? Figures.ofContacts(contacts) : Figures.NONE;
        return new Timing(benchScene.scene(), TimedEngine.BOX3D, threads, 1, tickMs, figures);
    }
}
