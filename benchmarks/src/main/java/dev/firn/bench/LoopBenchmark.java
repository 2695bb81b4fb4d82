package dev.firn.bench;

import dev.firn.physics.World;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Times each SIMD loop of the engine on its own. Those are its static methods that take two ints, for the range, and then only floats and arrays of them. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
public class LoopBenchmark {
    /** So many that the reflective call costs little beside them, and so few that seven arrays fit the first cache. */
    private static final int LANES = 1024;

    private static final int CALLS_A_TURN = 200;
    private static final long NANOS_A_LOOP = TimeUnit.MILLISECONDS.toNanos(400);

    /** One loop's best time for a lane. */
    record LoopTime(String loop, double nanos) {}

    /** Where to leave a {@link LoopTime} for each. */
    @Param("")
    public String answerFile;

    @Benchmark
    public void run() throws IOException, URISyntaxException, ReflectiveOperationException {
        List<LoopTime> times = new ArrayList<>();
        for (Method loop : loops()) {
            times.add(new LoopTime(loop.getDeclaringClass().getSimpleName() + "." + loop.getName(), nanosALane(loop)));
        }
        if (!answerFile.isEmpty()) {
            RecordFile.write(Path.of(answerFile), times);
        }
    }

    private static List<Method> loops() throws IOException, URISyntaxException, ClassNotFoundException {
        List<Method> loops = new ArrayList<>();
        Path engine = Path.of(
                World.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (JarFile jar = new JarFile(engine.toFile())) {
            for (String entry : jar.stream().map(JarEntry::getName).toList()) {
                if (entry.matches("dev/firn/[\\w/$]+\\.class")) {
                    Class<?> type = Class.forName(
                            entry.replace(".class", "").replace('/', '.'), false, World.class.getClassLoader());
                    Arrays.stream(type.getDeclaredMethods())
                            .filter(LoopBenchmark::isLoop)
                            .forEach(loops::add);
                }
            }
        }
        loops.sort(Comparator.comparing(Method::toString));
        return loops;
    }

    private static boolean isLoop(Method method) {
        List<Class<?>> types = List.of(method.getParameterTypes());
        return Modifier.isStatic(method.getModifiers())
                && types.size() > 2
                && types.subList(0, 3).equals(List.of(int.class, int.class, float[].class))
                && types.stream().skip(3).allMatch(type -> type == float[].class || type == float.class);
    }

    private static double nanosALane(Method loop) throws ReflectiveOperationException {
        loop.setAccessible(true);
        Object[] arguments = Arrays.stream(loop.getParameterTypes())
                .map(type -> type == float.class ? (Object) 1f : new float[LANES])
                .toArray();
        arguments[0] = 0;
        arguments[1] = LANES;
        long best = Long.MAX_VALUE;
        for (long start = System.nanoTime(); System.nanoTime() - start < NANOS_A_LOOP; ) {
            // A loop that feeds on its own output would end among the slow subnormal numbers.
            Arrays.stream(arguments)
                    .filter(float[].class::isInstance)
                    .forEach(array -> Arrays.fill((float[]) array, 1));
            long before = System.nanoTime();
            for (int call = 0; call < CALLS_A_TURN; call++) {
                loop.invoke(null, arguments);
            }
            best = Math.min(best, System.nanoTime() - before);
        }
        return (double) best / CALLS_A_TURN / LANES;
    }
}
