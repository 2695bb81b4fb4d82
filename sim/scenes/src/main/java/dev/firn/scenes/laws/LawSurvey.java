package dev.firn.scenes.laws;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tries laws on generated worlds. */
public final class LawSurvey {
    private LawSurvey() {}

    /** The families take turns, and each numbers its worlds from {@code first}. */
    public static List<Specimen> worlds(List<Family> families, long seed, int first, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Specimen(families.get(i % families.size()), seed, first + i / families.size()))
                .collect(Collectors.toList());
    }

    /** A reading for each measure of these laws that applies to the world. */
    public static List<Reading> read(Specimen world, List<Law> laws) {
        Examination examination = new Examination(world, world.plan());
        return laws.stream()
                .flatMap(law -> examination.check(law).stream())
                .map(Evidence::reading)
                .collect(Collectors.toList());
    }

    /**
     * The readings of many worlds, in their order, whatever the number of threads.
     *
     * @param progress is run on any thread, as each world is done
     */
    public static List<Reading> read(List<Specimen> worlds, List<Law> laws, int threads, Runnable progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<List<Reading>>> tasks = new ArrayList<>();
            for (Specimen world : worlds) {
                tasks.add(CompletableFuture.supplyAsync(
                        () -> {
                            List<Reading> readings = read(world, laws);
                            progress.run();
                            return readings;
                        },
                        pool));
            }
            return tasks.stream().flatMap(task -> task.join().stream()).collect(Collectors.toList());
        } finally {
            pool.shutdownNow();
        }
    }
}
