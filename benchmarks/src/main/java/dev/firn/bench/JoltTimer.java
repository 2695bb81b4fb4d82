package dev.firn.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Times Jolt through its own {@code PerformanceTest} program. */
final class JoltTimer implements PeerTimer {
    private final PeerProgram program;

    /** Checks that the program is Jolt's. */
    JoltTimer(Path path) throws IOException, InterruptedException {
        program = new PeerProgram("--jolt", path);
        program.ask("-h").printed("(-s=<scene>)", "the usage of Jolt's PerformanceTest");
    }

    @Override
    public TimedEngine engine() {
        return TimedEngine.JOLT;
    }

    @Override
    public boolean canRun(BenchScene benchScene) {
        return benchScene.jolt() != null;
    }

    /** The rate that it prints includes the first tick, so the times come from its file of frames. */
    @Override
    public Timing timeOnce(BenchScene benchScene, int ticks, int threads) throws IOException, InterruptedException {
        BenchScene.JoltScene scene = Objects.requireNonNull(benchScene.jolt());
        String file = "per_frame_" + scene.quality().toLowerCase(Locale.ROOT) + "_th" + threads + ".csv";
        List<Double> frames = program.run(
                        "-s=" + scene.name(), "-q=" + scene.quality(), "-t=" + threads, "-i=" + ticks, "-f")
                .column(file, 1, 1, ticks);
        return new Timing(benchScene.scene(), TimedEngine.JOLT, threads, 1, frames.subList(1, ticks), Figures.NONE);
    }
}
