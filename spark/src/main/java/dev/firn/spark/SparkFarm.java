package dev.firn.spark;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExitCode;
import dev.firn.cli.Farm;
import dev.firn.cli.Firn;
import dev.firn.cli.Fixture;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** The main class for {@code spark-submit}, whose arguments are those of {@code firn match}. A game depends on its seed alone, so Spark may play one again anywhere. */
public final class SparkFarm implements Farm, AutoCloseable {
    /** It is started only once the arguments have been found good. */
    private @Nullable JavaSparkContext context;

    private SparkFarm() {}

    public static void main(String[] args) {
        int exitCode;
        try (SparkFarm farm = new SparkFarm()) {
            exitCode = Firn.runInTerminal(
                    farm, Stream.concat(Stream.of("match"), Stream.of(args)).toArray(String[]::new));
        }
        if (exitCode != ExitCode.OK) {
            System.exit(exitCode);
        }
    }

    @Override
    public void share(Path classes) {
        context()
                .addJar((Files.isDirectory(classes) ? jarOf(classes) : classes)
                        .toUri()
                        .toString());
    }

    /** Each game is a task of its own, since it takes seconds, and a lost worker then costs only those that it was playing. */
    @Override
    public List<Fixture.Result> play(List<Fixture> fixtures) {
        return context()
                .parallelize(fixtures, fixtures.size())
                .map(Fixture::play)
                .collect();
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }

    private JavaSparkContext context() {
        if (context == null) {
            context = new JavaSparkContext(new SparkConf().setAppName("firn match"));
        }
        return context;
    }

    private static Path jarOf(Path folder) {
        try {
            return pack(folder);
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("cannot pack " + folder + " for the workers: " + e.getMessage(), e);
        }
    }

    private static Path pack(Path folder) throws IOException {
        Path jar = Files.createTempFile("brains", ".jar");
        jar.toFile().deleteOnExit();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new JarEntry(folder.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, out);
            }
        }
        return jar;
    }
}
