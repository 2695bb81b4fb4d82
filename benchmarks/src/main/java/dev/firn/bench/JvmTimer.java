package dev.firn.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Times Firn or Bullet in a JVM of its own. */
record JvmTimer(TimedEngine engine, Effort effort) implements Timer {
    @Override
    public boolean canRun(BenchScene benchScene) {
        return engine != TimedEngine.BULLET || benchScene.bullet() != null;
    }

    @Override
    public List<Timing> time(BenchScene benchScene, int ticks, List<Integer> threads) throws IOException {
        List<Integer> counts = switch (engine) {
            case BULLET -> List.of(1);
            case FIRN_SCALAR -> threads.subList(0, 1);
            default -> threads;
        };
        Map<String, Object> parameters = Map.of(
                "scene", benchScene.scene(),
                "engine", engine.name(),
                "threads", counts.stream().map(String::valueOf).collect(Collectors.joining(",")),
                "ticks", ticks,
                "runSeconds", engine == TimedEngine.BULLET ? effort.bulletSeconds() : Integer.MAX_VALUE);
        int shots = benchScene.runs() * counts.size();
        return List.of(Fork.run(TickBenchmark.class, parameters, engine.jvmOptions(), shots, Timing[].class));
    }
}
