package dev.firn.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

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
        List<Double> frames = program.run(
                        "-s=" + benchScene.jolt(), "-q=Discrete", "-t=" + threads, "-i=" + ticks, "-f")
                .column("per_frame_discrete_th" + threads + ".csv", 1, 1, ticks);
        return new Timing(benchScene.scene(), TimedEngine.JOLT, threads, 1, frames.subList(1, ticks), Figures.NONE);
    }
}
